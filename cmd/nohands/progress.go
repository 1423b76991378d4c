package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/nohands/nohands/internal/course/progress"
	"github.com/nohands/nohands/internal/host/home"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/lib/textfile"
	"github.com/nohands/nohands/internal/pages/visit"
)

func progressCommand(e *env) *cobra.Command {
	var asJSON, yes bool
	with := func(do func(*cobra.Command, []string, *home.Home) error) func(*cobra.Command, []string) error {
		return func(cmd *cobra.Command, args []string) error {
			store, err := e.home()
			if err != nil {
				return err
			}
			tellNotices(cmd, store)
			return do(cmd, args, store)
		}
	}
	reset := &cobra.Command{
		Use: "reset", Short: "Start again, after asking; the old file is kept",
		Example: "  nohands progress reset", Args: takes(0, 0),
		RunE: with(func(cmd *cobra.Command, _ []string, store *home.Home) error {
			return resetProgress(cmd, store, yes)
		}),
	}
	reset.Flags().BoolVarP(&yes, "yes", "y", false, "do not ask")
	cmd := group("progress", "Show your mastery, or export, import or reset it",
		"  nohands progress\n  nohands progress export > me.json",
		&cobra.Command{
			Use: "export", Short: "Print your progress as JSON",
			Example: "  nohands progress export > me.json", Args: takes(0, 0),
			RunE: with(func(cmd *cobra.Command, _ []string, store *home.Home) error {
				if store.Unread != nil {
					return errors.New("your progress file could not be read, so there is nothing true to export")
				}
				text, err := store.Record.Text()
				if err != nil {
					return err
				}
				_, err = io.WriteString(cmd.OutOrStdout(), text)
				return err
			}),
		},
		&cobra.Command{
			Use: "import FILE", Short: "Merge an export into your progress",
			Example: "  nohands progress import me.json", Args: takes(1, 1),
			RunE: with(importProgress),
		},
		reset)
	cmd.RunE = with(func(cmd *cobra.Command, _ []string, store *home.Home) error {
		course, err := e.course()
		switch {
		case err != nil:
			return err
		case asJSON:
			return printJSON(cmd, visit.ReportOn(course, store.Record))
		}
		return printBlocks(cmd, visit.ReportOn(course, store.Record).Blocks()...)
	})
	cmd.Flags().BoolVar(&asJSON, "json", false, "print mastery and misconceptions as JSON")
	return cmd
}

func importProgress(cmd *cobra.Command, args []string, store *home.Home) error {
	text, err := readInput(cmd, args[0], textfile.MaxMB)
	if err != nil {
		return err
	}
	other, err := progress.Parse(text)
	if err != nil {
		return fmt.Errorf("%s cannot be imported: %w. Mend it, or make another with `nohands progress export`",
			args[0], err)
	}
	before := len(store.Record.Answers)
	if err := store.Update(func(r *progress.Record) { r.Adopt(other) }); err != nil {
		return fmt.Errorf("nothing was imported: %w", err)
	}
	say(cmd, "Imported %s, with %s.", args[0], phrase.Count(len(store.Record.Answers)-before, "new answer"))
	return nil
}

func resetProgress(cmd *cobra.Command, store *home.Home, yes bool) error {
	question := fmt.Sprintf("Start again, forgetting %s?", phrase.Count(len(store.Record.Answers), "answer"))
	if !yes && !confirm(cmd, question) {
		say(cmd, "Nothing was changed.")
		return nil
	}
	backup, err := store.Reset()
	switch {
	case err != nil:
		return err
	case backup == "":
		say(cmd, "There was no progress to reset.")
	default:
		say(cmd, "Your progress is reset. To undo that: nohands progress import %q", backup)
	}
	return nil
}

// confirm asks a question. No answer is a no.
func confirm(cmd *cobra.Command, question string) bool {
	cmd.PrintErr(question + " [y/N] ")
	answer, err := bufio.NewReader(cmd.InOrStdin()).ReadString('\n')
	if err != nil {
		cmd.PrintErrln()
	}
	answer = strings.ToLower(strings.TrimSpace(answer))
	return answer == "y" || answer == "yes"
}
