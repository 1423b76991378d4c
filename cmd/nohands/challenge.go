package main

import (
	"github.com/spf13/cobra"

	"github.com/nohands/nohands/internal/engine/pack"
	"github.com/nohands/nohands/internal/pages/visit"
)

func challengeCommand(e *env) *cobra.Command {
	return &cobra.Command{
		Use:   "challenge [ID]",
		Short: "Get a job done, safely and under par",
		Long: "Open the list of challenges, or one by its id or level. Change the settings and\n" +
			"the words until every goal is met for no more than par. Your best run is kept.",
		Example:           "  nohands challenge\n  nohands challenge 3",
		Args:              takes(0, 1),
		ValidArgsFunction: e.completeIDs(pack.Challenge),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return e.interact(cmd, visit.Challenges)
			}
			name := e.named(args[0])
			course, err := e.course()
			if err != nil {
				return err
			}
			ch, err := course.FindChallenge(name)
			if err != nil {
				return err
			}
			return e.interact(cmd, visit.Challenges, visit.Challenge(ch))
		},
	}
}
