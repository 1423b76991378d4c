package runner

import (
	"context"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"

	"github.com/nohands/nohands/exercises"
	"github.com/nohands/nohands/internal/host/child"
)

// Grade judges a learner's files, running them if they are a program. Ending ctx stops that.
func Grade(ctx context.Context, x *exercises.Exercise, files exercises.Files) exercises.Verdict {
	if x.Program == nil {
		return x.Grade(files)
	}
	// What runs is a copy, since the learner's text may so far be only in memory.
	dir, err := os.MkdirTemp("", "nohands-")
	if err != nil {
		return x.CannotTry(err)
	}
	defer os.RemoveAll(dir)
	l := exercises.LanguageOf(files)
	if err := os.WriteFile(filepath.Join(dir, l.File), []byte(files[l.File]), 0o600); err != nil {
		return x.CannotTry(err)
	}
	return GradeCommand(ctx, x, Command{Words: append(slices.Clip(l.Command), l.File), Dir: dir})
}

// GradeCommand judges the program that a learner's own command runs.
func GradeCommand(ctx context.Context, x *exercises.Exercise, command Command) exercises.Verdict {
	// The program does not hear Ctrl-C, so it has to be stopped from here.
	ctx, stop := signal.NotifyContext(ctx, child.Signals...)
	defer stop()
	verdict := gradeCommand(ctx, x, command)
	if ctx.Err() != nil {
		return exercises.Verdict{Happened: "The check was interrupted.", Interrupted: true}
	}
	return verdict
}

func gradeCommand(ctx context.Context, x *exercises.Exercise, command Command) exercises.Verdict {
	program, err := Prepare(ctx, command)
	if err != nil {
		return x.CannotTry(err)
	}
	defer program.Close()
	return x.GradeHarness(func(c exercises.Case) (exercises.Result, error) { return program.Run(ctx, c) })
}

// Installed lists the languages that this computer can run.
func Installed() (languages []exercises.Language) {
	for _, l := range exercises.Languages {
		if _, err := exec.LookPath(l.Command[0]); err == nil {
			languages = append(languages, l)
		}
	}
	return languages
}

// Prove holds an exercise's grader to the answers that come with it.
func Prove(x *exercises.Exercise) []error {
	return x.Prove(Installed(), func(files exercises.Files) exercises.Verdict {
		return Grade(context.Background(), x, files)
	})
}
