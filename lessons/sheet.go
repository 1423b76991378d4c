package lessons

import (
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"github.com/nohands/nohands/internal/engine/pack"
	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/lib/expr"
)

// A Sheet is a page with its runs made and its figures filled in.
type Sheet struct {
	*Page
	Text, Notes, Expect, Late string
	// Guess is asked on this page; Settled is the earlier one that it reveals.
	Guess, Settled *Guess
	Scene          *Scene
	Changes        []Change
	Panel          *Panel
	Experiments    []Experiment
	// Played is the run that the page's game is drawn from.
	Played     *scenario.Run
	Level      *Challenge
	Bars       []Bar
	Splits     []string
	Playground *string
	Calculator *Calculator
	Code       *Code
}

// A Guess is a prediction, with the option that the runs bear out.
type Guess struct {
	Page    string
	Ask     string
	Options []string
	Right   int
}

// A Scene is a stretch of a run to step through. Step -1 is before the first.
type Scene struct {
	Run      *scenario.Run
	From, To int
	// Step and View are where it opens.
	Step int
	View string
	For  pack.Audience
	// A first lesson brings these in one at a time.
	HideDesk, HideBill, HideViews, HideFigures bool
}

// SceneAt is a whole run, open at one step.
func SceneAt(r *scenario.Run, step int, view string) *Scene {
	return &Scene{Run: r, From: -1, To: len(r.Trace.Events) - 1, Step: step, View: view}
}

// A Change is one "what if", and what to make of it.
type Change struct {
	scenario.Pair
	Then string
}

// A Bar is one row of a chart.
type Bar struct {
	Label string
	Value float64
	Shown string // the value as it should be read
}

// A filler keeps the first error, so that filling a page reads straight down.
type filler struct {
	scope *expr.Scope
	err   error
}

func (f *filler) keep(err error) {
	if f.err == nil {
		f.err = err
	}
}

func (f *filler) text(t expr.Template) string {
	text, err := t.Prose(f.scope)
	f.keep(err)
	return strings.TrimSpace(text)
}

func (f *filler) number(e expr.Expr) float64 {
	x, err := e.Number(f.scope)
	f.keep(err)
	return x
}

func (f *filler) run(e expr.Expr) *scenario.Run {
	r, err := scenario.RunOf(e, f.scope)
	f.keep(err)
	return r
}

func (f *filler) step(m scenario.Moment, r *scenario.Run, otherwise int) int {
	if !m.Given() {
		return otherwise
	}
	step, err := m.In(r.Trace)
	f.keep(err)
	return step
}

// Fill makes the page's runs and works out its figures.
func (p *Page) Fill() (*Sheet, error) { return p.fill(true) }

// FillToAsk is Fill without the answer to the page's prediction, which a learner
// is not told yet. So a first page need not wait for a run.
func (p *Page) FillToAsk() (*Sheet, error) { return p.fill(false) }

func (p *Page) fill(settle bool) (*Sheet, error) {
	scope, err := p.scope()
	if err != nil {
		return nil, err
	}
	planScope, err := p.planScope()
	if err != nil {
		return nil, err
	}
	f, notes := &filler{scope: scope}, &filler{scope: planScope}
	s := &Sheet{
		Page: p, Text: f.text(p.text), Notes: notes.text(p.Notes), Expect: notes.text(p.Expect), Late: notes.text(p.Late),
		Guess: f.guess(p, settle), Bars: f.bars(p),
	}
	f.keep(notes.err)
	if p.Reveal {
		s.Settled = f.settled(p)
	}
	f.useRun(s)
	if p.Challenge != "" {
		s.Level, err = p.course.Challenge(p.Challenge)
		if err != nil {
			f.keep(p.Errorf("%w", err))
		}
	}
	for _, t := range p.Split {
		s.Splits = append(s.Splits, f.text(t))
	}
	if p.Playground != nil {
		s.Playground = new(f.text(*p.Playground))
	}
	if p.Calculator != nil {
		s.Calculator = f.calculator(p.Calculator)
	}
	if p.Source != "" {
		s.Code = FindCode(p.Source)
	}
	return s, f.err
}

func (f *filler) guess(p *Page, settle bool) *Guess {
	if p.Predict == nil {
		return nil
	}
	g := &Guess{Page: p.ID, Ask: f.text(p.Predict.Ask)}
	for _, o := range p.Predict.Options {
		g.Options = append(g.Options, f.text(o.Say))
	}
	if !settle {
		return g
	}
	right := 0
	for i, o := range p.Predict.Options {
		holds, err := o.If.Holds(f.scope)
		f.keep(err)
		if holds {
			g.Right, right = i, right+1
		}
	}
	if right != 1 {
		f.keep(p.Errorf("the runs bear out %d of this prediction's options: make it exactly one", right))
	}
	return g
}

func (f *filler) settled(p *Page) *Guess {
	for earlier := p.before; earlier != nil; earlier = earlier.before {
		if earlier.Predict != nil {
			return f.guess(earlier, true)
		}
	}
	f.keep(p.Errorf("there is nothing to reveal: put a page with `predict:` before this one"))
	return nil
}

func (f *filler) scene(p *Page) *Scene {
	r := f.run(p.Run)
	if r == nil {
		return nil
	}
	from, to := f.span(p, r)
	if to < from {
		f.keep(p.Errorf("this page ends at step %d, before it starts at step %d: give an earlier `from:`", to+1, from+1))
	}
	scene := &Scene{Run: r, From: from, To: to, Step: from, View: p.View, For: p.For}
	scene.hide(p.Hide)
	return scene
}

func (s *Scene) hide(parts []hidden) {
	s.HideDesk = slices.Contains(parts, "desk")
	s.HideBill = slices.Contains(parts, "bill")
	s.HideViews = slices.Contains(parts, "views")
	s.HideFigures = slices.Contains(parts, "figures")
}

// span goes on from where the last page with the same run left off, unless told otherwise.
func (f *filler) span(p *Page, r *scenario.Run) (from, to int) {
	from = -1
	for earlier := p.before; earlier != nil; earlier = earlier.before {
		if earlier.Run.String() == p.Run.String() && earlier.steps() {
			_, from = f.span(earlier, r)
			break
		}
	}
	return f.step(p.From, r, from), f.step(p.To, r, len(r.Trace.Events)-1)
}

func (f *filler) bars(p *Page) (bars []Bar) {
	if !p.Chart.Given() {
		return nil
	}
	items, err := p.Chart.Items(f.scope)
	f.keep(err)
	for _, item := range items {
		name, value, ok := labelled(item)
		if !ok {
			f.keep(p.Chart.Errorf(`a chart is a list of pairs: write them like ("cache off", 12)`))
			return nil
		}
		label, err := expr.Text(name)
		if err != nil {
			f.keep(p.Chart.Errorf("%w", err))
			return nil
		}
		bars = append(bars, Bar{Label: label, Value: value, Shown: p.Unit.Show(value)})
	}
	return bars
}

func labelled(item expr.Value) (label expr.Value, value float64, ok bool) {
	pair, ok := item.(starlark.Indexable)
	if !ok || pair.Len() != 2 {
		return nil, 0, false
	}
	value, ok = starlark.AsFloat(pair.Index(1))
	return pair.Index(0), value, ok
}
