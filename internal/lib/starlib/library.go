// Package starlib is what all Starlark in this program shares, whether it is a
// sample project's code or an expression in a lesson: JSON that keeps its order,
// regular expressions, and bounds on size.
package starlib

import (
	"errors"
	"strings"

	"go.starlark.net/starlark"
)

const (
	maxNesting = 100
	maxRange   = 1_000_000
)

var (
	errDeepNesting = errors.New("the nesting is over the limit of 100 levels")
	errLongRange   = errors.New("the range is over the limit of 1,000,000 items")
)

// A Call is the arguments of one call from Starlark into Go.
type Call struct {
	Thread *starlark.Thread
	Name   string
	Args   starlark.Tuple
	Named  []starlark.Tuple
}

// Unpack takes names and pointers in pairs, as starlark.UnpackArgs does.
func (c Call) Unpack(pairs ...any) error {
	return starlark.UnpackArgs(c.Name, c.Args, c.Named, pairs...)
}

// Define adds a Go function to a set of names.
func Define(names starlark.StringDict, name string, fn func(Call) (starlark.Value, error)) {
	names[name] = Function(name, fn)
}

// Function makes a Go function callable from Starlark.
func Function(name string, fn func(Call) (starlark.Value, error)) starlark.Value {
	return starlark.NewBuiltin(name,
		func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
			v, err := fn(Call{thread, name, args, kwargs})
			if err != nil {
				return nil, err
			}
			return v, threadOf(thread).Holding(v)
		})
}

// Library returns a new set of the shared names.
func Library() starlark.StringDict {
	names := starlark.StringDict{"json": jsonModule(), "csv": csvModule()}
	Define(names, "struct", makeRecord)
	Define(names, "fail", fail)
	Define(names, "range", boundedRange)
	Define(names, "getattr", getattr)
	names[guardName] = starlark.NewBuiltin(guardName, guard)
	Define(names, "re_search", reSearch)
	Define(names, "re_findall", reFindAll)
	for name, size := range functionGrowth {
		names[name] = bounded(starlark.Universe[name].(*starlark.Builtin), size)
	}
	return names
}

// A Failure is an error that a program raised on purpose.
type Failure string

func (f Failure) Error() string { return string(f) }

// fail differs from Starlark's own only in adding nothing to the message.
func fail(c Call) (starlark.Value, error) {
	separator := " "
	if err := starlark.UnpackArgs(c.Name, nil, c.Named, "sep?", &separator); err != nil {
		return nil, err
	}
	if printed(nil, c) > maxValue {
		return nil, errLargeValue
	}
	words := make([]string, len(c.Args))
	for i, arg := range c.Args {
		var ok bool
		words[i], ok = starlark.AsString(arg)
		if !ok {
			words[i] = arg.String()
		}
	}
	return nil, Failure(strings.Join(words, separator))
}

// Strings makes a list.
func Strings(texts []string) *starlark.List {
	values := make([]starlark.Value, len(texts))
	for i, text := range texts {
		values[i] = starlark.String(text)
	}
	return starlark.NewList(values)
}
