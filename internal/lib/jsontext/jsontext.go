// Package jsontext writes JSON the one way that this program counts it: keys in
// their given order, and <, > and & left alone.
package jsontext

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// Encode returns v as JSON on one line. Whatever goes to a file or to standard
// output is written with this or EncodeIndented, so that a failure stays an error.
func Encode(v any) (string, error) { return encode(v, "") }

// EncodeIndented is Encode with a line for each value.
func EncodeIndented(v any) (string, error) { return encode(v, "  ") }

func encode(v any, indent string) (string, error) {
	var b strings.Builder
	e := json.NewEncoder(&b)
	e.SetEscapeHTML(false)
	e.SetIndent("", indent)
	if err := e.Encode(v); err != nil {
		return "", fmt.Errorf("this cannot be written as JSON: %w", err)
	}
	return strings.TrimSuffix(b.String(), "\n"), nil
}

// Compact is Encode for a value that always has a JSON form: one made of text,
// whole numbers and JSON that has been checked. Anything else is a bug, and panics.
func Compact(v any) string { return must(Encode(v)) }

// Indent is Compact with a line for each value.
func Indent(v any) string { return must(EncodeIndented(v)) }

// Raw is Compact for a field that holds raw JSON.
func Raw(v any) json.RawMessage { return json.RawMessage(Compact(v)) }

func must(text string, err error) string {
	if err != nil {
		panic(err)
	}
	return text
}

// An Object is a JSON object that keeps its keys in order, which a map would not.
type Object []Field

// A Field is one key of an Object.
type Field struct {
	Key   string
	Value json.RawMessage
}

// Fields returns the fields of raw, or none if it is not an object.
func Fields(raw []byte) Object {
	d := json.NewDecoder(bytes.NewReader(raw))
	if open, err := d.Token(); err != nil || open != json.Delim('{') || !json.Valid(raw) {
		return nil
	}
	o := Object{}
	for d.More() {
		key, err := d.Token()
		var value json.RawMessage
		if err != nil || d.Decode(&value) != nil {
			return nil
		}
		o = append(o, Field{fmt.Sprint(key), value})
	}
	return o
}

// Get returns the value under key, or nil. Of two with one key it returns the
// last, as the decoders that validate and run a call do.
func (o Object) Get(key string) json.RawMessage {
	for _, f := range slices.Backward(o) {
		if f.Key == key {
			return f.Value
		}
	}
	return nil
}

// MarshalJSON writes the fields in order.
func (o Object) MarshalJSON() ([]byte, error) {
	fields := make([]string, len(o))
	for i, f := range o {
		fields[i] = Compact(f.Key) + ":" + cmp.Or(string(f.Value), "null")
	}
	return []byte("{" + strings.Join(fields, ",") + "}"), nil
}

// Items returns the elements of raw, and whether it is an array.
func Items(raw []byte) ([]json.RawMessage, bool) {
	var items []json.RawMessage
	ok := json.Unmarshal(raw, &items) == nil && items != nil
	return items, ok
}

// Text returns a string's contents, and any other value as it is written.
func Text(raw json.RawMessage) string {
	last := len(raw) - 1
	isString := last > 0 && raw[0] == '"' && bytes.IndexByte(raw[1:], '"') == last-1
	if isString && bytes.IndexByte(raw, '\\') < 0 && utf8.Valid(raw) {
		return string(raw[1:last]) // most have nothing to decode
	}
	var s string
	if len(raw) > 0 && raw[0] == '"' && json.Unmarshal(raw, &s) == nil {
		return s
	}
	return string(raw)
}
