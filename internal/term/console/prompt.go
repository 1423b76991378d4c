package console

import (
	"fmt"
	"slices"

	"github.com/nohands/nohands/internal/term/ink"
)

// prompt lays out the question, its menu or field, and what stands under them.
func (y *layout) prompt(width, most int) []ink.Line {
	c := ink.Canvas{Width: width}
	lines, under := y.Ask.Draw(c), y.Under.Draw(c)
	switch {
	case y.Field != nil:
		lines = ink.Head(lines, max(most-2, 1), width)
		rows := max(y.Field.Rows, 1)
		if y.Field.Rows == Fill {
			under = ink.Head(under, most/3, width)
			rows = max(most-len(lines)-len(under)-2, 1)
		}
		bar := ink.Accent.Of("▌ ")
		typed, row, col := y.buffer.Draw(width-bar.Width(), rows)
		y.frame.Cursor = &Cursor{len(lines) + row, bar.Width() + col}
		for _, line := range typed {
			lines = append(lines, ink.Join(bar, line))
		}
	case y.Menu != nil:
		lines = ink.Head(lines, max(most-min(len(y.Menu.Options), 4), 1), width)
		under = append(y.about(c, most/4), under...)
		lines = append(lines, y.menu(width, most-len(lines)-len(under)-min(len(under), 1))...)
	}
	if len(under) == 0 {
		return lines
	}
	return slices.Concat(lines, make([]ink.Line, min(len(lines), 1)), ink.Head(under, most-len(lines)-1, width))
}

// about keeps the height of the longest, so that the menu does not move.
func (y *layout) about(c ink.Canvas, most int) []ink.Line {
	height := 0
	for _, o := range y.Menu.Options {
		height = max(height, min(len(o.About.Draw(c)), most))
	}
	if height == 0 {
		return nil
	}
	return padded(ink.Head(y.Menu.Options[y.cursor].About.Draw(c), height, c.Width), height)
}

func (y *layout) menu(width, most int) []ink.Line {
	var lines []ink.Line
	middle := 0
	for i, o := range y.Menu.Options {
		if o.Heading != "" {
			lines = append(lines, ink.Faint.Of("  "+o.Heading))
		}
		lead, label := ink.Gap(2), o.Label
		if i == y.cursor {
			lead, label = ink.Accent.Of("▶ "), label.In(ink.Accent)
		}
		lead = ink.Join(lead, y.numbering(i), o.Mark)
		rows := ink.Labelled(lead, label, width-o.Aside.Width()-min(len(o.Aside), 1))
		rows[0] = ink.Ends(rows[0], o.Aside, width)
		if lines = append(lines, rows...); i == y.cursor {
			middle = len(lines) - 1
		}
	}
	most = max(most, 1)
	if len(lines) <= most {
		return lines
	}
	y.frame.Cramped = y.frame.Cramped || !y.Menu.Bare
	first := max(min(middle-most/2, len(lines)-most), 0)
	shown := lines[first : first+most]
	markMore(shown, first > 0, first+most < len(lines), width)
	return shown
}

func (y *layout) numbering(i int) ink.Line {
	var number ink.Line
	if !y.Menu.Bare {
		number = ink.Faint.Fmt("%d ", i+1).Right(len(fmt.Sprint(len(y.Menu.Options))) + 1)
	}
	switch at := slices.Index(y.picks, i); {
	case y.Menu.Picked == nil:
		return number
	case at < 0 && y.Menu.InOrder:
		return ink.Join(number, ink.Faint.Of("[   ] "))
	case at < 0:
		return ink.Join(number, ink.Faint.Of("[ ] "))
	case y.Menu.InOrder:
		return ink.Join(number, ink.Good.Fmt("[%d%s] ", at+1, []string{"st", "nd", "rd", "th"}[min(at, 3)]))
	}
	return ink.Join(number, ink.Good.Of("[x] "))
}
