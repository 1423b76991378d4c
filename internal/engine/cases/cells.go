package cases

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/lib/phrase"
)

// This file reads the deeds that put something into a spreadsheet.

var aCell = regexp.MustCompile(`(?:"[^"]*"|\[[^\]]*\]|\d,\d{3}\b|[^,])+`)

// addRow takes its cells in order. With none given, each is the value that has its column's name.
func (s *steps) addRow(doc *document, message string) (err error) {
	cells := aCell.FindAllString(strings.TrimSuffix(message, "."), -1)
	if message == "" {
		cells = slices.Clone(doc.sheet.Columns)
	}
	wrong := fmt.Errorf("%s has the columns %s: after a colon, give a value for each, with commas between",
		doc.name, phrase.List(doc.sheet.Columns, "and"))
	if len(cells) != len(doc.sheet.Columns) {
		return wrong
	}
	for i, cell := range cells {
		if _, err := s.value(cell); err != nil && message == "" {
			return wrong
		}
		cells[i], err = s.cell(cell)
		if err != nil {
			return err
		}
	}
	s.doing("add_row", quoted(doc.name), "["+strings.Join(cells, ", ")+"]")
	return nil
}

// cell is the code for what goes into a spreadsheet: a value by its name, or the words as they stand.
func (s *steps) cell(text string) (string, error) {
	text = strings.TrimSpace(text)
	if inner := unquoted(text); inner != text {
		return s.message(inner)
	}
	v, err := s.value(text)
	switch {
	case err == nil:
		return call("as_cell", "job", s.use(v)), nil
	case !errors.Is(err, errNoValue):
		return "", err
	case !strings.Contains(text, "[") && (bare(text) != text || strings.EqualFold(text, "today")):
		return "", fmt.Errorf(`%w. If you mean those very words, put them in "quotes"`, err)
	case strings.Contains(text, "[") && aSum.MatchString(text), aSum.MatchString(s.withBlanks(text)):
		return "", errors.New(`this holds a sum: give that a step of its own, which starts with "Work out"`)
	}
	return s.message(text)
}

var (
	toOrAs = regexp.MustCompile(`(?i)^(?:to|as) `)
	aSum   = regexp.MustCompile(`(?i)\] (?:plus|minus|times|divided by) `)
)

// change is "Change the Days left to the new balance", with or without "in leave.csv".
func (s *steps) change(text string) (file string, err error) {
	text = strings.TrimSuffix(text, ".")
	where := ""
	if before, name, after := s.documents.cut(text); name != "" && after == "" {
		text, where = aSource.ReplaceAllString(before, ""), " in "+name
	}
	for left, right := range splits(text) {
		column, err := s.value(left + where)
		if err != nil || column.row == "" || !toOrAs.MatchString(right) {
			continue
		}
		s.use(column)
		words, err := s.cell(toOrAs.ReplaceAllString(right, ""))
		s.doing("change", column.row, quoted(column.name), words)
		return column.from.name, err
	}
	return "", errors.New(`name a column of a row that a step above looks up, like "Change the Status in orders.csv to paid"`)
}
