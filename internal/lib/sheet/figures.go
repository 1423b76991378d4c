package sheet

import (
	"regexp"
	"slices"
	"strings"
)

// figure cuts a cell into what comes before its digits, the digits with their marks, and what comes after.
var figure = regexp.MustCompile(`^([-−(]? ?(?:[£$€]|[A-Z]{3} )? ?[-−]?)(\d(?:[\d.,'’ ]*\d)?)( ?(?:[£$€%]|[A-Za-z]{1,7})?[-)]?)$`)

// A style is a way to write the marks in a figure.
type style struct {
	fits *regexp.Regexp
	// plain rewrites them with a decimal point, and commas between the thousands.
	plain *strings.Replacer
}

var (
	decimalPoint = style{
		regexp.MustCompile(`^(\d+|[1-9]\d{0,2}(\d?(,\d\d)*(,\d{3})+|( \d{3})+|(['’]\d{3})+))(\.\d+)?$`),
		strings.NewReplacer(" ", ",", "'", ",", "’", ","),
	}
	decimalComma = style{
		regexp.MustCompile(`^(\d+|[1-9]\d{0,2}((\.\d{3})+|( \d{3})+|(['’]\d{3})+))(,\d+)?$`),
		strings.NewReplacer(" ", ",", "'", ",", "’", ",", ".", ",", ",", "."),
	}
)

// Standardise rewrites figures with a decimal point, and dates as 2026-03-31. A column that could
// be read in two ways is left as it is, and its doubt says so. The others have none.
func (s *Sheet) Standardise() (doubts []error) {
	doubts = make([]error, len(s.Columns))
	order := s.dateOrder()
	var figures []int
	for column := range s.Columns {
		if s.HasFigures(column) {
			figures = append(figures, column)
		} else {
			doubts[column] = s.standardiseDates(column, order)
		}
	}
	usual := s.styleOf(figures...)
	for _, column := range figures {
		doubts[column] = s.standardiseFigures(column, usual)
	}
	return doubts
}

// HasFigures reports whether a column is mostly amounts. A leading zero shows it to be codes.
func (s *Sheet) HasFigures(column int) bool {
	figures, others := 0, 0
	for _, cell := range s.Column(column) {
		digits := digitsOf(cell)
		switch {
		case len(digits) > 1 && digits[0] == '0' && !strings.ContainsAny(digits[1:2], ".,"):
			return false
		case decimalPoint.fits.MatchString(digits), decimalComma.fits.MatchString(digits):
			figures++
		case cell != "":
			others++
		}
	}
	return figures > 0 && figures >= others
}

func digitsOf(cell string) string {
	if m := figure.FindStringSubmatch(cell); m != nil {
		return m[2]
	}
	return ""
}

// styleOf lists the styles that some cell of the columns can only be in.
func (s *Sheet) styleOf(columns ...int) (shown []style) {
	for _, column := range columns {
		for _, cell := range s.Column(column) {
			if fitting := stylesFor(cell); len(fitting) == 1 && !slices.Contains(shown, fitting[0]) {
				shown = append(shown, fitting[0])
			}
		}
	}
	return shown
}

func stylesFor(cell string) []style {
	return slices.DeleteFunc([]style{decimalPoint, decimalComma}, func(y style) bool { return !y.fits.MatchString(digitsOf(cell)) })
}

// standardiseFigures reads a cell such as 1,234 by the rest of its column, or else of the sheet.
func (s *Sheet) standardiseFigures(column int, usual []style) error {
	shown := s.styleOf(column)
	if len(shown) == 0 {
		shown = usual
	}
	if len(shown) == 0 && s.separator == ',' {
		shown = []style{decimalPoint} // those with a decimal comma separate by semicolons
	}
	cells := s.Column(column)
	for i, cell := range cells {
		fitting := stylesFor(cell)
		if len(fitting) == 0 {
			continue
		}
		if len(fitting) > 1 && strings.ContainsAny(digitsOf(cell), ".,") {
			if len(shown) != 1 {
				return s.Rows[i].At.Errorf("%s, under %s, may be a whole number or have three decimals: "+
					"show the column with two decimals, or with no mark between the thousands", cell, s.Columns[column])
			}
			fitting = shown
		}
		cells[i] = plainFigure(cell, fitting[0])
	}
	s.setColumn(column, cells)
	return nil
}

// plainFigure puts a currency's sign first, and takes an accountant's (12) and 12- for -12.
func plainFigure(cell string, y style) string {
	m := figure.FindStringSubmatch(cell)
	before, after := strings.Trim(m[1], "-−("), strings.TrimRight(m[3], "-)")
	if strings.ContainsAny(after, "£$€") {
		before, after = strings.TrimSpace(after), ""
	}
	text := before + y.plain.Replace(m[2]) + after
	if strings.ContainsAny(m[1]+m[3], "-−(") {
		return "-" + strings.TrimSpace(text)
	}
	return text
}

func (s *Sheet) setColumn(column int, cells []string) {
	for i, cell := range cells {
		s.Rows[i].Cells[column] = cell
	}
}
