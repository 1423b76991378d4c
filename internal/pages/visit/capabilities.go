package visit

import (
	"context"

	"github.com/nohands/nohands/exercises"
	"github.com/nohands/nohands/internal/course/progress"
	"github.com/nohands/nohands/internal/course/workshop"
)

// Capabilities are what a visit can do beyond its own pages. Only Store is
// needed. What a visit lacks, it does not offer.
type Capabilities struct {
	Store *progress.Store
	// Shows lets a presentation resume, and its notes follow it.
	Shows workshop.Shows
	// Room is the one that a presentation is for, if phones are to join it.
	Room *Room
	// Workroom opens the learner's files for an exercise. It also returns the
	// exercise as it is in their language.
	Workroom func(*exercises.Exercise) (*exercises.Exercise, exercises.Workroom)
	// RunProgram grades an exercise in which the learner writes a harness.
	RunProgram func(context.Context, *exercises.Exercise, exercises.Files) exercises.Verdict
	// Edit opens a file in the learner's own editor, and waits until it is closed.
	Edit func(path string) error
	// HandIn says in Markdown how to hand in results, where that is not by a command.
	HandIn string
}
