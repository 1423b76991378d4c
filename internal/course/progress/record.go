// Package progress keeps what a learner has done. Everything is stored by id,
// so lessons can be reordered, and any two records merge without loss.
package progress

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/internal/lib/phrase"
)

// Version is the version of the saved form of a Record.
const Version = 1

// A Record is one learner's progress.
type Record struct {
	Version int `json:"nohands_progress"`
	// Learner is random. It lets an instructor count two exports of one record once.
	Learner     string              `json:"learner"`
	Name        string              `json:"name,omitempty"`
	Route       string              `json:"route,omitempty"`
	Lessons     map[string]Lesson   `json:"lessons"`
	Exercises   map[string]Exercise `json:"exercises"`
	Answers     []Answer            `json:"answers"`
	Challenges  map[string]Best     `json:"challenges,omitempty"`
	Predictions Predictions         `json:"predictions,omitzero"`
}

// A Lesson is the learner's place in one.
type Lesson struct {
	Page string    `json:"page,omitempty"`
	Seen time.Time `json:"seen"`
	// Read is when its quiz was first taken, and Finished when that was first passed.
	Read     time.Time `json:"read,omitzero"`
	Finished time.Time `json:"finished,omitzero"`
	// Guesses holds the words of each prediction, by page.
	Guesses map[string]string `json:"guesses,omitempty"`
}

// An Exercise is how far the learner has got with one.
type Exercise struct {
	Tried  time.Time `json:"tried,omitzero"`
	Passed time.Time `json:"passed,omitzero"`
	Hints  int       `json:"hints,omitempty"`
}

// An Answer is one attempt at one question. Answers are only ever added.
type Answer struct {
	ID       string    `json:"id"`
	At       time.Time `json:"at"`
	Question string    `json:"question"`
	During   Occasion  `json:"during"`
	Right    bool      `json:"right"`
	// Held are the misconceptions that a wrong answer showed, and Cleared those
	// that a right one passed over.
	Held    []string `json:"held,omitempty"`
	Cleared []string `json:"cleared,omitempty"`
}

// An Occasion is why a question was asked.
type Occasion string

// The occasions. Before and After are the two ends of a workshop.
const (
	InLesson  Occasion = "lesson"
	Placement Occasion = "placement"
	Final     Occasion = "final"
	Review    Occasion = "review"
	Before    Occasion = "before"
	After     Occasion = "after"
)

func newID() string { return rand.Text()[:16] }

// NewRecord is that of a learner who has done nothing yet.
func NewRecord(name string) *Record {
	return &Record{
		Version: Version, Learner: newID(), Name: name,
		Lessons: map[string]Lesson{}, Exercises: map[string]Exercise{}, Answers: []Answer{},
		Challenges: map[string]Best{},
	}
}

// ErrNewer marks a record that a later release wrote.
var ErrNewer = errors.New("it was written by a newer nohands")

// Parse reads a saved or exported record.
func Parse(text string) (*Record, error) {
	var head struct {
		Version int `json:"nohands_progress"`
	}
	if err := jsontext.Decode(text, &head); err != nil {
		return nil, err
	}
	switch {
	case head.Version > Version:
		return nil, fmt.Errorf("%w (format %d; this one reads up to %d)", ErrNewer, head.Version, Version)
	case head.Version < 1:
		return nil, errors.New("it is not a nohands progress file")
	}
	r := &Record{}
	err := jsontext.Decode(text, r)
	if bad, ok := errors.AsType[*time.ParseError](err); ok {
		return nil, badDate(bad.Value)
	}
	if err := cmp.Or(err, r.checkDates()); err != nil {
		return nil, err
	}
	// Going through Merge sorts the answers and fills in what is missing.
	whole := NewRecord(r.Name)
	whole.Learner = r.Learner
	whole.Merge(r)
	return whole, nil
}

// Text is the record as it is saved and exported.
func (r *Record) Text() (string, error) {
	text, err := jsontext.EncodeIndented(r)
	if err != nil {
		return "", err
	}
	return jsontext.ForTerminal(text) + "\n", nil
}

// checkDates refuses what Go can read and cannot write again, such as the offset +24:00.
func (r *Record) checkDates() error {
	var dates []time.Time
	for _, id := range slices.Sorted(maps.Keys(r.Lessons)) {
		dates = append(dates, r.Lessons[id].Seen, r.Lessons[id].Read, r.Lessons[id].Finished)
	}
	for _, id := range slices.Sorted(maps.Keys(r.Exercises)) {
		dates = append(dates, r.Exercises[id].Tried, r.Exercises[id].Passed)
	}
	for _, a := range r.Answers {
		dates = append(dates, a.At)
	}
	for _, date := range dates {
		if _, err := date.MarshalJSON(); err != nil {
			return badDate(date.Format(time.RFC3339Nano))
		}
	}
	return nil
}

func badDate(written string) error {
	return fmt.Errorf("%q is not a possible date: write it like 2026-03-01T09:30:00Z", phrase.Brief(written, 60))
}

// Merge adds all that another record holds. Merging twice changes nothing more.
func (r *Record) Merge(other *Record) {
	r.Route = cmp.Or(r.Route, other.Route)
	for id, theirs := range other.Lessons {
		older, newer := theirs, r.Lessons[id]
		if !theirs.Seen.Before(newer.Seen) {
			older, newer = newer, older
		}
		guesses := map[string]string{}
		maps.Copy(guesses, older.Guesses)
		maps.Copy(guesses, newer.Guesses)
		r.Lessons[id] = Lesson{
			Page: newer.Page, Seen: newer.Seen, Guesses: guesses,
			Read: earliest(older.Read, newer.Read), Finished: earliest(older.Finished, newer.Finished),
		}
	}
	for id, theirs := range other.Exercises {
		ours := r.Exercises[id]
		r.Exercises[id] = Exercise{
			Tried:  earliest(ours.Tried, theirs.Tried),
			Passed: earliest(ours.Passed, theirs.Passed),
			Hints:  max(ours.Hints, theirs.Hints),
		}
	}
	r.mergeGames(other)
	have := map[string]bool{}
	r.Answers = slices.DeleteFunc(append(r.Answers, other.Answers...), func(a Answer) bool {
		key := fmt.Sprintf("%q %d %q %q %t %q %q", a.ID, a.At.UnixNano(), a.Question, a.During, a.Right, a.Held, a.Cleared)
		seen := have[key]
		have[key] = true
		return seen
	})
	slices.SortStableFunc(r.Answers, func(a, b Answer) int { return a.At.Compare(b.At) })
}

// Adopt is Merge for an import. A record with nothing in it yet becomes that
// learner's, so moving to a new computer does not make a second person.
func (r *Record) Adopt(other *Record) {
	if r.IsEmpty() {
		r.Learner, r.Name = cmp.Or(other.Learner, r.Learner), cmp.Or(r.Name, other.Name)
	}
	r.Merge(other)
}

// IsEmpty reports whether the learner has done nothing yet.
func (r *Record) IsEmpty() bool {
	return len(r.Answers)+len(r.Lessons)+len(r.Exercises)+len(r.Challenges)+r.Predictions.Played == 0
}

func earliest(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && b.Before(a) {
		return b
	}
	return a
}
