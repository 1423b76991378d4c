package mockmodel

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/internal/lib/schema"
)

// A form is the part of a JSON Schema that is needed to fill one in.
type form struct {
	Ref      string            `json:"$ref"`
	Type     json.RawMessage   `json:"type"`
	Const    json.RawMessage   `json:"const"`
	Default  json.RawMessage   `json:"default"`
	Enum     []json.RawMessage `json:"enum"`
	Examples []json.RawMessage `json:"examples"`
	AnyOf    []json.RawMessage `json:"anyOf"`
	OneOf    []json.RawMessage `json:"oneOf"`
	AllOf    []json.RawMessage `json:"allOf"`

	Properties    json.RawMessage `json:"properties"`
	Others        json.RawMessage `json:"additionalProperties"`
	Required      []string        `json:"required"`
	MinProperties int             `json:"minProperties"`

	Items    json.RawMessage   `json:"items"`
	Prefix   []json.RawMessage `json:"prefixItems"`
	MinItems int               `json:"minItems"`
	MaxItems *int              `json:"maxItems"`
	Unique   bool              `json:"uniqueItems"`

	Format    string `json:"format"`
	Pattern   string `json:"pattern"`
	MinLength int    `json:"minLength"`
	MaxLength *int   `json:"maxLength"`

	// Numbers stay as they were written: 0.1 has no exact float.
	Minimum    json.RawMessage `json:"minimum"`
	Maximum    json.RawMessage `json:"maximum"`
	Above      json.RawMessage `json:"exclusiveMinimum"`
	Below      json.RawMessage `json:"exclusiveMaximum"`
	MultipleOf json.RawMessage `json:"multipleOf"`

	fields   jsontext.Object // the properties of every part
	nullable bool
	parts    int // that were followed to make it
}

// A formKey finds a part of a schema that has been read already.
type formKey struct {
	part   string
	isDeep bool
}

var null = json.RawMessage("null")

func (f *filler) formOf(part json.RawMessage, depth int) form {
	key := formKey{string(part), depth > shallow}
	known, ok := f.forms.Load(key)
	if !ok {
		known = readForm(f.root, part, depth)
		f.forms.Store(key, known)
	}
	s := *known.(*form)
	f.made += s.parts
	return s
}

func readForm(root, part json.RawMessage, depth int) *form {
	s := new(form)
	s.gather(root, part, depth, 0)
	s.nullable = s.nullable || strings.Contains(string(s.Type), `"null"`) && s.Const == nil &&
		(s.Enum == nil || slices.ContainsFunc(s.Enum, isNull))
	return s
}

// gather reads a schema into s, following references and making choices.
func (s *form) gather(root, part json.RawMessage, depth, hops int) {
	required := s.Required
	s.Ref, s.AnyOf, s.OneOf, s.AllOf, s.Properties, s.Required = "", nil, nil, nil, nil, nil
	_ = json.Unmarshal(part, s) // an odd keyword is left out, and the rest still count
	s.Required = append(required, s.Required...)
	if s.Properties != nil {
		s.fields = append(s.fields, jsontext.Fields(s.Properties)...)
	}
	more := s.AllOf
	for _, choices := range [][]json.RawMessage{s.AnyOf, s.OneOf} {
		if len(choices) > 0 {
			more = append(more, branchOf(choices, depth))
			s.nullable = s.nullable || slices.ContainsFunc(choices, onlyTakesNull)
		}
	}
	if target := schema.Resolve(root, s.Ref); target != nil {
		more = append(more, target)
	}
	for _, inner := range more {
		s.parts++
		if hops < deepestArgument && s.parts < maxArguments {
			s.gather(root, inner, depth, hops+1)
		}
	}
}

// branchOf prefers a value near the top. Deeper down it prefers a choice that
// refers to nothing, which is what ends a recursive schema.
func branchOf(choices []json.RawMessage, depth int) json.RawMessage {
	return choices[max(slices.IndexFunc(choices, func(choice json.RawMessage) bool {
		if depth > shallow {
			return !strings.Contains(string(choice), `"$ref"`)
		}
		return !onlyTakesNull(choice)
	}), 0)]
}

func onlyTakesNull(part json.RawMessage) bool {
	return isNull([]byte(jsontext.Text(jsontext.Fields(part).Get("type"))))
}

func isNull(value json.RawMessage) bool { return string(value) == "null" }

func (s form) kind(depth int) string {
	if kinds, ok := jsontext.Items(s.Type); ok && len(kinds) > 0 {
		wanted := slices.IndexFunc(kinds, func(k json.RawMessage) bool {
			return (string(k) == `"null"`) == (depth > shallow)
		})
		return jsontext.Text(kinds[max(wanted, 0)])
	}
	if s.Type == nil && len(s.Required)+len(s.fields) > 0 {
		return "object"
	}
	return jsontext.Text(s.Type)
}
