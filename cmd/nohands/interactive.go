package main

import (
	"os"

	"github.com/charmbracelet/x/term"
	"github.com/spf13/cobra"

	"github.com/nohands/nohands/internal/lessons"
	"github.com/nohands/nohands/internal/plain"
	"github.com/nohands/nohands/internal/progress"
	"github.com/nohands/nohands/internal/screen"
	"github.com/nohands/nohands/internal/tui"
	"github.com/nohands/nohands/internal/ui"
	"github.com/nohands/nohands/sim/tokens"
)

func (e *env) course() (*lessons.Course, error) {
	lib, err := e.library()
	if err != nil {
		return nil, err
	}
	return lessons.Load(lib)
}

func (e *env) store() (*progress.Store, error) { return progress.Open(home(), e.profile) }

func isTerminal(f *os.File) bool { return term.IsTerminal(f.Fd()) }

func (e *env) fullScreen() bool {
	return !e.plain && isTerminal(os.Stdin) && isTerminal(os.Stdout) && os.Getenv("TERM") != "dumb"
}

// interact opens the screen that first makes. If that is nil, there is nothing to show.
func (e *env) interact(cmd *cobra.Command, first func(*ui.UI, *lessons.Course) (screen.Screen, error)) error {
	course, err := e.course()
	if err != nil {
		return err
	}
	store, err := e.store()
	if err != nil {
		return err
	}
	defer tellNotices(cmd, store)
	go tokens.Count("warm") // the vocabulary loads while the learner reads the first page
	u := ui.New(course, store)
	s, err := first(u, course)
	if err != nil || s == nil {
		return err
	}
	if u.Push(s); e.fullScreen() {
		return tui.Run(u.App, os.Stdin, os.Stdout)
	}
	return plain.Run(u.App, cmd.InOrStdin(), cmd.OutOrStdout())
}

func tellNotices(cmd *cobra.Command, store *progress.Store) {
	for _, notice := range store.Notices() {
		say(cmd, "%s", notice)
	}
}
