package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/pages/views"
	"github.com/nohands/nohands/internal/term/draw"
	"github.com/nohands/nohands/internal/term/ink"
)

type parting struct {
	Step int    `json:"step"`
	A    string `json:"a"`
	B    string `json:"b"`
}

func compareCommand(e *env) *cobra.Command {
	var sets, versus []string
	var out format
	cmd := &cobra.Command{
		Use:   "compare SCENARIO --vs key=value...",
		Short: "Run a scenario two ways, side by side",
		Long: "Run a scenario twice: with the --set settings, and with the --vs settings laid on\n" +
			"top. Besides the settings, answer=deny changes the answers at the gate.",
		Example: "  nohands compare long-task --vs cache=on\n  nohands compare long-task --set cache=on --vs idle=6m\n" +
			"  nohands compare fix-login --vs answer=deny --json",
		Args: takes(1, 64),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(versus) == 0 {
				return errors.New("say what to change: add --vs key=value, such as --vs cache=on")
			}
			versus = append(versus, args[1:]...)
			s, _, err := e.scenario(args[0], nil)
			if err != nil {
				return err
			}
			runs, err := e.runEach(s, sets, slices.Concat(sets, versus))
			if err != nil {
				return err
			}
			pair := scenario.Pair{
				A: runs[0], NameA: runs[0].Spec.Describe(),
				B: runs[1], NameB: phrase.Brief(strings.Join(versus, " "), 200),
			}
			names := []string{pair.NameA, pair.NameB}
			switch {
			case out.csv:
				return printCSV(cmd, sweepRows("run", names, runs))
			case out.json:
				return printComparison(cmd, pair)
			}
			table := draw.Blocks(views.Compare(pair))(linear)
			chart := draw.Blocks(views.CostChart(names, runs))(e.canvas())
			return printLines(cmd, slices.Concat(table, []ink.Line{nil}, chart))
		},
	}
	e.addSet(cmd, &sets)
	cmd.Flags().StringArrayVar(&versus, "vs", nil, "change this in the second run: `key=value`")
	complete(cmd, "vs", e.completeSettings)
	out.addTo(cmd)
	return cmd
}

func printComparison(cmd *cobra.Command, pair scenario.Pair) error {
	var first *parting
	if step, a, b := views.Parting(pair); step >= 0 {
		first = &parting{step, a, b}
	}
	return printJSON(cmd, struct {
		A     scenario.Summary `json:"a"`
		B     scenario.Summary `json:"b"`
		First *parting         `json:"first_difference"`
	}{pair.A.Summary(), pair.B.Summary(), first})
}

// runEach runs a scenario with each list of settings.
func (e *env) runEach(s *scenario.Scenario, lists ...[]string) ([]*scenario.Run, error) {
	defer e.begin(fmt.Sprintf("Making %d runs", len(lists)))()
	var runs []*scenario.Run
	for _, sets := range lists {
		spec, err := scenario.ParseSpec(sets)
		if err != nil {
			return nil, err
		}
		r, err := s.Run(spec)
		if err != nil {
			return nil, err
		}
		runs = append(runs, r)
	}
	return runs, nil
}
