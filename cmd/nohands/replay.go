package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/nohands/nohands/internal/engine/tracefile"
	"github.com/nohands/nohands/internal/host/audit/transcript"
	"github.com/nohands/nohands/internal/pages/visit"
	"github.com/nohands/nohands/sim"
)

const traceCaveat = "A saved run. The file has every step, but not the scenario behind it, " +
	"so there are no what-ifs and no goals."

func replayCommand(e *env) *cobra.Command {
	var source transcriptFlags
	cmd := &cobra.Command{
		Use:   "replay [FILE]",
		Short: "Step through a real transcript, or a saved run",
		Long: "Step through a Claude Code or Codex transcript, or a file from `run --trace`.\n" +
			"With no FILE, it says where to find one.",
		Example: `  nohands replay --sample
  nohands replay session.jsonl
  nohands run fix-login --trace run.json && nohands replay run.json`,
		Args: takes(0, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 && !source.sample {
				return printTranscriptPlaces(cmd)
			}
			trace, caveat, err := openReplay(e, source, args)
			if err != nil {
				return err
			}
			return e.interact(cmd, visit.Replay(trace, caveat))
		},
	}
	source.addTo(cmd)
	return cmd
}

func openReplay(e *env, source transcriptFlags, args []string) (trace *sim.Trace, caveat string, err error) {
	if !source.sample && tracefile.Is(args[0]) {
		if source.price != "" {
			return nil, "", fmt.Errorf("%s is a saved run, which holds its own costs: "+
				"leave out --price, or run it again with --set price=%s", args[0], source.price)
		}
		defer e.begin("Reading")()
		trace, err = tracefile.Open(args[0])
		return trace, traceCaveat, err
	}
	session, tariff, err := source.open(e, args, transcript.Words)
	if err != nil {
		return nil, "", err
	}
	trace, caveat = session.Replay(tariff)
	return trace, caveat, nil
}
