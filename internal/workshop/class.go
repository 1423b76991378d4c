package workshop

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/progress"
	"github.com/nohands/nohands/internal/textfile"
)

// A Class is the attendees' records, each counted once.
type Class struct {
	records    []*progress.Record
	byLearner  map[string]*progress.Record
	Duplicates int
}

// Add reads one exported file. A second export by the same learner is merged
// into the first.
func (c *Class) Add(path string) error {
	text, err := textfile.ReadPath(path)
	if err != nil {
		return err
	}
	r, err := progress.Parse(text)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	key := cmp.Or(r.Learner, text)
	if first, ok := c.byLearner[key]; ok {
		first.Merge(r)
		c.Duplicates++
		return nil
	}
	if c.byLearner == nil {
		c.byLearner = map[string]*progress.Record{}
	}
	r.Name = cmp.Or(r.Name, strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)))
	c.records, c.byLearner[key] = append(c.records, r), r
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
	Questions      []Count `json:"questions"`
	Misconceptions []Count `json:"misconceptions"`
}

// Results scores first attempts only: a second one has seen the answer.
func (c *Class) Results() Results {
	results := Results{Learners: []Learner{}}
	missed, held := map[string]Count{}, map[string]Count{}
	for _, r := range c.records {
		l := Learner{r.Name, score(r, progress.Before, progress.Placement), score(r, progress.After, progress.Final)}
		results.Learners = append(results.Learners, l)
		results.Before, results.After = results.Before.plus(l.Before), results.After.plus(l.After)
		for _, a := range firstAttempts(r.Answers) {
			n := missed[a.Question]
			if n.ID, n.Of = a.Question, n.Of+1; !a.Right {
				n.Learners++
			}
			missed[a.Question] = n
		}
		for id := range r.Held() {
			held[id] = Count{ID: id, Learners: held[id].Learners + 1, Of: len(c.records)}
		}
	}
	results.Questions, results.Misconceptions = worstFirst(missed), worstFirst(held)
	return results
}

// score takes the first of the occasions on which the learner answered anything.
func score(r *progress.Record, occasions ...progress.Occasion) (s Score) {
	for _, during := range occasions {
		for _, a := range firstAttempts(slices.DeleteFunc(slices.Clone(r.Answers), func(a progress.Answer) bool { return a.During != during })) {
			if s.Asked++; a.Right {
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
			first, seen[a.Question] = append(first, a), true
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
