package draw

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	glamour "charm.land/glamour/v2/ansi"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/nohands/nohands/internal/lib/markdown"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/pages/tone"
	"github.com/nohands/nohands/internal/term/ink"
)

// glamour styles and wraps prose, and colours code. Given an author's Markdown, it
// would drop tags, follow links and pass escape sequences on. So it is given a tree
// of safe words alone, and its colours are read back as tones: no byte of its
// output reaches the terminal as it is, and a theme is applied later, as for all text.

// A safeTree is a document under construction, with the source that its nodes point into.
type safeTree struct {
	source []byte
}

func (t *safeTree) segment(words string) text.Segment {
	start := len(t.source)
	t.source = append(t.source, words...)
	return text.NewSegment(start, len(t.source))
}

// glamour undoes entities even in code, and would break a line in the middle of
// --flag. A non-breaking hyphen stands in until the lines are made.
var (
	shielded   = strings.NewReplacer("&", "&amp;", "-", "\u2011")
	unshielded = strings.NewReplacer("\u2011", "-")
)

func (t *safeTree) words(run markdown.Run) ast.Node {
	safe := shielded.Replace(phrase.Safe(run.Text))
	if run.Style != markdown.Code {
		safe = strings.ReplaceAll(safe, `\`, `\\`) // it undoes these too
	}
	words := ast.NewTextSegment(t.segment(safe))
	var styled ast.Node
	switch run.Style {
	case markdown.Emphasis:
		styled = ast.NewEmphasis(1)
	case markdown.Strong:
		styled = ast.NewEmphasis(2)
	case markdown.Code:
		styled = ast.NewCodeSpan()
	default:
		return words
	}
	styled.AppendChild(styled, words)
	return styled
}

func glamourParagraph(runs []markdown.Run, usual tone.Tone, width int) []ink.Line {
	tree, paragraph := new(safeTree), ast.NewParagraph()
	for _, run := range runs {
		paragraph.AppendChild(paragraph, tree.words(run))
	}
	style := glamour.StyleConfig{
		Paragraph: glamour.StyleBlock{StylePrimitive: styleOf(usual)},
		Emph:      styleOf(tone.Slanted),
		Strong:    styleOf(tone.Strong),
		Code:      glamour.StyleBlock{StylePrimitive: styleOf(tone.Code)},
	}
	return tree.render(paragraph, glamour.Options{Styles: style, WordWrap: max(width, 2)})
}

var codeStyle = glamour.StyleConfig{CodeBlock: glamour.StyleCodeBlock{Chroma: &glamour.Chroma{
	Text: styleOf(tone.Code), Background: styleOf(tone.Code), Error: styleOf(tone.Code),
	Comment: styleOf(tone.Faint), Keyword: styleOf(tone.Model), NameTag: styleOf(tone.Menu),
	LiteralString: styleOf(tone.Good), LiteralNumber: styleOf(tone.Warn),
}}}

// glamourCode colours code by its language, and leaves its lines as long as they are.
func glamourCode(code, language string) []ink.Line {
	tree := new(safeTree)
	fence := ast.NewFencedCodeBlock(ast.NewTextSegment(tree.segment(language)))
	fence.Lines().Append(tree.segment(phrase.SafeLines(code)))
	return tree.render(fence, glamour.Options{Styles: codeStyle, ChromaFormatter: "terminal16m"})
}

// glamourTones are those that glamour may use. Each is given to it as a shade of blue: its index here.
var glamourTones = []tone.Tone{
	tone.Plain, tone.Accent, tone.Slanted, tone.Strong, tone.Code, tone.Faint, tone.Model, tone.Menu, tone.Good, tone.Warn,
}

func styleOf(t tone.Tone) glamour.StylePrimitive {
	return glamour.StylePrimitive{Color: new(fmt.Sprintf("#0000%02x", slices.Index(glamourTones, t)))}
}

func (t *safeTree) render(block ast.Node, options glamour.Options) []ink.Line {
	root := ast.NewDocument()
	root.AppendChild(root, block)
	var out strings.Builder
	r := renderer.NewRenderer(renderer.WithNodeRenderers(util.Prioritized(glamour.NewRenderer(options), 1)))
	if err := r.Render(&out, t.source, root); err != nil {
		return ink.Bad.Wrap("This text cannot be shown: "+err.Error(), longestProse)
	}
	return readColours(out.String())
}

// A colour code sets one of glamourTones. Any other of its kind goes back to plain.
var colourCode = regexp.MustCompile(`\x1b\[(?:38;2;0;0;(\d)|[\d;]*)m`)

func readColours(output string) (lines []ink.Line) {
	current := ink.Plain
	for row := range strings.Lines(strings.TrimPrefix(output, "\n")) {
		row = strings.TrimSuffix(row, "\n")
		var line ink.Line
		from := 0
		for _, code := range colourCode.FindAllStringSubmatchIndex(row, -1) {
			line = append(line, current.Of(unshielded.Replace(row[from:code[0]]))...)
			from, current = code[1], ink.Plain
			if digit := code[2]; digit >= 0 {
				current = ink.Tone(glamourTones[row[digit]-'0'])
			}
		}
		line = append(line, current.Of(unshielded.Replace(row[from:]))...)
		lines = append(lines, line.TrimRight())
	}
	for len(lines) > 0 && len(lines[len(lines)-1]) == 0 {
		lines = lines[:len(lines)-1]
	}
	return lines
}
