// Package author makes new content and checks it, for people who write no Go.
package author

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/nohands/nohands/exercises"
	"github.com/nohands/nohands/internal/course/workshop"
	"github.com/nohands/nohands/internal/engine/pack"
	"github.com/nohands/nohands/internal/engine/toolkit"
	"github.com/nohands/nohands/internal/host/runner"
	"github.com/nohands/nohands/internal/lib/textfile"
	"github.com/nohands/nohands/internal/pages/visit"
	"github.com/nohands/nohands/lessons"
)

// A Report is what was wrong with one item, if anything.
type Report struct {
	Kind, ID string
	Problems []error
	// Figures are what was measured. Notes are worth knowing, and do not fail it.
	Figures []string
	Notes   []error
	// Repeats is set if it also fails for something that has been reported.
	Repeats bool
}

// told is the causes that have been reported.
type told []string

// sift keeps the problems that have a new cause. One broken goal also breaks every page that shows its run.
func (t *told) sift(r *Report) {
	r.Problems = slices.DeleteFunc(r.Problems, func(problem error) bool {
		if slices.ContainsFunc(*t, func(cause string) bool { return strings.HasSuffix(problem.Error(), cause) }) {
			r.Repeats = true
			return true
		}
		*t = append(*t, textfile.Cause(problem).Error())
		return false
	})
}

// failed adds a problem, if there is one, and reports whether there was.
func (r *Report) failed(err error) bool {
	if err != nil {
		r.Problems = append(r.Problems, err)
	}
	return err != nil
}

// Check tries every item that wanted picks, and reports on each as it finishes.
func Check(course *lessons.Course, wanted func(pack.Item) bool, report func(Report)) {
	var checked []*lessons.Lesson
	var causes told
	for _, kind := range pack.Kinds {
		for _, item := range course.Library.Shelf.Items(kind) {
			kind := kind
			if item.Case != nil && kind == pack.Scenario {
				kind = pack.Case
			} else if item.Case != nil {
				continue // its lesson is checked with its scenario
			}
			if !wanted(item) {
				continue
			}
			r := Report{Kind: kind.Name, ID: item.ID}
			switch kind {
			case pack.Case:
				r.checkCase(course, item.Case)
			case pack.Toolkit:
				_, err := toolkit.Load(item.Folder)
				r.failed(err)
			case pack.Scenario:
				if s, err := course.Library.Load(item.ID); !r.failed(err) {
					r.Problems = s.Check()
				}
			case pack.Challenge:
				r.checkChallenge(course)
			case pack.Lesson:
				if l, err := course.Lesson(item.ID); !r.failed(err) {
					checked = append(checked, l)
					r.checkLesson(course, l)
				}
			case pack.Exercise:
				if x, err := exercises.Load(course, item.ID); !r.failed(err) {
					r.Problems = runner.Prove(x)
				}
			case pack.Plan:
				r.checkPlan(course)
			}
			r.Notes = append(r.Notes, item.Warnings(kind)...)
			causes.sift(&r)
			report(r)
		}
	}
	if len(checked) > 0 {
		r := Report{Kind: "course", ID: "links and answer habits", Problems: course.CheckGlossary()}
		r.checkHabits(checked)
		report(r)
	}
}

func (r *Report) checkChallenge(course *lessons.Course) {
	ch, err := course.Challenge(r.ID)
	if r.failed(err) || r.failed(ch.Check()) {
		return
	}
	if shots, err := visit.PreviewChallenge(course, ch); !r.failed(err) {
		r.Problems = checkScreens(shots, ch.For)
	}
}

// checkLesson measures the pace of any lesson, and holds the built-in ones to it.
func (r *Report) checkLesson(course *lessons.Course, l *lessons.Lesson) {
	r.Problems = l.Check()
	pages, err := l.Pages()
	if err != nil {
		return // Check has reported it
	}
	r.Notes = lessons.MissingCode(pages)
	if len(r.Problems) > 0 {
		return
	}
	if shots, err := visit.Preview(course, l, l.For == pack.Anyone); !r.failed(err) {
		r.Problems = checkScreens(shots, l.For)
	}
	pace, err := lessons.PaceOf(pages)
	if r.failed(err) {
		return
	}
	r.Figures = []string{pace.String()}
	slow := errors.New("the learner should decide on over half of the pages, and never read three in a row: " +
		"add a prediction, a change or a dial")
	switch {
	case pace.Active():
	case l.Item.Pack == "":
		r.failed(slow)
	default:
		r.Notes = append(r.Notes, slow)
	}
}

// CheckPlan makes sure that a plan adds up, and rehearses every step of it.
func CheckPlan(course *lessons.Course, id string) []error {
	r := Report{ID: id}
	r.checkPlan(course)
	return r.Problems
}

func (r *Report) checkPlan(course *lessons.Course) {
	plan, err := workshop.Load(course, r.ID)
	if r.failed(err) {
		return
	}
	r.Notes, r.Problems = plan.Warnings(), plan.Check()
	if len(r.Problems) > 0 {
		return
	}
	if shots, err := visit.Rehearse(course, plan, true); !r.failed(err) {
		r.Problems = checkScreens(shots, plan.For)
	}
}

const (
	enoughToBeBias  = 6  // questions
	maxLongestShare = 35 // percent
)

// checkHabits holds the built-in quizzes to chance. A pack's few questions can stray by luck,
// so they get notes, and fail only if the longest option gives the answers away.
func (r *Report) checkHabits(checked []*lessons.Lesson) {
	scores, _ := lessons.ScoreHabits(checked) // a broken question is reported with its lesson
	for i, s := range scores {
		if s.Fair() || s.Questions < enoughToBeBias {
			continue
		}
		bias := fmt.Errorf("%v: reword some wrong options", s)
		if checked[0].Item.Pack == "" || i == 0 && s.Mark > max(maxLongestShare, s.Chance) {
			r.failed(bias)
		} else {
			r.Notes = append(r.Notes, bias)
		}
	}
}
