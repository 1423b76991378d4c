package main

import (
	"bufio"
	"os"
	"os/signal"
	"strings"

	"github.com/nohands/nohands/exercises"
	"github.com/nohands/nohands/internal/host/child"
	"github.com/nohands/nohands/internal/host/runner"
	"github.com/nohands/nohands/internal/pages/visit"
	"github.com/nohands/nohands/internal/term/ink"
)

// ownCommand is read from the current folder, unless only the exercise's has the files that it names.
func (w workbench) ownCommand() runner.Command {
	here, there := runner.Command{Words: w.own, Dir: "."}, runner.Command{Words: w.own, Dir: w.Dir}
	if len(there.Paths()) > len(here.Paths()) {
		return there
	}
	return here
}

func (w workbench) grade() (exercises.Verdict, error) {
	defer w.begin("Checking")()
	var v exercises.Verdict
	switch {
	case len(w.own) > 0 && w.Program == nil:
		return v, w.NoProgram("the command")
	case len(w.own) > 0:
		v = runner.GradeCommand(w.cmd.Context(), w.Exercise, w.ownCommand())
	default:
		files, err := w.Read()
		if err != nil {
			return v, err
		}
		v = runner.Grade(w.cmd.Context(), w.Exercise, files)
	}
	if !v.Interrupted {
		w.progress.Graded(w.ID, v.Passed)
	}
	return v, nil
}

func (w workbench) check(asJSON, show bool) error {
	v, err := w.grade()
	switch {
	case err != nil:
	case asJSON:
		err = printJSON(w.cmd, v)
	default:
		err = w.tell(v)
	}
	if err == nil && show && v.See != nil {
		err = w.interact(w.cmd, visit.Evidence(v))
	}
	if err == nil && !v.Passed {
		return errFailed
	}
	return err
}

func (w workbench) tell(v exercises.Verdict) error {
	err := printBlocks(w.cmd, visit.Verdict(v)...)
	if !v.Passed && v.See != nil {
		again := w.command("check") + " --show"
		if len(w.own) > 0 {
			again += " -- " + strings.Join(w.own, " ")
		}
		say(w.cmd, "See it happen: %s", again)
	}
	return err
}

func (w workbench) watch() error {
	if _, err := w.Read(); err != nil && len(w.own) == 0 {
		if _, missing := os.Stat(w.Dir); missing != nil {
			return err
		}
	}
	ctx, stop := signal.NotifyContext(w.cmd.Context(), child.Signals...)
	defer stop()
	saves, err := w.Saves(ctx, w.ownCommand().Paths()...)
	if err != nil {
		say(w.cmd, "Saves cannot be noticed here (%v). Press Enter after each one.", err)
	}
	typed := make(chan string)
	go func() {
		for lines := bufio.NewScanner(w.cmd.InOrStdin()); lines.Scan(); {
			typed <- strings.ToLower(strings.TrimSpace(lines.Text()))
		}
	}()
	for word := ""; word != "q"; {
		if err := w.watchOnce(word); err != nil {
			return err
		}
		select {
		case <-ctx.Done():
			return nil
		case <-saves:
			word = ""
		case word = <-typed:
		}
	}
	return nil
}

func (w workbench) watchOnce(word string) error {
	defer say(w.cmd, "\nWatching %s. Enter: check now. h, Enter: hint. q, Enter: quit.", w.Dir)
	defer tellNotices(w.cmd, w.progress)
	if err := printLines(w.cmd, []ink.Line{nil, ink.Plain.Of("== " + w.Title)}); err != nil {
		return err
	}
	if word == "h" {
		return w.hint()
	}
	v, err := w.grade()
	if err != nil {
		return printText(w.cmd, err.Error()) // the next save may mend it
	}
	return w.tell(v)
}
