package main

import (
	"os"

	"github.com/spf13/cobra"

	"github.com/nohands/nohands/internal/pages/views"
	"github.com/nohands/nohands/internal/pages/visit"
)

const mostTokensMB = 64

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
			text, err := readInput(cmd, append(args, "-")[0], mostTokensMB)
			switch {
			case err != nil:
				return err
			case asJSON:
				return printJSON(cmd, views.CountOf(text))
			}
			return printText(cmd, views.CountOf(text).String())
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the counts as JSON")
	return cmd
}
