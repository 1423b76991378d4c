package main

import (
	"github.com/spf13/cobra"

	"github.com/nohands/nohands/internal/engine/pack"
	"github.com/nohands/nohands/internal/pages/visit"
	"github.com/nohands/nohands/internal/term/console"
	"github.com/nohands/nohands/lessons"
)

func quizCommand(e *env) *cobra.Command {
	var final, placement bool
	cmd := &cobra.Command{
		Use:               "quiz [LESSON]",
		Short:             "Find where to start, take the final check, or answer one lesson's questions",
		Long:              "With a lesson, ask its questions. Alone, this is a placement check that suggests\nwhere to start; once half of your route is done, it is the final check.",
		Example:           "  nohands quiz\n  nohands quiz --final\n  nohands quiz caching",
		Args:              takes(0, 1),
		ValidArgsFunction: e.completeIDs(pack.Lesson),
		RunE: func(cmd *cobra.Command, args []string) error {
			return e.interact(cmd, func(u *visit.UI, course *lessons.Course) (console.Screen, error) {
				if len(args) == 0 {
					return u.Check(final || !placement && u.ReadyForFinal())
				}
				l, err := course.Lesson(args[0])
				if err != nil {
					return nil, err
				}
				return u.Quiz(l)
			})
		},
	}
	cmd.Flags().BoolVar(&final, "final", false, "take the final check now")
	cmd.Flags().BoolVar(&placement, "placement", false, "take the placement check again")
	cmd.MarkFlagsMutuallyExclusive("final", "placement")
	return cmd
}
