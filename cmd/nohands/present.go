package main

import (
	"github.com/spf13/cobra"

	"github.com/nohands/nohands/internal/course/workshop"
	"github.com/nohands/nohands/internal/engine/pack"
	"github.com/nohands/nohands/internal/pages/visit"
)

func presentCommand(e *env) *cobra.Command {
	var notes bool
	cmd := &cobra.Command{
		Use:   "present PLAN",
		Short: "Show a talk or a workshop on a projector",
		Long: `Show a plan on a projector. PageDown and PageUp go through all of it, and B blanks
the screen. j jumps, a plays a run by itself, t takes a show of hands, x says no
at the gate and f asks any other "what if?"; Esc then returns.`,
		Example:           "  nohands present workshop-60\n  nohands present workshop-60 --notes   (in a second terminal)",
		Args:              takes(1, 1),
		ValidArgsFunction: e.completeIDs(pack.Plan),
		RunE: func(cmd *cobra.Command, args []string) error {
			name := e.named(args[0])
			course, err := e.course()
			if err != nil {
				return err
			}
			plan, err := workshop.Load(course, name)
			switch {
			case err != nil:
				return err
			case notes:
				return e.interact(cmd, visit.Notes(plan))
			}
			return e.interact(cmd, visit.Present(plan))
		},
	}
	cmd.Flags().BoolVar(&notes, "notes", false, "follow the presentation with its notes, the next step and the clock")
	return cmd
}
