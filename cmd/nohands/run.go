package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"

	"github.com/spf13/cobra"

	"github.com/nohands/nohands/internal/jsontext"
	"github.com/nohands/nohands/internal/scenario"
	"github.com/nohands/nohands/internal/textfile"
	"github.com/nohands/nohands/internal/view"
)

func runCommand(e *env) *cobra.Command {
	var sets []string
	var answers, requests, trace string
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "run SCENARIO",
		Short: "Run a scenario to its end",
		Long:  "Run a scenario to its end, and print each step. SCENARIO is an id or a folder.\n`nohands list scenarios` shows the ids and their settings.",
		Example: `  nohands run fix-login
  nohands run fix-login --answer deny --json
  nohands run long-task --set cache=on --requests requests`,
		Args: takes(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			s, spec, err := e.scenario(args[0], append([]string{"answer=" + answers}, sets...))
			if err != nil {
				return err
			}
			r, err := s.Run(spec)
			if err == nil && requests != "" {
				err = saveRequests(r, requests)
			}
			if err == nil && trace != "" {
				err = textfile.Save(trace, jsontext.Compact(r.Trace)+"\n")
			}
			switch {
			case err != nil:
				return err
			case asJSON:
				return printJSON(cmd, r.Summary())
			}
			return printLines(cmd, view.Report(r, textWidth))
		},
	}
	e.addSet(cmd, &sets)
	cmd.Flags().StringVar(&answers, "answer", "", "answer the gate with `allow,deny,always` in order; the last one repeats")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the totals, calls and tools as JSON")
	cmd.Flags().StringVar(&requests, "requests", "", "write each request body into `DIR`, as 001.json and so on")
	cmd.Flags().StringVar(&trace, "trace", "", "write every event to `FILE`, which replay opens")
	return cmd
}

var requestFile = regexp.MustCompile(`^\d{3,5}\.json$`)

// saveRequests refuses to mix two runs: a longer run's last files would pass for this one's.
func saveRequests(r *scenario.Run, dir string) error {
	ledger := r.Ledger()
	ours := map[string]bool{}
	name := func(i int) string { return fmt.Sprintf("%03d.json", i+1) }
	for i := range ledger {
		ours[name(i)] = true
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return fmt.Errorf("%w: give --requests a folder that you can write to", textfile.Explain(dir, err))
	}
	entries, err := os.ReadDir(dir)
	for _, old := range entries {
		if requestFile.MatchString(old.Name()) && !ours[old.Name()] {
			return fmt.Errorf("%s holds %s from a longer run: empty the folder, or name another", dir, old.Name())
		}
	}
	for i := 0; err == nil && i < len(ledger); i++ {
		request, _ := r.Trace.Request(ledger[i].Agent, ledger[i].Step)
		err = os.WriteFile(filepath.Join(dir, name(i)), []byte(jsontext.Indent(request)+"\n"), 0o644)
	}
	return err
}
