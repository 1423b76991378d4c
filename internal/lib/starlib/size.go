package starlib

import (
	"iter"
	"slices"
	"unicode/utf8"

	"go.starlark.net/starlark"
	"go.starlark.net/starlarkstruct"
)

const (
	itemBytes  = 16 // what a list spends on each item
	entryBytes = 80 // and a dict or a set
)

// sizeOf is what a value takes by itself, without the values that it holds.
func sizeOf(v starlark.Value) int64 {
	switch v := v.(type) {
	case starlark.String, starlark.Bytes:
		return int64(starlark.Len(v))
	case starlark.Int:
		if _, small := v.Int64(); !small {
			// Long numbers run out of time well before memory, so each bit weighs as an item.
			return int64(v.BigInt().BitLen()) * itemBytes
		}
	case starlark.Iterable:
		return length(v) * itemBytes
	}
	return 0
}

func length(items starlark.Iterable) (n int64) {
	if known := starlark.Len(items); known >= 0 {
		return int64(known)
	}
	for range starlark.Elements(items) {
		n++
	}
	return n
}

// CheckPrintable refuses a value that is too large to write out as text. A
// small one can be: a list may hold one other list many times over.
func CheckPrintable(v starlark.Value) error {
	if printedSize(v) > maxValue {
		return errLargeValue
	}
	return nil
}

// printedSize stops counting once it is over the limit.
func printedSize(v starlark.Value) int64 {
	var p printer
	p.measure(v, 0)
	return p.size
}

type printer struct {
	size int64
	open []starlark.Value // the lists and dicts that the value is inside
}

func (p *printer) measure(v starlark.Value, depth int) {
	const (
		perValue = 4 // a number, or brackets and a comma
		deepest  = 1000
	)
	p.size += perValue
	if depth > deepest {
		p.size += maxValue // writing it would take as much in stack
	}
	switch v := v.(type) {
	case starlark.String:
		p.size += quotedSize(string(v))
	case starlark.Bytes:
		p.size += quotedSize(string(v))
	case starlark.Int:
		p.size += sizeOf(v) / itemBytes
	case starlark.Tuple:
		p.each(v.Elements(), depth)
	case *starlark.Set:
		p.each(v.Elements(), depth)
	case *starlark.List:
		p.inside(v, v.Elements(), depth)
	case *starlark.Dict:
		p.inside(v, keysAndValues(v), depth)
	case *record, *starlarkstruct.Struct:
		p.inside(v, namesAndFields(v.(starlark.HasAttrs)), depth)
	default:
		p.size += int64(len(v.String()))
	}
}

// inside is each for a value that could hold itself, which is written as [...].
func (p *printer) inside(holder starlark.Value, values iter.Seq[starlark.Value], depth int) {
	if slices.Contains(p.open, holder) {
		return
	}
	p.open = append(p.open, holder)
	p.each(values, depth)
	p.open = p.open[:len(p.open)-1]
}

func (p *printer) each(values iter.Seq[starlark.Value], depth int) {
	for v := range values {
		if p.size > maxValue {
			return
		}
		p.measure(v, depth+1)
	}
}

func keysAndValues(d *starlark.Dict) iter.Seq[starlark.Value] {
	return func(yield func(starlark.Value) bool) {
		for key, value := range d.Entries() {
			if !yield(key) || !yield(value) {
				return
			}
		}
	}
}

func namesAndFields(r starlark.HasAttrs) iter.Seq[starlark.Value] {
	return func(yield func(starlark.Value) bool) {
		for _, name := range r.AttrNames() {
			field, _ := r.Attr(name) // it was just listed
			if !yield(starlark.String(name)) || !yield(field) {
				return
			}
		}
	}
}

// quotedSize allows for each character that may be written as an escape.
func quotedSize(s string) int64 {
	size := int64(len(s))
	for _, r := range s {
		if r < ' ' && r != '\n' && r != '\t' || r == utf8.RuneError {
			size += int64(len(`\u0000`))
		}
	}
	return size
}
