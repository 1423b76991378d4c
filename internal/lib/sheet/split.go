package sheet

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/nohands/nohands/internal/lib/textfile"
)

// maxColumns keeps a short file from standing for a vast table.
const maxColumns = 200

// split takes the separator that cuts the most rows alike. A comma is often only text, so it loses a tie.
func split(name, text string) (best []Row, separator rune, err error) {
	separators := "\t;,"
	if first, _, _ := strings.Cut(text, "\n"); len(first) == 5 && strings.HasPrefix(first, "sep=") { // Excel's own hint
		separators, text = first[4:], text[5:]
	}
	most := 0
	for _, candidate := range separators {
		rows, trouble := cut(name, text, candidate, false)
		if errors.Is(trouble, csv.ErrBareQuote) { // as in: 24" monitor
			rows, trouble = cut(name, text, candidate, true)
		}
		if _, alike := commonest(rows, func(r Row) int { return len(r.Cells) }); alike > most || most == 0 {
			best, separator, err, most = rows, candidate, trouble, alike
		}
	}
	if err == nil && len(best) == 0 {
		err = fmt.Errorf("%s is empty: put some rows in it", name)
	}
	return best, separator, err
}

// cut returns the rows that are not empty, up to any that cannot be read.
func cut(name, text string, separator rune, lazyQuotes bool) (rows []Row, err error) {
	r := csv.NewReader(strings.NewReader(text))
	r.Comma, r.FieldsPerRecord, r.LazyQuotes, r.TrimLeadingSpace = separator, -1, lazyQuotes, separator != '\t'
	for {
		cells, err := r.Read()
		if errors.Is(err, io.EOF) {
			return rows, nil
		}
		if bad, ok := errors.AsType[*csv.ParseError](err); ok {
			at := textfile.Place{File: name, Line: bad.StartLine}
			return rows, at.Errorf(`%w: mend this row's quotes, or save the file again as "CSV UTF-8"`, bad.Err)
		}
		if err != nil {
			return rows, fmt.Errorf("%s: %w", name, err)
		}
		line, _ := r.FieldPos(0)
		row := Row{At: textfile.Place{File: name, Line: line}}
		for _, cell := range cells {
			row.Cells = append(row.Cells, strings.Join(strings.Fields(norm.NFC.String(cell)), " "))
		}
		if len(cells) > maxColumns && filled(row.Cells[maxColumns:]) > 0 {
			return rows, row.At.Errorf("this row is over the limit of %d columns: take some out", maxColumns)
		}
		row.Cells = row.Cells[:min(len(cells), maxColumns)]
		if filled(row.Cells) > 0 {
			rows = append(rows, row)
		}
	}
}
