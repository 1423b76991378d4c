package visit

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"hash/fnv"
	"maps"
	"slices"
	"time"

	"github.com/nohands/nohands/exercises"
	"github.com/nohands/nohands/internal/course/progress"
	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/internal/pages"
)

// A Trail leads back to a page, in a later visit. Screens are not stored: as a run
// is a function of its inputs, a screen is one of its address and the actions since.
type Trail struct {
	Legs []leg
	// The learner's record keeps neither their guesses in a workshop, nor the code of their page.
	Guesses map[string]string `json:",omitempty"`
	Code    string            `json:",omitempty"`
	// Latest is the learner's place in the lessons, by their record.
	Latest string
}

// A leg is a screen that an address opens, and all that was done on it and on those that it led to.
type leg struct {
	Address string
	Depth   int
	Moves   []move    `json:",omitempty"`
	Before  *snapshot `json:",omitempty"`

	bytes int // of its moves, roughly
}

// A move is an action, with the mark of the page that it was taken on.
type move struct {
	On    string
	Do    pages.ActionID
	Text  string `json:",omitempty"`
	Picks []int  `json:",omitempty"`
}

// A snapshot is the record as it was. Answers are only ever added, so their number is enough.
type snapshot struct {
	At      time.Time
	Record  json.RawMessage
	Answers int
}

// Past maxLeg bytes a leg takes no more moves, and leads to where the learner was by then.
const maxLeg, bytesPerMove = 384 << 10, 100

// Mark tells a page from those on which the same action would mean something else.
func Mark(p pages.Page) string {
	h := fnv.New32a()
	fmt.Fprint(h, p.Address, p.Title, p.Corner.Place, p.Ask, len(p.Dials), p.Field != nil)
	if p.Stage != nil {
		fmt.Fprint(h, p.Stage.Step)
	}
	if p.Menu != nil {
		for _, o := range p.Menu.Options {
			fmt.Fprint(h, o.Label)
		}
	}
	return fmt.Sprintf("%x", h.Sum32())
}

// Trail leads to the current page.
func (v *Visit) Trail() Trail {
	return Trail{Legs: slices.Clone(v.legs), Guesses: maps.Clone(v.planGuesses), Code: v.workshopCode, Latest: v.latestPlace()}
}

func (v *Visit) latestPlace() string {
	id := v.store.Record.LastLesson()
	return joinAddress(id, v.store.Record.Lessons[id].Page)
}

// HasMovedOn reports whether the learner has gone on with the lessons elsewhere, since a trail was left.
func (v *Visit) HasMovedOn(t Trail) bool { return t.Latest != v.latestPlace() }

// nextLeg is the latest leg as it would be after an action, which is about to be taken.
func (v *Visit) nextLeg(in pages.Input) *leg {
	if len(v.legs) == 0 {
		return nil
	}
	l := v.legs[len(v.legs)-1]
	if l.Before == nil {
		past := *v.store.Record
		past.Answers = nil
		l.Before = &snapshot{v.store.Now(), jsontext.Raw(past), len(v.store.Record.Answers)}
	}
	if l.bytes > maxLeg {
		return &l
	}
	m := move{Mark(v.shown.Page), in.Action, in.Text, in.Picks}
	if last := len(l.Moves) - 1; last >= 0 && m.undoes(l.Moves[last]) {
		l.bytes -= bytesPerMove + len(l.Moves[last].Text)
		m.On, l.Moves = l.Moves[last].On, slices.Clip(l.Moves[:last])
	}
	l.Moves = append(l.Moves, m)
	l.bytes += bytesPerMove + len(m.Text)
	return &l
}

// undoes reports whether a move leaves nothing of the one before.
func (m move) undoes(last move) bool {
	sameDial := m.Do == pages.SetDial && last.Do == pages.SetDial && len(m.Picks) > 0 && m.Picks[0] == last.Picks[0]
	return sameDial || m.Do == pages.Type && last.Do == pages.Type
}

// extendTrail starts a leg if an address is enough to reach a page, and ends those whose screens have closed.
func (v *Visit) extendTrail(p *page, moved *leg, isNew bool) {
	starts := p.Address != "" && (isNew || p.asOpened)
	if moved != nil && !starts { // a move that opens a leg is not part of the one before
		v.legs[len(v.legs)-1] = *moved
	}
	v.legs = slices.DeleteFunc(v.legs, func(l leg) bool { return l.Depth > p.Depth || starts && l.Depth == p.Depth })
	if starts {
		v.legs = append(v.legs, leg{Address: p.Address, Depth: p.Depth})
	}
	if p.Address == "" && len(v.legs) > 0 {
		p.Address = v.legs[len(v.legs)-1].Address
	}
}

// Retrace leaves every screen for the one that a trail leads to. If the course has
// changed since, it stops at the last page that is as it was.
func (v *Visit) Retrace(ctx context.Context, t Trail) {
	for page, words := range t.Guesses {
		if v.planGuesses[page] == "" {
			v.planGuesses[page] = words
		}
	}
	v.workshopCode = cmp.Or(v.workshopCode, t.Code)
	_ = v.Go(MapAddress) // the map always opens
	news := v.shown.Notices
	for _, l := range t.Legs {
		if !v.retraceLeg(ctx, l) {
			break
		}
	}
	if len(v.stack) == 0 {
		_ = v.Go(MapAddress)
	}
	v.notices = news
	v.show() // by the real record
}

// retraceLeg takes each move again on a copy of the record as it was, so that nothing counts twice.
func (v *Visit) retraceLeg(ctx context.Context, l leg) (whole bool) {
	if len(l.Moves) > 0 {
		past, err := l.Before.store(v.store.Record)
		if err != nil {
			return false
		}
		defer v.rehearseOn(past)()
	}
	s, err := v.screenAt(l.Address)
	if err != nil {
		return false
	}
	v.stack = v.stack[:max(min(l.Depth, len(v.stack)), 0)]
	v.push(s)
	v.show()
	for _, m := range l.Moves {
		in := pages.Input{Revision: v.shown.Revision, Action: m.Do, Text: m.Text, Picks: m.Picks}
		if m.On != Mark(v.shown.Page) || v.Do(ctx, in) != nil {
			return false
		}
	}
	return true
}

// rehearseOn swaps the store, and keeps the learner's own program from being run unasked.
func (v *Visit) rehearseOn(past *progress.Store) (restore func()) {
	store, can := v.store, v.can
	v.store = past
	if can.RunProgram != nil {
		v.can.RunProgram = func(context.Context, *exercises.Exercise, exercises.Files) exercises.Verdict {
			return exercises.Verdict{Interrupted: true}
		}
	}
	return func() { v.store, v.can = store, can }
}

func (s *snapshot) store(now *progress.Record) (*progress.Store, error) {
	if s == nil {
		s = new(snapshot)
	}
	record, err := progress.Parse(string(s.Record))
	if err != nil {
		return nil, err
	}
	record.Answers = slices.Clone(now.Answers[:max(min(s.Answers, len(now.Answers)), 0)])
	store := progress.InMemory()
	store.Record, store.Now = record, func() time.Time { return s.At }
	return store, nil
}
