// Package visit holds the screens: the course map, lessons, the stepper, quizzes.
// Each says what is on its page and what its keys do. None knows whether it is
// shown on a full screen or as plain text.
package visit

import (
	"fmt"
	"strings"

	"github.com/nohands/nohands/exercises"
	"github.com/nohands/nohands/internal/course/progress"
	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/term/console"
	"github.com/nohands/nohands/internal/term/ink"
	"github.com/nohands/nohands/lessons"
)

// A UI is the app, with the course and the learner that its screens share.
type UI struct {
	*console.App
	course *lessons.Course
	store  *progress.Store
	can    Capabilities

	// confirmed has a lesson's run with the answers that the learner has given marked as theirs.
	confirmed map[*scenario.Run]*scenario.Run

	drafts       map[string]*exercises.Draft // by exercise and file
	askingToQuit bool
}

// New makes an app with no screen yet. Push one of its screens to start.
func New(course *lessons.Course, can Capabilities) *UI {
	store := can.Store
	u := &UI{App: &console.App{News: store.Notices}, course: course, store: store, can: can}
	u.confirmed, u.drafts = map[*scenario.Run]*scenario.Run{}, map[string]*exercises.Draft{}
	u.BeforeQuit = u.askBeforeQuit
	u.Everywhere = []console.Key{
		console.On("g", "glossary", func() { u.Push(u.glossary()) }),
		console.On("q", "quit", u.Quit),
		console.On("? h", "help", func() { u.Push(u.help()) }),
	}
	return u
}

// open goes down to a screen, and swap goes across to one, if it could be made.
func (u *UI) open(s console.Screen, err error) {
	if !u.Failed(err) {
		u.Push(s)
	}
}

func (u *UI) swap(s console.Screen, err error) {
	if !u.Failed(err) {
		u.Replace(s)
	}
}

// reader shows something long.
func (u *UI) reader(title string, body ink.Block) console.Screen {
	var drawn []ink.Line
	var at ink.Canvas
	kept := func(c ink.Canvas) []ink.Line {
		if c.Height = 0; c != at {
			drawn, at = body(c), c
		}
		return drawn
	}
	return console.Func(func() console.Page {
		return console.Page{Title: title, Body: kept, Keys: []console.Key{console.On("space enter", "close", u.Pop)}}
	})
}

// choose is a screen that is only a menu.
func choose(title string, text ink.Block, options []console.Option) console.Screen {
	return console.Func(func() console.Page {
		return console.Page{Title: title, Text: text, Menu: &console.Menu{Options: options}}
	})
}

// askFor is a screen that is only a field. It stays until submit leaves it.
func (u *UI) askFor(title, question, start string, submit func(string)) console.Screen {
	return console.Func(func() console.Page {
		return console.Page{Title: title, Ask: ink.Markdown(question), Field: u.field(start, 3, submit)}
	})
}

// field takes text that is not blank.
func (u *UI) field(start string, rows int, submit func(string)) *console.Field {
	return &console.Field{Text: start, Rows: rows, Submit: func(text string) {
		if text = strings.TrimSpace(text); text == "" {
			u.Notify("Type something first, or go back.")
			return
		}
		submit(text)
	}}
}

// broken stands in for a page that could not be made.
func broken(title string, err error) console.Page {
	return console.Page{Title: title, Text: ink.Stack(ink.Bad.Para("This cannot be shown."), ink.Plain.Para(err.Error()))}
}

// dots is a place in a row of pages or questions.
func dots(noun string, at, of int) ink.Line {
	line := ink.Faint.Fmt("%s %d of %d", noun, at+1, of)
	if of > 14 {
		return line
	}
	return ink.Join(line, ink.Gap(2), ink.Accent.Repeat("●", at+1), ink.Faint.Repeat("○", of-at-1))
}

func lines(draw ...ink.Block) ink.Block {
	return func(c ink.Canvas) (all []ink.Line) {
		for _, b := range draw {
			all = append(all, b.Draw(c)...)
		}
		return all
	}
}

func duration(minutes int) string {
	if minutes < 90 {
		return fmt.Sprintf("%d min", minutes)
	}
	return fmt.Sprintf("%d h %02d min", minutes/60, minutes%60)
}
