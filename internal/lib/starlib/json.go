package starlib

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"math/big"
	"slices"
	"strings"

	starjson "go.starlark.net/lib/json"
	"go.starlark.net/starlark"
	"go.starlark.net/starlarkstruct"
)

// jsonModule replaces the stock encode and decode. Sorting keys, as that encode
// does, would reorder a file on each save and shift token counts.
func jsonModule() starlark.Value {
	members := starlark.StringDict{"indent": bounded(starjson.Module.Members["indent"].(*starlark.Builtin), indented)}
	Define(members, "encode", func(c Call) (starlark.Value, error) {
		var value starlark.Value
		if err := c.Unpack("x", &value); err != nil {
			return nil, err
		}
		text, err := ToJSON(value)
		return starlark.String(text), err
	})
	Define(members, "decode", func(c Call) (starlark.Value, error) {
		var text string
		var fallback starlark.Value
		if err := c.Unpack("x", &text, "default?", &fallback); err != nil {
			return nil, err
		}
		value, err := FromJSON(text)
		if err != nil && fallback != nil && !errors.Is(err, errMemory) {
			return fallback, nil
		}
		return value, err
	})
	return &starlarkstruct.Module{Name: "json", Members: members}
}

// ToJSON writes a value compactly, with keys in the order they were added.
func ToJSON(value starlark.Value) (string, error) {
	var e encoder
	if err := e.value(value, 0); err != nil {
		return "", fmt.Errorf("cannot encode JSON: %w", err)
	}
	return e.String(), nil
}

type encoder struct{ bytes.Buffer }

func (e *encoder) value(value starlark.Value, depth int) error {
	if depth > maxNesting {
		return errDeepNesting
	}
	if e.Len() > maxValue {
		return errLargeValue
	}
	switch v := value.(type) {
	case starlark.NoneType:
		e.WriteString("null")
	case starlark.Bool, starlark.Int:
		e.WriteString(strings.ToLower(v.String()))
	case starlark.Float:
		if math.IsInf(float64(v), 0) || math.IsNaN(float64(v)) {
			return fmt.Errorf("%v is not a finite number", v)
		}
		e.WriteString(v.String())
	case starlark.String:
		return e.quote(string(v))
	case *starlark.Dict:
		return e.object(v.Items(), depth)
	case *record:
		return e.object(v.items(), depth)
	case *starlarkstruct.Struct:
		var fields []starlark.Tuple
		for _, name := range v.AttrNames() {
			field, _ := v.Attr(name) // it was just listed
			fields = append(fields, starlark.Tuple{starlark.String(name), field})
		}
		return e.object(fields, depth)
	case starlark.Iterable:
		return e.array(slices.Collect(starlark.Elements(v)), depth)
	default:
		return fmt.Errorf("a %s has no JSON form", v.Type())
	}
	return nil
}

func (e *encoder) quote(text string) error {
	if int64(e.Len())+quotedSize(text) > maxValue {
		return errLargeValue
	}
	quoter := json.NewEncoder(e)
	quoter.SetEscapeHTML(false)
	if err := quoter.Encode(text); err != nil {
		return err
	}
	e.Truncate(e.Len() - 1) // Encode adds a newline
	return nil
}

func (e *encoder) array(items []starlark.Value, depth int) error {
	e.WriteString("[")
	for i, item := range items {
		if i > 0 {
			e.WriteString(",")
		}
		if err := e.value(item, depth+1); err != nil {
			return err
		}
	}
	e.WriteString("]")
	return nil
}

func (e *encoder) object(items []starlark.Tuple, depth int) error {
	e.WriteString("{")
	for i, item := range items {
		key, ok := starlark.AsString(item[0])
		if !ok {
			return fmt.Errorf("the key %v is not a string", item[0])
		}
		if i > 0 {
			e.WriteString(",")
		}
		if err := e.quote(key); err != nil {
			return err
		}
		e.WriteString(":")
		if err := e.value(item[1], depth+1); err != nil {
			return err
		}
	}
	e.WriteString("}")
	return nil
}

// FromJSON reads JSON, keeping the order of its keys.
func FromJSON(text string) (starlark.Value, error) {
	// Checking it whole catches trailing text, and gives better errors than Token does.
	if err := json.Unmarshal([]byte(text), new(json.RawMessage)); err != nil {
		return nil, fmt.Errorf("invalid JSON: %w", err)
	}
	d := &decoder{Decoder: json.NewDecoder(strings.NewReader(text))}
	d.UseNumber()
	return d.value(0)
}

type decoder struct {
	*json.Decoder
	size int64 // of all that it has made, in bytes
}

// emptyDictBytes is why a little JSON can take a lot of memory.
const emptyDictBytes = 512

func (d *decoder) value(depth int) (starlark.Value, error) {
	if depth > maxNesting {
		return nil, errDeepNesting
	}
	token, err := d.Token()
	d.size += entryBytes / 2
	if token == json.Delim('{') {
		d.size += emptyDictBytes
	}
	if d.size > maxMemory/2 {
		return nil, errMemory
	}
	switch t := token.(type) {
	case bool:
		return starlark.Bool(t), nil
	case string:
		return starlark.String(t), nil
	case json.Number:
		if numberSize(string(t)) > maxValue {
			return nil, errLargeValue
		}
		if n, ok := new(big.Int).SetString(string(t), 10); ok {
			return starlark.MakeBigInt(n), nil
		}
		f, err := t.Float64()
		return starlark.Float(f), err
	case json.Delim:
		return d.container(t, depth)
	}
	return starlark.None, err
}

// container reads up to the closing bracket. An object's keys and values alternate.
func (d *decoder) container(open json.Delim, depth int) (starlark.Value, error) {
	var items []starlark.Value
	for d.More() {
		item, err := d.value(depth + 1)
		if err != nil {
			return nil, err
		}
		items = append(items, item)
	}
	if _, err := d.Token(); err != nil {
		return nil, err
	}
	if open == '[' {
		return starlark.NewList(items), nil
	}
	object := starlark.NewDict(len(items) / 2)
	for pair := range slices.Chunk(items, 2) {
		if err := object.SetKey(pair[0], pair[1]); err != nil {
			return nil, err
		}
	}
	return object, nil
}
