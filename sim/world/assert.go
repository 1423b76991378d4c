package world

import (
	"fmt"
	"regexp"

	"go.starlark.net/starlark"
	"go.starlark.net/starlarkstruct"
	"go.starlark.net/syntax"

	"github.com/nohands/nohands/internal/lib/starlib"
)

// assertModule differs from Starlark's own in stopping a test at its first failure.
func assertModule() starlark.Value {
	members := starlark.StringDict{}
	starlib.Define(members, "eq", assertPair("got %v, want %v", starlark.Equal))
	starlib.Define(members, "ne", assertPair("got %v, want anything but %v", func(x, y starlark.Value) (bool, error) {
		return starlark.Compare(syntax.NEQ, x, y)
	}))
	starlib.Define(members, "contains", assertPair("%v does not contain %v", func(x, y starlark.Value) (bool, error) {
		found, err := starlark.Binary(syntax.IN, y, x)
		return found == starlark.True, err
	}))
	starlib.Define(members, "true", assertTruth(starlark.True))
	starlib.Define(members, "false", assertTruth(starlark.False))
	starlib.Define(members, "fails", assertFails)
	return &starlarkstruct.Module{Name: "assert", Members: members}
}

func assertPair(format string, holds func(x, y starlark.Value) (bool, error)) func(starlib.Call) (starlark.Value, error) {
	return func(c starlib.Call) (starlark.Value, error) {
		var x, y starlark.Value
		var note string
		if err := c.Unpack("got", &x, "want", &y, "msg?", &note); err != nil {
			return nil, err
		}
		if ok, err := holds(x, y); ok || err != nil {
			return starlark.None, err
		}
		return nil, noted(note, format, x, y)
	}
}

func assertTruth(want starlark.Bool) func(starlib.Call) (starlark.Value, error) {
	return func(c starlib.Call) (starlark.Value, error) {
		var got starlark.Value
		var note string
		if err := c.Unpack("got", &got, "msg?", &note); err != nil {
			return nil, err
		}
		if got.Truth() != want {
			return nil, noted(note, "got %v, want %v", got, want)
		}
		return starlark.None, nil
	}
}

// assertFails calls a function and expects an error that matches a pattern, if given.
func assertFails(c starlib.Call) (starlark.Value, error) {
	var fn starlark.Callable
	var pattern string
	if err := c.Unpack("fn", &fn, "pattern?", &pattern); err != nil {
		return nil, err
	}
	_, err := starlark.Call(c.Thread, fn, nil, nil)
	if err == nil {
		return nil, starlib.Failure("got no failure, want one")
	}
	message := diagnose(err).message
	if ok, err := regexp.MatchString(pattern, message); ok || err != nil {
		return starlark.None, err
	}
	return nil, fmt.Errorf("got the failure %q, want one that matches %q", message, pattern)
}

func noted(note, format string, got, want starlark.Value) error {
	if err := starlib.CheckPrintable(starlark.Tuple{got, want}); err != nil {
		return err
	}
	message := fmt.Sprintf(format, got, want)
	if note == "" {
		return starlib.Failure(message)
	}
	return starlib.Failure(note + ": " + message)
}
