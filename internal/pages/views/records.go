package views

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/term/ink"
)

const longestTable = 14 // rows; past that, only the changed records are shown

// records shows a JSON file as tables or cards. It goes by shape alone, and
// returns nil for a file that is not records.
func records(old, now string, c ink.Canvas) (lines []ink.Line) {
	before := collections(old)
	for _, list := range collections(now) {
		was := collection{}
		if i := slices.IndexFunc(before, func(b collection) bool { return b.name == list.name }); i >= 0 {
			was = before[i]
		}
		if table, ok := list.table(was, c.Width); ok && table.Width() <= c.Width {
			lines = append(lines, table.Draw(c)...)
		} else {
			lines = append(lines, list.cards(was, c)...)
		}
		for _, gone := range was.records {
			if list.find(gone) == nil {
				lines = append(lines, ink.Bad.Of("- "+cell(gone[0].Value)+" is gone").Clip(c.Width))
			}
		}
	}
	return lines
}

type collection struct {
	name    string
	records []jsontext.Object
}

// collections finds the lists of records at the top of a file or one key down.
// A file with none is one record.
func collections(text string) (found []collection) {
	top := jsontext.Fields([]byte(text))
	for _, f := range append(jsontext.Object{{Value: json.RawMessage(text)}}, top...) {
		items, _ := jsontext.Items(f.Value)
		list := collection{name: f.Key}
		for _, item := range items {
			if record := jsontext.Fields(item); len(record) > 0 {
				list.records = append(list.records, record)
			}
		}
		if len(items) > 0 && len(list.records) == len(items) {
			found = append(found, list)
		}
	}
	if found == nil && len(top) > 0 {
		return []collection{{records: []jsontext.Object{top}}}
	}
	return found
}

// find looks a record up by its first field, which is nearly always its name or id.
func (l collection) find(record jsontext.Object) jsontext.Object {
	i := slices.IndexFunc(l.records, func(r jsontext.Object) bool { return same(r[0].Value, record[0].Value) })
	if i < 0 {
		return nil
	}
	return l.records[i]
}

func same(a, b json.RawMessage) bool {
	return a != nil && b != nil && jsontext.Compact(a) == jsontext.Compact(b)
}

// mark is + for a new record, ~ for a changed one, and blank for the rest.
func mark(record, old jsontext.Object) ink.Line {
	switch {
	case old == nil:
		return ink.Good.Of("+")
	case !same(jsontext.Raw(record), jsontext.Raw(old)):
		return ink.Warn.Of("~")
	}
	return nil
}

func (l collection) table(was collection, width int) (t ink.Table, ok bool) {
	if len(l.records[0]) > width {
		return t, false // it could never fit, and would take a cell for every field of every record
	}
	t.Head = []string{""}
	for _, f := range l.records[0] {
		t.Head = append(t.Head, f.Key)
	}
	for _, record := range l.records {
		old := was.find(record)
		row := []ink.Line{mark(record, old)}
		for _, key := range t.Head[1:] {
			row = append(row, changedCell(record.Get(key), old, key))
		}
		if len(l.records) <= longestTable || row[0] != nil {
			t.Rows = append(t.Rows, row)
		}
	}
	return t, len(l.records) > 1 && len(t.Rows) > 0
}

func changedCell(value json.RawMessage, old jsontext.Object, key string) ink.Line {
	if old == nil || same(value, old.Get(key)) {
		return ink.Plain.Of(cell(value))
	}
	return ink.Join(ink.Faint.Of(cell(old.Get(key))+" → "), ink.Warn.Of(cell(value)))
}

// cards shows each new record whole, and of a changed one what names it and what changed.
func (l collection) cards(was collection, c ink.Canvas) (lines []ink.Line) {
	edge := ink.Accent.Of("▎")
	if c.Linear {
		edge = nil
	}
	for _, record := range l.records {
		old := was.find(record)
		if mark(record, old) == nil {
			continue
		}
		var card ink.Table
		for i, f := range record {
			if i < 2 || old == nil || !same(f.Value, old.Get(f.Key)) {
				card.Rows = append(card.Rows, []ink.Line{ink.Faint.Of(f.Key), changedCell(f.Value, old, f.Key), quotation(f.Value)})
			}
		}
		if lines != nil {
			lines = append(lines, nil)
		}
		for _, line := range card.Draw(ink.Canvas{Width: c.Width - 1}) {
			lines = append(lines, ink.Join(edge, line))
		}
	}
	return lines
}

func cell(value json.RawMessage) string {
	if cited := jsontext.Fields(value); cited.Get("quote") != nil {
		value = cited.Get("value")
	}
	if items, ok := jsontext.Items(value); ok {
		texts := make([]string, len(items))
		for i, item := range items {
			texts[i] = cell(item)
		}
		return strings.Join(texts, ", ")
	}
	switch {
	case value == nil || string(value) == "null":
		return "not stated"
	case value[0] == '{':
		return phrase.Brief(jsontext.Compact(value), 200)
	}
	return phrase.Brief(jsontext.Text(value), 200)
}

func quotation(value json.RawMessage) ink.Line {
	if quote := jsontext.Fields(value).Get("quote"); len(quote) > 2 && quote[0] == '"' {
		return ink.Slanted.Of("“" + cell(quote) + "”")
	}
	return nil
}
