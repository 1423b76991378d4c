package starlib

import (
	"slices"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

const (
	guardName     = "<guard>" // no program can spell it
	stepsPerGuard = 3
	bytesPerStep  = 1024 // building a large value costs steps too
)

// What a guarded value is about to be used for.
const (
	asOperand  = "operand"
	asAddition = "+="
	asReceiver = "receiver"
	asKey      = "key"
)

// Guard rewrites a file so that each operation that could multiply a value's
// size has an operand of ours: x + y becomes x + guard(y). Starlark has no hook
// for its own operators, but it lets an operand of a type that it does not know
// do the work.
func Guard(file *syntax.File) {
	syntax.Walk(file, func(node syntax.Node) bool {
		for _, block := range blocksOf(node) {
			for i := range block {
				block[i] = withTargetNamed(block[i])
			}
		}
		switch n := node.(type) {
		case *syntax.BinaryExpr:
			guardBinary(n)
		case *syntax.AssignStmt:
			guardAssignment(n)
		case *syntax.DotExpr:
			if _, grows := methodGrowth[n.Name.Name]; grows {
				n.X = guarded(n.X, asReceiver, n.Dot)
			}
		case *syntax.IndexExpr:
			n.Y = guardedKey(n.Y, n.Lbrack)
		case *syntax.DictEntry:
			n.Key = guardedKey(n.Key, n.Colon)
		}
		return true
	})
}

func guardBinary(n *syntax.BinaryExpr) {
	switch n.Op {
	case syntax.PLUS, syntax.STAR:
		n.Y = guarded(n.Y, asOperand, n.OpPos)
	case syntax.PERCENT, syntax.LTLT: // these never defer to their right operand
		n.X = guarded(n.X, asOperand, n.OpPos)
	}
}

func guardAssignment(n *syntax.AssignStmt) {
	switch n.Op {
	case syntax.PLUS_EQ:
		n.RHS = guarded(n.RHS, asAddition, n.OpPos)
	case syntax.STAR_EQ:
		n.RHS = guarded(n.RHS, asOperand, n.OpPos)
	case syntax.PERCENT_EQ, syntax.LTLT_EQ:
		// A target cannot be wrapped, so x %= y becomes x = x % y.
		n.RHS = &syntax.BinaryExpr{X: n.LHS, Op: n.Op - syntax.PLUS_EQ + syntax.PLUS, OpPos: n.OpPos, Y: n.RHS}
		n.Op = syntax.EQ
	}
}

// guardedKey is for the error about a key, which writes the key out in full.
func guardedKey(key syntax.Expr, pos syntax.Position) syntax.Expr {
	if _, isLiteral := key.(*syntax.Literal); isLiteral {
		return key
	}
	return guarded(key, asKey, pos)
}

func guarded(x syntax.Expr, use string, pos syntax.Position) syntax.Expr {
	named := &syntax.Literal{Token: syntax.STRING, TokenPos: pos, Value: use}
	return &syntax.CallExpr{
		Fn: &syntax.Ident{NamePos: pos, Name: guardName}, Lparen: pos, Args: []syntax.Expr{x, named}, Rparen: pos,
	}
}

func guard(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
	thread.Steps -= stepsPerGuard // they are ours, not the program's
	v := args[0]
	switch use := args[1].(starlark.String); use {
	case asKey:
		return v, checkKey(v)
	case asReceiver:
		return withBoundedMethods(v), nil
	default:
		return operand{Value: v, thread: threadOf(thread), inPlace: use == asAddition}, nil
	}
}

func checkKey(key starlark.Value) error {
	if _, nests := key.(starlark.Tuple); nests {
		return CheckPrintable(key)
	}
	return nil
}

// An operand checks the size of a result before it is made.
type operand struct {
	starlark.Value
	thread  *Thread
	inPlace bool
}

func (o operand) Binary(op syntax.Token, other starlark.Value, side starlark.Side) (starlark.Value, error) {
	x, y := other, o.Value
	if side == starlark.Left {
		x, y = y, x
	}
	size := resultSize(op, x, y)
	if size > maxValue {
		return nil, errLargeValue
	}
	if list, ok := x.(*starlark.List); ok && o.inPlace {
		extend, err := list.Attr("extend")
		if err == nil {
			_, err = starlark.Call(o.thread.Thread, extend, starlark.Tuple{y}, nil)
		}
		return list, err
	}
	o.thread.Steps += uint64(size / bytesPerStep)
	return starlark.Binary(op, x, y)
}

// A receiver is a value of Starlark's own whose methods are bounded.
type receiver struct{ starlark.HasAttrs }

func withBoundedMethods(v starlark.Value) starlark.Value {
	switch v.(type) {
	case starlark.String, starlark.Bytes, *starlark.List, *starlark.Dict, *starlark.Set:
		return receiver{v.(starlark.HasAttrs)}
	}
	return v
}

func (r receiver) Attr(name string) (starlark.Value, error) {
	method, err := r.HasAttrs.Attr(name)
	if size, grows := methodGrowth[name]; grows && method != nil {
		return bounded(method.(*starlark.Builtin), size), nil
	}
	return method, err
}

// getattr is the other way to a method.
func getattr(c Call) (starlark.Value, error) {
	args := slices.Clone(c.Args)
	if len(args) > 0 {
		args[0] = withBoundedMethods(args[0])
	}
	return starlark.Call(c.Thread, starlark.Universe["getattr"], args, c.Named)
}

// bounded makes one of Starlark's own functions refuse a result that would be too large.
func bounded(original *starlark.Builtin, size growth) starlark.Value {
	return Function(original.Name(), func(c Call) (starlark.Value, error) {
		bytes := size(original.Receiver(), c)
		if bytes > maxValue {
			return nil, errLargeValue
		}
		c.Thread.Steps += uint64(bytes / bytesPerStep)
		return original.CallInternal(c.Thread, c.Args, c.Named)
	})
}

func boundedRange(c Call) (starlark.Value, error) {
	numbers, err := starlark.Call(c.Thread, starlark.Universe["range"], c.Args, c.Named)
	if err != nil {
		return nil, err
	}
	if n := starlark.Len(numbers); n < 0 || n > maxRange {
		return nil, errLongRange
	}
	return numbers, nil
}
