package sheet

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"time"
)

// The layouts in which spreadsheets save a date. Only those with slashes or hyphens can be read in two ways.
var (
	clearDates = []string{
		time.DateOnly, "2006/1/2", "2.1.2006", "2 January 2006", "2 Jan 2006", "2-Jan-2006", "2-Jan-06",
		"January 2, 2006", "Jan 2, 2006", "02.01.06",
	}
	dayFirst   = []string{"2/1/2006", "2/1/06", "2-1-2006"}
	monthFirst = []string{"1/2/2006", "1/2/06", "1-2-2006"}
)

var midnight = regexp.MustCompile(`[ T]0?0:00(:00)?Z?$`)

// HasDates reports whether a column has any.
func (s *Sheet) HasDates(column int) bool {
	return slices.ContainsFunc(s.Column(column), func(cell string) bool { return dateIn(cell, clearDates) != "" })
}

// dateOrder is shown by a cell that can only be read one way, such as 31/01/2026. It is nil if none shows it, or two differ.
func (s *Sheet) dateOrder() []string {
	var showsDayFirst, showsMonthFirst bool
	for _, r := range s.Rows {
		for _, cell := range r.Cells {
			byDay, byMonth := dateIn(cell, dayFirst) != "", dateIn(cell, monthFirst) != ""
			showsDayFirst = showsDayFirst || byDay && !byMonth
			showsMonthFirst = showsMonthFirst || byMonth && !byDay
		}
	}
	switch {
	case showsDayFirst == showsMonthFirst:
		return nil
	case showsDayFirst:
		return dayFirst
	}
	return monthFirst
}

func (s *Sheet) standardiseDates(column int, order []string) error {
	cells := s.Column(column)
	for i, cell := range cells {
		byDay, byMonth := dateIn(cell, dayFirst), dateIn(cell, monthFirst)
		if order == nil && byDay != "" && byMonth != "" && byDay != byMonth {
			return s.Rows[i].At.Errorf("%s, under %s, may be %s or %s: show the column's dates like one of those",
				cell, s.Columns[column], byDay, byMonth)
		}
		cells[i] = cmp.Or(dateIn(cell, clearDates), dateIn(cell, order), byDay, byMonth, cell)
	}
	s.setColumn(column, cells)
	return nil
}

func dateIn(cell string, layouts []string) string {
	if !strings.ContainsAny(cell, "0123456789") {
		return ""
	}
	for _, layout := range layouts {
		if day, err := time.Parse(layout, midnight.ReplaceAllString(cell, "")); err == nil {
			return day.Format(time.DateOnly)
		}
	}
	return ""
}
