package starlib

import (
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// Starlark counts steps but not bytes, and one step can build a gigabyte. This
// file closes the routes that a program could take by accident: range, + and *.

const (
	guardName    = "<guard>" // no program can spell it
	itemBytes    = 16        // what a list spends on each item
	bytesPerStep = 1024      // building a large value costs steps too
)

func boundedRange(c Call) (starlark.Value, error) {
	numbers, err := starlark.Call(c.Thread, starlark.Universe["range"], c.Args, c.Named)
	if err != nil {
		return nil, err
	}
	if n := starlark.Len(numbers); n < 0 || n > mostRange {
		return nil, errLongRange
	}
	return numbers, nil
}

// GuardOperators rewrites x + y as x + guard(y), and likewise *, += and *=.
// Starlark has no hook for its own operators, but it lets an operand of a type
// that it does not know do the work.
func GuardOperators(file *syntax.File) {
	wrap := func(y syntax.Expr, op syntax.Token, pos syntax.Position) syntax.Expr {
		if op != syntax.PLUS && op != syntax.STAR && op != syntax.PLUS_EQ && op != syntax.STAR_EQ {
			return y
		}
		written := &syntax.Literal{Token: syntax.STRING, TokenPos: pos, Value: op.String()}
		return &syntax.CallExpr{Fn: &syntax.Ident{NamePos: pos, Name: guardName}, Lparen: pos, Args: []syntax.Expr{y, written}, Rparen: pos}
	}
	syntax.Walk(file, func(node syntax.Node) bool {
		switch n := node.(type) {
		case *syntax.BinaryExpr:
			n.Y = wrap(n.Y, n.Op, n.OpPos)
		case *syntax.AssignStmt:
			n.RHS = wrap(n.RHS, n.Op, n.OpPos)
		}
		return true
	})
}

func guard(c Call) (starlark.Value, error) {
	return guarded{Value: c.Args[0], thread: c.Thread, inPlace: c.Args[1] == starlark.String("+=")}, nil
}

// guarded is a right operand that checks the size of the result before making it.
type guarded struct {
	starlark.Value
	thread  *starlark.Thread
	inPlace bool
}

func (g guarded) Binary(op syntax.Token, x starlark.Value, _ starlark.Side) (starlark.Value, error) {
	size := resultSize(op, x, g.Value)
	if size > mostValue {
		return nil, errLargeValue
	}
	if list, ok := x.(*starlark.List); ok && g.inPlace {
		extend, err := list.Attr("extend")
		if err == nil {
			_, err = starlark.Call(g.thread, extend, starlark.Tuple{g.Value}, nil)
		}
		return list, err
	}
	g.thread.Steps += uint64(size / bytesPerStep)
	return starlark.Binary(op, x, g.Value)
}

func resultSize(op syntax.Token, x, y starlark.Value) int64 {
	if _, ok := x.(starlark.Int); ok {
		x, y = y, x
	}
	count, ok := y.(starlark.Int)
	if op != syntax.STAR || !ok || starlark.Len(x) < 0 {
		return sizeOf(x) + sizeOf(y)
	}
	return sizeOf(x) * int64(max(0, min(count.Float(), mostValue+1)))
}

func sizeOf(v starlark.Value) int64 {
	switch v := v.(type) {
	case starlark.String, starlark.Bytes:
		return int64(starlark.Len(v))
	case starlark.Int:
		if _, small := v.Int64(); !small {
			// Long numbers run out of time well before memory, so each bit weighs as an item.
			return int64(v.BigInt().BitLen()) * itemBytes
		}
	}
	return int64(max(starlark.Len(v), 0)) * itemBytes
}
