package draw

import (
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/pages/views"
	"github.com/nohands/nohands/internal/term/ink"
)

func tokens(t views.Tokens, c ink.Canvas) []ink.Line {
	if t.Price == "" {
		return append(pieces(t, c.Width), ink.Faint.Wrap(t.Count.String(), c.Width)...)
	}
	figures := append(ink.Strong.Wrap(t.Count.String(), c.Width), ink.Faint.Wrap(t.Price, c.Width)...)
	return slices.Concat(figures, []ink.Line{nil}, pieces(t, c.Width))
}

// pieces puts a bar between each token and the next.
func pieces(t views.Tokens, width int) (lines []ink.Line) {
	var line ink.Line
	endLine := func() {
		lines = append(lines, line)
		line = nil
	}
	colour, other := ink.TokenA, ink.TokenB
	for _, piece := range t.Pieces {
		cell := colour.Of(piece.Text)
		colour, other = other, colour
		if piece.Tokens > 1 {
			cell = ink.Join(cell, ink.Warn.Fmt("(%d)", piece.Tokens))
		}
		cell = ink.Join(cell.Clip(width-1), ink.Faint.Of("|"))
		if line.Width()+cell.Width() > width {
			endLine()
		}
		line = ink.Join(line, cell)
		if strings.HasSuffix(piece.Text, "\n") {
			endLine()
		}
	}
	if line != nil {
		endLine()
	}
	return lines
}
