package exercises

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"slices"

	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/host/child"
	"github.com/nohands/nohands/internal/host/runner"
	"github.com/nohands/nohands/internal/host/serve"
	"github.com/nohands/nohands/internal/lib/expr"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/lib/textfile"
	"github.com/nohands/nohands/mockmodel"
)

// A Program makes an exercise one in which the learner writes a harness. It
// holds no command: that comes from the learner, or from the table of languages.
type Program struct {
	// After names the exercises that this one builds on, the latest first.
	After []string                  `yaml:"after"`
	Cases textfile.Map[programCase] `yaml:"cases,required"`
	// Wrong holds lazy answers, each as one change to the Python solution.
	Wrong textfile.Map[struct {
		Replace string `yaml:"replace,required"`
		With    string `yaml:"with,required"`
	}] `yaml:"wrong"`
}

type programCase struct {
	Task   string                      `yaml:"task,required"`
	Files  textfile.Map[expr.Template] `yaml:"files"`
	Window int                         `yaml:"window"`
	CutAt  int                         `yaml:"cut_at"`
}

func (x *Exercise) loadProgram() (*Exercise, error) {
	if x.Item.Pack != "" {
		return nil, x.At.Errorf("only a built-in exercise may have `program:`, since a pack must never run code: use `edit:`")
	}
	source, err := x.Item.Read("script.yaml")
	if err == nil {
		x.script, err = mockmodel.ParseScript(x.Item.Name("script.yaml"), source)
	}
	if err != nil {
		return nil, err
	}
	return x.in(firstInstalled()), nil
}

func (x *Exercise) noProgram(what string) error {
	return fmt.Errorf("%s runs no program of yours: leave out %s", x.ID, what)
}

// GradeCommand judges the program that a learner's own command runs.
func (x *Exercise) GradeCommand(ctx context.Context, command runner.Command) (Verdict, error) {
	if x.Program == nil {
		return Verdict{}, x.noProgram("the command")
	}
	// The program does not hear Ctrl-C, so it has to be stopped from here.
	ctx, stop := signal.NotifyContext(ctx, child.Signals...)
	defer stop()
	var v Verdict
	if program, err := runner.Prepare(ctx, command); err != nil {
		v = x.cannotTry(v, err)
	} else {
		defer program.Close()
		v = x.judge(nil, x.trials(ctx, program))
	}
	if ctx.Err() != nil {
		return Verdict{Happened: "The check was interrupted.", Interrupted: true}, nil
	}
	return v, nil
}

// gradeCode runs a copy of the learner's file, which may so far be only in memory.
func (x *Exercise) gradeCode(ctx context.Context, files Files) (Verdict, error) {
	dir, err := os.MkdirTemp("", "nohands-")
	if err != nil {
		return Verdict{}, err
	}
	defer os.RemoveAll(dir)
	l := languageOf(files)
	if err := os.WriteFile(filepath.Join(dir, l.file), []byte(files[l.file]), 0o600); err != nil {
		return Verdict{}, err
	}
	return x.GradeCommand(ctx, runner.Command{Words: append(slices.Clip(l.command), l.file), Dir: dir})
}

// trials is the function trial(NAME), which runs a case when first asked for it.
func (x *Exercise) trials(ctx context.Context, program *runner.Program) expr.Value {
	done := map[string]expr.Value{}
	return expr.OfText("trial", func(name string) (expr.Value, error) {
		if facts, ok := done[name]; ok {
			return facts, nil
		}
		c, err := x.caseNamed(name)
		if err != nil {
			return nil, err
		}
		result, err := program.Run(ctx, c)
		if err != nil {
			return nil, startError{err}
		}
		done[name] = trialFacts(c, result)
		return done[name], nil
	})
}

// A startError is no fault of the expression that met it.
type startError struct{ error }

func (x *Exercise) caseNamed(name string) (runner.Case, error) {
	given, ok := x.Program.Cases.Get(name)
	if !ok {
		return runner.Case{}, phrase.Unknown("case", name, x.Program.Cases.Keys())
	}
	usual, err := x.course.Library.ProviderSettings(scenario.Spec{})
	if err != nil {
		return runner.Case{}, err
	}
	c := runner.Case{Task: given.Task, Files: Files{}, Provider: serve.Options{
		Brain: x.script, Window: cmp.Or(given.Window, usual.Window), Price: usual.Price, CutAt: given.CutAt,
	}}
	for _, f := range given.Files {
		if c.Files[f.Key], err = x.fillFile(f.Value); err != nil {
			return runner.Case{}, err
		}
	}
	return c, nil
}

func (x *Exercise) fillFile(t expr.Template) (string, error) {
	scope, err := x.scope(nil)
	if err != nil {
		return "", err
	}
	return t.Fill(scope)
}
