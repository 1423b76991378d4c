package starlib

import (
	"errors"
	"slices"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// A record is what struct(...) makes. Starlark's stock struct sorts its fields,
// and overflows Go's stack when it prints one that contains itself.
type record struct {
	names    []string
	values   starlark.StringDict
	printing bool
}

func makeRecord(c Call) (starlark.Value, error) {
	if len(c.Args) > 0 {
		return nil, errors.New("struct: unexpected positional arguments")
	}
	return NewRecord(c.Named), nil
}

// NewRecord makes a struct from pairs of names and values.
func NewRecord(fields []starlark.Tuple) starlark.Value {
	r := &record{values: starlark.StringDict{}}
	for _, field := range fields {
		name, _ := starlark.AsString(field[0])
		if !r.values.Has(name) {
			r.names = append(r.names, name)
		}
		r.values[name] = field[1]
	}
	return r
}

func (r *record) Type() string          { return "struct" }
func (r *record) Truth() starlark.Bool  { return true }
func (r *record) Freeze()               { r.values.Freeze() }
func (r *record) Hash() (uint32, error) { return 0, errors.New("unhashable type: struct") }
func (r *record) AttrNames() []string   { return slices.Clone(r.names) }

func (r *record) Attr(name string) (starlark.Value, error) { return r.values[name], nil }

func (r *record) String() string {
	if r.printing {
		return "struct(...)"
	}
	r.printing = true
	defer func() { r.printing = false }()
	fields := make([]string, len(r.names))
	for i, name := range r.names {
		fields[i] = name + " = " + r.values[name].String()
	}
	return "struct(" + strings.Join(fields, ", ") + ")"
}

func (r *record) CompareSameType(op syntax.Token, y starlark.Value, depth int) (bool, error) {
	other, ok := y.(*record)
	if !ok || op != syntax.EQL && op != syntax.NEQ {
		return false, errors.New("structs have no order")
	}
	if !slices.Equal(r.values.Keys(), other.values.Keys()) {
		return op == syntax.NEQ, nil
	}
	for _, name := range r.names {
		if same, err := starlark.EqualDepth(r.values[name], other.values[name], depth-1); err != nil || !same {
			return op == syntax.NEQ, err
		}
	}
	return op == syntax.EQL, nil
}

func (r *record) items() []starlark.Tuple {
	items := make([]starlark.Tuple, len(r.names))
	for i, name := range r.names {
		items[i] = starlark.Tuple{starlark.String(name), r.values[name]}
	}
	return items
}
