package class

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/nohands/nohands/internal/course/progress"
	"github.com/nohands/nohands/internal/course/workshop"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/lib/sheet"
)

// hasCodes tells a list of them from some other text that has a number in it.
func (c *Class) hasCodes(text string) bool {
	for line := range strings.Lines(text) {
		code, _, found := workshop.CutResultCode(spaced(line))
		if _, err := workshop.ReadResultCode(c.plans(), code); found && (err == nil || errors.Is(err, workshop.ErrBadCode)) {
			return true
		}
	}
	return false
}

var (
	listMark  = regexp.MustCompile(`^\d{1,3}[.)] `)
	between   = regexp.MustCompile(`["\t,;:|=]| - `)
	isHeading = regexp.MustCompile(`(?i)\b(?:names?|codes?)\b|^sep=`)
)

// addCodes reads a name and a result code from each line, in either order, with anything between.
func (c *Class) addCodes(path, text string) (skipped []error) {
	for i, line := range codeLines(path, text) {
		source := fmt.Sprintf("%s:%d", path, i+1)
		code, rest, found := workshop.CutResultCode(spaced(line))
		rest = between.ReplaceAllString(listMark.ReplaceAllString(rest, ""), " ")
		name := strings.Trim(spaced(rest), "-•* ")
		if !found && (name == "" || name[0] == '#' || isHeading.MatchString(line)) {
			continue
		}
		answers, err := workshop.ReadResultCode(c.plans(), code)
		switch {
		case !found || name == "":
			err = fmt.Errorf("%q is not a name and a result code: write it like `Name, W 123 456 789`", phrase.Brief(line, 50))
		case errors.Is(err, workshop.ErrBadCode):
			err = fmt.Errorf("%s is not a result code, as %w: ask %s for it again", code, err, phrase.Brief(name, 40))
		}
		if err != nil {
			skipped = append(skipped, fmt.Errorf("%s: %w", source, err))
			continue
		}
		r := progress.NewRecord(name)
		r.Learner, r.Answers = source, answers
		c.parts = append(c.parts, part{file: path, source: source, name: name, record: r, handedIn: true})
	}
	return skipped
}

// spaced has plain blanks and hyphens, and a comma for the tab between a spreadsheet's cells.
func spaced(line string) string {
	return strings.Join(strings.Fields(strings.NewReplacer("\t", ",", "–", "-").Replace(line)), " ")
}

// codeLines has a spreadsheet's rows as a name and a code, and nothing of its title or its other columns.
func codeLines(path, text string) []string {
	lines := strings.Split(text, "\n")
	rows, err := sheet.Lines(path, text)
	columns, rows := underHeadings(rows)
	if err != nil || columns == nil || len(rows) == 0 || len(rows[0].Cells) < 2 {
		return lines
	}
	clear(lines)
	for _, row := range rows {
		code := ""
		for _, cell := range row.Cells {
			if found, rest, _ := workshop.CutResultCode(spaced(cell)); rest == "" {
				code = cmp.Or(code, found)
			}
		}
		lines[row.At.Line-1] = strings.Join(nameIn(row, columns), " ") + ", " + code
	}
	return lines
}
