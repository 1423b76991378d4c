package starlib

import "go.starlark.net/syntax"

// No program can spell these.
const containerName, indexName = "<the container>", "<the index>"

// withTargetNamed lets Guard write a target twice, as it does for %= and <<=,
// while the program still works it out once. It turns a[f()] %= y into
//
//	for container, index in [(a, f())]:
//		container[index] %= y
func withTargetNamed(stmt syntax.Stmt) syntax.Stmt {
	assign, ok := stmt.(*syntax.AssignStmt)
	if !ok || assign.Op != syntax.PERCENT_EQ && assign.Op != syntax.LTLT_EQ {
		return stmt
	}
	target, ok := withoutParens(assign.LHS).(*syntax.IndexExpr)
	if !ok {
		return stmt
	}
	if name, ok := target.X.(*syntax.Ident); ok && name.Name == containerName {
		return stmt // it is the body of such a loop
	}

	pos := target.Lbrack
	named := func(name string) syntax.Expr { return &syntax.Ident{NamePos: pos, Name: name} }
	pair := func(a, b syntax.Expr) syntax.Expr { return &syntax.TupleExpr{List: []syntax.Expr{a, b}} }
	values := &syntax.ListExpr{Lbrack: pos, List: []syntax.Expr{pair(target.X, target.Y)}, Rbrack: pos}
	target.X, target.Y = named(containerName), named(indexName)
	return &syntax.ForStmt{
		For: pos, Vars: pair(named(containerName), named(indexName)), X: values, Body: []syntax.Stmt{assign},
	}
}

func withoutParens(x syntax.Expr) syntax.Expr {
	if paren, ok := x.(*syntax.ParenExpr); ok {
		return withoutParens(paren.X)
	}
	return x
}

// blocksOf lists the runs of statements that a node holds.
func blocksOf(node syntax.Node) [][]syntax.Stmt {
	switch n := node.(type) {
	case *syntax.File:
		return [][]syntax.Stmt{n.Stmts}
	case *syntax.DefStmt:
		return [][]syntax.Stmt{n.Body}
	case *syntax.ForStmt:
		return [][]syntax.Stmt{n.Body}
	case *syntax.WhileStmt:
		return [][]syntax.Stmt{n.Body}
	case *syntax.IfStmt:
		return [][]syntax.Stmt{n.True, n.False}
	}
	return nil
}
