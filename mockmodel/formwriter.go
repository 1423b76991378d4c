package mockmodel

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/lib/english"
	"github.com/nohands/nohands/internal/lib/jsontext"
)

// A formWriter fills in an answer. A filler makes a call out of the task; this goes by each field's
// name, and looks in the results first. A value that is nowhere is null if it may be, or left out.
type formWriter struct {
	*filler
	prose  string // for a field such as "summary"
	excuse string // for one such as "answer", if there is no prose
	taken  map[string]bool
}

// write also reports whether the value came from a source.
func (w *formWriter) write(name string, schema json.RawMessage, from []source, depth int) (value json.RawMessage, found bool) {
	w.made++
	if depth > deepestArgument || w.made > maxArguments {
		return null, false
	}
	s := w.formOf(schema, 0)
	switch kind := s.kind(0); {
	case s.Const != nil:
		return s.Const, false
	case len(s.Enum) > 0:
		value, found = chooseAmong(s.Enum, name, from)
	case kind == "object" && s.nullable && depth > shallow && !hasFact(name, from, isObject):
		return null, false // or a recursive schema would have no end
	case kind == "object":
		value, found = w.object(name, s, from, depth)
	case kind == "array":
		value, found = w.array(name, s, from, depth)
	case kind == "integer", kind == "number":
		value, found = w.number(name, s, from, kind == "integer")
	case kind == "boolean":
		value, found = flagFor(name, from)
	case kind == "null":
		return null, false
	default:
		value, found = w.text(name, s, from)
	}
	if !found && s.nullable {
		return null, false
	}
	return value, found
}

func hasFact(name string, from []source, suits func(json.RawMessage) bool) bool {
	value, _ := factFor(name, from, suits)
	return value != nil
}

func (w *formWriter) object(name string, s form, from []source, depth int) (json.RawMessage, bool) {
	if record, _ := factFor(name, from, isObject); record != nil {
		from = append([]source{valueSource(record)}, from...)
	} else if i := slices.IndexFunc(from, func(s source) bool { return s.isAbout(name) }); i >= 0 {
		from = from[i : i+1]
	}
	filled, anyFound := jsontext.Object{}, false
	for _, field := range s.fields {
		value, found := w.write(field.Key, field.Value, from, depth+1)
		if filled.Get(field.Key) == nil && (found || slices.Contains(s.Required, field.Key)) {
			filled = append(filled, jsontext.Field{Key: field.Key, Value: value})
		}
		anyFound = anyFound || found
	}
	return jsontext.Raw(filled), anyFound
}

// isAbout finds the result for a field that is named after a value, as "oslo" may be.
func (s source) isAbout(name string) bool {
	if !s.isResult || name == "" {
		return false
	}
	label := labelOf(name)
	return slices.ContainsFunc(s.facts, func(f fact) bool { return strings.EqualFold(jsontext.Text(f.value), label) })
}

func (w *formWriter) array(name string, s form, from []source, depth int) (json.RawMessage, bool) {
	items, seen := []json.RawMessage{}, map[string]bool{}
	for _, each := range recordsFor(name, w.formOf(s.Items, 0).kind(0), from, depth) {
		if s.MaxItems != nil && len(items) >= *s.MaxItems {
			break
		}
		clear(w.taken) // two records may hold the same value
		item, found := w.write(name, s.Items, []source{each}, depth+1)
		if found && (!s.Unique || !seen[string(item)]) {
			items, seen[string(item)] = append(items, item), true
		}
	}
	found := len(items) > 0
	for len(items) < min(s.MinItems, maxArguments) {
		item, _ := w.write(name, s.Items, nil, depth+1)
		items = append(items, item)
	}
	return jsontext.Raw(items), found
}

// recordsFor gives each item of a list a source of its own.
func recordsFor(name, kind string, from []source, depth int) (records []source) {
	list, _ := factFor(name, from, isList)
	results := slices.DeleteFunc(slices.Clone(from), func(s source) bool { return !s.isResult })
	switch {
	case list == nil && depth > shallow || len(from) == 0:
		return nil
	case list == nil && len(results) == 1:
		list = results[0].soleList(kind == "object")
	}
	if items, ok := jsontext.Items(list); ok {
		for _, item := range items[:min(len(items), maxArguments)] {
			record := valueSource(item)
			record.facts = append(record.facts, fact{splitName(name), item})
			records = append(records, record)
		}
		return records
	}
	switch {
	case len(results) == 1 && strings.Contains(results[0].text, "\n"):
		for line := range strings.Lines(results[0].text) {
			record := textSource(line)
			record.isResult = true
			records = append(records, record)
		}
		return records
	case len(results) > 0:
		return results
	}
	for _, s := range from {
		if parts := partsOf(s.text, name, kind); parts != nil {
			return parts
		}
	}
	return nil
}

// soleList is the one list in a result, if it holds the right kind of item.
func (s source) soleList(ofObjects bool) json.RawMessage {
	lists := slices.DeleteFunc(slices.Clone(s.facts), func(f fact) bool { return !isList(f.value) })
	if len(lists) != 1 || lists[0].name != nil && ofObjects != strings.Contains(string(lists[0].value), "{") {
		return nil
	}
	return lists[0].value
}

// partsOf cuts what was said into items: the names or numbers in it, or for objects the phrases that have a name.
func partsOf(text, name, kind string) (parts []source) {
	var values []string
	switch kind {
	case "object":
		everyone, _ := namesIn(text)
		hasPeople := len(everyone) > 0
		for _, c := range english.Read(text) {
			for _, words := range c.Phrases() {
				said := text[words[0].Start:words[len(words)-1].End]
				people, places := namesIn(said)
				if len(people) > 0 || !hasPeople && len(places) > 0 || len(parts) == 0 && len(numbersIn(said)) > 0 {
					parts = append(parts, textSource(said))
				} else if len(parts) > 0 {
					parts[len(parts)-1].text += " " + said
				}
			}
		}
		return parts
	case "integer", "number":
		values = numbersIn(text)
	default:
		values = candidatesIn(text, name, "")
	}
	for _, value := range values {
		parts = append(parts, source{facts: []fact{{splitName(name), jsontext.Raw(value)}}})
	}
	return parts
}
