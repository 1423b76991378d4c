package author

import (
	"slices"

	"github.com/nohands/nohands/internal/lessons"
	"github.com/nohands/nohands/internal/pack"
	"github.com/nohands/nohands/internal/ui"
	"github.com/nohands/nohands/internal/workshop"
)

// Preview draws the screens of the plan or the lesson with an id.
func Preview(course *lessons.Course, id string) ([]ui.Shot, error) {
	if slices.Contains(course.Library.Shelf.IDs(pack.Plan), id) {
		plan, err := workshop.Load(course, id)
		if err != nil {
			return nil, err
		}
		return ui.Rehearse(course, plan, false)
	}
	l, err := course.Lesson(id)
	if err != nil {
		return nil, err
	}
	return ui.Preview(course, l)
}
