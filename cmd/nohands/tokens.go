package main

import (
	"os"

	"github.com/spf13/cobra"

	"github.com/nohands/nohands/internal/pages/views"
	"github.com/nohands/nohands/internal/pages/visit"
)

const maxTokensMB = 64

func tokensCommand(e *env) *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:     "tokens [FILE|-]",
		Short:   "Count the tokens in a file, or type and see them",
		Long:    "Count the tokens in a file or in piped text. With neither, open the playground.",
		Example: "  nohands tokens\n  nohands tokens README.md\n  echo 'Hello, world' | nohands tokens --json",
		Args:    takes(0, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 && !asJSON && isTerminal(os.Stdin) {
				return e.interact(cmd, visit.Playground)
			}
			name := "-"
			if len(args) > 0 {
				name = args[0]
			}
			text, err := readInput(cmd, name, maxTokensMB)
			if err != nil {
				return err
			}
			done := e.begin("Counting")
			count := views.CountOf(text)
			done()
			if asJSON {
				return printJSON(cmd, count)
			}
			return printText(cmd, count.String())
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the counts as JSON")
	return cmd
}
