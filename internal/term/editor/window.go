package editor

import (
	"iter"
	"sort"
	"strings"

	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/term/ink"
)

// A window is how the buffer was last drawn.
type window struct {
	width, height int // of the text, without its line numbers
	top           int // the first row shown
	column        int // that up and down aim for
	// rows are the first of the text, as far as they have been needed. An edit drops those that it may change.
	rows []row
}

const (
	noColumn   = -1
	tabStop    = 4
	numberRoom = len("1000 ")
)

var unseen = window{width: 70, height: 1, column: noColumn}

// A row is as much of a line as fits the width.
type row struct {
	start, stop int
	line        int // from 1
	startsLine  bool
	endsLine    bool
}

// layOut wraps the text as far as the cursor's row, and so many rows more. It
// breaks at blanks, and keeps the last cell of each row for the cursor.
func (b *Buffer) layOut(more int) {
	for !b.allLaidOut() && (len(b.rows) == 0 || b.rows[len(b.rows)-1].start <= b.cursor) {
		b.addRow()
	}
	for wanted := b.rowAt(b.cursor) + 1 + more; !b.allLaidOut() && len(b.rows) < wanted; {
		b.addRow()
	}
}

func (b *Buffer) allLaidOut() bool {
	return len(b.rows) > 0 && b.rows[len(b.rows)-1].stop == len(b.text)
}

func (b *Buffer) addRow() {
	r := row{line: 1, startsLine: true}
	if len(b.rows) > 0 {
		above := b.rows[len(b.rows)-1]
		r = row{start: above.stop, line: above.line}
		if above.endsLine {
			r = row{start: b.next(above.stop), line: above.line + 1, startsLine: true}
		}
	}
	lineStop := b.lineStop(r.start)
	r.stop = b.rowStop(r.start, lineStop)
	r.endsLine = r.stop == lineStop
	b.rows = append(b.rows, r)
}

// rowAt finds the last of the rows laid out that starts at or before an offset, or -1.
func (b *Buffer) rowAt(offset int) int {
	return sort.Search(len(b.rows), func(i int) bool { return b.rows[i].start > offset }) - 1
}

// dropRows is for an edit at an offset. A word that it shortens or splits may move up, so the rows just above go too.
func (b *Buffer) dropRows(offset int) { b.rows = b.rows[:max(b.rowAt(offset)-2, 0)] }

// letterBefore is some place, not long before an offset, where a letter starts.
func (b *Buffer) letterBefore(offset int) int {
	start := b.lineStart(offset)
	if i := b.rowAt(offset); i >= 0 {
		return max(start, b.rows[i].start)
	}
	return start
}

func (b *Buffer) rowStop(start, lineStop int) int {
	afterBlank := start
	for c := range b.cells(start, lineStop) {
		if c.column+c.width >= b.width && c.at > start {
			if afterBlank > start {
				return afterBlank
			}
			return c.at
		}
		if b.text[c.at] == ' ' && c.shown == " " {
			afterBlank = c.at + 1
		}
	}
	return lineStop
}

// A cell is one letter as it is drawn.
type cell struct {
	at, column, width int
	shown             string
}

func (b *Buffer) cells(start, stop int) iter.Seq[cell] {
	return func(yield func(cell) bool) {
		for at, column := start, 0; at < stop; {
			letter := letterAt(b.text, at)
			c := cell{at, column, 1, letter}
			switch {
			case letter == "\t":
				c.width = tabStop - column%tabStop
				c.shown = strings.Repeat(" ", c.width)
			case len(letter) > 1 || letter[0] < ' ' || letter[0] > '~':
				c.shown = phrase.Safe(letter)
				c.width = ink.Plain.Of(letter).Width()
			}
			if !yield(c) {
				return
			}
			at, column = at+len(letter), column+c.width
		}
	}
}

// locate finds the cursor's row and column.
func (b *Buffer) locate() (index, column int) {
	index = b.rowAt(b.cursor)
	for c := range b.cells(b.rows[index].start, b.cursor) {
		column = c.column + c.width
	}
	return index, column
}

// MoveByRows takes the cursor down, or up, keeping to its column.
func (b *Buffer) MoveByRows(by int) {
	b.layOut(by)
	index, column := b.locate()
	if b.column != noColumn {
		column = b.column
	}
	index += by
	switch {
	case index < 0:
		b.moveTo(0)
	case index >= len(b.rows):
		b.moveTo(len(b.text))
	default:
		b.moveTo(b.offsetIn(b.rows[index], column))
	}
	b.column = column
}

func (b *Buffer) offsetIn(r row, column int) int {
	for c := range b.cells(r.start, r.stop) {
		if c.column+c.width > column {
			return c.at
		}
	}
	if r.endsLine {
		return r.stop
	}
	return b.previous(r.stop) // the stop itself is on the next row
}

// Draw shows the rows around the cursor, and says where among them it is.
func (b *Buffer) Draw(width, height int) (lines []ink.Line, cursorRow, cursorColumn int) {
	margin := 0
	if b.file {
		margin = numberRoom
	}
	if b.width != width-margin {
		b.rows = nil
	}
	b.width, b.height = width-margin, height
	b.layOut(height)
	index, column := b.locate()
	b.top = max(min(b.top, index, len(b.rows)-height), index-height+1, 0)

	lines = make([]ink.Line, height)
	for i, r := range b.rows[b.top:min(b.top+height, len(b.rows))] {
		number := ink.Gap(margin)
		if b.file && r.startsLine {
			number = ink.Faint.Fmt("%d ", r.line).Right(margin)
		}
		lines[i] = ink.Join(number, b.drawRow(r))
	}
	return lines, index - b.top, margin + column
}

func (b *Buffer) drawRow(r row) ink.Line {
	from, to := b.selection()
	var before, selected, after string
	for c := range b.cells(r.start, r.stop) {
		switch {
		case c.at < from:
			before += c.shown
		case c.at < to:
			selected += c.shown
		default:
			after += c.shown
		}
	}
	if r.endsLine && from <= r.stop && r.stop < to {
		selected += " " // the line end, so that a selected blank line shows
	}
	return ink.Join(ink.Plain.Of(before), ink.Chosen.Of(selected), ink.Plain.Of(after))
}
