package world

import (
	"errors"
	"fmt"
	"io"
	"runtime"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// parse reads a command line and refuses whatever the shell cannot run, so that
// a line with a loop at its end is not left half done.
func parse(line string) ([]*syntax.Stmt, error) {
	if len(line) > maxText {
		return nil, errLongLine
	}
	file, err := syntax.NewParser().Parse(shallowReader{strings.NewReader(line)}, "")
	if errors.Is(err, errDeepNesting) {
		return nil, err
	}
	if err != nil {
		return nil, fmt.Errorf("syntax error: %w", err)
	}
	var v vetter
	syntax.Walk(file, v.visit)
	return file.Stmts, v.err
}

// A shallowReader stops feeding the parser once it has recursed too far. The
// parser has no limit of its own, and Go cannot recover from a stack overflow.
type shallowReader struct{ io.Reader }

func (r shallowReader) Read(p []byte) (int, error) {
	const maxFrames = 100 * maxNesting
	if runtime.Callers(maxFrames, make([]uintptr, 1)) > 0 {
		return 0, errDeepNesting
	}
	return r.Reader.Read(p)
}

// A vetter finds the first node that is unsupported or over a limit.
type vetter struct {
	depths   []int // of the nodes being visited
	commands int
	err      error
}

func (v *vetter) visit(node syntax.Node) bool {
	if node == nil {
		v.depths = v.depths[:len(v.depths)-1]
		return true
	}
	depth := 0
	if len(v.depths) > 0 {
		depth = v.depths[len(v.depths)-1]
	}
	switch node.(type) {
	case *syntax.Subshell, *syntax.Block, *syntax.CmdSubst, *syntax.ParamExp:
		depth++
	case *syntax.BinaryCmd:
		v.commands++
	}
	switch feature := unsupported(node); {
	case v.err != nil:
	case feature != "":
		v.err = fmt.Errorf("%s: not supported by this shell", feature)
	case depth > maxNesting:
		v.err = errDeepNesting
	case v.commands >= maxCommands:
		v.err = errManyCommands
	default:
		v.depths = append(v.depths, depth)
	}
	return v.err == nil
}

// unsupported names the feature that a node needs, or returns "" if the shell has it.
func unsupported(node syntax.Node) string {
	switch n := node.(type) {
	case *syntax.File, *syntax.CallExpr, *syntax.BinaryCmd, *syntax.Subshell, *syntax.Block,
		*syntax.Word, *syntax.Lit, *syntax.DblQuoted, *syntax.SglQuoted, *syntax.CmdSubst:
		return ""
	case *syntax.Stmt:
		return unless(!n.Background, "background jobs (&)")
	case *syntax.Assign:
		return unless(n.Array == nil && n.Index == nil, "arrays")
	case *syntax.DeclClause:
		return unless(n.Variant.Value == "export", n.Variant.Value)
	case *syntax.ParamExp:
		plain := n.Param != nil && !n.Excl && !n.Length && n.Index == nil && n.Slice == nil && n.Repl == nil
		return unless(plain && (n.Exp == nil || n.Exp.Op == syntax.DefaultUnsetOrNull), "${...} operators other than :-")
	case *syntax.Redirect:
		return unless(canRedirect(n), "this kind of redirection")
	case *syntax.ForClause, *syntax.WhileClause:
		return "loops"
	case *syntax.IfClause, *syntax.CaseClause, *syntax.TestClause:
		return "conditionals"
	case *syntax.FuncDecl:
		return "functions"
	case *syntax.ProcSubst:
		return "process substitution"
	case *syntax.ArithmExp, *syntax.ArithmCmd, *syntax.LetClause:
		return "arithmetic"
	}
	return "this syntax"
}

func unless(supported bool, feature string) string {
	if supported {
		return ""
	}
	return feature
}
