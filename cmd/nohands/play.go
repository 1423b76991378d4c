package main

import (
	"slices"

	"github.com/spf13/cobra"

	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/pages/visit"
	"github.com/nohands/nohands/internal/term/console"
	"github.com/nohands/nohands/lessons"
)

var roles = []string{string(scenario.AsUser), string(scenario.AsModel), string(scenario.AsHarness)}

func playCommand(e *env) *cobra.Command {
	var sets []string
	var role string
	cmd := &cobra.Command{
		Use:     "play SCENARIO",
		Short:   "Step through a scenario, as the user, the model or the harness",
		Example: "  nohands play fix-login\n  nohands play long-task --set cache=on\n  nohands play fix-login --as model",
		Args:    takes(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if !slices.Contains(roles, role) {
				return phrase.Unknown("role", role, roles)
			}
			return e.interact(cmd, func(u *visit.UI, _ *lessons.Course) (console.Screen, error) {
				s, spec, err := e.scenario(args[0], sets)
				if err != nil {
					return nil, err
				}
				spec.Ask, spec.Role = true, scenario.Role(role)
				return u.Play(s, spec)
			})
		},
	}
	e.addSet(cmd, &sets)
	cmd.Flags().StringVar(&role, "as", roles[0], "play the `user|model|harness`")
	complete(cmd, "as", cobra.FixedCompletions(roles, cobra.ShellCompDirectiveNoFileComp))
	return cmd
}
