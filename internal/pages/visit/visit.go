// Package visit decides what each page holds and what each action does: the course
// map, lessons, the stepper, quizzes, exercises and presentations. It has a file
// for each screen. None knows of keys or cells, or touches a file or a process.
package visit

import (
	"context"
	"fmt"
	"slices"

	"github.com/nohands/nohands/exercises"
	"github.com/nohands/nohands/internal/course/progress"
	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/pages"
	"github.com/nohands/nohands/internal/pages/tone"
	"github.com/nohands/nohands/lessons"
)

// A Visit is a stack of screens. It implements [pages.Visit], and is not safe for concurrent use.
type Visit struct {
	course *lessons.Course
	store  *progress.Store
	can    Capabilities

	stack   []level
	opened  int // counts screens, to tell them apart
	shown   *page
	notices []pages.Text
	ctx     context.Context // of the action in progress

	// confirmed has a lesson's run with the answers that the learner has given marked as theirs.
	confirmed map[*scenario.Run]*scenario.Run
	// drafts are by exercise and file. They outlive their screens, so that leaving loses nothing.
	drafts       map[string]*exercises.Draft
	askingToQuit bool
	// planGuesses are by plan and page.
	planGuesses map[string]string
	// workshopCode is that of the plan's page that was last open, until the plan is finished.
	workshopCode string

	legs   []leg
	newest int // the number of the last screen that had been opened when a page was shown
}

// A Screen says what is on its page. That must change nothing: only actions do.
type Screen interface{ page() *page }

// A screenFunc is a screen with no state of its own.
type screenFunc func() *page

func (f screenFunc) page() *page { return f() }

type level struct {
	screen Screen
	number int
}

// An Opening is a screen at which a visit can start.
type Opening func(*Visit) (Screen, error)

// Start opens some screens, each on top of the last.
func Start(course *lessons.Course, can Capabilities, openings ...Opening) (*Visit, error) {
	v := &Visit{
		course: course, store: can.Store, can: can, shown: new(page),
		confirmed: map[*scenario.Run]*scenario.Run{}, drafts: map[string]*exercises.Draft{},
		planGuesses: map[string]string{},
	}
	for _, opening := range openings {
		s, err := opening(v)
		if err != nil {
			return nil, err
		}
		v.push(s)
	}
	v.show()
	return v, nil
}

// Page implements [pages.Visit].
func (v *Visit) Page() pages.Page { return v.shown.Page }

// Do implements [pages.Visit].
func (v *Visit) Do(ctx context.Context, in pages.Input) error {
	if in.Revision != v.shown.Revision {
		return pages.ErrStale
	}
	handle, offered := v.shown.handlers[in.Action]
	if !offered {
		return fmt.Errorf("this page has no action %q", phrase.Brief(string(in.Action), 40))
	}
	v.ctx = ctx
	moved := v.nextLeg(in)
	if err := handle(in); err != nil {
		return err
	}
	v.showAfter(moved)
	return nil
}

// Refresh makes the page again, after the record has been changed from outside.
func (v *Visit) Refresh() { v.show() }

// A saver has something to keep after each action.
type saver interface{ save() }

func (v *Visit) show() { v.showAfter(nil) }

// showAfter makes the page. If that follows an action, moved is the trail's last leg with the action in it.
func (v *Visit) showAfter(moved *leg) {
	p := &page{Page: pages.Page{Done: true}}
	if len(v.stack) > 0 {
		top := v.stack[len(v.stack)-1]
		if s, ok := top.screen.(saver); ok {
			s.save()
		}
		p = top.screen.page()
		p.Screen, p.Depth = top.number, len(v.stack)-1
		v.extendTrail(p, moved, top.number > v.newest)
		v.newest = v.opened
		v.addCommonActions(p)
		for _, text := range v.store.Notices() {
			v.notify(text)
		}
	}
	p.Revision = v.shown.Revision + 1
	p.Notices, v.notices = v.notices, nil
	v.shown = p
}

func (v *Visit) addCommonActions(p *page) {
	hasWayOut := slices.ContainsFunc([]pages.ActionID{pages.Leave, pages.NotYet, pages.Return, pages.Wake}, p.Offers)
	if !hasWayOut && (len(v.stack) > 1 || p.Field != nil) {
		p.offer(pages.Leave, "leave", v.pop)
	}
	p.offerEverywhere(pages.Glossary, "glossary", func() { v.push(v.glossary()) })
	p.offerEverywhere(pages.Quit, "quit", v.quit)
	p.offerEverywhere(pages.Help, "help", v.toggleHelp)
}

// push goes down a level.
func (v *Visit) push(s Screen) {
	v.opened++
	v.stack = append(v.stack, level{s, v.opened})
}

// pop goes up a level. From the top, that is the end.
func (v *Visit) pop() { v.stack = v.stack[:max(len(v.stack)-1, 0)] }

// replace swaps the current screen for another.
func (v *Visit) replace(s Screen) {
	v.pop()
	v.push(s)
}

// open is push, and swap is replace, for a screen that may fail to be made.
func (v *Visit) open(opening Opening) {
	if s, err := opening(v); !v.failed(err) {
		v.push(s)
	}
}

func (v *Visit) swap(opening Opening) {
	if s, err := opening(v); !v.failed(err) {
		v.replace(s)
	}
}

func (v *Visit) notify(words string) { v.notices = append(v.notices, pages.Say(tone.Warn, words)) }

// failed shows an error, if there is one, and reports whether there was.
func (v *Visit) failed(err error) bool {
	if err != nil {
		v.notices = append(v.notices, pages.Say(tone.Bad, err.Error()))
	}
	return err != nil
}
