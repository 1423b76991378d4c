package console

import (
	"fmt"
	"slices"
	"time"
	"unicode/utf8"

	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/term/ink"
)

// The smallest window, and the width from which a lesson stands beside the stage.
const (
	LeastWidth  = 80
	LeastHeight = 24
	wideFrom    = 110
	widestFlow  = 100
)

// A Frame is a page laid out to fill a window exactly.
type Frame struct {
	Lines []ink.Line
	// Cursor is where typing goes, if the page has a field.
	Cursor *Cursor
	Timer  time.Duration
	// Cramped is set when text that should be seen at once has to be scrolled.
	Cramped bool
}

// A Cursor is a cell of a frame.
type Cursor struct{ Row, Col int }

// A layout is one drawing in progress.
type layout struct {
	Page
	*level
	frame Frame
}

// Draw lays the current page out.
func (a *App) Draw(width, height int) Frame {
	a.settle()
	if width < LeastWidth || height < LeastHeight {
		note := fmt.Sprintf("This window is %d by %d. nohands needs %d by %d: please make it bigger, or press Ctrl-C and start it with --plain.", width, height, LeastWidth, LeastHeight)
		lines := ink.Plain.Wrap(note, width)
		return Frame{Lines: lines[:min(len(lines), height)]}
	}
	a.gatherNews()
	p, l := a.current()
	if p.Blank {
		return Frame{}
	}
	var notices []ink.Line
	for _, n := range a.notice {
		notices = append(notices, indent(1, n.Wrap(width-2))...)
	}
	notices = ink.Head(notices, 5, width)

	y := &layout{Page: p, level: l}
	room := height - 2 - len(notices)
	var middle []ink.Line
	if p.Stage != nil {
		middle = y.staged(width, room)
	} else {
		middle = y.flowing(width, room)
	}
	header := ink.Ends(ink.Strong.Of(p.Title), p.Corner, width-2)
	y.frame.Lines = slices.Concat(indent(1, []ink.Line{header}), padded(middle, room), notices, indent(1, []ink.Line{y.footer(a.keys(p), width-2)}))
	for i, line := range y.frame.Lines {
		y.frame.Lines[i] = line.Clip(width)
	}
	if y.frame.Cursor != nil {
		y.frame.Cursor.Row++ // for the header
	}
	if p.Timer != nil {
		y.frame.Timer = p.Timer.After
	}
	return y.frame
}

func indent(by int, lines []ink.Line) []ink.Line { return ink.Beside(nil, by, nil, lines) }

func padded(lines []ink.Line, height int) []ink.Line {
	height = max(height, 0)
	return append(lines[:min(len(lines), height):min(len(lines), height)], make([]ink.Line, max(height-len(lines), 0))...)
}

// flowing lays out a page with no stage: reading above, and answering below it.
func (y *layout) flowing(fullWidth, height int) []ink.Line {
	width := min(fullWidth-2, widestFlow)
	margin := (fullWidth - width) / 2
	c := ink.Canvas{Width: width}
	text := y.Text.Draw(c)
	gap := min(len(text), 1)

	// The question gets what it needs, so long as a third is left for the reading.
	reading := len(ink.Stack(y.Text, y.Body)(ink.Canvas{Width: width, Height: 1}))
	prompt := y.prompt(width, height-min(reading+1, max(height/3, min(len(text)+1, height/2))))
	room := height - len(prompt) - min(len(prompt), 1)*min(reading, 1)

	c.Height = max(room-len(text)-gap-1, 1)
	top := text
	if body := y.Body.Draw(c); len(body) > 0 {
		top = slices.Concat(text, make([]ink.Line, gap), body)
	}
	needed := len(top)
	if y.BodyNeeds > 0 {
		needed = min(needed, len(text)+gap+y.BodyNeeds)
	}
	y.frame.Cramped = y.frame.Cramped || needed > room
	lines := y.window(top, min(room, len(top)), 0, width)
	if len(top) < room {
		lines = append([]ink.Line{nil}, lines...)
	}
	if len(top) > 0 && len(prompt) > 0 {
		lines = append(lines, nil)
	}
	if cursor := y.frame.Cursor; cursor != nil {
		cursor.Row, cursor.Col = cursor.Row+len(lines), cursor.Col+margin
	}
	return indent(margin, append(lines, prompt...))
}

// window shows some of the rows, with a mark in the margin where there are more.
func (y *layout) window(rows []ink.Line, height, focus, width int) []ink.Line {
	height = max(height, 0)
	first := y.scroll
	if first < 0 {
		first = focus - height + 1
	}
	first = max(min(first, len(rows)-height), 0)
	y.shown, y.rows, y.hidden = first, height, max(len(rows)-first-height, 0)
	lines := padded(slices.Clone(rows[first:min(first+height, len(rows))]), height)
	markMore(lines, first > 0, y.hidden > 0, width)
	return lines
}

func markMore(lines []ink.Line, above, below bool, width int) {
	if last := len(lines) - 1; last >= 0 && above {
		lines[0] = ink.Join(lines[0].Fit(width), ink.Accent.Of("▲"))
	}
	if last := len(lines) - 1; last >= 0 && below {
		lines[last] = ink.Join(lines[last].Clip(width+1).Fit(width), ink.Accent.Of("▼"))
	}
}

var keySigns = map[string]string{"left": "←", "right": "→", "ctrl+s": "ctrl-s", "ctrl+o": "ctrl-o"}

// footer shows the way on first, and then as many keys as fit. The last is always kept.
func (y *layout) footer(keys []Key, width int) ink.Line {
	var hints []ink.Line
	hint := func(name, label string) {
		if sign, ok := keySigns[name]; ok {
			name = sign
		}
		hints = append(hints, ink.Join(ink.Accent.Of(name), ink.Faint.Of(" "+label+"  ")))
	}
	if y.Field != nil && y.buffer.Selected() != "" {
		hint(phrase.Count(utf8.RuneCountInString(y.buffer.Selected()), "character"), "selected")
	}
	scrolls := y.hidden+y.shown > 0
	switch m := y.Menu; {
	case y.Field != nil && y.Field.Submit != nil:
		hint("enter", "done")
	case m == nil || len(m.Options) == 0:
	case m.Confirm:
		hint(fmt.Sprintf("↑↓ 1-%d", len(m.Options)), "choose")
		hint("enter", "answer")
	case m.Picked == nil:
		hint("↑↓ enter", "choose")
	case m.InOrder && len(y.picks) < len(m.Options):
		hint("↑↓ enter", fmt.Sprintf("pick number %d", len(y.picks)+1))
		hint("backspace", "undo")
	case m.InOrder:
		hint("enter", "check")
		hint("backspace", "undo")
	default:
		hint("↑↓ space", "mark")
		hint("enter", "check")
	}
	first := true
	for _, k := range keys {
		switch {
		case k.Label == "":
			continue
		case k.Names[0] == "space" && y.hidden > 0 && y.Stage == nil:
			hint("space", "read on")
		default:
			hint(k.Names[0], k.Label)
		}
		if first && scrolls && y.Menu == nil && y.Field == nil {
			hint("↑↓", "scroll")
		} else if first && scrolls {
			hint("pgup pgdn", "scroll")
		}
		first = false
	}
	if y.Field != nil && y.Field.Editor {
		hint("ctrl-z ctrl-y", "undo, redo")
	}
	for len(hints) > 2 && ink.Join(hints...).Width()-2 > width {
		hints = slices.Delete(hints, len(hints)-2, len(hints)-1)
	}
	line := ink.Join(hints...)
	return line.Fold(width)[0]
}
