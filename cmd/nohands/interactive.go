package main

import (
	"cmp"
	"os"
	"slices"
	"strings"

	"github.com/charmbracelet/x/term"
	"github.com/spf13/cobra"

	"github.com/nohands/nohands/exercises"
	"github.com/nohands/nohands/internal/host/home"
	"github.com/nohands/nohands/internal/host/runner"
	"github.com/nohands/nohands/internal/host/workroom"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/pages/visit"
	"github.com/nohands/nohands/internal/term/console"
	"github.com/nohands/nohands/internal/term/fullscreen"
	"github.com/nohands/nohands/internal/term/plain"
	"github.com/nohands/nohands/lessons"
	"github.com/nohands/nohands/sim/tokens"
)

func (e *env) course() (*lessons.Course, error) {
	lib, err := e.library()
	if err != nil {
		return nil, err
	}
	return lessons.Load(lib)
}

func (e *env) store() (*home.Home, error) { return home.Open(home.Dir(), e.profile) }

func isTerminal(f *os.File) bool { return term.IsTerminal(f.Fd()) }

func (e *env) fullScreen() bool {
	return !e.plain && isTerminal(os.Stdin) && isTerminal(os.Stdout) && os.Getenv("TERM") != "dumb"
}

var themes = []string{string(fullscreen.Auto), string(fullscreen.Light), string(fullscreen.Dark)}

func (e *env) background() (fullscreen.Background, error) {
	theme := strings.ToLower(cmp.Or(e.theme, os.Getenv("NOHANDS_THEME"), string(fullscreen.Auto)))
	if !slices.Contains(themes, theme) {
		return "", phrase.Unknown("theme", theme, themes)
	}
	return fullscreen.Background(theme), nil
}

// interact opens the screen that first makes. If that is nil, there is nothing to show.
func (e *env) interact(cmd *cobra.Command, first func(*visit.UI, *lessons.Course) (console.Screen, error)) error {
	background, err := e.background()
	if err != nil {
		return err
	}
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
	u := visit.New(course, capabilities(store))
	s, err := first(u, course)
	if err != nil || s == nil {
		return err
	}
	u.Push(s)
	if e.fullScreen() {
		err = fullscreen.Run(u.App, background, os.Stdin, os.Stdout)
	} else {
		err = plain.Run(u.App, cmd.InOrStdin(), cmd.OutOrStdout())
	}
	for _, text := range u.Rescue() {
		say(cmd, "%s", text)
	}
	return err
}

func tellNotices(cmd *cobra.Command, store *home.Home) {
	for _, notice := range store.Notices() {
		say(cmd, "%s", notice)
	}
}

func capabilities(h *home.Home) visit.Capabilities {
	return visit.Capabilities{
		Store: h.Store, Shows: h, RunProgram: runner.Grade,
		Workroom: func(x *exercises.Exercise) (*exercises.Exercise, exercises.Workroom) {
			return workroom.InCourse(x, h.Workroom(x.ID))
		},
	}
}
