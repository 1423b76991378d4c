// Package expr is the one small language of the content files. A model's
// replies, a scenario's goals, a lesson's figures and an exercise's checks are
// all Starlark expressions, alone or as {{ expressions }} in text.
//
// An expression sees only the names it is given, and is bounded in steps and in memory.
package expr

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/lib/starlib"
	"github.com/nohands/nohands/internal/lib/textfile"
)

const maxSteps = 2_000_000

var errManySteps = errors.New("the expression is over the limit of 2,000,000 steps")

// A Value is what an expression gives.
type Value = starlark.Value

// A Scope holds the names that an expression can use. The nil Scope is empty.
// Adding a name makes a new Scope and leaves the old one as it was.
type Scope struct {
	outer *Scope
	name  string
	value func() (Value, error)
}

// NewScope has one name: tokens(TEXT), which counts as it is told to.
func NewScope(count func(text string) int) *Scope {
	var empty *Scope
	return empty.With("tokens", OfText("tokens", func(text string) (Value, error) { return Int(count(text)), nil }))
}

// With adds a name.
func (s *Scope) With(name string, v Value) *Scope {
	return s.Lazy(name, func() (Value, error) { return v, nil })
}

// Lazy adds a name whose value is worked out only when an expression has it.
func (s *Scope) Lazy(name string, value func() (Value, error)) *Scope {
	return &Scope{s, name, value}
}

// Let adds the value of each expression in turn, so later ones can use earlier ones.
func (s *Scope) Let(names textfile.Map[Expr]) (*Scope, error) {
	for _, n := range names {
		v, err := n.Value.Eval(s)
		if err != nil {
			return nil, err
		}
		s = s.With(n.Key, v)
	}
	return s, nil
}

// Find gives the value of a name, or nil if there is none.
func (s *Scope) Find(name string) (Value, error) {
	for at := s; at != nil; at = at.outer {
		if at.name == name {
			return at.value()
		}
	}
	if v, ok := functions[name]; ok {
		return v, nil
	}
	return starlark.Universe[name], nil
}

// spellings are Starlark's words for what YAML and JSON spell another way.
var spellings = map[string]string{"true": "True", "false": "False", "none": "None", "null": "None"}

func (s *Scope) unknown(name string) error {
	if meant, ok := spellings[strings.ToLower(name)]; ok {
		return fmt.Errorf("an expression does not know %q: write %s", name, meant)
	}
	names := map[string]bool{}
	for ; s != nil; s = s.outer {
		names[s.name] = true
	}
	return phrase.Unknown("name", name, slices.Sorted(maps.Keys(names)))
}

// An Expr is one compiled expression. The zero Expr is not Given.
type Expr struct {
	source  string
	place   textfile.Place
	program *starlark.Program
	names   []string
}

// Parse compiles an expression that was written at a place.
func Parse(source string, at textfile.Place) (Expr, error) {
	e := Expr{source: strings.TrimSpace(source), place: at}
	options := &syntax.FileOptions{Set: true}
	tree, err := options.ParseExpr("", "(\n"+e.source+"\n)", 0)
	if err == nil && e.source == "" {
		err = errors.New("it is empty")
	}
	if err == nil {
		result := &syntax.Ident{NamePos: syntax.Start(tree), Name: "_"}
		assignment := &syntax.AssignStmt{Op: syntax.EQ, LHS: result, RHS: tree}
		file := &syntax.File{Options: options, Stmts: []syntax.Stmt{assignment}}
		orderFigures(file)
		starlib.Guard(file)
		e.program, err = starlark.FileProgram(file, func(name string) bool {
			e.names = append(e.names, name)
			return true
		})
	}
	if wrong, ok := errors.AsType[syntax.Error](err); ok {
		err = errors.New(wrong.Msg)
	}
	if err != nil {
		return Expr{}, at.Errorf("`%s` is not an expression (%w): check its brackets and quotes",
			phrase.Brief(source, 60), err)
	}
	return e, nil
}

// DecodeYAML implements textfile.Decoder.
func (e *Expr) DecodeYAML(v textfile.Value) error {
	source, err := v.Text()
	if err == nil {
		*e, err = Parse(source, v.Place())
	}
	return err
}

// Given reports whether there is an expression.
func (e Expr) Given() bool { return e.program != nil }

func (e Expr) String() string { return e.source }

// Errorf makes an error that says where the expression was written.
func (e Expr) Errorf(format string, args ...any) error {
	return e.place.Errorf("in `%s`: %w", phrase.Brief(e.source, 60), fmt.Errorf(format, args...))
}

// Eval works the expression out.
func (e Expr) Eval(s *Scope) (Value, error) {
	known := make(starlark.StringDict, len(e.names))
	for _, name := range e.names {
		v, err := s.Find(name)
		if err != nil {
			return nil, e.Errorf("%w", err)
		}
		if v != nil {
			known[name] = v
		}
	}
	thread := newThread()
	result, err := e.program.Init(thread.Thread, known)
	if err == nil {
		err = thread.Holding(result["_"])
	}
	if err == nil {
		return result["_"], nil
	}
	if reason, stopped := strings.CutPrefix(err.Error(), "Starlark computation cancelled: "); stopped {
		return nil, e.Errorf("%s", reason)
	}
	for _, name := range e.names {
		if strings.Contains(err.Error(), "variable "+name+" is uninitialized") {
			return nil, e.Errorf("%w", s.unknown(name))
		}
	}
	if inside, ok := placeInFile(err); ok {
		err = inside.Errorf("%w", err)
	}
	return nil, e.Errorf("%w", err)
}

func newThread() *starlib.Thread {
	thread := starlib.NewThread(maxSteps, errManySteps)
	thread.Print = func(*starlark.Thread, string) {}
	return thread
}

// Holds reports whether the expression is true.
func (e Expr) Holds(s *Scope) (bool, error) {
	v, err := e.Eval(s)
	return err == nil && bool(v.Truth()), err
}

// Number works out an expression that has to be a number.
func (e Expr) Number(s *Scope) (float64, error) {
	v, err := e.Eval(s)
	if err != nil {
		return 0, err
	}
	x, ok := starlark.AsFloat(v)
	if !ok {
		return 0, e.Errorf("this is a %s: make it a number", v.Type())
	}
	return x, nil
}

// Items works out an expression that has to be a list.
func (e Expr) Items(s *Scope) ([]Value, error) {
	v, err := e.Eval(s)
	if err != nil {
		return nil, err
	}
	list, ok := v.(starlark.Iterable)
	if !ok {
		return nil, e.Errorf("this is a %s: make it a list", v.Type())
	}
	return slices.Collect(starlark.Elements(list)), nil
}
