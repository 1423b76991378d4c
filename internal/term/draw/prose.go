package draw

import (
	"cmp"
	"slices"
	"strings"

	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/yuin/goldmark/ast"
	tables "github.com/yuin/goldmark/extension/ast"

	"github.com/nohands/nohands/internal/lib/markdown"
	"github.com/nohands/nohands/internal/pages/tone"
	"github.com/nohands/nohands/internal/term/ink"
	"github.com/nohands/nohands/internal/term/keys"
)

// longestProse keeps lines readable in a wide window.
const longestProse = 78

type proseKey struct {
	source string
	width  int
	linear bool
}

// A page's prose is drawn at every key, and glamour takes milliseconds over it.
var drawnProse, _ = lru.New[proseKey, []ink.Line](64) // fails only on a size below 1

// prose draws Markdown. A fence labelled "drawing" is a picture, whose first line
// describes it and stands in for it in linear text.
func prose(source string, c ink.Canvas) []ink.Line {
	key := proseKey{source, c.Width, c.Linear}
	lines, known := drawnProse.Get(key)
	if !known {
		d := document{[]byte(markdown.WithoutComments(keys.Name(source, c.Linear))), c.Linear}
		lines = d.children(markdown.Parse(d.source), c.Width)
		drawnProse.Add(key, lines)
	}
	return slices.Clone(lines)
}

// inline draws one line of Markdown, such as a quiz option.
func inline(source string, linear bool) ink.Line {
	return lineOf(markdown.Inline(keys.Name(source, linear)), ink.Plain)
}

func lineOf(runs []markdown.Run, usual ink.Tone) (line ink.Line) {
	for _, r := range runs {
		line = append(line, cmp.Or(ink.Tone(tone.Of(r.Style)), usual).Of(r.Text)...)
	}
	return line
}

// A document sets out its own lists, quotations and tables, since glamour's do not
// hang from their marks, and take more rows than a page has. The text in them is glamour's.
type document struct {
	source []byte
	linear bool
}

func (d document) children(parent ast.Node, width int) (lines []ink.Line) {
	for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
		if len(lines) > 0 && parent.Kind() != ast.KindListItem {
			lines = append(lines, nil)
		}
		lines = append(lines, d.block(n, width)...)
	}
	return lines
}

func (d document) block(node ast.Node, width int) []ink.Line {
	measure := min(width, longestProse)
	switch n := node.(type) {
	case *ast.Heading:
		return d.paragraph(n, tone.Accent, measure)
	case *ast.Paragraph, *ast.TextBlock:
		return d.paragraph(n, tone.Plain, measure)
	case *ast.List:
		return d.list(n, measure)
	case *ast.Blockquote:
		bar := ink.Faint.Of("│ ")
		if d.linear {
			bar = ink.Gap(2)
		}
		return ink.Beside(nil, 0, bar, d.children(n, measure-2))
	case *tables.Table:
		return d.table(n).Draw(ink.Canvas{Width: width})
	case *ast.FencedCodeBlock:
		return d.fence(string(n.Language(d.source)), string(n.Lines().Value(d.source)), width)
	}
	return ink.Listing(string(node.Lines().Value(d.source)), ink.Code, width)
}

// runs keep the backticks round code where there is no colour to show it.
func (d document) runs(node ast.Node) []markdown.Run {
	runs := markdown.Runs(node, d.source)
	for i, r := range runs {
		if r.Style == markdown.Code && d.linear {
			runs[i].Text = "`" + r.Text + "`"
		}
	}
	return runs
}

func (d document) paragraph(node ast.Node, usual tone.Tone, width int) []ink.Line {
	if d.linear {
		return lineOf(d.runs(node), ink.Tone(usual)).Wrap(width)
	}
	return glamourParagraph(d.runs(node), usual, width)
}

func (d document) fence(language, code string, width int) []ink.Line {
	switch {
	case language == "drawing":
		return d.drawing(code, width)
	case language == "" || d.linear:
		return ink.Listing(code, ink.Code, width)
	}
	return ink.Indented(glamourCode(code, language), width)
}

func (d document) drawing(source string, width int) (lines []ink.Line) {
	description, picture, _ := strings.Cut(source, "\n")
	for row := range strings.Lines(picture) {
		line := drawingRow(strings.TrimSuffix(row, "\n"))
		if d.linear || line.Width() > width {
			return ink.Plain.Wrap("Drawing: "+description, width)
		}
		lines = append(lines, line)
	}
	return lines
}

// drawingRow sets a picture's arrows, lines and blocks apart from its words.
func drawingRow(row string) (line ink.Line) {
	isShape := func(r rune) bool { return r >= '←' && r <= '◿' }
	for row != "" {
		rest := strings.TrimLeftFunc(row, func(r rune) bool { return !isShape(r) })
		words := row[:len(row)-len(rest)]
		row = strings.TrimLeftFunc(rest, isShape)
		shapes := rest[:len(rest)-len(row)]
		line = append(line, ink.Join(ink.Plain.Of(words), ink.Accent.Of(shapes))...)
	}
	return line
}

func (d document) list(list *ast.List, width int) (lines []ink.Line) {
	number := list.Start
	for item := list.FirstChild(); item != nil; item = item.NextSibling() {
		mark := ink.Accent.Of("• ")
		switch {
		case list.IsOrdered():
			mark = ink.Accent.Fmt("%d. ", number)
			number++
		case d.linear:
			mark = ink.Accent.Of("- ")
		}
		lines = append(lines, ink.Hang(mark, d.children(item, width-mark.Width()))...)
	}
	return lines
}

func (d document) table(node *tables.Table) (t ink.Table) {
	for row := node.FirstChild(); row != nil; row = row.NextSibling() {
		var cells []ink.Line
		for cell := row.FirstChild(); cell != nil; cell = cell.NextSibling() {
			cells = append(cells, lineOf(d.runs(cell), ink.Plain))
		}
		if row.Kind() != tables.KindTableHeader {
			t.Rows = append(t.Rows, cells)
			continue
		}
		for _, cell := range cells {
			t.Head = append(t.Head, cell.String())
		}
	}
	return t
}
