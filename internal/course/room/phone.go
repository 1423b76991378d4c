package room

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/nohands/nohands/internal/course/progress"
	"github.com/nohands/nohands/internal/course/workshop"
	"github.com/nohands/nohands/internal/lib/phrase"
)

// This file has all that a phone can do.

// The limits keep a journal small, whatever phones send.
const (
	maxPeople  = 300
	maxDevices = 8 // for one person
	maxSeats   = maxPeople * maxDevices
	maxEntries = 400 // from one seat
)

// ErrNotSaved is the only refusal after which a phone should try again.
var ErrNotSaved = errors.New("the presenter's computer cannot save just now")

// A Device is known by a secret that only it has.
type Device string

func (d Device) hash() string { return fmt.Sprintf("%x", sha256.Sum256([]byte(d)))[:24] }

// Knows reports whether a device has joined.
func (r *Room) Knows(d Device) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.roll.current[d.hash()] != nil
}

// A Claim says which of those who have a name is joining. It is their number among [Namesakes], from 1.
type Claim int

// The claims that name nobody.
const (
	NotAsked    Claim = 0
	SomeoneElse Claim = -1
)

// Namesakes refuses a name until its owner has said whether they are one of these.
type Namesakes []Namesake

// A Namesake is someone who has joined.
type Namesake struct {
	Label  string
	Joined time.Time
}

func (Namesakes) Error() string { return "someone of that name has joined already" }

// Join gives a device a seat, unless it has one.
func (r *Room) Join(d Device, typed string, claim Claim) error {
	name, err := progress.TidyName(typed)
	if err != nil {
		return err
	}
	if !strings.ContainsFunc(name, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }) {
		return errors.New("type your name, with at least one letter or digit")
	}
	return r.change(func() error {
		if r.roll.current[d.hash()] != nil {
			return nil // the reply to its first try was lost
		}
		same, err := r.roll.claimed(name, claim)
		if err != nil {
			return err
		}
		return r.write(entry{Seat: len(r.roll.seats) + 1, Join: &joining{name, d.hash(), same}})
	})
}

// claimed gives the first seat of the person who is joining again, or 0 for a newcomer.
func (r *Roll) claimed(name string, claim Claim) (seat int, err error) {
	others := r.called(name)
	switch {
	case claim > 0 && int(claim) <= len(others):
		if seats := others[claim-1].seats; len(seats) < maxDevices {
			return seats[0].number, nil
		}
		return 0, fmt.Errorf("that is over the limit of %d devices for one person: go back to one of them", maxDevices)
	case claim != SomeoneElse && len(others) > 0:
		var ask Namesakes
		for _, p := range others {
			ask = append(ask, Namesake{p.label, p.joined})
		}
		return 0, ask
	case len(r.people) >= maxPeople:
		return 0, fmt.Errorf("the room is at its limit of %d people: share a neighbour's phone", maxPeople)
	}
	return 0, nil
}

// as changes something for a seat that is, or was, on a device. An answer may be resent after its owner has left.
func (r *Room) as(d Device, number int, do func(*seat) error) error {
	return r.change(func() error {
		s := r.roll.seat(number)
		switch {
		case s == nil || s.device != d.hash():
			return errors.New("this device has not joined: give your name first")
		case s.entries >= maxEntries:
			return fmt.Errorf("that is over the limit of %d answers from one device", maxEntries)
		}
		return do(s)
	})
}

// Leave frees a device for someone else. What its owner has answered is kept.
func (r *Room) Leave(d Device, number int) error {
	return r.as(d, number, func(s *seat) error {
		if r.roll.current[s.device] != s {
			return nil
		}
		return r.write(entry{Seat: s.number, Leave: true})
	})
}

// Pick answers a ballot, or changes the answer while it is open. A phone numbers
// its turns, so one that is resent counts once, and cannot undo a later one.
func (r *Room) Pick(d Device, number int, ballot string, option int, turn int64) error {
	return r.as(d, number, func(s *seat) error {
		before, has := s.picks[ballot]
		if has && (turn < before.Pick.Turn || option == before.Pick.Option && turn == before.Pick.Turn) {
			return nil
		}
		b, ok := r.ballot(ballot)
		switch {
		case !ok || r.show.Stages[ballot] == "" || option < 0 || option >= len(b.Options):
			return errors.New("that is not something that the room has been asked")
		case r.show.Stages[ballot].TakesVotes():
		case has && option == before.Pick.Option:
			return nil
		default:
			return errors.New("that came after the answer was shown, so it does not count")
		}
		e := entry{At: now(), Seat: s.number, Pick: &pick{Ballot: ballot, Option: option, Turn: turn}}
		if b.Question != nil {
			a := b.Answer(option)
			a.ID, a.At = fmt.Sprintf("%s-%d-%s", r.roll.Code, s.number, ballot), e.At
			e.Pick.Answer = &a
		}
		return r.write(e)
	})
}

func (r *Room) ballot(id string) (workshop.Ballot, bool) {
	for _, s := range r.slides {
		if i := slices.IndexFunc(s.ballots, func(b workshop.Ballot) bool { return b.ID == id }); i >= 0 {
			return s.ballots[i], true
		}
	}
	return workshop.Ballot{}, false
}

// HandIn takes the record that the phone's own simulator has kept, or "". Only the plan's exercises are read from it.
func (r *Room) HandIn(d Device, number int, record string) error {
	passed := []string{}
	if record != "" {
		theirs, err := progress.Parse(record)
		if err != nil {
			return fmt.Errorf("your hands-on results cannot be read (%s), but your answers are saved", phrase.Brief(err.Error(), 80))
		}
		for _, s := range r.slides {
			if s.exercise != "" && !theirs.Exercises[s.exercise].Passed.IsZero() {
				passed = append(passed, s.exercise)
			}
		}
	}
	return r.as(d, number, func(s *seat) error {
		isNew := slices.ContainsFunc(passed, func(id string) bool { return s.person.passed[id].Passed.IsZero() })
		if s.person.handedIn && !isNew {
			return nil
		}
		return r.write(entry{Seat: s.number, HandIn: &handIn{passed}})
	})
}
