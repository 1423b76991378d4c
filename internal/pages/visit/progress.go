package visit

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/course/progress"
	"github.com/nohands/nohands/internal/course/workshop"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/term/ink"
	"github.com/nohands/nohands/lessons"
)

// A Standing is a learner's record read against the course, as `progress --json` prints it.
type Standing struct {
	Lessons        []lessonStanding `json:"lessons"`
	Misconceptions []heldBelief     `json:"misconceptions"`
	Exercises      []string         `json:"exercises_passed"`
}

type lessonStanding struct {
	ID        string `json:"id"`
	Title     string `json:"title"`
	Status    string `json:"status"`
	Right     int    `json:"right"`
	Answered  int    `json:"answered"`
	Questions int    `json:"questions"`
	number    int
}

type heldBelief struct {
	ID     string `json:"id"`
	Belief string `json:"belief"`
	Truth  string `json:"truth"`
	Lesson string `json:"lesson"`
}

// StandingOf works out mastery by lesson, and the misconceptions still held.
func StandingOf(course *lessons.Course, r *progress.Record) Standing {
	s := Standing{Misconceptions: []heldBelief{}, Exercises: []string{}}
	for _, l := range course.Lessons {
		questions, _ := l.Questions() // a broken quiz is reported when it is opened
		row := lessonStanding{ID: l.ID, Title: l.Title, Status: "not started", Questions: len(questions), number: l.Number}
		row.Right, row.Answered = r.Mastery(l.ID)
		if place, seen := r.Lessons[l.ID]; !place.Finished.IsZero() {
			row.Status = "done"
		} else if seen || row.Answered > 0 {
			row.Status = "started"
		}
		s.Lessons = append(s.Lessons, row)
	}
	held := r.Held(workshop.Pairs(course))
	for _, id := range slices.Sorted(maps.Keys(held)) {
		m := course.Misconception(id)
		lesson, _, _ := strings.Cut(held[id], "/")
		s.Misconceptions = append(s.Misconceptions, heldBelief{id, m.Belief, m.Truth, lesson})
	}
	for _, id := range slices.Sorted(maps.Keys(r.Exercises)) {
		if !r.Exercises[id].Passed.IsZero() {
			s.Exercises = append(s.Exercises, id)
		}
	}
	return s
}

// Progress draws a learner's standing.
func Progress(course *lessons.Course, r *progress.Record) ink.Block {
	s := StandingOf(course, r)
	mastery := func(c ink.Canvas) []ink.Line {
		t := ink.Table{Head: []string{"", "Lesson", "Status", "Mastery"}}
		for _, l := range s.Lessons {
			score := ink.Plain.Fmt("%d of %d", l.Right, l.Questions)
			if !c.Linear {
				score = ink.Join(score, ink.Gap(1), ink.Good.Repeat("●", l.Right), ink.Faint.Repeat("○", l.Questions-l.Right))
			}
			t.Rows = append(t.Rows, []ink.Line{ink.Plain.Fmt("%d", l.number), ink.Plain.Of(l.Title), ink.Faint.Of(l.Status), score})
		}
		return t.Draw(c)
	}
	blocks := []ink.Block{mastery}
	if len(s.Exercises) > 0 {
		blocks = append(blocks, ink.Plain.Para("Exercises passed: "+phrase.List(s.Exercises, "and")+"."))
	}
	if len(s.Misconceptions) == 0 {
		return ink.Stack(append(blocks, ink.Plain.Para("No answer of yours shows a misconception that you still hold."))...)
	}
	blocks = append(blocks, ink.Accent.Para("Misconceptions still held"))
	for _, m := range s.Misconceptions {
		blocks = append(blocks, lines(ink.Warn.Para("“"+m.Belief+"”"), ink.Plain.Para(fmt.Sprintf("%s See: nohands learn %s", m.Truth, m.Lesson))))
	}
	return ink.Stack(blocks...)
}
