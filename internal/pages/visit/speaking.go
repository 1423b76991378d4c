package visit

import (
	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/pages"
	"github.com/nohands/nohands/internal/pages/tone"
	"github.com/nohands/nohands/sim"
)

// hasAnswered reports whether the agent is waiting for the person at this step.
func (s *stepper) hasAnswered() bool {
	if s.cursor.Step < 0 {
		return false
	}
	e := s.run.Trace.Events[s.cursor.Step]
	_, stopped := e.What.(sim.Stopped)
	return stopped && e.Agent == scenario.MainAgent
}

// offers are the choices in the answer that ends the run, once the learner has come to it.
func (s *stepper) offers() []string {
	if !s.hasAnswered() || s.cursor.Step < len(s.run.Trace.Events)-1 || s.run.Scenario == nil || playsAPart(s.run.Spec) {
		return nil
	}
	return s.run.Offers()
}

// awaitsChoice reports whether the model has asked something that the learner has not yet passed over.
func (s *stepper) awaitsChoice() bool {
	return s.to == toEnd && len(s.offers()) > 0 && s.passedOver != s.run
}

func (s *stepper) askToSpeak() {
	question := "Type to the agent. It hears you before its next action."
	switch {
	case len(s.offers()) > 0:
		question = "Answer in your own words, or pick one."
	case s.hasAnswered():
		question = "Say more. It is added to the same conversation."
	}
	s.passedOver = s.run
	s.ask(&prompt{ask: paragraph(tone.Warn, question), field: s.suggestingField(pages.Sentence, s.offers(), s.speak)})
}

func (s *stepper) speak(words string) {
	s.prompt = nil
	in, answered := scenario.Input{Step: s.cursor.Step + 1, Words: words}, s.hasAnswered()
	switch {
	case !s.run.Spec.Ask && answered:
		s.branch("You said more", in, s.cursor.Step)
	case !s.run.Spec.Ask:
		s.branch("You interrupted", in, s.cursor.Step)
	case s.failed(s.rerun(in)):
	case answered:
		s.forward()
	default:
		s.notify("Step on to see your words arrive.")
	}
}
