package visit

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/pages/views"
	"github.com/nohands/nohands/internal/term/console"
	"github.com/nohands/nohands/internal/term/ink"
	"github.com/nohands/nohands/lessons"
	"github.com/nohands/nohands/sim"
)

// A stepper moves a cursor along a run. Alone it is the play screen; lessons
// and quizzes put their own text around it.
type stepper struct {
	*UI
	title string
	text  ink.Block
	run   *scenario.Run
	stage views.Stage

	from, to int // to is toEnd if the stepper follows the run wherever it goes
	byLap    bool
	// confirm asks the learner each of the gate's questions, though the run
	// already has an answer. Another answer is a what-if.
	confirm bool
	written *scenario.Run // the lesson's run, before any answer was confirmed
	// onward and backward lead off the two ends. Either may be nil.
	onward      func()
	onwardLabel string
	backward    func()

	prompt  *prompt
	prompts int // counts them, to tell one from the next
	playing bool
}

const (
	toEnd    = -2
	autoPace = 900 * time.Millisecond
)

// A prompt is a question in the caption's place.
type prompt struct {
	ask   ink.Block
	menu  []console.Option
	field *console.Field
	back  func() // nil to put the question off
}

func (u *UI) newStepper(title string, r *scenario.Run) *stepper {
	s := &stepper{UI: u, title: title, run: r, from: -1, to: toEnd}
	s.stage = views.Stage{Trace: r.Trace, Step: -1, Tabs: views.Names(), Tally: new(views.Tally)}
	return s
}

func (u *UI) sceneStepper(title string, scene *lessons.Scene) *stepper {
	s := u.newStepper(title, cmp.Or(u.confirmed[scene.Run], scene.Run))
	s.written, s.stage, s.from, s.to = scene.Run, scene.Stage, scene.From, scene.To
	s.stage.Trace, s.stage.Tally = s.run.Trace, new(views.Tally)
	return s
}

func (s *stepper) last() int {
	if s.to == toEnd {
		return len(s.run.Trace.Events) - 1
	}
	return s.to
}

func (s *stepper) atEnd() bool {
	return s.stage.Step >= s.last() && (s.to != toEnd || s.run.Pending == nil)
}

func (s *stepper) ask(p *prompt) { s.prompt, s.playing, s.prompts = p, false, s.prompts+1 }

func (s *stepper) forward() {
	switch next := s.stage.Step + 1; {
	case s.atEnd():
		if s.playing = false; s.onward != nil {
			s.onward()
		}
	case next > s.last():
		s.askPending()
	case s.byLap:
		s.nextLap()
	default:
		if gated, ok := s.comingQuestion(); ok && s.confirm {
			s.askAgain(next, gated)
			return
		}
		s.stage.Step = next
	}
}

func (s *stepper) nextLap() {
	for s.stage.Step < s.last() {
		if s.stage.Step++; views.EndsLap(s.run.Trace.Events[s.stage.Step]) {
			return
		}
	}
}

func (s *stepper) back() {
	switch s.playing = false; {
	case s.stage.Step > s.from:
		s.stage.Step--
	case s.backward != nil:
		s.backward()
	}
}

// rerun replaces the run with one that has another input, keeping the place.
func (s *stepper) rerun(in scenario.Input) bool {
	r, err := s.run.Again(s.run.Spec.With(in))
	if s.Failed(err) {
		return false
	}
	s.run, s.stage.Trace, s.prompt = r, r.Trace, nil
	s.stage.Step = min(s.stage.Step, s.last())
	return true
}

// answer gives a suspended run what it asked for, and shows what follows.
func (s *stepper) answer(in scenario.Input) {
	if in.Step = s.run.Pending.Step; s.rerun(in) {
		s.stage.Step = min(in.Step, s.last())
	}
}

func (s *stepper) askPending() {
	switch q := s.run.Pending; q.For {
	case scenario.AsModel:
		s.askAsModel(q.Request)
	case scenario.AsHarness:
		s.askAsHarness(q.Request)
	default:
		s.askAtGate(q.Call, q.Verdict, sim.Answer{}, func(a sim.Answer) { s.answer(scenario.Input{Answer: &a}) })
	}
}

func (s *stepper) turnView(by int) {
	tabs := s.stage.Tabs
	s.stage.View = tabs[(max(slices.Index(tabs, s.stage.View), 0)+by+len(tabs))%len(tabs)]
}

