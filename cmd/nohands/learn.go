package main

import (
	"github.com/spf13/cobra"

	"github.com/nohands/nohands/internal/lessons"
	"github.com/nohands/nohands/internal/pack"
	"github.com/nohands/nohands/internal/screen"
	"github.com/nohands/nohands/internal/ui"
)

func learnCommand(e *env) *cobra.Command {
	return &cobra.Command{
		Use:               "learn [LESSON]",
		Short:             "Open the course map, or one lesson",
		Long:              "Open the course map, or one lesson by its id or number. A lesson opens at the\npage where you left it.",
		Example:           "  nohands learn\n  nohands learn caching\n  nohands learn 3 --plain",
		Args:              takes(0, 1),
		ValidArgsFunction: e.completeIDs(pack.Lesson),
		RunE:              func(cmd *cobra.Command, args []string) error { return learn(e, cmd, args) },
	}
}

func learn(e *env, cmd *cobra.Command, args []string) error {
	return e.interact(cmd, func(u *ui.UI, course *lessons.Course) (screen.Screen, error) {
		if len(args) == 0 {
			return u.Map(), nil
		}
		l, err := course.Lesson(args[0])
		if err != nil {
			return nil, err
		}
		u.Push(u.Map())
		return u.Lesson(l)
	})
}
