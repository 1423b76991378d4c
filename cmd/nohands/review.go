package main

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/nohands/nohands/internal/pages/visit"
)

func reviewCommand(e *env) *cobra.Command {
	return &cobra.Command{
		Use:   "review",
		Short: "Answer again what you missed",
		Long: "Ask the questions that you missed. Each comes back at once, then after 1, 3, 7\n" +
			"and 21 days, for as long as you get it right.",
		Example: "  nohands review",
		Args:    takes(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			err := e.interact(cmd, visit.Review)
			if nothing, ok := errors.AsType[visit.NothingDue](err); ok {
				return printText(cmd, nothing.Error())
			}
			return err
		},
	}
}
