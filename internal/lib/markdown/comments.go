package markdown

import (
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
)

// WithoutComments takes the <!-- comments --> out of Markdown, except where they
// are code. One that stands on lines of its own leaves them blank, so that line
// numbers stay true.
func WithoutComments(source string) string {
	if !strings.Contains(source, "<!--") {
		return source
	}
	var kept strings.Builder
	from := 0
	_ = ast.Walk(Parse([]byte(source)), func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		start, stop := rawHTML(node)
		if !entering || start == stop {
			return ast.WalkContinue, nil
		}
		kept.WriteString(source[from:start])
		kept.WriteString(comment.ReplaceAllStringFunc(source[start:stop], func(hidden string) string {
			if node.Type() == ast.TypeInline {
				return ""
			}
			return strings.Repeat("\n", strings.Count(hidden, "\n"))
		}))
		from = stop
		return ast.WalkContinue, nil
	})
	return kept.String() + source[from:]
}

var comment = regexp.MustCompile(`(?s)<!--.*?-->`)

// rawHTML is where a node stands in its source, if it is HTML.
func rawHTML(node ast.Node) (start, stop int) {
	switch n := node.(type) {
	case *ast.RawHTML:
		return n.Segments.At(0).Start, n.Segments.At(n.Segments.Len() - 1).Stop
	case *ast.HTMLBlock:
		if n.HasClosure() {
			return n.Lines().At(0).Start, n.ClosureLine.Stop
		}
		return n.Lines().At(0).Start, n.Lines().At(n.Lines().Len() - 1).Stop
	}
	return 0, 0
}
