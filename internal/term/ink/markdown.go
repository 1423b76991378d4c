package ink

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/yuin/goldmark/ast"
	tables "github.com/yuin/goldmark/extension/ast"

	"github.com/nohands/nohands/internal/lib/markdown"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/pages/tone"
)

// longestProse keeps lines readable in a wide window.
const longestProse = 78

// Markdown makes a block. A fence labelled "drawing" is a picture, whose first
// line describes it and stands in for it in linear text.
func Markdown(source string) Block {
	raw := []byte(markdown.WithoutComments(source))
	root := markdown.Parse(raw)
	return func(c Canvas) []Line { return document{raw, c.Linear}.children(root, c) }
}

// Inline reads one line of Markdown, such as a quiz option.
func Inline(source string) Line { return document{}.line(markdown.Inline(source), Plain) }

type document struct {
	source []byte
	ticks  bool // keep the backticks round code, where there is no colour to show it
}

func (m document) children(parent ast.Node, c Canvas) []Line {
	var lines []Line
	for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
		if len(lines) > 0 && parent.Kind() != ast.KindListItem {
			lines = append(lines, nil)
		}
		lines = append(lines, m.block(n, c)...)
	}
	return lines
}

func (m document) block(node ast.Node, c Canvas) []Line {
	prose := min(c.Width, longestProse)
	switch n := node.(type) {
	case *ast.Heading:
		return m.inline(n, Accent).Wrap(prose)
	case *ast.Paragraph, *ast.TextBlock:
		return m.inline(n, Plain).Wrap(prose)
	case *ast.List:
		return m.list(n, c)
	case *ast.Blockquote:
		bar := Faint.Of("│ ")
		c.Width = prose - 2
		if c.Linear {
			bar = Gap(2)
		}
		lines := m.children(n, c)
		for i := range lines {
			lines[i] = Join(bar, lines[i])
		}
		return lines
	case *tables.Table:
		return m.table(n).Draw(c)
	case *ast.FencedCodeBlock:
		if string(n.Language(m.source)) == "drawing" {
			return drawing(string(n.Lines().Value(m.source)), c)
		}
	}
	return Listing(string(node.Lines().Value(m.source)), Code, c.Width)
}

// Listing sets out code, indented, with long lines folded.
func Listing(code string, tone Tone, width int) []Line {
	var lines []Line
	for line := range strings.Lines(code) {
		lines = append(lines, Hang(Gap(2), tone.Of(strings.TrimSuffix(line, "\n")).Fold(width-2))...)
	}
	return lines
}

func drawing(source string, c Canvas) []Line {
	description, picture, _ := strings.Cut(source, "\n")
	var lines []Line
	for row := range strings.Lines(picture) {
		var line Line
		for _, r := range strings.TrimSuffix(row, "\n") {
			tone := Plain
			if r >= '←' && r <= '◿' {
				tone = Accent // arrows, lines and blocks
			}
			if n := len(line); n > 0 && line[n-1].tone == tone {
				line[n-1].text += phrase.Safe(string(r))
			} else {
				line = Join(line, tone.Of(string(r)))
			}
		}
		if lines = append(lines, line); c.Linear || line.Width() > c.Width {
			return Plain.Wrap("Drawing: "+description, c.Width)
		}
	}
	return lines
}

func (m document) list(list *ast.List, c Canvas) []Line {
	var lines []Line
	number := list.Start
	for item := list.FirstChild(); item != nil; item = item.NextSibling() {
		mark := "• "
		if list.IsOrdered() {
			mark, number = fmt.Sprintf("%d. ", number), number+1
		} else if c.Linear {
			mark = "- "
		}
		label := Accent.Of(mark)
		inner := Canvas{Width: min(c.Width, longestProse) - label.Width(), Linear: c.Linear}
		lines = append(lines, Hang(label, m.children(item, inner))...)
	}
	return lines
}

func (m document) table(node *tables.Table) Table {
	var t Table
	for row := node.FirstChild(); row != nil; row = row.NextSibling() {
		var cells []Line
		for cell := row.FirstChild(); cell != nil; cell = cell.NextSibling() {
			cells = append(cells, m.inline(cell, Plain))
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

func (m document) inline(parent ast.Node, usual Tone) Line {
	return m.line(markdown.Runs(parent, m.source), usual)
}

func (m document) line(runs []markdown.Run, usual Tone) (line Line) {
	for _, r := range runs {
		if r.Style == markdown.Code && m.ticks {
			r.Text = "`" + r.Text + "`"
		}
		line = append(line, cmp.Or(Tone(tone.Of(r.Style)), usual).Of(r.Text)...)
	}
	return line
}