// Page implements console.Screen.
func (s *stepper) Page() console.Page {
	p := console.Page{ID: fmt.Sprint(s.stage.Step, s.stage.View), Title: s.title, Text: s.text, Stage: &s.stage}
	switch {
	case s.Linear: // each step says its own number
	case s.run.Pending != nil:
		p.Corner = ink.Faint.Fmt("step %d", s.stage.Step+1)
	default:
		p.Corner = ink.Faint.Fmt("step %d of %d", s.stage.Step+1, len(s.run.Trace.Events))
	}
	if s.prompt != nil {
		s.addPrompt(&p)
		return p
	}
	if p.Keys = slices.Concat(s.moveKeys(), s.viewKeys(), s.changeKeys()); s.playing && !s.atEnd() {
		p.Timer = &console.Timer{After: autoPace, Do: func() {
			s.forward()
			s.playing = s.playing && !s.atEnd()
		}}
	}
	return p
}

func (s *stepper) addPrompt(p *console.Page) {
	p.ID, p.Ask, p.Field = fmt.Sprint("prompt", s.prompts), s.prompt.ask, s.prompt.field
	back := s.prompt.back
	if back == nil {
		back = func() { s.prompt = nil }
	}
	p.Keys = []console.Key{console.On("esc left b u", "not yet", back)}
	if p.Field == nil {
		p.Menu, p.Keys = &console.Menu{Options: s.prompt.menu}, append(p.Keys, s.viewKeys()...)
	}
}

func (s *stepper) moveKeys() []console.Key {
	way := "step"
	switch {
	case s.atEnd() && s.onward == nil:
		way = ""
	case s.atEnd():
		way = s.onwardLabel
	case s.byLap:
		way = "next lap"
	}
	keys := []console.Key{
		console.On("space right enter", way, func() { s.playing = false; s.forward() }),
		console.On("left b backspace", "back", s.back),
		console.On("home s", "", func() { s.stage.Step, s.playing = s.from, false }),
		console.On("l", "", s.nextLap),
	}
	if s.stage.Large {
		keys[0].Names, keys[1].Names = append(keys[0].Names, "pgdown"), append(keys[1].Names, "pgup") // a clicker's keys
	}
	label := ""
	if s.last()-s.stage.Step > 12 {
		label = "end"
	}
	return append(keys, console.On("e end", label, func() { s.stage.Step = s.last() }))
}

func (s *stepper) viewKeys() []console.Key {
	details := console.On("d", "details", s.details)
	if len(s.stage.Tabs) == 0 {
		return []console.Key{details}
	}
	if s.Linear {
		return []console.Key{console.On("v tab", "view", s.chooseView), details}
	}
	return []console.Key{console.On("tab v", "view", func() { s.turnView(1) }), console.On("shift+tab", "", func() { s.turnView(-1) }), details}
}

func (s *stepper) changeKeys() (keys []console.Key) {
	// A first lesson brings these in only once it has shown the views.
	label := func(text string) string {
		if len(s.stage.Tabs) == 0 {
			return ""
		}
		return text
	}
	switch {
	case s.run.Scenario == nil:
	case s.run.Spec.Role == scenario.AsModel, s.run.Spec.Role == scenario.AsHarness:
		keys = append(keys, console.On("f", "undo my move", s.undoMove))
	default:
		keys = append(keys, console.On("f", label("what if"), s.whatIf), console.On("i", label("interrupt"), s.askToInterrupt))
	}
	if !s.Linear {
		keys = append(keys, console.On("a", label(map[bool]string{false: "auto", true: "pause"}[s.playing]), func() { s.playing = !s.playing }))
	}
	return keys
}

func (s *stepper) chooseView() {
	var options []console.Option
	for _, name := range s.stage.Tabs {
		options = append(options, console.Choice(name.Title()+": "+name.About(), func() {
			s.stage.View = name
			s.Pop()
		}))
	}
	s.Push(choose("Views", nil, options))
}

// details opens the whole of the current step or, from the Files view, any file.
func (s *stepper) details() {
	if s.playing = false; s.stage.View != views.Files {
		s.Push(s.reader(fmt.Sprintf("Step %d in full", s.stage.Step+1), s.stage.Details()))
		return
	}
	var options []console.Option
	for _, place := range []sim.Place{sim.Outbox, sim.Workspace} {
		files := s.run.Trace.World(place, s.stage.Step)
		for _, path := range slices.Sorted(maps.Keys(files)) {
			o := console.Choice(path, func() {
				s.Push(s.reader(path, func(c ink.Canvas) []ink.Line { return ink.Listing(files[path], ink.Plain, c.Width) }))
			})
			o.Aside = ink.Faint.Of(string(place) + ", " + phrase.Count(len(files[path]), "byte"))
			options = append(options, o)
		}
	}
	s.Push(console.Func(func() console.Page {
		return console.Page{Title: "Open a file", Menu: &console.Menu{Options: options, Bare: true}}
	}))
}
