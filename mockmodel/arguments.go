package mockmodel

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/nohands/nohands/internal/lib/english"
	"github.com/nohands/nohands/internal/lib/jsontext"
)

const (
	deepestArgument = 8
	shallow         = 2    // below this depth, the least that a schema allows is made
	maxArguments    = 2000 // values in one input
)

// A filler makes arguments that fit a schema, from the task's own numbers,
// names and quotations where it can.
type filler struct {
	root  json.RawMessage
	forms *sync.Map // the parts of it that have been read, by formKey
	task  string
	// earlier is a result to draw on where the task has nothing. A careful
	// filler uses it only as content, never to say what is acted on.
	earlier string
	// careful is for a tool that may change things. What it has to make up is plainly no real value.
	careful bool
	file    string // picked from a listing, for the field that takes a path

	labelled map[string]string // by field
	numbers  []string          // of the task, not yet used
	used     map[string]bool   // the strings that are
	variant  int               // which of the values that a schema allows, in a list of unique ones
	made     int
	guessed  string // a field whose value had to be made up
}

func newFiller(schema json.RawMessage, task string) *filler {
	return &filler{root: schema, forms: new(sync.Map), task: task, numbers: numbersIn(task), used: map[string]bool{}}
}

func argumentsFor(schema json.RawMessage, task string) json.RawMessage {
	return newFiller(schema, task).arguments()
}

func (f *filler) arguments() json.RawMessage {
	if input := f.value("", f.root, 0); input[0] == '{' {
		return input
	}
	return json.RawMessage("{}")
}

func (f *filler) value(name string, schema json.RawMessage, depth int) json.RawMessage {
	f.made++
	if depth > deepestArgument || f.made > maxArguments {
		return null
	}
	s := f.formOf(schema, depth)
	before := f.guessed
	f.guessed = ""
	value := f.valueOf(name, s, depth)
	if f.guessed != "" && s.nullable && depth > 0 && f.variant == 0 {
		f.guessed, value = "", null
	}
	f.guessed = cmp.Or(before, f.guessed)
	return value
}

func (f *filler) valueOf(name string, s form, depth int) json.RawMessage {
	switch {
	case s.Const != nil:
		return s.Const
	case len(s.Enum) > 0:
		return s.Enum[(f.choice(name, s)+f.variant)%len(s.Enum)]
	}
	switch kind := s.kind(depth); kind {
	case "object":
		return f.object(s, depth)
	case "array":
		return f.array(name, s, depth)
	case "integer", "number":
		return f.number(name, s, kind == "integer")
	case "boolean":
		return jsontext.Raw(f.flag(name, s) != (f.variant%2 == 1))
	case "null":
		return null
	}
	return jsontext.Raw(f.text(name, s))
}

// choice is the one that the task mentions, or else the schema's default.
func (f *filler) choice(name string, s form) int {
	at := mentioned(s.Enum, f.task)
	if at < 0 {
		at = slices.IndexFunc(s.Enum, func(v json.RawMessage) bool { return bytes.Equal(v, s.Default) })
	}
	if at < 0 && len(s.Enum) > 1 {
		f.guessed = name
	}
	return max(at, 0)
}

// flag is on if the task has the field's name outside a "not".
func (f *filler) flag(name string, s form) bool {
	if on, said := affirms(f.task, name); said {
		return on
	}
	if s.Default == nil {
		f.guessed = name
	}
	return string(s.Default) == "true"
}

// affirms reports whether a text says yes to a name such as is_raining, and whether it has the name at all.
func affirms(text, name string) (yes, said bool) {
	words := english.WordsOf(text)
	for _, part := range english.WordsOf(labelOf(name)).Content() {
		if !words.Has(part) {
			return false, false
		}
		yes, said = (yes || !said) && words.Affirmed().Has(part), true
	}
	return yes, said
}

// mentioned finds the first of some values that a text has as whole words, or -1.
func mentioned(values []json.RawMessage, text string) int {
	if len(values) == 0 {
		return -1
	}
	spaced := func(text string) string {
		isBreak := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
		return " " + strings.Join(strings.FieldsFunc(strings.ToLower(text), isBreak), " ") + " "
	}
	text = spaced(text)
	return slices.IndexFunc(values, func(v json.RawMessage) bool {
		return strings.Contains(text, spaced(jsontext.Text(v)))
	})
}

// object fills the required fields. At the top it adds any that the task
// names or whose choices it mentions, and the first if there would be none.
func (f *filler) object(s form, depth int) json.RawMessage {
	var filled jsontext.Object
	fill := func(key string) {
		schema := s.fields.Get(key)
		if schema == nil {
			schema = s.Others
		}
		if filled.Get(key) == nil && string(schema) != "false" && f.made <= maxArguments {
			filled = append(filled, jsontext.Field{Key: key, Value: f.value(key, schema, depth+1)})
		}
	}
	if depth == 0 {
		f.takeLabelled(s.fields)
	}
	for i, p := range s.fields {
		standsAlone := i == 0 && len(s.Required)+len(f.labelled) == 0
		if slices.Contains(s.Required, p.Key) ||
			depth == 0 && (standsAlone || f.labelled[p.Key] != "" || mentioned(f.formOf(p.Value, 1).Enum, f.task) >= 0) {
			fill(p.Key)
		}
	}
	for _, key := range s.Required {
		fill(key)
	}
	for i := 0; len(filled) < s.MinProperties && i < maxArguments; i++ {
		if i < len(s.fields) {
			fill(s.fields[i].Key)
		} else {
			fill(fmt.Sprint("key", i))
		}
	}
	return jsontext.Raw(filled)
}

func (f *filler) array(name string, s form, depth int) json.RawMessage {
	n := max(s.MinItems, len(s.Prefix))
	if depth < shallow && string(s.Items) != "false" {
		n = max(n, 1) // deeper down, an empty list is what ends a recursive schema
		if !s.Unique && s.Prefix == nil {
			n = max(n, len(firstList(f.task)))
		}
	}
	if s.MaxItems != nil {
		n = min(n, max(*s.MaxItems, 0))
	}
	items := make([]json.RawMessage, min(n, max(maxArguments-f.made, 0)))
	schemaOf := func(i int) json.RawMessage {
		if i < len(s.Prefix) {
			return s.Prefix[i]
		}
		return s.Items
	}
	seen := map[string]bool{}
	for i := range items {
		items[i] = f.value(name, schemaOf(i), depth+1)
		seen[string(items[i])] = true
	}
	if s.Unique && len(seen) < len(items) {
		// The task has too few values, so count through those that the schema allows.
		for i := range items {
			blank := &filler{root: f.root, forms: f.forms, used: f.used, variant: i, made: f.made}
			items[i], f.made = blank.value(name, schemaOf(i), depth+1), blank.made
		}
	}
	return jsontext.Raw(items)
}
