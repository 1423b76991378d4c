package ui

import (
	"strings"

	"github.com/nohands/nohands/internal/ink"
	"github.com/nohands/nohands/internal/jsontext"
	"github.com/nohands/nohands/internal/phrase"
	"github.com/nohands/nohands/internal/scenario"
	"github.com/nohands/nohands/internal/screen"
	"github.com/nohands/nohands/sim"
)

// askAtGate puts the gate's question, with all that the call would do.
func (s *stepper) askAtGate(call sim.Block, verdict sim.Verdict, answer func(sim.Answer)) {
	reply := func(choice sim.Choice) func() { return func() { answer(sim.Answer{Choice: choice}) } }
	menu := []screen.Option{screen.Choice("Yes, this once", reply(sim.Once))}
	if len(verdict.Always) > 0 {
		menu = append(menu, screen.Choice("Yes, always: add the rule "+phrase.List(verdict.Always, "and"), reply(sim.Always)))
	}
	menu = append(menu, screen.Choice("No", reply(sim.Refuse)), screen.Choice("No, and say what to do instead", func() {
		s.ask(&prompt{
			ask:   ink.Warn.Para("Your words go to the model with the refusal:"),
			field: s.field("", 2, func(words string) { answer(sim.Answer{Choice: sim.Refuse, Words: words}) }),
			back:  func() { s.askAtGate(call, verdict, answer) },
		})
	}))
	s.ask(&prompt{ask: gateQuestion(call, verdict), menu: menu})
}

func gateQuestion(call sim.Block, verdict sim.Verdict) ink.Block {
	return lines(ink.Warn.Para("The gate asks: may "+call.Name+" run? ("+verdict.Reason+")"), callInput(call))
}

// comingQuestion is the gate's, if the very next step asks one.
func (s *stepper) comingQuestion() (gated sim.Gated, ok bool) {
	if s.stage.Step < s.last() && !s.byLap {
		gated, _ = s.run.Trace.Events[s.stage.Step+1].What.(sim.Gated)
	}
	return gated, gated.Asked()
}

func callInput(call sim.Block) ink.Block {
	return func(c ink.Canvas) (rows []ink.Line) {
		for _, f := range jsontext.Fields(call.Input) {
			value := ink.Code.Of(strings.TrimSpace(jsontext.Text(f.Value)))
			rows = append(rows, ink.Labelled(ink.Faint.Of("  "+f.Key+": ").Clip(c.Width/3), value, c.Width)...)
		}
		return rows
	}
}

// askAgain lets the learner answer a question that the run has already
// answered. If they agree, the lesson goes on; if not, they see what follows.
func (s *stepper) askAgain(step int, gated sim.Gated) {
	s.askAtGate(gated.Call, gated.Verdict, func(a sim.Answer) {
		if s.prompt = nil; a.Choice == gated.Answer.Choice && a.Words == "" {
			s.stage.Step = step
			return
		}
		s.branch("You said "+answerWords[a.Choice], scenario.Input{Step: step, Answer: &a}, step)
	})
}

var answerWords = map[sim.Choice]string{sim.Once: "yes", sim.Always: "always", sim.Refuse: "no"}

func (s *stepper) askToInterrupt() {
	s.ask(&prompt{ask: ink.Warn.Para("Type to the agent. It hears you before its next action."), field: s.field("", 2, func(words string) {
		in := scenario.Input{Step: s.stage.Step + 1, Words: words}
		if s.prompt = nil; !s.run.Spec.Ask {
			s.branch("You interrupted", in, s.stage.Step)
		} else if s.rerun(in) {
			s.Notify("Step on to see your words arrive.")
		}
	})})
}
