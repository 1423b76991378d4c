package visit

import (
	"slices"

	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/pages/views"
	"github.com/nohands/nohands/internal/term/console"
	"github.com/nohands/nohands/internal/term/ink"
	"github.com/nohands/nohands/sim"
)

const whatIfTitle = "What if…"

// whatIf offers each thing that could be changed at the current step. Every
// screen that it leads to takes its place, so one key always returns.
func (s *stepper) whatIf() {
	s.playing = false
	whole, err := s.run.Again(s.run.Spec.Unattended())
	if s.Failed(err) {
		return
	}
	options := s.otherAnswers(whole)
	options = append(options, console.Choice("I said something now", func() {
		s.Replace(s.askFor(whatIfTitle, "What do you type?", "", func(words string) {
			s.compare(whole, "Saying “"+phrase.Brief(words, 40)+"”", whole.Fork(scenario.Input{Step: s.stage.Step + 1, Words: words}))
		}))
	}))
	for _, dial := range whole.Scenario.Dials() {
		o := console.Choice(dial.About, func() { s.Replace(s.turnDial(whole, dial)) })
		o.Aside = ink.Faint.Of(dial.Key)
		if now := whole.Trace.Settings[dial.Key]; now != "" {
			o.Aside = ink.Faint.Of(phrase.Brief(dial.Key+"="+now, 26))
		}
		options = append(options, o)
	}
	s.Push(console.Func(func() console.Page {
		return console.Page{Title: whatIfTitle, Text: ink.Plain.Para("Change one thing, and see the two runs side by side."), Menu: &console.Menu{Options: options, Bare: true}}
	}))
}

// nearestQuestion is the gate's latest, or else its next. With none, the step is -1.
func (s *stepper) nearestQuestion(r *scenario.Run) (step int, nearest sim.Gated) {
	step = -1
	for e, gated := range sim.Each[sim.Gated](r.Trace.Events) {
		if gated.Asked() && (step < 0 || e.Step <= s.stage.Step+1) {
			step, nearest = e.Step, gated
		}
	}
	return step, nearest
}

func (s *stepper) otherAnswers(whole *scenario.Run) (options []console.Option) {
	step, nearest := s.nearestQuestion(whole)
	for _, choice := range []sim.Choice{sim.Refuse, sim.Once, sim.Always} {
		if step < 0 || choice == nearest.Answer.Choice || choice == sim.Always && len(nearest.Verdict.Always) == 0 {
			continue
		}
		options = append(options, console.Choice("I said "+views.AnswerWord(choice)+" to "+views.Subject(nearest.Call), func() {
			s.compare(whole, "Saying "+views.AnswerWord(choice), whole.Fork(scenario.Input{Step: step, Answer: &sim.Answer{Choice: choice, Own: true}}))
		}))
	}
	return options
}

func (s *stepper) turnDial(whole *scenario.Run, dial scenario.Dial) console.Screen {
	events := whole.Trace.Events
	isSent := func(e sim.Event) bool { return e.What.Kind() == sim.Sent{}.Kind() }
	here := min(s.stage.Step+1, len(events))
	midRun := !dial.Restarts && slices.ContainsFunc(events[:here], isSent) && slices.ContainsFunc(events[here:], isSent)
	set := func(value string) {
		setting := scenario.Setting{Key: dial.Key, Value: value}
		if name := phrase.Brief(setting.String(), 50); midRun {
			s.compare(whole, name+" from here", whole.Fork(scenario.Input{Step: here, Set: &setting}))
		} else {
			s.compare(whole, name, whole.Spec.Restarted(setting))
		}
	}
	text := dial.About + ". The run starts again."
	if midRun {
		text = dial.About + ". It changes from the next lap on."
	}
	values := dial.Values
	if dial.Key == "without" {
		request, _ := whole.Trace.Request(scenario.MainAgent, len(events))
		for _, e := range request.Tools {
			values = append(values, e.Name)
		}
	}
	start := ""
	if dial.Key == "task" {
		start = whole.Task()
	}
	typed := s.askFor(whatIfTitle, text, start, set)
	var options []console.Option
	for _, value := range values {
		if value != whole.Trace.Settings[dial.Key] {
			options = append(options, console.Choice(dial.Key+"="+value, func() { set(value) }))
		}
	}
	if len(options) == 0 {
		return typed
	}
	if dial.Open {
		options = append(options, console.Choice("Type a value", func() { s.Replace(typed) }))
	}
	return choose(whatIfTitle, ink.Plain.Para(text), options)
}

func (s *stepper) compare(whole *scenario.Run, name string, spec scenario.Spec) {
	if other, err := whole.Again(spec); !s.Failed(err) {
		s.Replace(s.sideBySide(views.Comparison{A: whole, B: other, NameA: "As it was", NameB: name}, s.stage))
	}
}

func (u *UI) sideBySide(cp views.Comparison, like views.Stage) console.Screen {
	return console.Func(func() console.Page {
		return console.Page{Title: whatIfTitle, Body: cp.Draw, Keys: []console.Key{
			console.On("esc u f pgdown", "return", u.Pop),
			console.On("enter space w", "watch the new run", func() { u.Replace(u.watch(cp, like)) }),
		}}
	})
}

// watch steps through the second of two runs, from just before they part.
func (u *UI) watch(cp views.Comparison, like views.Stage) *stepper {
	s := u.newStepper(whatIfTitle+" "+cp.NameB, cp.B)
	parting, _, _ := cp.Parting()
	s.stage.Step, s.stage.Large = max(parting-1, -1), like.Large
	s.onwardLabel, s.onward = "compare", func() { u.Replace(u.sideBySide(cp, like)) }
	return s
}

// branch follows the learner off the path that a lesson describes.
func (s *stepper) branch(name string, in scenario.Input, at int) {
	other, err := s.run.Again(s.run.Fork(in))
	if s.Failed(err) {
		return
	}
	b := s.watch(views.Comparison{A: s.run, B: other, NameA: "As it was", NameB: name}, s.stage)
	b.title, b.stage.Step = whatIfTitle, at
	b.stage.Tabs, b.stage.NoDesk, b.stage.NoBill = s.stage.Tabs, s.stage.NoDesk, s.stage.NoBill
	b.text = ink.Markdown("**" + name + ", so this is a new run.** Step on to see what follows. Leave it (Esc), and you are back on the first one.")
	s.Push(b)
}
