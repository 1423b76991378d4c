package world

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// lines splits text into lines without their newlines.
func lines(text string) []string {
	if text == "" {
		return nil
	}
	return strings.Split(strings.TrimSuffix(text, "\n"), "\n")
}

func echo(p *process) error {
	words, end, escapes := p.operands, "\n", noEscapes
	for len(words) > 0 && slices.Contains([]string{"-n", "-e", "-ne", "-en"}, words[0]) {
		if strings.Contains(words[0], "n") {
			end = ""
		}
		if strings.Contains(words[0], "e") {
			escapes = controlEscapes
		}
		words = words[1:]
	}
	p.stdout.print(escapes.Replace(strings.Join(words, " ")) + end)
	return nil
}

func cat(p *process) error {
	number := 0
	p.eachInput(func(_, text string) {
		if !p.has("n") {
			p.stdout.print(text)
			return
		}
		for line := range strings.Lines(text) {
			number++
			p.stdout.printf("%6d\t%s", number, line)
		}
	})
	return nil
}

func head(p *process) error {
	return p.excerpt(func(total, n int, _ bool) (int, int) { return 0, min(n, total) })
}

func tail(p *process) error {
	return p.excerpt(func(total, n int, fromStart bool) (int, int) {
		if fromStart {
			return min(max(n-1, 0), total), total
		}
		return max(total-n, 0), total
	})
}

// excerpt prints the span of each input that pick chooses, in lines or in bytes.
func (p *process) excerpt(pick func(total, n int, fromStart bool) (from, to int)) error {
	unit := "n"
	if p.has("c") {
		unit = "c"
	}
	n, err := p.number(unit, 10)
	if err != nil {
		return err
	}
	fromStart, gap := strings.HasPrefix(p.value(unit), "+"), ""
	p.eachInput(func(operand, text string) {
		if len(p.operands) > 1 {
			p.stdout.printf("%s==> %s <==\n", gap, operand)
			gap = "\n"
		}
		if unit == "c" {
			from, to := pick(len(text), n, fromStart)
			p.stdout.print(text[from:to])
			return
		}
		all := slices.Collect(strings.Lines(text))
		from, to := pick(len(all), n, fromStart)
		p.stdout.print(strings.Join(all[from:to], ""))
	})
	return nil
}

func wc(p *process) error {
	type row struct {
		counts [3]int
		name   string
	}
	var rows []row
	total := row{name: "total"}
	p.eachInput(func(operand, text string) {
		r := row{[3]int{strings.Count(text, "\n"), len(strings.Fields(text)), len(text)}, operand}
		for i, n := range r.counts {
			total.counts[i] += n
		}
		rows = append(rows, r)
	})
	if len(p.operands) > 1 {
		rows = append(rows, total)
	}
	width := len(strconv.Itoa(total.counts[2]))
	if len(p.flags) == 1 && len(rows) == 1 {
		width = 0
	}
	for _, r := range rows {
		var cells []string
		for i, flag := range []string{"l", "w", "c"} {
			if p.has(flag) || len(p.flags) == 0 {
				cells = append(cells, fmt.Sprintf("%*d", width, r.counts[i]))
			}
		}
		if r.name != "" {
			cells = append(cells, r.name)
		}
		p.stdout.print(strings.Join(cells, " ") + "\n")
	}
	return nil
}

// allLines gathers the lines of every input.
func (p *process) allLines() []string {
	all := p.newStream()
	p.eachInput(func(_, text string) { all.print(endLine(text)) })
	return lines(all.String())
}

func sortLines(p *process) error {
	all, compare := p.allLines(), strings.Compare
	slices.Sort(all)
	if p.has("n") {
		numbers := map[string]float64{}
		for _, line := range all {
			numbers[line] = leadingNumber(line)
		}
		compare = func(a, b string) int { return cmp.Compare(numbers[a], numbers[b]) }
		slices.SortStableFunc(all, compare)
	}
	if p.has("u") {
		all = slices.CompactFunc(all, func(a, b string) bool { return compare(a, b) == 0 })
	}
	if p.has("r") {
		slices.Reverse(all)
	}
	for _, line := range all {
		p.stdout.print(line + "\n")
	}
	return nil
}

var numberPrefix = regexp.MustCompile(`^-?\d*\.?\d+`)

// leadingNumber is zero for a line that starts with none, as in sort -n.
func leadingNumber(line string) float64 {
	n, err := strconv.ParseFloat(numberPrefix.FindString(strings.TrimSpace(line)), 64)
	if err != nil {
		return 0
	}
	return n
}

func uniq(p *process) error {
	all := p.allLines()
	for len(all) > 0 {
		n := 1
		for n < len(all) && all[n] == all[0] {
			n++
		}
		if p.has("c") {
			p.stdout.printf("%7d ", n)
		}
		p.stdout.print(all[0] + "\n")
		all = all[n:]
	}
	return nil
}
