package expr

import (
	"fmt"
	"maps"
	"slices"
	"sync"

	"go.starlark.net/starlark"

	"github.com/nohands/nohands/internal/lib/phrase"
)

// An Object shows a Go value to expressions. Each field is worked out when it
// is first asked for.
type Object[T any] struct {
	Of     T
	kind   string
	fields map[string]func() Value
}

// NewObject wraps a value. Kind names it in messages.
func NewObject[T any](kind string, of T, fields map[string]func() Value) *Object[T] {
	once := make(map[string]func() Value, len(fields))
	for name, field := range fields {
		once[name] = sync.OnceValue(func() Value {
			v := field()
			v.Freeze() // it is shared from here on
			return v
		})
	}
	return &Object[T]{of, kind, once}
}

// Spread adds some of the object's fields to a scope as names of their own.
func (o *Object[T]) Spread(s *Scope, names ...string) *Scope {
	for _, name := range names {
		s = s.Lazy(name, func() (Value, error) { return o.Attr(name) })
	}
	return s
}

// Attr implements starlark.HasAttrs.
func (o *Object[T]) Attr(name string) (Value, error) {
	if field, ok := o.fields[name]; ok {
		return field(), nil
	}
	return nil, phrase.Unknown(o.kind+" field", name, o.AttrNames())
}

// AttrNames implements starlark.HasAttrs.
func (o *Object[T]) AttrNames() []string { return slices.Sorted(maps.Keys(o.fields)) }

func (o *Object[T]) String() string { return "a " + o.kind }

// Type implements starlark.Value.
func (o *Object[T]) Type() string { return o.kind }

// Freeze implements starlark.Value.
func (o *Object[T]) Freeze() {}

// Truth implements starlark.Value.
func (o *Object[T]) Truth() starlark.Bool { return true }

// Hash implements starlark.Value.
func (o *Object[T]) Hash() (uint32, error) { return 0, fmt.Errorf("a %s cannot be a key", o.kind) }

// Dict converts a map of texts, in the order of its keys.
func Dict(texts map[string]string) Value {
	dict := starlark.NewDict(len(texts))
	for _, key := range slices.Sorted(maps.Keys(texts)) {
		_ = dict.SetKey(Str(key), Str(texts[key])) // a string is always a good key
	}
	return dict
}
