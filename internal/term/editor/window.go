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
	number      int // of the line, or 0 if the row goes on from the one above
	endsLine    bool
}

// rows wraps the text at blanks, keeping the last cell of each row for the cursor.
func (b *Buffer) rows() (rows []row) {
	for start, number := 0, 1; ; number++ {
		stop := b.lineStop(start)
		r := row{start: start, number: number}
		for !r.endsLine {
			r.stop = b.rowStop(r.start, stop)
			r.endsLine = r.stop == stop
			rows = append(rows, r)
			if !r.endsLine {
				r = row{start: r.stop}
			}
		}
		if stop == len(b.text) {
			return rows
		}
		start = b.next(stop)
	}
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
func (b *Buffer) locate(rows []row) (index, column int) {
	index = sort.Search(len(rows), func(i int) bool { return rows[i].start > b.cursor }) - 1
	for c := range b.cells(rows[index].start, b.cursor) {
		column = c.column + c.width
	}
	return index, column
}

// MoveByRows takes the cursor down, or up, keeping to its column.
func (b *Buffer) MoveByRows(by int) {
	rows := b.rows()
	index, column := b.locate(rows)
	if b.column != noColumn {
		column = b.column
	}
	index += by
	switch {
	case index < 0:
		b.moveTo(0)
	case index >= len(rows):
		b.moveTo(len(b.text))
	default:
		b.moveTo(b.offsetIn(rows[index], column))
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
	b.width, b.height = width-margin, height
	rows := b.rows()
	index, column := b.locate(rows)
	b.top = max(min(b.top, index, len(rows)-height), index-height+1, 0)

	lines = make([]ink.Line, height)
	for i, r := range rows[b.top:min(b.top+height, len(rows))] {
		number := ink.Gap(margin)
		if b.file && r.number > 0 {
			number = ink.Faint.Fmt("%d ", r.number).Right(margin)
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
