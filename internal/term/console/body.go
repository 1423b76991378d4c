package console

import (
	"slices"

	"github.com/nohands/nohands/internal/pages"
	"github.com/nohands/nohands/internal/pages/views"
	"github.com/nohands/nohands/internal/term/draw"
	"github.com/nohands/nohands/internal/term/ink"
)

// A body is drawn once for a width, since it can be long and is drawn at every scroll.
type body struct {
	blocks pages.Blocks
	canvas ink.Canvas
	lines  []ink.Line
}

func (b *body) draw(c ink.Canvas) []ink.Line {
	if !b.isComparison() {
		c.Height = 0
	}
	if c != b.canvas {
		b.canvas = c
		b.lines = draw.Blocks(b.blocks...).Draw(c)
	}
	return b.lines
}

// isComparison picks out the one kind of body that fits itself to a height.
func (b *body) isComparison() bool {
	return slices.ContainsFunc(b.blocks, func(block pages.Block) bool {
		_, ok := block.(views.Comparison)
		return ok
	})
}

// needs is how many of its rows must be seen at once. A comparison always counts
// the same, so that an author has the same room however many goals a scenario has.
func (b *body) needs() int {
	const comparison = 9
	if b.isComparison() {
		return min(len(b.lines), comparison)
	}
	return len(b.lines)
}
