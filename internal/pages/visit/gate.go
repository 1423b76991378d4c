package visit

import (
	"strings"

	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/pages/views"
	"github.com/nohands/nohands/internal/term/console"
	"github.com/nohands/nohands/internal/term/ink"
	"github.com/nohands/nohands/sim"
)

// askAtGate puts the gate's question, with all that the call would do. Any
// words that a lesson suggests are one more thing to choose.
func (s *stepper) askAtGate(call sim.Block, verdict sim.Verdict, suggested sim.Answer, answer func(sim.Answer)) {
	reply := func(choice sim.Choice, words string) func() {
		return func() { answer(sim.Answer{Choice: choice, Words: words, Own: true}) }
	}
	menu := []console.Option{console.Choice("Yes, this once", reply(sim.Once, ""))}
	if len(verdict.Always) > 0 {
		menu = append(menu, console.Choice("Yes, always: add the rule "+phrase.List(verdict.Always, "and"), reply(sim.Always, "")))
	}
	menu = append(menu, console.Choice("No", reply(sim.Refuse, "")), console.Choice("No, and say what to do instead", func() {
		s.ask(&prompt{
			ask:   ink.Warn.Para("Your words go to the model with the refusal:"),
			field: s.field("", 2, func(words string) { reply(sim.Refuse, words)() }),
			back:  func() { s.askAtGate(call, verdict, suggested, answer) },
		})
	}))
	if suggested.Choice == sim.Refuse && suggested.Words != "" {
		menu = append(menu, console.Choice("No, and say: “"+suggested.Words+"”", reply(sim.Refuse, suggested.Words)))
	}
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
// answered. If they agree, word for word, the lesson goes on; if not, they see what follows.
func (s *stepper) askAgain(step int, gated sim.Gated) {
	s.askAtGate(gated.Call, gated.Verdict, gated.Answer, func(a sim.Answer) {
		s.prompt = nil
		sameWords := a.Choice != sim.Refuse || a.Words == gated.Answer.Words // only a no carries words to the model
		switch {
		case a.Choice != gated.Answer.Choice:
			s.branch("You said "+views.AnswerWord(a.Choice), scenario.Input{Step: step, Answer: &a}, step)
		case !sameWords && a.Words == "":
			s.branch("You gave no reason", scenario.Input{Step: step, Answer: &a}, step)
		case !sameWords:
			s.branch("You gave your own reason", scenario.Input{Step: step, Answer: &a}, step)
		default:
			s.run = s.run.Confirmed(step)
			s.confirmed[s.written] = s.run
			s.stage.Trace, s.stage.Step = s.run.Trace, step
		}
	})
}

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
