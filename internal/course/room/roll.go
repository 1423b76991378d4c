package room

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/nohands/nohands/internal/course/progress"
	"github.com/nohands/nohands/internal/lib/phrase"
)

// A Roll is who has joined a room and what they have answered: all that its journal says.
type Roll struct {
	head
	// Hands are the presenter's own tallies, by ballot.
	Hands map[string][]int

	seats   []*seat // counted from 1
	people  []*person
	current map[string]*seat // by device
}

// A seat is one person on one device. It is shown only its own picks, since anyone can claim a name.
type seat struct {
	number  int
	device  string
	person  *person
	picks   map[string]entry // by ballot
	entries int
}

type person struct {
	name string
	// label tells namesakes apart.
	label    string
	joined   time.Time
	seats    []*seat
	handedIn bool
	passed   map[string]progress.Exercise
}

func newRoll() *Roll { return &Roll{current: map[string]*seat{}} }

func (r *Roll) seat(number int) *seat {
	if number < 1 || number > len(r.seats) {
		return nil
	}
	return r.seats[number-1]
}

func (r *Roll) fits(e entry) bool {
	if e.Join != nil {
		return e.Seat > len(r.seats) && e.Seat <= maxSeats && (e.Join.Same == 0 || r.seat(e.Join.Same) != nil)
	}
	return e.Seat == 0 && e.Hands != nil || r.seat(e.Seat) != nil
}

func (r *Roll) apply(e entry) {
	if e.Join != nil {
		r.addSeat(e)
	}
	s := r.seat(e.Seat)
	if s == nil {
		r.Hands = e.Hands
		return
	}
	s.entries++
	switch {
	case e.Leave:
		delete(r.current, s.device)
	case e.Pick != nil:
		s.picks[e.Pick.Ballot] = e
	case e.HandIn != nil:
		s.person.handedIn = true
		for _, id := range e.HandIn.Passed {
			s.person.passed[id] = progress.Exercise{Tried: e.At, Passed: e.At}
		}
	}
}

func (r *Roll) addSeat(e entry) {
	s := &seat{number: e.Seat, device: e.Join.Device, picks: map[string]entry{}}
	if earlier := r.seat(e.Join.Same); earlier != nil {
		s.person = earlier.person
	} else {
		name := e.Join.Name
		s.person = &person{name: name, label: name, joined: e.At, passed: map[string]progress.Exercise{}}
		if n := len(r.called(name)); n > 0 {
			s.person.label = fmt.Sprintf("%s (%d)", name, n+1)
		}
		r.people = append(r.people, s.person)
	}
	s.person.seats = append(s.person.seats, s)
	r.seats = append(r.seats, make([]*seat, e.Seat-len(r.seats))...) // a damaged line may have been taken out
	r.seats[e.Seat-1], r.current[s.device] = s, s
}

func (r *Roll) called(name string) []*person {
	name = phrase.Folded(name)
	return slices.DeleteFunc(slices.Clone(r.people), func(p *person) bool { return phrase.Folded(p.name) != name })
}

// pick is that of the first device on which they made one. So nobody can change another's by claiming their name.
func (p *person) pick(ballot string) (e entry, ok bool) {
	for _, s := range p.seats {
		if e, ok := s.picks[ballot]; ok {
			return e, true
		}
	}
	return e, false
}

// An Attendee is one person's part of a roll.
type Attendee struct {
	// Label is their name, with a number if someone had it already.
	Label    string
	Record   *progress.Record
	Devices  int
	HandedIn bool
}

// Attendees are in the order in which they joined.
func (r *Roll) Attendees() (all []Attendee) {
	for i, p := range r.people {
		record := progress.NewRecord(p.name)
		record.Learner, record.Exercises = fmt.Sprintf("%s-%d", r.Code, i+1), maps.Clone(p.passed)
		for _, s := range p.seats {
			for ballot, e := range s.picks {
				if first, _ := p.pick(ballot); first.Seat == s.number && e.Pick.Answer != nil {
					record.Answers = append(record.Answers, *e.Pick.Answer)
				}
			}
		}
		slices.SortFunc(record.Answers, func(a, b progress.Answer) int {
			return cmp.Or(a.At.Compare(b.At), cmp.Compare(a.ID, b.ID))
		})
		all = append(all, Attendee{p.label, record, len(p.seats), p.handedIn})
	}
	return all
}
