package main

import (
	"cmp"
	"os"
	"os/exec"
	"slices"
	"strings"

	"github.com/charmbracelet/x/term"
	"github.com/spf13/cobra"

	"github.com/nohands/nohands/exercises"
	"github.com/nohands/nohands/internal/host/home"
	"github.com/nohands/nohands/internal/host/runner"
	"github.com/nohands/nohands/internal/host/workroom"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/pages"
	"github.com/nohands/nohands/internal/pages/visit"
	"github.com/nohands/nohands/internal/term/fullscreen"
	"github.com/nohands/nohands/internal/term/plain"
)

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

// interact opens some screens of a course, each on top of the last, and stays until the learner leaves.
func (e *env) interact(cmd *cobra.Command, openings ...visit.Opening) error {
	background, err := e.background()
	if err != nil {
		return err
	}
	course, err := e.course()
	if err != nil {
		return err
	}
	h, err := e.home()
	if err != nil {
		return err
	}
	defer tellNotices(cmd, h)

	var shown display = &plain.Terminal{In: cmd.InOrStdin(), Out: cmd.OutOrStdout(), Begin: e.begin}
	if e.fullScreen() {
		shown = fullscreen.New(background, course.Library.Laps, os.Stdin, os.Stdout)
	}
	done := e.begin("Starting")
	can := capabilities(h)
	can.Edit, can.Room = editorOver(shown), e.room
	v, err := visit.Start(course, can, openings...)
	done()
	if err != nil {
		return err
	}
	err = shown.Run(v)
	for _, text := range visit.Rescue(v) {
		say(cmd, "%s", text)
	}
	return err
}

// A display shows a visit, and can step aside for another program.
type display interface {
	Run(pages.Visit) error
	Lend(*exec.Cmd) error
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

func editorOver(shown display) func(path string) error {
	return func(path string) error {
		editor, err := workroom.Editor(path)
		if err != nil {
			return err
		}
		return shown.Lend(editor)
	}
}
