package author

import (
	"slices"

	"github.com/nohands/nohands/internal/course/workshop"
	"github.com/nohands/nohands/internal/engine/pack"
	"github.com/nohands/nohands/internal/pages/visit"
	"github.com/nohands/nohands/lessons"
)

// Preview draws the screens of the plan or the lesson with an id.
func Preview(course *lessons.Course, id string) ([]visit.Shot, error) {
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
