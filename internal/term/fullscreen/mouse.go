package fullscreen

import (
	"time"

	tea "charm.land/bubbletea/v2"
)

// A terminal either reports the mouse or lets it select text. Most select with
// Shift held down, but few people know that. So a drag gives the mouse back to the
// terminal, until the next key.
type mouse struct {
	pressed   *cell
	selecting bool

	last   cell
	lastAt time.Time
}

type cell struct{ row, col int }

// near allows for a hand that slips a little.
func (c cell) near(other cell) bool {
	return c.row == other.row && c.col-other.col <= 1 && other.col-c.col <= 1
}

// A clickMsg is a press and a release in one place. The second of a double click is repeated.
type clickMsg struct {
	cell
	repeated bool
}

const doubleClick = 400 * time.Millisecond

// follow returns a click, if this ends one.
func (m *mouse) follow(msg tea.MouseMsg) (click clickMsg, ok bool) {
	at := cell{msg.Mouse().Y, msg.Mouse().X}
	_, isPress := msg.(tea.MouseClickMsg)
	_, isRelease := msg.(tea.MouseReleaseMsg)
	switch {
	case isPress && msg.Mouse().Button == tea.MouseLeft:
		m.pressed = &at
	case m.pressed == nil:
	case !at.near(*m.pressed):
		*m = mouse{selecting: true}
	case isRelease:
		click = clickMsg{at, at.near(m.last) && time.Since(m.lastAt) < doubleClick}
		*m = mouse{last: at, lastAt: time.Now()}
		return click, true
	}
	return clickMsg{}, false
}

func (m *mouse) mode() tea.MouseMode {
	if m.selecting {
		return tea.MouseModeNone
	}
	return tea.MouseModeCellMotion
}
