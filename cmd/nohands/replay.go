package main

import (
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/nohands/nohands/internal/engine/tracefile"
	"github.com/nohands/nohands/internal/host/audit/transcript"
	"github.com/nohands/nohands/internal/host/recorder"
	"github.com/nohands/nohands/internal/pages/visit"
	"github.com/nohands/nohands/sim"
)

const traceCaveat = "A saved run. The file has every step, but not the scenario behind it, " +
	"so there are no what-ifs and no goals."

const recordingCaveat = "A recording of what an agent sent to the provider. The requests are real, and the replies scripted."

func replayCommand(e *env) *cobra.Command {
	var source transcriptFlags
	cmd := &cobra.Command{
		Use:   "replay [FILE]",
		Short: "Step through a real transcript, or a saved run",
		Long: "Step through a Claude Code or Codex transcript, a file from `run --trace`, or a\n" +
			"folder from `serve --record`. With no FILE, it says where to find one.",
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
	if !source.sample {
		if recorded := filepath.Join(args[0], recorder.TraceName); tracefile.Is(recorded) {
			args = []string{recorded}
		}
	}
	if !source.sample && tracefile.Is(args[0]) {
		if source.price != "" {
			return nil, "", fmt.Errorf("%s is a saved run, which holds its own costs: "+
				"leave out --price, or run it again with --set price=%s", args[0], source.price)
		}
		defer e.begin("Reading")()
		trace, err = tracefile.Open(args[0])
		if err == nil && trace.Watched {
			return trace, recordingCaveat, nil
		}
		return trace, traceCaveat, err
	}
	session, tariff, err := source.open(e, args, transcript.Words)
	if err != nil {
		return nil, "", err
	}
	trace, caveat = session.Replay(tariff)
	return trace, caveat, nil
}
