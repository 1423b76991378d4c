// Package console is what the full-screen and the plain interface have in common.
//
// A Screen describes its current Page: some text, a stage, a menu, the keys
// that work. This package lays a page out for a window or reads it out as
// linear text, and routes keys and typed lines back. So each screen is written
// once, and whatever can be done in one interface can be done in the other.
package console

import (
	"time"

	"github.com/nohands/nohands/internal/pages/views"
	"github.com/nohands/nohands/internal/term/ink"
)

// A Screen is one level of the interface.
type Screen interface {
	Page() Page
}

// A Func is a Screen with no state of its own.
type Func func() Page

// Page implements Screen.
func (f Func) Page() Page { return f() }

// A Page is what is shown now, from top to bottom.
type Page struct {
	// ID tells pages apart. When it changes, scrolling and the cursor start afresh.
	ID     string
	Title  string
	Corner ink.Line

	Text  ink.Block
	Stage *views.Stage
	// Body is given the height that is left, and may use it or scroll.
	Body ink.Block
	// BodyNeeds is how many of its rows must be seen at once, if not all.
	BodyNeeds int

	Ask   ink.Block
	Menu  *Menu
	Field *Field
	Under ink.Block

	// Keys are in order of importance: the first is the way on.
	Keys  []Key
	Timer *Timer
	// Blank shows nothing at all, for a projector.
	Blank bool
}

// A Menu is a list to choose from.
type Menu struct {
	Options []Option
	Start   int  // where the cursor begins
	Bare    bool // no numbers on a full screen
	// Confirm makes a number only move the cursor, for a choice that cannot be taken back.
	Confirm bool
	// Picked, if set, takes several options in place of each one's Do.
	Picked  func(picks []int)
	InOrder bool // all of them must be picked
}

// An Option is one line of a menu.
type Option struct {
	Heading string // starts a group
	Mark    ink.Line
	Label   ink.Line
	Aside   ink.Line
	About   ink.Block // shown while the cursor is on it
	Do      func()
}

// Choice makes an Option from plain words.
func Choice(label string, do func()) Option { return Option{Label: ink.Plain.Of(label), Do: do} }

// A Field is somewhere to type.
type Field struct {
	// Text is what it starts with. If that changes, so does the field.
	Text string
	// Rows is its height; 0 is one row, and Fill takes all the room.
	Rows int
	// Editor makes Enter start a new line.
	Editor bool
	// Changed is told of each burst of typing, and Submit of Enter. Refresh comes
	// before a burst, as the last chance to change Text. Any of them may be nil.
	Changed, Submit func(text string)
	Refresh         func()
}

// Fill is a Field's height when it should take all the room.
const Fill = -1

// A Key is something that the learner can do.
type Key struct {
	// Names are the keys that do it. The footer shows the first, and the plain
	// interface uses the first that is a single character.
	Names []string
	Label string // empty to keep it out of the footer
	Do    func()
}

// On makes a Key. Names are separated by blanks.
func On(names, label string, do func()) Key { return Key{splitNames(names), label, do} }

// A Timer acts after a while, unless a key comes first.
type Timer struct {
	After time.Duration
	Do    func()
}
