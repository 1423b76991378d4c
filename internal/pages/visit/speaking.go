package visit

import (
	"strings"
	"unicode/utf8"

	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/lib/phrase"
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

// isAsked reports whether the learner has come to the end of a run, and the model has a question for them there.
func (s *stepper) isAsked() bool {
	atLast := s.hasAnswered() && s.cursor.Step == len(s.run.Trace.Events)-1
	return atLast && s.run.Scenario != nil && !playsAPart(s.run.Spec) && s.run.AsksLearner()
}

// awaitsAnswer reports whether there is such a question that the learner has not yet passed over.
func (s *stepper) awaitsAnswer() bool {
	return s.to == toEnd && s.isAsked() && s.passedOver != s.run
}

func (s *stepper) askToSpeak() {
	ask := paragraph(tone.Warn, "Type to the agent. It hears you before its next action.")
	var offers []string
	switch {
	case s.isAsked():
		question := "Answer in your own words."
		if offers = s.run.Offers(); len(offers) > 0 {
			question = "Answer in your own words, or pick one."
		}
		ask = pages.Blocks{pages.Say(tone.Slanted, lastSaid(s.run)), pages.Say(tone.Warn, question)}
	case s.hasAnswered():
		ask = paragraph(tone.Warn, "Say more. It is added to the same conversation.")
	}
	s.passedOver = s.run
	s.ask(&prompt{ask: ask, field: s.suggestingField(pages.Sentence, offers, s.speak)})
}

// lastSaid is the end of an answer, less the paragraph of offers that closes it. The prompt covers the answer itself.
func lastSaid(r *scenario.Run) string {
	const most = 150 // characters
	said := r.Ending().Answer
	if len(r.Offers()) > 0 {
		said = said[:max(strings.LastIndex(said, "\n\n"), 0)]
	}
	said = strings.Join(strings.Fields(said), " ")
	for utf8.RuneCountInString(said) > most {
		_, rest, found := strings.Cut(said, ". ")
		if !found {
			break
		}
		said = rest
	}
	return phrase.Brief(said, most)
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
