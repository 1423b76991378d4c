package expr

import (
	"errors"
	"maps"
	"slices"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/nohands/nohands/internal/lib/starlib"
	"github.com/nohands/nohands/internal/lib/textfile"
)

// Helpers are the names that a file of Starlark defines. They are frozen, so many runs can share them.
type Helpers struct{ names starlark.StringDict }

// ParseHelpers runs a file that has only the functions which every expression has.
func ParseHelpers(name, source string) (Helpers, error) {
	file, err := (&syntax.FileOptions{Set: true}).Parse(name, source, 0)
	if err != nil {
		return Helpers{}, placed(name, err)
	}
	orderFigures(file)
	starlib.Guard(file)
	program, err := starlark.FileProgram(file, functions.Has)
	if err != nil {
		return Helpers{}, placed(name, err)
	}
	names, err := program.Init(newThread().Thread, functions)
	if err != nil {
		return Helpers{}, placed(name, err)
	}
	names.Freeze()
	return Helpers{names}, nil
}

// WithHelpers adds each of a file's names.
func (s *Scope) WithHelpers(h Helpers) *Scope {
	for _, name := range slices.Sorted(maps.Keys(h.names)) {
		s = s.With(name, h.names[name])
	}
	return s
}

// Record has each of the file's names as a field.
func (h Helpers) Record() Value { return Record(h.names) }

// placed gives an error the line of the file at which it arose.
func placed(file string, err error) error {
	at := textfile.Place{File: file, Line: 1}
	if wrong, ok := errors.AsType[syntax.Error](err); ok {
		at.Line = int(wrong.Pos.Line)
		return at.Errorf("%s: check this line's brackets, quotes and indent", wrong.Msg)
	}
	if wrong, ok := errors.AsType[resolve.ErrorList](err); ok {
		at.Line = int(wrong[0].Pos.Line)
		return at.Errorf("%s: a helper sees only its arguments and this file", wrong[0].Msg)
	}
	if inside, ok := placeInFile(err); ok {
		at = inside
	}
	return at.Errorf("%w", err)
}

// placeInFile finds the innermost line of a helper that was running when an error arose.
func placeInFile(err error) (textfile.Place, bool) {
	if failed, ok := errors.AsType[*starlark.EvalError](err); ok {
		for _, frame := range slices.Backward(failed.CallStack) {
			if frame.Pos.Line > 0 && frame.Pos.Filename() != "" {
				return textfile.Place{File: frame.Pos.Filename(), Line: int(frame.Pos.Line)}, true
			}
		}
	}
	return textfile.Place{}, false
}
