package ink

import (
	"regexp"
	"slices"
	"strings"
)

// A Table has a heading and rows. Columns of figures stand to the right.
type Table struct {
	Head []string
	Rows [][]Line
}

var figure = regexp.MustCompile(`^([-+]?\$?\d[\d,.]*[%×xk]?|-?)$`)

const gutter = 2

// Add appends a row of plain cells.
func (t *Table) Add(cells ...string) {
	row := make([]Line, len(cells))
	for i, c := range cells {
		row[i] = Plain.Of(c)
	}
	t.Rows = append(t.Rows, row)
}

// UnlessEmpty is the table as a block, or nil if it has only its heading.
func (t Table) UnlessEmpty() Block {
	if len(t.Rows) == 0 {
		return nil
	}
	return t.Draw
}

// Width is what the table needs if no cell is to wrap.
func (t Table) Width() int { return total(t.widths()) }

func total(widths []int) int {
	sum := -gutter
	for _, w := range widths {
		sum += w + gutter
	}
	return sum
}

func (t Table) all() [][]Line {
	if strings.Join(t.Head, "") == "" {
		return t.Rows
	}
	head := make([]Line, len(t.Head))
	for i, h := range t.Head {
		head[i] = Faint.Of(h)
	}
	return append([][]Line{head}, t.Rows...)
}

func (t Table) widths() []int {
	var widths []int
	for _, row := range t.all() {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], cell.Width())
		}
	}
	return widths
}

// Draw is a Block. The widest columns wrap until the table fits.
func (t Table) Draw(c Canvas) []Line {
	widths := t.widths()
	right := make([]bool, len(widths))
	for i := range widths {
		widths[i] = min(widths[i], c.Width)
		hasWords := func(row []Line) bool { return i < len(row) && !figure.MatchString(row[i].String()) }
		right[i] = !slices.ContainsFunc(t.Rows, hasWords)
	}
	for total(widths) > c.Width && slices.Max(widths) > 2 {
		widths[slices.Index(widths, slices.Max(widths))]--
	}
	var lines []Line
	for _, row := range t.all() {
		var drawn []Line
		x := 0
		for i, cell := range row {
			column := cell.Wrap(widths[i])
			for j := range column {
				if right[i] {
					column[j] = column[j].Right(widths[i])
				}
			}
			drawn, x = Beside(drawn, x, nil, column), x+widths[i]+gutter
		}
		lines = append(lines, drawn...)
	}
	return lines
}

// A Share is one part of a bar.
type Share struct {
	Amount float64
	Glyph  string
	Tone   Tone
}

// Bar draws shares end to end, so that full would take the whole width. A share
// that is not nothing gets at least one cell.
func Bar(shares []Share, full float64, width int) Line {
	var bar Line
	sum, drawn := 0.0, 0
	for _, s := range shares {
		if s.Amount <= 0 || full <= 0 {
			continue
		}
		sum += s.Amount
		cells := min(max(int(min(sum/full, 1)*float64(width)+0.5)-drawn, 1), width-drawn)
		bar, drawn = Join(bar, s.Tone.Repeat(s.Glyph, cells)), drawn+cells
	}
	return bar
}

// Spark draws values as a row of columns, squeezed into a width if need be.
func Spark(values []float64, full float64, width int) string {
	levels := []rune("▁▂▃▄▅▆▇█")
	cells := make([]rune, max(min(len(values), width), 0))
	for i := range cells {
		most := slices.Max(values[i*len(values)/len(cells) : (i+1)*len(values)/len(cells)])
		cells[i] = levels[int(max(min(most/max(full, 1e-12), 1), 0)*float64(len(levels)-1)+0.5)]
	}
	return string(cells)
}

// Rule draws a line across with a title in it. In linear text, the title alone.
func Rule(title Line, c Canvas) Line {
	if c.Linear {
		return Join(title, Plain.Of(":"))
	}
	title = title.Clip(c.Width - 5)
	return Join(Faint.Of("── "), title, Gap(1), Faint.Repeat("─", c.Width-title.Width()-4))
}
