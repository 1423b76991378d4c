package main

import (
	"slices"

	"github.com/spf13/cobra"

	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/pages/visit"
)

var roles = []string{string(scenario.AsUser), string(scenario.AsModel), string(scenario.AsHarness)}

func playCommand(e *env) *cobra.Command {
	var sets []string
	var role string
	cmd := &cobra.Command{
		Use:   "play [SCENARIO]",
		Short: "Step through a scenario, as the user, the model or the harness",
		Long: "Step through a scenario, as the user, the model or the harness. With no SCENARIO,\n" +
			"choose one from the list.",
		Example: "  nohands play\n  nohands play fix-login\n  nohands play long-task --set cache=on\n" +
			"  nohands play fix-login --as model",
		Args: takes(0, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if !slices.Contains(roles, role) {
				return phrase.Unknown("role", role, roles)
			}
			if len(args) == 0 {
				return e.chooseScenario(cmd, sets, role)
			}
			s, spec, err := e.scenario(args[0], sets)
			if err != nil {
				return err
			}
			warnOf(cmd, s)
			spec.Ask, spec.Role = true, scenario.Role(role)
			return e.interact(cmd, visit.Play(s, spec))
		},
	}
	e.addSet(cmd, &sets)
	cmd.Flags().StringVar(&role, "as", roles[0], "play the `user|model|harness`")
	complete(cmd, "as", cobra.FixedCompletions(roles, cobra.ShellCompDirectiveNoFileComp))
	return cmd
}

func (e *env) chooseScenario(cmd *cobra.Command, sets []string, role string) error {
	spec, err := scenario.ParseSpec(sets)
	if err != nil {
		return err
	}
	if cmd.Flags().Changed("as") {
		spec.Role = scenario.Role(role)
	}
	return e.interact(cmd, visit.Scenarios(spec))
}
