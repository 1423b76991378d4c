package console

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/nohands/nohands/internal/pages"
	"github.com/nohands/nohands/internal/term/draw"
	"github.com/nohands/nohands/internal/term/ink"
)

// prompt lays out the question, its menu or field, and what stands under them.
func (y *layout) prompt(width, most int) []ink.Line {
	c := ink.Canvas{Width: width}
	lines := draw.Blocks(y.Ask...).Draw(c)
	under := draw.Blocks(y.Under...).Draw(c)
	switch {
	case y.Field != nil:
		lines = ink.Head(lines, max(most-2, 1), width)
		rows := fieldRows[y.Field.Size]
		if y.Field.Size == pages.File {
			under = ink.Head(under, most/3, width)
			rows = max(most-len(lines)-len(under)-2, 1)
		}
		typed := y.typedText(width, rows)
		y.moveCursor(len(lines), 0)
		lines = append(lines, typed...)
		lines = append(lines, y.suggestions(width, most-len(lines))...)
	case y.Menu != nil:
		lines = ink.Head(lines, max(most-min(len(y.Menu.Options), 4), 1), width)
		under = append(y.about(c, most/4), under...)
		room := most - len(lines) - len(under) - len(gapAfter(under))
		lines = append(lines, y.menu(width, room)...)
	}
	if len(under) == 0 {
		return lines
	}
	return slices.Concat(lines, gapAfter(lines), ink.Head(under, most-len(lines)-1, width))
}

var fieldRows = map[pages.Size]int{pages.Word: 1, pages.Sentence: 2, pages.Paragraph: 3}

func (y *layout) typedText(width, rows int) []ink.Line {
	bar := ink.Accent.Of("▌ ")
	lines, row, col := y.buffer.Draw(width-bar.Width(), rows)
	y.frame.Cursor = &Cursor{row, bar.Width() + col}
	return ink.Beside(nil, 0, bar, lines)
}

// about keeps the height of the longest, so that the menu does not move.
func (y *layout) about(c ink.Canvas, most int) []ink.Line {
	height := 0
	for _, o := range y.Menu.Options {
		if o.About != nil {
			height = max(height, min(len(draw.Paragraph(o.About, c)), most))
		}
	}
	if height == 0 {
		return nil
	}
	about := draw.Paragraph(y.Menu.Options[y.cursor].About, c)
	return padded(ink.Head(about, height, c.Width), height)
}

func (y *layout) menu(width, most int) []ink.Line {
	var lines []ink.Line
	cursorRow := 0
	columns := columnsOf(y.Menu)
	for i, o := range y.Menu.Options {
		if o.Heading != "" {
			lines = append(lines, ink.Faint.Of("  "+o.Heading))
		}
		link := y.console.link(func() { y.console.clickOption(i) })
		for _, row := range y.option(i, columns, width) {
			lines = append(lines, row.Linked(link))
		}
		if i == y.cursor {
			cursorRow = len(lines) - 1
		}
	}
	most = max(most, 1)
	if len(lines) <= most {
		return lines
	}
	if !y.Menu.Long {
		y.frame.Cramped = true
	}
	first := max(min(cursorRow-most/2, len(lines)-most), 0)
	shown := lines[first : first+most]
	markMore(shown, first > 0, first+most < len(lines), width)
	return shown
}

func (y *layout) option(i int, columns columns, width int) []ink.Line {
	o := y.Menu.Options[i]
	pointer, label := ink.Gap(2), draw.Line(o.Label, false)
	if i == y.cursor {
		pointer, label = ink.Accent.Of("▶ "), label.In(ink.Accent)
	}
	lead := ink.Join(pointer, y.number(i), y.checkbox(i), mark(o).Fit(columns.mark))
	aside := columns.aside(o)
	room := width
	if len(aside) > 0 {
		room -= aside.Width() + 1
	}
	rows := ink.Labelled(lead, label, room)
	rows[0] = ink.Ends(rows[0], aside, width)
	return rows
}

func (y *layout) number(i int) ink.Line {
	if y.Menu.Long {
		return nil
	}
	digits := len(strconv.Itoa(len(y.Menu.Options)))
	return ink.Faint.Fmt("%*d ", digits, i+1)
}

func (y *layout) checkbox(i int) ink.Line {
	inOrder := y.Menu.Picks == pages.PickInOrder
	turn := slices.Index(y.picks, i) + 1
	switch {
	case y.Menu.Picks == pages.PickOne:
		return nil
	case inOrder && turn == 0:
		return ink.Faint.Of("[   ] ")
	case inOrder:
		return ink.Good.Of("[" + ordinal(turn) + "] ")
	case turn == 0:
		return ink.Faint.Of("[ ] ")
	}
	return ink.Good.Of("[x] ")
}

// ordinal is for up to nine options.
func ordinal(n int) string {
	switch n {
	case 1:
		return "1st"
	case 2:
		return "2nd"
	case 3:
		return "3rd"
	}
	return fmt.Sprintf("%dth", n)
}
