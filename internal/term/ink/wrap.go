package ink

import (
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// A Canvas is the room that a block has. Linear is for screen readers and
// pipes: no drawing, and no limit on height.
type Canvas struct {
	Width, Height int
	Linear        bool
}

// A Block draws itself to fit a canvas's width. It may be taller; then it scrolls.
type Block func(Canvas) []Line

// Para is a block of wrapped text.
func (t Tone) Para(text string) Block {
	return func(c Canvas) []Line { return t.Wrap(text, c.Width) }
}

// Para is a block of one wrapped line.
func (l Line) Para() Block { return func(c Canvas) []Line { return l.Wrap(c.Width) } }

// Stack puts blocks one under another with a blank line between. Nil and empty
// ones take no room.
func Stack(blocks ...Block) Block {
	return func(c Canvas) []Line {
		var lines []Line
		for _, b := range blocks {
			if more := b.Draw(c); len(more) > 0 && len(lines) > 0 {
				lines = append(append(lines, nil), more...)
			} else {
				lines = append(lines, more...)
			}
		}
		return lines
	}
}

// Bullets lists the items, each after a dash of this tone.
func (t Tone) Bullets(items []Line) Block {
	return func(c Canvas) (lines []Line) {
		for _, item := range items {
			lines = append(lines, Labelled(t.Of("- "), item, c.Width)...)
		}
		return lines
	}
}

// Each makes a line of each text.
func (t Tone) Each(texts []string) (lines []Line) {
	for _, text := range texts {
		lines = append(lines, t.Of(text))
	}
	return lines
}

// Draw calls the block, if there is one.
func (b Block) Draw(c Canvas) []Line {
	if b == nil {
		return nil
	}
	return b(c)
}

// Wrap breaks text at blanks, and at its own line ends.
func (t Tone) Wrap(text string, width int) []Line {
	var lines []Line
	for line := range strings.Lines(text) {
		lines = append(lines, t.Of(strings.TrimSuffix(line, "\n")).Wrap(width)...)
	}
	return lines
}

// Wrap breaks the line at blanks. A word that is too long is broken anywhere.
func (l Line) Wrap(width int) []Line {
	return l.breakUp(width, func(head, tail Line) (Line, Line) {
		text := head.String()
		blank := strings.LastIndexByte(text, ' ')
		splitsAWord := !strings.HasPrefix(tail[0].text, " ")
		if splitsAWord && blank > 0 && strings.TrimSpace(text[:blank]) != "" {
			var word Line
			head, word = head.cut(ansi.StringWidth(text[:blank]))
			tail = Join(word, tail)
		}
		return head, tail.trimmed()
	})
}

// Fold breaks the line at exactly the width, which keeps every blank.
func (l Line) Fold(width int) []Line {
	return l.breakUp(width, func(head, tail Line) (Line, Line) { return head, tail })
}

func (l Line) breakUp(width int, adjust func(head, tail Line) (Line, Line)) []Line {
	var lines []Line
	for {
		head, tail := l.cut(max(width, 2))
		if tail == nil || head.String() == "" {
			return append(lines, l)
		}
		head, l = adjust(head, tail)
		lines = append(lines, head)
		if len(l) == 0 {
			return lines
		}
	}
}

func (l Line) trimmed() Line {
	for i, s := range l {
		s.text = strings.TrimLeft(s.text, " ")
		if s.text != "" {
			return Join(Line{s}, l[i+1:])
		}
	}
	return nil
}

// TrimRight takes the blanks off the end of the line.
func (l Line) TrimRight() Line {
	for i, s := range slices.Backward(l) {
		s.text = strings.TrimRight(s.text, " ")
		if s.text != "" {
			return append(l[:i:i], s)
		}
	}
	return nil
}

// Hang puts a label before the first line, and as much space before the others.
func Hang(label Line, lines []Line) []Line {
	hung := make([]Line, max(len(lines), 1))
	hung[0] = label
	for i, l := range lines {
		hung[i] = Join(label, l)
		label = Gap(label.Width())
	}
	return hung
}

// Labelled wraps text so that it hangs from a label.
func Labelled(label, text Line, width int) []Line { return Hang(label, text.Wrap(width-label.Width())) }

// Head keeps the first lines, and ends the last with … if there were more.
func Head(lines []Line, most, width int) []Line {
	if len(lines) <= most {
		return lines
	}
	if most <= 0 {
		return nil
	}
	lines = slices.Clone(lines[:most])
	last, _ := lines[most-1].cut(width - 1)
	lines[most-1] = Join(last, Faint.Of("…"))
	return lines
}

// Beside sets two columns side by side.
func Beside(left []Line, leftWidth int, between Line, right []Line) []Line {
	lines := make([]Line, max(len(left), len(right)))
	for i := range lines {
		var l, r Line
		if i < len(left) {
			l = left[i]
		}
		if i < len(right) {
			r = right[i]
		}
		lines[i] = Join(l.Fit(leftWidth), between, r)
	}
	return lines
}
