package main

import (
	"bufio"
	"os"
	"os/signal"
	"strings"

	"github.com/nohands/nohands/internal/exercises"
	"github.com/nohands/nohands/internal/ink"
	"github.com/nohands/nohands/internal/lessons"
	"github.com/nohands/nohands/internal/screen"
	"github.com/nohands/nohands/internal/ui"
)

func (w workbench) grade() (exercises.Verdict, error) {
	files, err := w.Read()
	if err != nil {
		return exercises.Verdict{}, err
	}
	v := w.Grade(files)
	w.progress.Graded(w.ID, v.Passed)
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
		err = w.interact(w.cmd, func(u *ui.UI, _ *lessons.Course) (screen.Screen, error) { return u.Evidence(v), nil })
	}
	if err == nil && !v.Passed {
		return errFailed
	}
	return err
}

func (w workbench) tell(v exercises.Verdict) error {
	err := printLines(w.cmd, v.Draw(linear))
	if !v.Passed && v.See != nil {
		say(w.cmd, "See it happen: %s --show", w.command("check"))
	}
	return err
}

func (w workbench) watch() error {
	if _, err := w.Read(); err != nil {
		if _, missing := os.Stat(w.Dir); missing != nil {
			return err
		}
	}
	ctx, stop := signal.NotifyContext(w.cmd.Context(), os.Interrupt)
	defer stop()
	saves, err := w.Saves(ctx)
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
