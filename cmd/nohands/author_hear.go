package main

import (
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/nohands/nohands/internal/engine/pack"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/mockmodel"
)

const maxHearMB = 16

func authorHear(e *env) *cobra.Command {
	var sets []string
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "hear SCENARIO",
		Short: "Show how a scenario's model takes each line of stdin",
		Long: "Show how a scenario's model takes each line of stdin: as one of its script's intents, as\n" +
			"an everyday errand or control, or as something that it would ask about. Nothing is run.",
		Example: "  echo 'People cannot sign in' | nohands author hear fix-login\n" +
			"  nohands author hear my-pack/refunds --json < sentences.txt",
		Args:              takes(1, 1),
		ValidArgsFunction: e.completeIDs(pack.Scenario),
		RunE: func(cmd *cobra.Command, args []string) error {
			s, spec, err := e.scenario(args[0], sets)
			if err != nil {
				return err
			}
			opening, err := s.Opening(spec)
			if err != nil {
				return err
			}
			if isTerminal(os.Stdin) {
				say(cmd, "Type some sentences, one to a line. End with Ctrl+D, or on Windows with Ctrl+Z and Enter.")
			}
			text, err := readInput(cmd, "-", maxHearMB)
			if err != nil {
				return err
			}
			done := e.begin("Reading")
			all := []mockmodel.Heard{}
			for line := range strings.Lines(text) {
				all = append(all, opening.Hear(strings.TrimRight(line, "\r\n")))
			}
			done()
			if asJSON {
				return printJSON(cmd, all)
			}
			return printHeard(cmd, all)
		},
	}
	e.addSet(cmd, &sets)
	cmd.Flags().BoolVar(&asJSON, "json", false, "print an array of {text, intent, offers, reading}")
	return cmd
}

func printHeard(cmd *cobra.Command, all []mockmodel.Heard) error {
	var b strings.Builder
	for _, h := range all {
		fmt.Fprintf(&b, "“%s”\n", phrase.Brief(h.Text, textWidth-2))
		switch {
		case h.Intent != nil:
			fmt.Fprintf(&b, "  Taken as %s\n", *h.Intent)
		case len(h.Offers) > 0:
			fmt.Fprintf(&b, "  Not taken. It would offer %s\n", phrase.List(h.Offers, "or"))
		default:
			b.WriteString("  No control. This script has no intents, so its patterns decide\n")
		}
		if len(h.Reading) > 1 {
			for _, clause := range h.Reading {
				fmt.Fprintf(&b, "    “%s”: %s\n", phrase.Brief(clause.Quote, textWidth/2), clause.Where)
			}
		}
	}
	_, err := io.WriteString(cmd.OutOrStdout(), phrase.SafeLines(b.String()))
	return err
}
