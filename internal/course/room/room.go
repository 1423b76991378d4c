// Package room is a workshop's attendees, on their own phones: who has joined, what they
// are asked now, and what they have answered. Each change is written to a journal before it counts.
//
// A phone sends only a name and numbers. Nothing here runs what it sends, or opens what it names.
package room

import (
	"crypto/rand"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/nohands/nohands/internal/course/workshop"
	"github.com/nohands/nohands/internal/lib/jsontext"
)

// A Room is safe for concurrent use.
type Room struct {
	title, plan string
	slides      []slide
	journals    Journals

	mu      sync.Mutex
	name    string
	journal Journal
	roll    *Roll
	show    workshop.Show
	changed chan struct{}
	trouble error // of the latest write
}

// A slide is what phones may know of a page. It has none of the presenter's notes.
type slide struct {
	id, code, title, text string
	ballots               []workshop.Ballot
	handsOn               bool
	exercise              string
}

// Open opens the room that a show names, or a new one if it names none.
func Open(plan *workshop.Plan, last workshop.Show, journals Journals) (*Room, error) {
	r := &Room{title: plan.Title, plan: plan.ID, journals: journals, changed: make(chan struct{})}
	for i, page := range plan.Pages {
		s := slide{id: page.ID, code: plan.Code(i), title: page.Title, handsOn: page.HandsOn, exercise: page.Exercise}
		if sheet, err := page.Fill(); err == nil { // the projector shows why a page is broken
			s.text = sheet.Text
			s.ballots, _ = plan.Ballots(sheet)
		}
		r.slides = append(r.slides, s)
	}
	if last.Room == "" {
		return r, r.Renew()
	}
	r.show = last.Clone()
	return r, r.open(last.Room, newCode())
}

// Renew starts another room in its place, with another code. The old one's journal is kept.
func (r *Room) Renew() error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.roll != nil && len(r.roll.people)+len(r.roll.Hands) == 0 {
		return nil // it is as good as new, and its code may be on the wall already
	}
	code := newCode()
	err := r.open(fmt.Sprintf("%s-%s-%s", r.plan, time.Now().Format(time.DateOnly), code), code)
	if err == nil {
		r.show = workshop.Show{}
		r.announce()
	}
	return err
}

func (r *Room) open(name, codeIfNew string) error {
	journal, text, err := r.journals.OpenJournal(name)
	if err != nil {
		return err
	}
	if text == "" {
		text = jsontext.Compact(head{version, r.plan, codeIfNew}) + "\n"
		err = journal.Append(text)
	}
	var roll *Roll
	if err == nil {
		roll, err = Read(text)
	}
	if err != nil {
		_ = journal.Close() // the first error is the one to tell
		return fmt.Errorf("%s: %w", journal.Path(), err)
	}
	if r.journal != nil {
		_ = r.journal.Close() // all that it was given is written
	}
	r.name, r.journal, r.roll = name, journal, roll
	return nil
}

// Close closes the journal.
func (r *Room) Close() error {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.journal.Close()
}

// CodeLength is that of a room's code.
const CodeLength = 6

// newCode has no vowels, so it spells nothing, and nothing that can be mistaken for something else.
func newCode() string {
	const alphabet = "CDFHJKMNPRTVWX3467"
	code := make([]byte, 0, CodeLength)
	for len(code) < CodeLength {
		letter := rand.Text()[0]
		if strings.IndexByte(alphabet, letter) >= 0 {
			code = append(code, letter)
		}
	}
	return string(code)
}

// A Door is how a room is found again.
type Door struct {
	// Name is for a [workshop.Show], Code for the attendees, and Path for `class`.
	Name, Code, Path string
}

// Door changes when the room is renewed.
func (r *Room) Door() Door {
	r.mu.Lock()
	defer r.mu.Unlock()
	return Door{r.name, r.roll.Code, r.journal.Path()}
}

// Follow puts the phones on the presenter's page.
func (r *Room) Follow(show workshop.Show) {
	_ = r.change(func() error { // Trouble has the error
		if r.show.Page != show.Page || !reflect.DeepEqual(r.show.Stages, show.Stages) {
			r.announce()
		}
		r.show = show.Clone()
		if len(show.Hands) == 0 || reflect.DeepEqual(show.Hands, r.roll.Hands) {
			return nil
		}
		return r.write(entry{Hands: r.show.Hands})
	})
}

// Changed is closed when the presenter next changes what phones show.
func (r *Room) Changed() <-chan struct{} {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.changed
}

func (r *Room) announce() {
	close(r.changed)
	r.changed = make(chan struct{})
}

// change returns once what do wrote is on the disk. Others can write meanwhile, and share the wait.
func (r *Room) change(do func() error) error {
	r.mu.Lock()
	journal := r.journal
	err := do()
	r.mu.Unlock()
	if err != nil {
		return err
	}
	if err := journal.Sync(); err != nil {
		r.mu.Lock()
		defer r.mu.Unlock()
		r.trouble = err
		return ErrNotSaved
	}
	return nil
}

func (r *Room) write(e entry) error {
	if e.At.IsZero() {
		e.At = now()
	}
	r.trouble = r.journal.Append(jsontext.Compact(e) + "\n")
	if r.trouble != nil {
		return ErrNotSaved
	}
	r.roll.apply(e)
	return nil
}

func now() time.Time { return time.Now().UTC().Truncate(time.Millisecond) }

// Trouble is why answers cannot be saved, if they cannot.
func (r *Room) Trouble() error {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.trouble
}

// A Turnout parts the people in a room by whether they have done something. Both are labels.
type Turnout struct{ Done, Waiting []string }

// People is how many have joined.
func (t Turnout) People() int { return len(t.Done) + len(t.Waiting) }

func (r *Room) turnout(done func(*person) bool) (t Turnout) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, p := range r.roll.people {
		if done(p) {
			t.Done = append(t.Done, p.label)
		} else {
			t.Waiting = append(t.Waiting, p.label)
		}
	}
	return t
}

// Answered is who has answered every one of some ballots. With none, that is everyone.
func (r *Room) Answered(ballots ...workshop.Ballot) Turnout {
	return r.turnout(func(p *person) bool {
		return !slices.ContainsFunc(ballots, func(b workshop.Ballot) bool {
			_, ok := p.pick(b.ID)
			return !ok
		})
	})
}

// People is how many have joined.
func (r *Room) People() int {
	r.mu.Lock()
	defer r.mu.Unlock()
	return len(r.roll.people)
}

// HandedIn is who has.
func (r *Room) HandedIn() Turnout { return r.turnout(func(p *person) bool { return p.handedIn }) }

// Votes counts those for each option of a ballot.
func (r *Room) Votes(ballot string, options int) []int {
	r.mu.Lock()
	defer r.mu.Unlock()
	votes := make([]int, options)
	for _, p := range r.roll.people {
		if e, ok := p.pick(ballot); ok && e.Pick.Option >= 0 && e.Pick.Option < options { // the plan may have been edited
			votes[e.Pick.Option]++
		}
	}
	return votes
}
