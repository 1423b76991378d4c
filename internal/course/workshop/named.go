package workshop

import (
	"slices"

	"github.com/nohands/nohands/internal/engine/pack"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/lessons"
)

// Whole names every lesson and every plan.
const Whole = "all"

// Named gives the start of the plan or the lesson with a name. For Whole, the spot is in neither.
func Named(course *lessons.Course, name string) (Spot, error) {
	if name == Whole {
		return Spot{}, nil
	}
	shelf := course.Library.Shelf
	if slices.Contains(shelf.IDs(pack.Plan), name) {
		plan, err := Load(course, name)
		return Spot{Plan: plan}, err
	}
	if l, err := course.Lesson(name); err == nil {
		return Spot{Lesson: l}, nil
	}
	known := slices.Concat([]string{Whole}, shelf.IDs(pack.Plan), shelf.IDs(pack.Lesson))
	return Spot{}, phrase.Unknown("lesson or plan", name, known)
}
