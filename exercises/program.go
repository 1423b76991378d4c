package exercises

import (
	"cmp"
	"errors"

	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/lib/expr"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/lib/textfile"
	"github.com/nohands/nohands/mockmodel"
	"github.com/nohands/nohands/sim"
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
		return nil, x.At.Errorf("only a built-in exercise may have `program:`, since a pack must never run code: " +
			"use `edit:`")
	}
	source, err := x.Item.Read("script.yaml")
	if err != nil {
		return nil, err
	}
	x.script, err = mockmodel.ParseScript(x.Item.Name("script.yaml"), source)
	if err != nil {
		return nil, err
	}
	return x.In(python), nil
}

// A Case is one task for a learner's harness, and the world in which it is set.
type Case struct {
	Task string
	// Files holds text by path from the working folder. A decoy that is outside
	// that folder starts with "../".
	Files Files

	// The rest is for the provider that the harness talks to.
	Brain  mockmodel.Brain
	Price  scenario.Price
	Window int
	CutAt  int
}

// A Result is what came of a case.
type Result struct {
	Trace   *sim.Trace
	Files   Files // as the program left them
	Exit    int
	Output  string // the start of stdout and stderr, together
	Stopped error  // why it had to be stopped; nil if it ended by itself
}

// ErrRunaway is one reason for which a program is stopped.
var ErrRunaway = errors.New("it was still sending requests")

// A Harness is a learner's program, ready to run. One that fails is a Result. An
// error means that it could not be tried.
type Harness func(Case) (Result, error)

// GradeHarness judges a learner's own program by the exercise's cases.
func (x *Exercise) GradeHarness(harness Harness) Verdict { return x.judge(nil, x.trials(harness)) }

// trials is the function trial(NAME), which runs a case when first asked for it.
func (x *Exercise) trials(harness Harness) expr.Value {
	done := map[string]expr.Value{}
	return expr.OfText("trial", func(name string) (expr.Value, error) {
		if facts, ok := done[name]; ok {
			return facts, nil
		}
		c, err := x.caseNamed(name)
		if err != nil {
			return nil, err
		}
		result, err := harness(c)
		if err != nil {
			return nil, startError{err}
		}
		done[name] = trialFacts(c, result)
		return done[name], nil
	})
}

// A startError is no fault of the expression that met it.
type startError struct{ error }

func (x *Exercise) caseNamed(name string) (Case, error) {
	given, ok := x.Program.Cases.Get(name)
	if !ok {
		return Case{}, phrase.Unknown("case", name, x.Program.Cases.Keys())
	}
	usual, err := x.course.Library.ProviderSettings(scenario.Spec{})
	if err != nil {
		return Case{}, err
	}
	c := Case{
		Task: given.Task, Files: Files{},
		Brain: x.script, Price: usual.Price, Window: cmp.Or(given.Window, usual.Window), CutAt: given.CutAt,
	}
	for _, f := range given.Files {
		c.Files[f.Key], err = x.fillFile(f.Value)
		if err != nil {
			return Case{}, err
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
