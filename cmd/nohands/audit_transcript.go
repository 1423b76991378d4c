package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/nohands/nohands/internal/host/audit/transcript"
)

func auditTranscript(e *env) *cobra.Command {
	var source transcriptFlags
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "transcript [FILE]",
		Short: "See where the money went in a Claude Code or Codex session",
		Long: "See where the money went in a Claude Code or Codex session, sub-agents included.\n" +
			"It changes nothing and sends nothing. With no FILE, it says where to find one.",
		Example: `  nohands audit transcript --sample
  nohands audit transcript session.jsonl
  nohands audit transcript rollout.jsonl --json`,
		Args: takes(0, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 && !source.sample {
				if asJSON {
					return errors.New("--json needs something to audit: name a FILE, or add --sample")
				}
				return printTranscriptPlaces(cmd)
			}
			session, tariff, err := source.open(e, args, transcript.Figures)
			if err != nil {
				return err
			}
			report := session.Audit(tariff)
			if asJSON {
				return printJSON(cmd, report)
			}
			return printLines(cmd, report.Draw(e.canvas()))
		},
	}
	source.addTo(cmd)
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return cmd
}

// transcriptFlags say which transcript to read, and how to price it.
type transcriptFlags struct {
	sample bool
	price  string
}

func (f *transcriptFlags) addTo(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.sample, "sample", false, "use a built-in transcript")
	cmd.Flags().StringVar(&f.price, "price", "", "show what every call would cost at the prices of `NAME`, "+
		"whatever its model")
}

func (f *transcriptFlags) open(
	e *env, args []string, depth transcript.Depth,
) (*transcript.Session, *transcript.Tariff, error) {
	if f.sample && len(args) > 0 {
		return nil, nil, fmt.Errorf("--sample takes the place of a file: leave out either it or %s", args[0])
	}
	lib, err := e.library()
	if err != nil {
		return nil, nil, err
	}
	tariff, err := transcript.NewTariff(lib.Prices, f.price)
	if err != nil {
		return nil, nil, err
	}
	if f.sample {
		session, err := transcript.Sample(depth)
		return session, tariff, err
	}
	defer e.begin("Reading")()
	session, err := transcript.Open(args[0], depth)
	return session, tariff, err
}

func printTranscriptPlaces(cmd *cobra.Command) error {
	return printText(cmd, fmt.Sprintf("%s\n\nName one of these files, or try `%s --sample`.",
		transcript.Places, cmd.CommandPath()))
}
