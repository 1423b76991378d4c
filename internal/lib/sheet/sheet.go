// Package sheet reads a spreadsheet that was saved as text, however an office saved it.
package sheet

import (
	"encoding/csv"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/lib/textfile"
)

// A Sheet is a table. Every row has a cell for each column.
type Sheet struct {
	Columns []string
	Rows    []Row

	separator rune
}

// A Row knows where it stands in its file.
type Row struct {
	Cells []string
	At    textfile.Place
}

// Read finds the table in a file's text. It leaves out a title above the
// headings, empty rows and columns, and headings that come again.
func Read(name, text string) (*Sheet, error) {
	rows, separator, err := split(name, text)
	if err != nil {
		return nil, err
	}
	top := headingsIn(rows)
	headings, rows := rows[top], rows[top+1:]
	rows = slices.DeleteFunc(rows, func(r Row) bool { return slices.Equal(r.Cells, headings.Cells) })

	s := &Sheet{Rows: make([]Row, len(rows)), separator: separator}
	for i, r := range rows {
		if len(r.Cells) > len(headings.Cells) && filled(r.Cells[len(headings.Cells):]) > 0 {
			return nil, r.At.Errorf("this row has %d cells under %d headings: "+
				`give each column a heading, and put "quotes" round a cell that holds a %q`,
				len(r.Cells), len(headings.Cells), separator)
		}
		s.Rows[i].At = r.At
	}
	for column, heading := range headings.Cells {
		if heading == "" && !slices.ContainsFunc(rows, func(r Row) bool { return r.cell(column) != "" }) {
			continue
		}
		if heading == "" {
			heading = fmt.Sprintf("Column %d", column+1)
		}
		s.Columns = append(s.Columns, heading)
		for i, r := range rows {
			s.Rows[i].Cells = append(s.Rows[i].Cells, r.cell(column))
		}
	}
	return s, nil
}

// Lines is Read for a list that may have no headings: it returns every row that is not empty.
func Lines(name, text string) ([]Row, error) {
	rows, _, err := split(name, text)
	return rows, err
}

func (r Row) cell(column int) string {
	if column < len(r.Cells) {
		return r.Cells[column]
	}
	return ""
}

// Column has one cell of each row.
func (s *Sheet) Column(column int) (cells []string) {
	for _, r := range s.Rows {
		cells = append(cells, r.Cells[column])
	}
	return cells
}

// Text is the table as plain CSV.
func (s *Sheet) Text() string {
	records := [][]string{s.Columns}
	for _, r := range s.Rows {
		records = append(records, r.Cells)
	}
	var text strings.Builder
	_ = csv.NewWriter(&text).WriteAll(records) // a Builder takes everything
	return text.String()
}

// headingsIn finds the first row that is as full as most are. A title is not.
func headingsIn(rows []Row) int {
	usual, _ := commonest(rows, func(r Row) int { return filled(r.Cells) })
	top := slices.IndexFunc(rows, func(r Row) bool {
		return filled(r.Cells) >= usual && !strings.HasSuffix(r.Cells[0], ":") // as in "Printed:,3 March"
	})
	// Headings are words. So the row above may be the one, with a heading left out.
	if top > 0 && hasFigure(rows[top]) && !hasFigure(rows[top-1]) && filled(rows[top-1].Cells) > max(usual-2, 1) {
		top--
	}
	return max(top, 0)
}

func hasFigure(r Row) bool { return slices.ContainsFunc(r.Cells, figure.MatchString) }

func filled(cells []string) (n int) {
	for _, cell := range cells {
		if cell != "" {
			n++
		}
	}
	return n
}

// commonest is the size that most rows have, and how many have it. A size of 1 counts only if there is no other.
func commonest(rows []Row, sizeOf func(Row) int) (size, count int) {
	counts := map[int]int{}
	for _, r := range rows {
		n := sizeOf(r)
		counts[n]++
		if n > 1 && (counts[n] > count || counts[n] == count && n > size) {
			size, count = n, counts[n]
		}
	}
	return max(size, 1), count
}

var total = regexp.MustCompile(`(?i)^((grand |sub-?)?totals?|sum):?$`)

// DropFooters leaves out the rows that are no records: totals, and notes under the table.
func (s *Sheet) DropFooters() {
	isNote := func(r Row) bool { return len(r.Cells) > 1 && filled(r.Cells) == 1 }
	end := len(s.Rows)
	for end > 0 && isNote(s.Rows[end-1]) && (len(s.Columns) > 2 || strings.Count(s.Rows[end-1].Cells[0], " ") > 2) {
		end--
	}
	s.Rows = slices.DeleteFunc(s.Rows[:end], func(r Row) bool {
		words := slices.DeleteFunc(slices.Clone(r.Cells), func(cell string) bool { return cell == "" || figure.MatchString(cell) })
		return len(words) == 1 && total.MatchString(words[0])
	})
}
