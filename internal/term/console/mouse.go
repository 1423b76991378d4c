package console

import (
	"github.com/nohands/nohands/internal/pages"
	"github.com/nohands/nohands/internal/term/ink"
)

// link remembers what a click is to do, until the next frame.
func (c *Console) link(do func()) ink.Link {
	c.links = append(c.links, do)
	return ink.Link(len(c.links))
}

// Click acts on a link of the last frame. The second half of a double click is
// repeated, and must not choose from a menu that the first half has just opened.
func (c *Console) Click(link ink.Link, repeated bool) {
	p, at := c.current()
	unseen := repeated && p.Menu != nil && !at.clicked
	if link > 0 && int(link) <= len(c.links) && !unseen {
		c.notices = nil
		c.links[link-1]()
	}
}

// clickOption chooses at once. Where that cannot be taken back, it takes a second click.
func (c *Console) clickOption(option int) {
	p, at := c.current()
	again := at.clicked && at.cursor == option
	at.cursor, at.clicked = option, true
	if again || !p.Menu.Confirm {
		c.pick(p.Menu, at)
	}
}

// Wheel scrolls down, or up for a negative number of notches. Where there is
// nothing to scroll, it moves the cursor, and never past the end of a menu.
func (c *Console) Wheel(notches int) {
	const rowsPerNotch = 3
	p, at := c.current()
	switch {
	case at.above+at.below > 0:
		at.scrollBy(notches * rowsPerNotch)
	case p.Menu != nil:
		at.pointAt(max(min(at.cursor+notches, len(p.Menu.Options)-1), 0))
	case p.Field != nil && p.Field.Size == pages.File:
		at.buffer.MoveByRows(notches * rowsPerNotch)
	}
}
