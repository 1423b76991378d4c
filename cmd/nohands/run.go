package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/term/draw"
)

func runCommand(e *env) *cobra.Command {
	var sets, sayings []string
	var answers, requests, trace string
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "run SCENARIO",
		Short: "Run a scenario to its end",
		Long: "Run a scenario to its end, and print each step. SCENARIO is an id or a folder.\n" +
			"`nohands list scenarios` shows the ids and their settings.",
		Example: `  nohands run fix-login
  nohands run fix-login --answer deny --json
  nohands run fix-login --say "2:Leave the tests alone"
  nohands run long-task --set cache=on --requests requests`,
		Args: takes(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			s, spec, err := e.scenario(args[0], append([]string{"answer=" + answers}, sets...))
			if err != nil {
				return err
			}
			warnOf(cmd, s)
			for _, text := range sayings {
				saying, err := scenario.ParseSaying(text)
				if err != nil {
					return fmt.Errorf("--say: %w", err)
				}
				spec.Sayings = append(spec.Sayings, saying)
			}
			done := e.begin("Running")
			r, err := s.Run(spec)
			done()
			if err == nil {
				err = saveRun(cmd, r, trace, requests)
			}
			switch {
			case err != nil:
				return err
			case asJSON:
				return printJSON(cmd, r.Summary())
			}
			return printLines(cmd, draw.Report(r, textWidth))
		},
	}
	e.addSet(cmd, &sets)
	cmd.Flags().StringVar(&answers, "answer", "", "answer the gate with `allow,deny,always` in order; the last one repeats")
	cmd.Flags().StringArrayVar(&sayings, "say", nil, "interrupt after a lap, as `LAP:TEXT`; repeat it to say more")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the totals, calls and tools as JSON")
	cmd.Flags().StringVar(&requests, "requests", "", "write each request body into `DIR`, as 001.json and so on")
	cmd.Flags().StringVar(&trace, "trace", "", "write every event to `FILE`, which replay opens")
	addForce(cmd)
	return cmd
}
