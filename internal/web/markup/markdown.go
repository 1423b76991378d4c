package markup

import (
	"fmt"
	"html/template"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/util"

	"github.com/nohands/nohands/internal/lib/markdown"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/pages/tone"
)

// Of two renderers for a kind of node, the one with the lower number wins.
var markdownRenderer = renderer.NewRenderer(renderer.WithNodeRenderers(
	util.Prioritized(inert{}, 1),
	util.Prioritized(extension.NewTableHTMLRenderer(extension.WithTableCellAlignMethod(extension.TableCellAlignAttribute)), 2),
	util.Prioritized(html.NewRenderer(), 3),
))

func markdownHTML(text string) (template.HTML, error) {
	source := []byte(phrase.SafeLines(markdown.WithoutComments(text)))
	var b strings.Builder
	err := markdownRenderer.Render(&b, source, markdown.Parse(source))
	return template.HTML(b.String()), err
}

func inlineHTML(source string) template.HTML {
	var b strings.Builder
	for _, run := range markdown.Inline(source) {
		text := template.HTMLEscapeString(phrase.Safe(run.Text))
		if class := tone.Of(run.Style); class != tone.Plain {
			text = fmt.Sprintf(`<span class="%s">%s</span>`, class, text)
		}
		b.WriteString(text)
	}
	return template.HTML(b.String())
}

// inert renders as text all that could make a browser act: HTML, links and
// images. A pack may come from anyone, and the terminal shows these as text too.
type inert struct{}

// RegisterFuncs implements renderer.NodeRenderer.
func (inert) RegisterFuncs(r renderer.NodeRendererFuncRegisterer) {
	kinds := []ast.NodeKind{
		ast.KindRawHTML, ast.KindHTMLBlock, ast.KindAutoLink, ast.KindLink, ast.KindImage, ast.KindFencedCodeBlock,
	}
	for _, kind := range kinds {
		r.Register(kind, func(w util.BufWriter, source []byte, n ast.Node, entering bool) (ast.WalkStatus, error) {
			if entering {
				return ast.WalkContinue, nil // a link's words, or an image's, come first
			}
			_, err := w.WriteString(inertHTML(n, source))
			return ast.WalkContinue, err
		})
	}
}

func inertHTML(node ast.Node, source []byte) string {
	escape := func(text []byte) string { return template.HTMLEscapeString(string(text)) }
	switch n := node.(type) {
	case *ast.RawHTML:
		return escape(n.Segments.Value(source))
	case *ast.HTMLBlock:
		text := escape(n.Lines().Value(source))
		if n.HasClosure() {
			text += escape(n.ClosureLine.Value(source))
		}
		return "<pre>" + text + "</pre>\n"
	case *ast.AutoLink:
		return "<code>" + escape(n.URL(source)) + "</code>"
	case *ast.Link:
		if address := escape(n.Destination); strings.Contains(address, "://") {
			return ` <span class="faint">(` + address + ")</span>"
		}
	case *ast.FencedCodeBlock:
		text := escape(n.Lines().Value(source))
		if string(n.Language(source)) != "drawing" {
			return "<pre>" + text + "</pre>\n"
		}
		description, drawing, _ := strings.Cut(text, "\n")
		return fmt.Sprintf("<pre class=\"drawing\" role=\"img\" aria-label=\"%s\">\n%s</pre>\n", description, drawing)
	}
	return ""
}
