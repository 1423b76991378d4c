package console

import (
	"slices"

	"github.com/nohands/nohands/internal/pages/views"
	"github.com/nohands/nohands/internal/term/ink"
)

// leastPicture is the fewest rows in which a view still makes sense.
const leastPicture = 5

// staged lays out a page with a stage: the lesson above it or, in a wide window, beside it.
func (y *layout) staged(width, height int) []ink.Line {
	if y.Text == nil {
		return y.stage(1, 0, width-2, height)
	}
	if width >= wideFrom && !y.Stage.Large {
		side := min(width/3, 50) - 2
		text := append([]ink.Line{nil}, y.Text(ink.Canvas{Width: side})...)
		y.frame.Cramped = len(text) > height
		stage := y.stage(0, 0, width-side-5, height)
		if y.frame.Cursor != nil {
			y.frame.Cursor.Col += side + 4
		}
		return indent(1, ink.Beside(padded(text, height), side, ink.Faint.Of(" │ "), stage))
	}
	// Every row counts here, so paragraphs close up.
	text := slices.DeleteFunc(y.Text(ink.Canvas{Width: width - 2}), func(l ink.Line) bool { return len(l) == 0 })
	spare := height - 2 - len(y.meters(width-2)) - len(y.caption(width-2, height-len(text))) - leastPicture
	switch {
	case len(text) <= spare:
	case (y.Menu != nil || y.Field != nil) && len(text) > spare+1:
		text = nil // it has been read, and will be back after the question
	default:
		text, y.frame.Cramped = ink.Head(text, spare+2, width-2), len(text) > spare+2
	}
	return append(indent(1, text), y.stage(1, len(text), width-2, height-len(text))...)
}

// stage is the tabs, the view, the caption and the meters, in exactly a height.
func (y *layout) stage(col, row, width, height int) []ink.Line {
	meters := y.meters(width)
	caption := y.caption(width, height)
	room := height - 1 - len(meters) - len(caption)
	gap := min(max(room-leastPicture, 0), 1)
	room = max(room-gap, 0)

	picture := y.Stage.Draw(ink.Canvas{Width: width, Height: room})
	head := picture.Head[:min(len(picture.Head), max(room-1, 0))]
	lines := slices.Concat([]ink.Line{y.Stage.TabBar(width)}, head, y.window(picture.Rows, room-len(head), picture.Focus, width), make([]ink.Line, gap))
	if cursor := y.frame.Cursor; cursor != nil {
		cursor.Row, cursor.Col = cursor.Row+row+len(lines), cursor.Col+col
	}
	return indent(col, slices.Concat(lines, caption, meters))
}

func (y *layout) meters(width int) []ink.Line {
	if y.Stage.Large {
		return y.Stage.LargeMeters(width)
	}
	return y.Stage.Meters(ink.Canvas{Width: width})
}

// caption is the step in words, or the question that the learner must answer.
// It keeps one height from step to step, so that the picture does not jump.
func (y *layout) caption(width, stageHeight int) []ink.Line {
	if y.Menu != nil || y.Field != nil {
		return y.prompt(width, max(stageHeight-8, 7))
	}
	told, height := y.Stage.Tell(), min(max(stageHeight/3-1, 4), 9)
	if y.Stage.View != views.Loop && y.Stage.View != "" {
		if told.JSON, height = "", 2; y.Stage.Step+1 < len(y.Stage.Trace.Events) {
			told.Quote = ""
		} else {
			height = 4 // the answer is worth its room
		}
	}
	if y.Stage.Large {
		height = 3
	}
	lines := told.Draw(width, height)
	if y.Ask != nil {
		lines = ink.Head(y.Ask(ink.Canvas{Width: width}), height+1, width)
	}
	return slices.Concat(padded(lines, max(height, len(lines))), y.Under.Draw(ink.Canvas{Width: width}))
}
