package main

import (
	"github.com/spf13/cobra"

	"github.com/nohands/nohands/internal/pages/visit"
	"github.com/nohands/nohands/internal/term/console"
	"github.com/nohands/nohands/lessons"
)

func reviewCommand(e *env) *cobra.Command {
	return &cobra.Command{
		Use:     "review",
		Short:   "Answer again what you missed",
		Long:    "Ask the questions that you missed. Each comes back at once, then after 1, 3, 7\nand 21 days, for as long as you get it right.",
		Example: "  nohands review",
		Args:    takes(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			return e.interact(cmd, func(u *visit.UI, _ *lessons.Course) (console.Screen, error) {
				s, nothingDue := u.Review()
				if s == nil {
					return nil, printText(cmd, nothingDue)
				}
				return s, nil
			})
		},
	}
}
