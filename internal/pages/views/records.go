package views

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/pages/tone"
)

// A Collection is a list of records in a JSON file, ready to be shown either way.
type Collection struct {
	// Keys and Rows are the table. There is none for a single record.
	Keys []string
	Rows []Row
	// Cards have each new record whole and, of a changed one, what names it and what changed.
	Cards [][]Cell
	// Gone names the records that were removed.
	Gone []string
}

// A Row is marked "+" if its record is new, and "~" if it has changed.
type Row struct {
	Mark  string
	Cells []Cell
}

// Tone tells a new record from a changed one.
func (r Row) Tone() tone.Tone {
	if r.Mark == "+" {
		return tone.Good
	}
	return tone.Warn
}

// A Cell is one field of a record.
type Cell struct {
	Key, Value string
	Changed    bool
	Was        string
	Quote      string // the words that the value was taken from
}

const (
	longestTable = 14  // rows; past that, only the changed records are shown
	widestTable  = 100 // columns; a wider one would take a cell for every field of every record, and never fit
)

// records goes by shape alone, and returns nil for a file that is not records.
func records(old, now string) (shown []Collection) {
	before := collections(old)
	for _, list := range collections(now) {
		var was collection
		if i := slices.IndexFunc(before, func(b collection) bool { return b.name == list.name }); i >= 0 {
			was = before[i]
		}
		if c := list.since(was); len(c.Rows)+len(c.Cards)+len(c.Gone) > 0 {
			shown = append(shown, c)
		}
	}
	return shown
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

func (l collection) since(was collection) (c Collection) {
	if len(l.records) > 1 && len(l.records[0]) <= widestTable {
		for _, f := range l.records[0] {
			c.Keys = append(c.Keys, f.Key)
		}
	}
	for _, record := range l.records {
		old := was.find(record)
		row := Row{Mark: mark(record, old)}
		if row.Mark != "" {
			c.Cards = append(c.Cards, card(record, old))
		}
		if c.Keys != nil && (row.Mark != "" || len(l.records) <= longestTable) {
			for _, key := range c.Keys {
				row.Cells = append(row.Cells, cellOf(key, record.Get(key), old))
			}
			c.Rows = append(c.Rows, row)
		}
	}
	for _, record := range was.records {
		if l.find(record) == nil {
			c.Gone = append(c.Gone, valueText(record[0].Value))
		}
	}
	return c
}

func mark(record, old jsontext.Object) string {
	switch {
	case old == nil:
		return "+"
	case !same(jsontext.Raw(record), jsontext.Raw(old)):
		return "~"
	}
	return ""
}

func card(record, old jsontext.Object) (cells []Cell) {
	const naming = 2 // the first fields say which record this is
	for i, f := range record {
		if c := cellOf(f.Key, f.Value, old); i < naming || old == nil || c.Changed {
			cells = append(cells, c)
		}
	}
	return cells
}

func cellOf(key string, value json.RawMessage, old jsontext.Object) Cell {
	c := Cell{Key: key, Value: valueText(value)}
	if old != nil && !same(value, old.Get(key)) {
		c.Changed, c.Was = true, valueText(old.Get(key))
	}
	if quote := jsontext.Fields(value).Get("quote"); len(quote) > 2 && quote[0] == '"' {
		c.Quote = valueText(quote)
	}
	return c
}

func valueText(value json.RawMessage) string {
	if cited := jsontext.Fields(value); cited.Get("quote") != nil {
		value = cited.Get("value")
	}
	if items, ok := jsontext.Items(value); ok {
		texts := make([]string, len(items))
		for i, item := range items {
			texts[i] = valueText(item)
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
