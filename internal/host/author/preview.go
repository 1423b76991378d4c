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

// Preview draws the screens of the plan, lesson or challenge with an id, in the smallest window.
func Preview(course *lessons.Course, id string, everyStep bool) (screens []string, err error) {
	shots, err := shotsOf(course, id, everyStep)
	for _, shot := range shots {
		screens = append(screens, ink.Text(append(console.Still(shot.Page).Lines, ink.Plain.Repeat("=", console.LeastWidth))))
	}
	return screens, err
}

func shotsOf(course *lessons.Course, id string, everyStep bool) ([]visit.Shot, error) {
	if slices.Contains(course.Library.Shelf.IDs(pack.Plan), id) {
		plan, err := workshop.Load(course, id)
		if err != nil {
			return nil, err
		}
		return visit.Rehearse(course, plan, everyStep)
	}
	l, err := course.Lesson(id)
	if err == nil {
		return visit.Preview(course, l, everyStep)
	}
	if !slices.Contains(course.Library.Shelf.IDs(pack.Challenge), id) {
		return nil, err
	}
	ch, err := course.Challenge(id)
	if err != nil {
		return nil, err
	}
	return visit.PreviewChallenge(course, ch)
}
