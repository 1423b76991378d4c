package expr

import (
	"regexp"
	"strconv"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// What a pattern captures is text, and as text "5" comes after "12". So in an
// expression <, <=, > and >= compare figures as numbers, even if they are text.

const orderName = "<order>" // no expression can spell it

// orderFigures rewrites each a < b as order(a, b, <) == 1.
func orderFigures(file *syntax.File) {
	syntax.Walk(file, func(node syntax.Node) bool {
		n, ok := node.(*syntax.BinaryExpr)
		if ok && (n.Op == syntax.LT || n.Op == syntax.LE || n.Op == syntax.GT || n.Op == syntax.GE) {
			whole := func(x int64) syntax.Expr { return &syntax.Literal{Token: syntax.INT, TokenPos: n.OpPos, Value: x} }
			n.X = &syntax.CallExpr{
				Fn:     &syntax.Ident{NamePos: n.OpPos, Name: orderName},
				Args:   []syntax.Expr{n.X, n.Y, whole(int64(n.Op))},
				Lparen: n.OpPos, Rparen: n.OpPos,
			}
			n.Op, n.Y = syntax.EQL, whole(1)
		}
		return true
	})
}

// order gives 1 if the comparison holds.
func order(a Args) (Value, error) {
	x, y := a.Args[0], a.Args[1]
	op, _ := starlark.AsInt32(a.Args[2]) // orderFigures wrote it
	if first, ok := asFigure(x); ok {
		if second, ok := asFigure(y); ok {
			x, y = first, second
		}
	}
	holds, err := starlark.Compare(syntax.Token(op), x, y)
	if holds {
		return Int(1), err
	}
	return Int(0), err
}

var figure = regexp.MustCompile(`^[£$€]?-?(\d+|\d{1,3}(,\d{3})+)(\.\d+)?%?$`)

func asFigure(v Value) (Value, bool) {
	switch v := v.(type) {
	case starlark.Int, starlark.Float:
		return v, true
	case starlark.String:
		const maxDigits = 15 // past which a float would make two codes equal
		digits := strings.ReplaceAll(strings.Trim(string(v), "£$€%"), ",", "")
		if len(digits) <= maxDigits && figure.MatchString(string(v)) {
			x, err := strconv.ParseFloat(digits, 64)
			return Float(x), err == nil
		}
	}
	return nil, false
}
