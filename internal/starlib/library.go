// Package starlib is what all Starlark in this program shares, whether it is a
// sample project's code or an expression in a lesson: JSON that keeps its order,
// regular expressions, and bounds on size.
package starlib

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"go.starlark.net/starlark"
)

const (
	mostNesting = 100
	mostRange   = 1_000_000
	mostValue   = 16 << 20 // bytes
)

var (
	errDeepNesting = errors.New("the nesting is over the limit of 100 levels")
	errLongRange   = errors.New("the range is over the limit of 1,000,000 items")
	errLargeValue  = errors.New("the value is over the limit of 16 MB")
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
	return starlark.NewBuiltin(name, func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
		return fn(Call{thread, name, args, kwargs})
	})
}

// Library returns a new set of the shared names.
func Library() starlark.StringDict {
	names := starlark.StringDict{"json": jsonModule()}
	Define(names, "struct", makeRecord)
	Define(names, "fail", fail)
	Define(names, "range", boundedRange)
	Define(names, guardName, guard)
	Define(names, "re_search", reSearch)
	Define(names, "re_findall", reFindAll)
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
	words := make([]string, len(c.Args))
	for i, arg := range c.Args {
		var ok bool
		if words[i], ok = starlark.AsString(arg); !ok {
			words[i] = arg.String()
		}
	}
	return nil, Failure(strings.Join(words, separator))
}

func reSearch(c Call) (starlark.Value, error) {
	pattern, text, err := patternAndText(c)
	if err != nil {
		return nil, err
	}
	if groups := pattern.FindStringSubmatch(text); groups != nil {
		return Strings(groups), nil
	}
	return starlark.None, nil
}

// reFindAll follows Python: each item is the whole match if the pattern has no
// groups, the group if it has one, and a list of them if it has more.
func reFindAll(c Call) (starlark.Value, error) {
	pattern, text, err := patternAndText(c)
	if err != nil {
		return nil, err
	}
	var found []starlark.Value
	for _, groups := range pattern.FindAllStringSubmatch(text, -1) {
		if len(groups) > 2 {
			found = append(found, Strings(groups[1:]))
		} else {
			found = append(found, starlark.String(groups[len(groups)-1]))
		}
	}
	return starlark.NewList(found), nil
}

func patternAndText(c Call) (*regexp.Regexp, string, error) {
	var expr, text string
	if err := c.Unpack("pattern", &expr, "text", &text); err != nil {
		return nil, "", err
	}
	pattern, err := regexp.Compile(expr)
	if err != nil {
		return nil, "", fmt.Errorf("%s: %w", c.Name, err)
	}
	return pattern, text, nil
}

// Strings makes a list.
func Strings(texts []string) *starlark.List {
	values := make([]starlark.Value, len(texts))
	for i, text := range texts {
		values[i] = starlark.String(text)
	}
	return starlark.NewList(values)
}
