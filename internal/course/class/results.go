package class

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/course/progress"
	"github.com/nohands/nohands/internal/course/workshop"
)

// A Score is so many right of so many asked.
type Score struct {
	Right int `json:"right"`
	Asked int `json:"asked"`
}

func (s Score) share() float64 { return float64(s.Right) / float64(max(s.Asked, 1)) }

// A Change is the scores at the two ends of a workshop.
type Change struct {
	Before Score `json:"before"`
	After  Score `json:"after"`
}

func (c *Change) add(a progress.Answer, times int) {
	s := &c.Before
	if askingOf(a).isAfter {
		s = &c.After
	}
	s.Asked += times
	if a.Right {
		s.Right += times
	}
}

// A Learner is one attendee's scores.
type Learner struct {
	Name string `json:"name"`
	Change
	// Ideas are in the order of the results' own.
	Ideas []Change `json:"ideas"`
	// Passed are the ids of exercises.
	Passed   []string `json:"exercises_passed"`
	HandedIn bool     `json:"handed_in"`
	// Unlisted is set if there is a roster, and they are not on it.
	Unlisted bool `json:"not_on_roster"`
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

// A Gain is the change among those who answered at both ends. Anyone else would make it look larger or smaller.
type Gain struct {
	Learners int `json:"learners"`
	Change
}

// Results sum up a class.
type Results struct {
	Learners []Learner `json:"learners"`
	// Missing are on the roster, and handed in nothing.
	Missing []string `json:"missing"`
	// The class's own Change is that of its learners. Hands are the presenter's tallies.
	Change
	Hands Change `json:"hands"`
	Gain  Gain   `json:"gain"`
	Ideas []Idea `json:"ideas"`
	// Questions are those that were missed at the first attempt, hardest first.
	Questions []Count `json:"questions"`
	// Misconceptions are counted among those who took the closing quiz.
	Misconceptions []Count   `json:"misconceptions"`
	TeachAgain     []Revisit `json:"teach_again"`
	// Notes name each file that was merged, and each pair of people who may be confused.
	Notes []string `json:"notes"`
}

// HasHands reports whether a presenter counted any.
func (r Results) HasHands() bool { return r.Hands != Change{} }

// Results scores first attempts only: a second one has seen the answer.
func (c *Class) Results() Results {
	who, hands := c.sort(), c.countHands()
	r := Results{Learners: []Learner{}, Missing: who.missing(), Notes: append(who.notes, hands.notes...)}

	answered := map[asking]int{}
	for _, p := range who.people {
		for _, a := range scored(p.record) {
			answered[askingOf(a)]++
		}
	}
	for _, n := range hands.counts {
		answered[askingOf(n.Answer)] += n.hands
	}
	in := c.ideasIn(answered)
	r.Ideas = in.list
	for _, p := range who.people {
		r.addLearner(p, in, len(c.roster.names) > 0)
	}
	for _, n := range hands.counts {
		if n.hands > 0 {
			r.Hands.add(n.Answer, n.hands)
			r.Ideas[in.of[askingOf(n.Answer)]].add(n.Answer, n.hands)
		}
	}
	if r.HasHands() && len(r.Learners) > 0 {
		r.Notes = append(r.Notes, "Shows of hands are added to the counts for ideas, questions and misconceptions. "+
			"Anyone who also answered by name is in those twice.")
	}
	r.Questions, r.Misconceptions = c.missed(who.people, hands), c.held(who.people, hands)
	r.TeachAgain = c.revisits(r.Ideas)
	return r
}

func (r *Results) addLearner(p *person, in ideas, hasRoster bool) {
	l := Learner{
		Name: p.name, Ideas: make([]Change, len(r.Ideas)), Passed: []string{}, Files: p.sources(),
		HandedIn: slices.ContainsFunc(p.parts, func(from part) bool { return from.handedIn }),
		Unlisted: hasRoster && p.listed == "",
	}
	for _, id := range slices.Sorted(maps.Keys(p.record.Exercises)) {
		if !p.record.Exercises[id].Passed.IsZero() {
			l.Passed = append(l.Passed, id)
		}
	}
	isPaired := isWhole(p.record)
	if isPaired {
		r.Gain.Learners++
	}
	for _, a := range scored(p.record) {
		idea := in.of[askingOf(a)]
		for _, total := range []*Change{&l.Change, &l.Ideas[idea], &r.Change, &r.Ideas[idea].Change} {
			total.add(a, 1)
		}
		if isPaired {
			r.Gain.add(a, 1)
		}
	}
	r.Learners = append(r.Learners, l)
}

// The occasions at each end. Someone who took no workshop is scored by the course's own checks.
var (
	opening = []progress.Occasion{progress.Before, progress.Placement}
	closing = []progress.Occasion{progress.After, progress.Final}
)

func scored(r *progress.Record) []progress.Answer {
	return append(firstOf(r, opening), firstOf(r, closing)...)
}

// firstOf takes the first attempts, on the first of the occasions on which the learner answered anything.
func firstOf(r *progress.Record, occasions []progress.Occasion) []progress.Answer {
	for _, during := range occasions {
		answers := slices.DeleteFunc(slices.Clone(r.Answers), func(a progress.Answer) bool { return a.During != during })
		if len(answers) > 0 {
			return firstAttempts(answers)
		}
	}
	return nil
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

func (c *Class) missed(people []*person, hands counted) []Count {
	counts := slices.Clone(hands.counts)
	for _, p := range people {
		for _, a := range firstAttempts(p.record.Answers) {
			counts = append(counts, count{a, 1})
		}
	}
	missed := map[string]Count{}
	for _, a := range counts {
		n := missed[a.Question]
		n.ID, n.Text, n.Of = a.Question, a.Question, n.Of+a.hands
		if !a.Right {
			n.Learners += a.hands
		}
		missed[a.Question] = n
	}
	worst := worstFirst(missed)
	for i, n := range worst {
		if q, err := c.course.Question(n.ID); err == nil {
			worst[i].Text = q.Gist()
		}
	}
	return worst
}

func (c *Class) held(people []*person, hands counted) []Count {
	pairs, finished, holders := workshop.PairsOf(c.plans()), hands.finished, maps.Clone(hands.held)
	for _, p := range people {
		if len(firstOf(p.record, closing)) == 0 {
			continue // they may have left before the part that would have put them right
		}
		finished++
		for id := range p.record.Held(pairs) {
			holders[id]++
		}
	}
	held := map[string]Count{}
	for id, n := range holders {
		held[id] = Count{id, c.course.Misconception(id).Belief, n, finished}
	}
	return worstFirst(held)
}

func worstFirst(counts map[string]Count) []Count {
	some := slices.DeleteFunc(slices.AppendSeq([]Count{}, maps.Values(counts)), func(n Count) bool { return n.Learners == 0 })
	slices.SortFunc(some, func(a, b Count) int {
		return cmp.Or(b.Learners*a.Of-a.Learners*b.Of, b.Of-a.Of, strings.Compare(a.ID, b.ID))
	})
	return some
}
