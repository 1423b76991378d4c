package mockmodel

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"unicode"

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
	root json.RawMessage
	task string
	// earlier is a result to draw on where the task has nothing. A careful
	// filler uses it only as content, never to say what is acted on.
	earlier string
	careful bool

	numbers []string        // of the task, not yet used
	used    map[string]bool // the strings that are
	variant int             // which of the values that a schema allows, in a list of unique ones
	made    int
	guessed string // a field whose value had to be made up
}

func newFiller(schema json.RawMessage, task string) *filler {
	return &filler{root: schema, task: task, numbers: numbersIn(task), used: map[string]bool{}}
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
		return json.RawMessage("null")
	}
	s := f.formOf(schema, depth)
	switch {
	case s.Const != nil:
		return s.Const
	case len(s.Enum) > 0:
		return s.Enum[(max(f.mentioned(s.Enum), 0)+f.variant)%len(s.Enum)]
	}
	switch kind := s.kind(depth); kind {
	case "object":
		return f.object(s, depth)
	case "array":
		return f.array(name, s, depth)
	case "integer", "number":
		return f.number(name, s, kind == "integer")
	case "boolean":
		return jsontext.Raw((string(s.Default) == "true") != (f.variant%2 == 1))
	case "null":
		return json.RawMessage("null")
	}
	return jsontext.Raw(f.text(name, s))
}

// mentioned finds the first of some values that the task has as whole words, or -1.
func (f *filler) mentioned(values []json.RawMessage) int {
	if len(values) == 0 {
		return -1
	}
	spaced := func(text string) string {
		isBreak := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
		return " " + strings.Join(strings.FieldsFunc(strings.ToLower(text), isBreak), " ") + " "
	}
	task := spaced(f.task)
	return slices.IndexFunc(values, func(v json.RawMessage) bool {
		return strings.Contains(task, spaced(jsontext.Text(v)))
	})
}

// object fills the required fields. At the top it adds any whose choices the
// task mentions, and the first if none is required.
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
	for i, p := range s.fields {
		standsAlone := i == 0 && len(s.Required) == 0
		if slices.Contains(s.Required, p.Key) ||
			depth == 0 && (standsAlone || f.mentioned(f.formOf(p.Value, 1).Enum) >= 0) {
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
			blank := &filler{root: f.root, used: f.used, variant: i, made: f.made}
			items[i], f.made = blank.value(name, schemaOf(i), depth+1), blank.made
		}
	}
	return jsontext.Raw(items)
}
