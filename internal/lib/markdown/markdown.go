// Package markdown reads the Markdown that authors write, for whatever is to show it.
package markdown

import (
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

var parser = goldmark.New(goldmark.WithExtensions(extension.Table)).Parser()

// Parse reads Markdown with tables.
func Parse(source []byte) ast.Node { return parser.Parse(text.NewReader(source)) }

// A Style is how some words are marked up.
type Style int

// The styles. An Address is where a link leads, which is shown and never followed.
const (
	Plain Style = iota
	Emphasis
	Strong
	Code
	Address
)

// A Run is words in one style.
type Run struct {
	Text  string
	Style Style
}

// Inline reads one line of Markdown, such as a quiz option.
func Inline(source string) []Run {
	const lead = "x " // it keeps a "1." or a "-" at the start from making a list
	line := []byte(lead + strings.Join(strings.Fields(WithoutComments(source)), " "))
	runs := Runs(Parse(line).FirstChild(), line)
	skip := len(lead)
	for len(runs) > 0 && len(runs[0].Text) <= skip {
		skip -= len(runs[0].Text)
		runs = runs[1:]
	}
	if len(runs) > 0 {
		runs[0].Text = runs[0].Text[skip:]
	}
	return runs
}

// Text is one line of Markdown without its markup.
func Text(source string) string { return words(Inline(source)) }

func words(runs []Run) string {
	var b strings.Builder
	for _, r := range runs {
		b.WriteString(r.Text)
	}
	return b.String()
}

// Runs reads what is inside a paragraph, a heading or a cell. HTML stays text.
func Runs(parent ast.Node, source []byte) []Run { return styled(parent, source, Plain) }

func styled(parent ast.Node, source []byte, style Style) (runs []Run) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		switch n := node.(type) {
		case *ast.Text:
			runs = append(runs, Run{textOf(n, source), style})
		case *ast.CodeSpan:
			runs = append(runs, Run{words(styled(n, source, Code)), Code})
		case *ast.Emphasis:
			inner := Emphasis
			if n.Level > 1 {
				inner = Strong
			}
			runs = append(runs, styled(n, source, inner)...)
		case *ast.Link:
			runs = append(runs, styled(n, source, style)...)
			if address := string(n.Destination); strings.Contains(address, "://") {
				runs = append(runs, Run{" (" + address + ")", Address})
			}
		case *ast.AutoLink:
			runs = append(runs, Run{string(n.URL(source)), Code})
		case *ast.RawHTML:
			runs = append(runs, Run{string(n.Segments.Value(source)), style})
		default:
			runs = append(runs, styled(n, source, style)...)
		}
	}
	return runs
}

func textOf(n *ast.Text, source []byte) string {
	raw := n.Value(source)
	if !n.IsRaw() {
		raw = util.ResolveEntityNames(util.UnescapePunctuations(raw))
	}
	text := strings.ReplaceAll(string(raw), "\n", " ")
	if n.SoftLineBreak() || n.HardLineBreak() {
		text += " "
	}
	return text
}
