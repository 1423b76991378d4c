package mockmodel

import (
	"cmp"
	"encoding/json"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/nohands/nohands/internal/jsontext"
)

const (
	deepestArgument = 8
	mostArguments   = 2000 // values in one input
)

// A form is the part of a JSON Schema that is needed to fill one in.
type form struct {
	Ref        string            `json:"$ref"`
	Type       json.RawMessage   `json:"type"`
	Const      json.RawMessage   `json:"const"`
	Default    json.RawMessage   `json:"default"`
	Enum       []json.RawMessage `json:"enum"`
	Examples   []json.RawMessage `json:"examples"`
	AnyOf      []json.RawMessage `json:"anyOf"`
	OneOf      []json.RawMessage `json:"oneOf"`
	AllOf      []json.RawMessage `json:"allOf"`
	Properties json.RawMessage   `json:"properties"`
	Required   []string          `json:"required"`
	Items      json.RawMessage   `json:"items"`
	Prefix     []json.RawMessage `json:"prefixItems"`
	MinItems   int               `json:"minItems"`
	MaxItems   *int              `json:"maxItems"`
	Format     string            `json:"format"`
	Pattern    string            `json:"pattern"`
	MinLength  int               `json:"minLength"`
	MaxLength  *int              `json:"maxLength"`
	Minimum    *float64          `json:"minimum"`
	Maximum    *float64          `json:"maximum"`
	Above      *float64          `json:"exclusiveMinimum"`
	Below      *float64          `json:"exclusiveMaximum"`
	MultipleOf float64           `json:"multipleOf"`
}

// A filler makes arguments that fit a schema, from the task's own numbers,
// names and quotations where it can.
type filler struct {
	root    json.RawMessage
	task    string
	numbers []string
	made    int
}

var numberInText = regexp.MustCompile(`-?\b\d+(\.\d+)?\b`)

func argumentsFor(schema json.RawMessage, task string) json.RawMessage {
	f := &filler{root: schema, task: task, numbers: numberInText.FindAllString(task, 100)}
	if input := f.value("", schema, 0); input[0] == '{' {
		return input
	}
	return json.RawMessage("{}")
}

func (f *filler) value(name string, schema json.RawMessage, depth int) json.RawMessage {
	if f.made++; depth > deepestArgument || f.made > mostArguments {
		return json.RawMessage("null")
	}
	var s form
	f.read(schema, &s, 0)
	if i := slices.IndexFunc(s.Enum, func(e json.RawMessage) bool {
		return strings.Contains(strings.ToLower(f.task), strings.ToLower(jsontext.Text(e)))
	}); len(s.Enum) > 0 {
		return s.Enum[max(i, 0)]
	}
	if s.Const != nil {
		return s.Const
	}
	switch s.kind() {
	case "object":
		return f.object(s, depth)
	case "array":
		return f.array(name, s, depth)
	case "integer", "number":
		return f.number(s)
	case "boolean":
		return json.RawMessage("false")
	case "null":
		return json.RawMessage("null")
	}
	return jsontext.Raw(f.text(name, s))
}

// read gathers a schema into s, following references and taking first choices.
func (f *filler) read(schema json.RawMessage, s *form, hops int) {
	properties, required := jsontext.Fields(s.Properties), slices.Clone(s.Required)
	s.Ref, s.AnyOf, s.OneOf, s.AllOf, s.Properties, s.Required = "", nil, nil, nil, nil, nil
	_ = json.Unmarshal(schema, s) // an odd keyword is left out, and the rest still count
	s.Properties, s.Required = jsontext.Raw(append(properties, jsontext.Fields(s.Properties)...)), append(required, s.Required...)
	more := s.AllOf
	if choices := slices.Concat(s.AnyOf, s.OneOf); len(choices) > 0 {
		more = append(more, choices[0])
	}
	if pointer, local := strings.CutPrefix(s.Ref, "#"); local {
		target := f.root
		for key := range strings.FieldsFuncSeq(pointer, func(r rune) bool { return r == '/' }) {
			target = jsontext.Fields(target).Get(key)
		}
		more = append(more, target)
	}
	for _, part := range more {
		if f.made++; hops < deepestArgument && f.made < mostArguments {
			f.read(part, s, hops+1)
		}
	}
}

func (s form) kind() string {
	if kinds, ok := jsontext.Items(s.Type); ok && len(kinds) > 0 {
		return jsontext.Text(kinds[max(slices.IndexFunc(kinds, func(k json.RawMessage) bool { return string(k) != `"null"` }), 0)])
	}
	if s.Type == nil && (len(s.Required) > 0 || string(s.Properties) != "{}") {
		return "object"
	}
	return jsontext.Text(s.Type)
}

// object fills the required fields or, at the top of a form with none, the first.
func (f *filler) object(s form, depth int) json.RawMessage {
	properties := jsontext.Fields(s.Properties)
	var keys []string
	for i, p := range properties {
		if slices.Contains(s.Required, p.Key) || depth == 0 && i == 0 && len(s.Required) == 0 {
			keys = append(keys, p.Key)
		}
	}
	var filled jsontext.Object
	for _, key := range append(keys, s.Required...) {
		if filled.Get(key) == nil {
			filled = append(filled, jsontext.Field{Key: key, Value: f.value(key, properties.Get(key), depth+1)})
		}
	}
	return jsontext.Raw(filled)
}

func (f *filler) array(name string, s form, depth int) json.RawMessage {
	n := max(s.MinItems, len(s.Prefix))
	if depth < 2 && (s.MaxItems == nil || *s.MaxItems > 0) {
		n = max(n, 1) // deeper down, an empty list is what ends a recursive schema
	}
	items := make([]json.RawMessage, min(n, mostArguments))
	for i := range items {
		schema := s.Items
		if i < len(s.Prefix) {
			schema = s.Prefix[i]
		}
		items[i] = f.value(name, schema, depth+1)
	}
	return jsontext.Raw(items)
}

func (f *filler) number(s form) json.RawMessage {
	x, err := strconv.ParseFloat(string(s.Default), 64)
	if len(f.numbers) > 0 {
		x, err = strconv.ParseFloat(f.numbers[0], 64)
		f.numbers = f.numbers[1:]
	}
	if err != nil {
		x = 1
	}
	low, high := math.Inf(-1), math.Inf(1)
	if bound := cmp.Or(s.Above, s.Minimum); bound != nil {
		low = *bound
	}
	if bound := cmp.Or(s.Below, s.Maximum); bound != nil {
		high = *bound
	}
	unit := s.MultipleOf
	if unit <= 0 && s.kind() == "integer" {
		unit = 1
	}
	margin := cmp.Or(max(unit, 0), min((high-low)/2, 1))
	if s.Above != nil {
		low += margin
	}
	if s.Below != nil {
		high -= margin
	}
	if x = max(min(x, high), low); unit > 0 {
		if x = math.Ceil(x/unit) * unit; x > high {
			x -= unit
		}
	}
	return jsontext.Raw(x)
}
