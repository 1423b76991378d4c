package starlib

import (
	"encoding/csv"
	"errors"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/starlarkstruct"
)

// maxCSV is so small that a text of nothing but commas still makes a value under the limit.
const maxCSV = 256 << 10

var errLargeCSV = errors.New("csv: the text is over the limit of 256 KB")

func csvModule() starlark.Value {
	members := starlark.StringDict{}
	Define(members, "decode", decodeCSV)
	Define(members, "encode", encodeCSV)
	return &starlarkstruct.Module{Name: "csv", Members: members}
}

func decodeCSV(c Call) (starlark.Value, error) {
	var text string
	if err := c.Unpack("text", &text); err != nil {
		return nil, err
	}
	if len(text) > maxCSV {
		return nil, errLargeCSV
	}
	r := csv.NewReader(strings.NewReader(text))
	r.FieldsPerRecord, r.LazyQuotes = -1, true
	records, err := r.ReadAll()
	rows := make([]starlark.Value, len(records))
	for i, record := range records {
		rows[i] = Strings(record)
	}
	return starlark.NewList(rows), err
}

func encodeCSV(c Call) (starlark.Value, error) {
	var rows *starlark.List
	if err := c.Unpack("rows", &rows); err != nil {
		return nil, err
	}
	if err := CheckPrintable(rows); err != nil {
		return nil, err
	}
	var records [][]string
	for row := range rows.Elements() {
		cells, ok := row.(*starlark.List)
		if !ok {
			return nil, errors.New("csv.encode: each row must be a list")
		}
		var record []string
		for cell := range cells.Elements() {
			text, isText := starlark.AsString(cell)
			if !isText {
				text = cell.String()
			}
			record = append(record, text)
		}
		records = append(records, record)
	}
	var text strings.Builder
	err := csv.NewWriter(&text).WriteAll(records)
	return starlark.String(text.String()), err
}
