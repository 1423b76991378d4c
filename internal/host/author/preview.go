package author

import (
	"slices"

	"github.com/nohands/nohands/internal/course/workshop"
	"github.com/nohands/nohands/internal/engine/pack"
	"github.com/nohands/nohands/internal/pages/visit"
	"github.com/nohands/nohands/internal/term/console"
	"github.com/nohands/nohands/internal/term/ink"
	"github.com/nohands/nohands/lessons"
)

// Preview draws the screens of the plan or the lesson with an id, in the smallest window.
func Preview(course *lessons.Course, id string) (lines []ink.Line, err error) {
	shots, err := shotsOf(course, id)
	for _, shot := range shots {
		lines = append(lines, console.Still(shot.Page).Lines...)
		lines = append(lines, ink.Plain.Repeat("=", console.LeastWidth))
	}
	return lines, err
}

func shotsOf(course *lessons.Course, id string) ([]visit.Shot, error) {
	if slices.Contains(course.Library.Shelf.IDs(pack.Plan), id) {
		plan, err := workshop.Load(course, id)
		if err != nil {
			return nil, err
		}
		return visit.Rehearse(course, plan, false)
	}
	l, err := course.Lesson(id)
	if err != nil {
		return nil, err
	}
	return visit.Preview(course, l)
}

// unfit finds the pages whose text would have to be scrolled.
func unfit(shots []visit.Shot, err error) []error {
	problems := only(err)
	for _, shot := range shots {
		if shot.IfTooLong != nil && console.Still(shot.Page).Cramped {
			problems = append(problems, shot.IfTooLong("this does not fit a window of 80 by 24: shorten it"))
		}
	}
	return problems
}
