// Package author makes new content and checks it, for people who write no Go.
package author

import (
	"slices"

	"github.com/nohands/nohands/exercises"
	"github.com/nohands/nohands/internal/course/workshop"
	"github.com/nohands/nohands/internal/engine/pack"
	"github.com/nohands/nohands/internal/engine/toolkit"
	"github.com/nohands/nohands/internal/host/runner"
	"github.com/nohands/nohands/internal/pages/visit"
	"github.com/nohands/nohands/lessons"
)

// A Report is what was wrong with one item, if anything.
type Report struct {
	Kind, ID string
	Problems []error
	// Notes are worth knowing, and do not fail it.
	Notes []error
}

// Check tries every item that wanted picks, and reports on each as it finishes.
func Check(course *lessons.Course, wanted func(pack.Item) bool, report func(Report)) {
	var checked []*lessons.Lesson
	checks := map[pack.Kind]func(pack.Item) []error{
		pack.Toolkit: func(item pack.Item) []error {
			_, err := toolkit.Load(item.Folder)
			return only(err)
		},
		pack.Scenario: func(item pack.Item) []error {
			s, err := course.Library.Load(item.ID)
			if err != nil {
				return only(err)
			}
			return s.Check()
		},
		pack.Lesson: func(item pack.Item) []error {
			l, err := course.Lesson(item.ID)
			if err != nil {
				return only(err)
			}
			checked = append(checked, l)
			return checkLesson(course, l)
		},
		pack.Exercise: func(item pack.Item) []error {
			x, err := exercises.Load(course, item.ID)
			if err != nil {
				return only(err)
			}
			return runner.Prove(x)
		},
		pack.Plan: func(item pack.Item) []error { return CheckPlan(course, item.ID) },
	}
	for _, kind := range pack.Kinds {
		for _, item := range course.Library.Shelf.Items(kind) {
			if wanted(item) {
				report(Report{kind.Name, item.ID, checks[kind](item), lessons.MissingCode(pagesOf(course, kind, item.ID))})
			}
		}
	}
	if len(checked) > 0 {
		problems := append(course.CheckGlossary(), only(lessons.CheckBias(checked))...)
		report(Report{"course", "links and answer lengths", problems, nil})
	}
}

// pagesOf has none for an item that is broken, which its check reports.
func pagesOf(course *lessons.Course, kind pack.Kind, id string) (pages []*lessons.Page) {
	switch kind {
	case pack.Lesson:
		if l, err := course.Lesson(id); err == nil {
			pages, _ = l.Pages()
		}
	case pack.Plan:
		if plan, err := workshop.Load(course, id); err == nil {
			pages = plan.Pages
		}
	}
	return pages
}

func checkLesson(course *lessons.Course, l *lessons.Lesson) []error {
	problems := l.Check()
	if len(problems) > 0 {
		return problems
	}
	return unfit(visit.Preview(course, l))
}

// CheckPlan makes sure that a plan adds up, and rehearses every step of it.
func CheckPlan(course *lessons.Course, id string) []error {
	plan, err := workshop.Load(course, id)
	if err != nil {
		return only(err)
	}
	if problems := plan.Check(); len(problems) > 0 {
		return problems
	}
	problems := unfit(visit.Rehearse(course, plan, true)) // a page that is too long is so at each of its steps
	return slices.CompactFunc(problems, func(a, b error) bool { return a.Error() == b.Error() })
}

func only(err error) []error {
	if err == nil {
		return nil
	}
	return []error{err}
}
