package visit

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/course/progress"
	"github.com/nohands/nohands/internal/course/workshop"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/pages"
	"github.com/nohands/nohands/internal/pages/tone"
	"github.com/nohands/nohands/lessons"
)

// A Report is a learner's record read against the course, as `progress --json` prints it.
type Report struct {
	Lessons        pages.Standings      `json:"lessons"`
	Misconceptions []heldBelief         `json:"misconceptions"`
	Exercises      []string             `json:"exercises_passed"`
	Challenges     []string             `json:"challenges_won"`
	Predictions    progress.Predictions `json:"predictions"`
}

type heldBelief struct {
	ID     string `json:"id"`
	Belief string `json:"belief"`
	Truth  string `json:"truth"`
	Lesson string `json:"lesson"`
}

// ReportOn works out mastery by lesson, and the misconceptions still held.
func ReportOn(course *lessons.Course, r *progress.Record) Report {
	report := Report{Misconceptions: []heldBelief{}, Exercises: []string{}, Challenges: []string{}, Predictions: r.Predictions}
	for _, l := range course.Lessons {
		report.Lessons = append(report.Lessons, standingIn(l, r))
	}
	held := r.Held(workshop.Pairs(course))
	for _, id := range slices.Sorted(maps.Keys(held)) {
		m := course.Misconception(id)
		lesson, _, _ := strings.Cut(held[id], "/")
		report.Misconceptions = append(report.Misconceptions, heldBelief{id, m.Belief, m.Truth, lesson})
	}
	for _, id := range slices.Sorted(maps.Keys(r.Exercises)) {
		if !r.Exercises[id].Passed.IsZero() {
			report.Exercises = append(report.Exercises, id)
		}
	}
	for _, id := range slices.Sorted(maps.Keys(r.Challenges)) {
		if ch, err := course.Challenge(id); err == nil && hasWon(r, ch) {
			report.Challenges = append(report.Challenges, id)
		}
	}
	return report
}

func standingIn(l *lessons.Lesson, r *progress.Record) pages.Standing {
	questions, _ := l.Questions() // a broken quiz is reported when it is opened
	s := pages.Standing{ID: l.ID, Number: l.Number, Title: l.Title, Status: "not started", Questions: len(questions)}
	s.Right, s.Answered = r.Mastery(l.ID)
	place, seen := r.Lessons[l.ID]
	switch {
	case !place.Finished.IsZero():
		s.Status = "done"
	case !place.Read.IsZero():
		s.Status = "read"
	case seen || s.Answered > 0:
		s.Status = "started"
	}
	return s
}

// Blocks sets the report out.
func (r Report) Blocks() pages.Blocks {
	blocks := pages.Blocks{r.Lessons}
	if len(r.Exercises) > 0 {
		blocks = append(blocks, plain("Exercises passed: "+phrase.List(r.Exercises, "and")+"."))
	}
	if len(r.Challenges) > 0 {
		blocks = append(blocks, plain("Challenges won: "+phrase.List(r.Challenges, "and")+"."))
	}
	if r.Predictions.Played > 0 {
		blocks = append(blocks, plain(predictionsInWords(r.Predictions)))
	}
	if len(r.Misconceptions) == 0 {
		return append(blocks, plain("No answer of yours shows a misconception that you still hold."))
	}
	blocks = append(blocks, pages.Say(tone.Accent, "Misconceptions still held"))
	for _, m := range r.Misconceptions {
		belief := pages.Say(tone.Warn, "“"+m.Belief+"”")
		blocks = append(blocks, group(belief, plain(m.Truth+r.pointerTo(m.Lesson))))
	}
	return blocks
}

func (r Report) pointerTo(lesson string) string {
	for _, l := range r.Lessons {
		if l.ID == lesson {
			return fmt.Sprintf(" See lesson %d.", l.Number)
		}
	}
	return ""
}

func myProgress(v *Visit) (Screen, error) {
	report := func() *page { return v.reader("My progress", ReportOn(v.course, v.store.Record).Blocks()...).page() }
	return linked("progress", screenFunc(report)), nil
}
