package workshop

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/course/progress"
)

// A Class is the files that attendees handed in.
type Class struct{ files []handedIn }

type handedIn struct {
	path   string
	record *progress.Record
}

// Add takes the text of one exported file.
func (c *Class) Add(path, text string) error {
	r, err := progress.Parse(text)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	c.files = append(c.files, handedIn{path, r})
	return nil
}

// A Score is so many right of so many asked.
type Score struct {
	Right int `json:"right"`
	Asked int `json:"asked"`
}

func (s Score) plus(t Score) Score { return Score{s.Right + t.Right, s.Asked + t.Asked} }

// A Learner is one attendee's scores.
type Learner struct {
	Name   string `json:"name"`
	Before Score  `json:"before"`
	After  Score  `json:"after"`
	// Files are all that were counted as this person.
	Files []string `json:"files"`
}

// A Count is how many of some learners got a question wrong, or hold a misconception.
type Count struct {
	ID       string `json:"id"`
	Text     string `json:"text"`
	Learners int    `json:"learners"`
	Of       int    `json:"of"`
}

// Results sum up a class.
type Results struct {
	Learners []Learner `json:"learners"`
	Before   Score     `json:"before"`
	After    Score     `json:"after"`
	// Questions are those that were missed at the first attempt, hardest first.
	Questions []Count `json:"questions"`
	// Misconceptions are counted among those who took the closing quiz.
	Misconceptions []Count `json:"misconceptions"`
	// Notes name each file that was merged, and each pair of people who may be confused.
	Notes []string `json:"notes"`
}

// Results scores first attempts only: a second one has seen the answer.
func (c *Class) Results(pairs progress.Pairs) Results {
	people := c.people()
	results := Results{Learners: []Learner{}, Notes: notesOn(people)}
	missed, held := map[string]Count{}, map[string]Count{}
	finished := 0
	for _, p := range people {
		r := p.record
		l := Learner{Name: p.name, Files: p.files}
		l.Before = score(r, progress.Before, progress.Placement)
		l.After = score(r, progress.After, progress.Final)
		results.Learners = append(results.Learners, l)
		results.Before, results.After = results.Before.plus(l.Before), results.After.plus(l.After)
		for _, a := range firstAttempts(r.Answers) {
			n := missed[a.Question]
			n.ID, n.Of = a.Question, n.Of+1
			if !a.Right {
				n.Learners++
			}
			missed[a.Question] = n
		}
		if l.After.Asked == 0 {
			continue // they may have left before the part that would have put them right
		}
		finished++
		for id := range r.Held(pairs) {
			held[id] = Count{ID: id, Learners: held[id].Learners + 1}
		}
	}
	for id, n := range held {
		n.Of = finished
		held[id] = n
	}
	results.Questions, results.Misconceptions = worstFirst(missed), worstFirst(held)
	return results
}

// score takes the first of the occasions on which the learner answered anything.
func score(r *progress.Record, occasions ...progress.Occasion) (s Score) {
	for _, during := range occasions {
		answers := slices.DeleteFunc(slices.Clone(r.Answers), func(a progress.Answer) bool { return a.During != during })
		for _, a := range firstAttempts(answers) {
			s.Asked++
			if a.Right {
				s.Right++
			}
		}
		if s.Asked > 0 {
			break
		}
	}
	return s
}

func firstAttempts(answers []progress.Answer) (first []progress.Answer) {
	seen := map[string]bool{}
	for _, a := range answers {
		if !seen[a.Question] {
			first = append(first, a)
			seen[a.Question] = true
		}
	}
	return first
}

func worstFirst(counts map[string]Count) []Count {
	sorted := slices.SortedFunc(maps.Values(counts), func(a, b Count) int {
		return cmp.Or(b.Learners*a.Of-a.Learners*b.Of, b.Of-a.Of, strings.Compare(a.ID, b.ID))
	})
	return append([]Count{}, slices.DeleteFunc(sorted, func(n Count) bool { return n.Learners == 0 })...)
}
