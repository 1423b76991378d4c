package visit

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/pages"
	"github.com/nohands/nohands/internal/pages/tone"
	"github.com/nohands/nohands/sim"
)

// askAsHarness has the learner choose what goes in the next request.
func (s *stepper) askAsHarness(r sim.Request) {
	send := func(what scenario.Sending) func() {
		return func() { s.send(scenario.Send{What: what}) }
	}
	edited := "" // this outlasts the editor, so that leaving it loses nothing
	everything := choice("Everything so far, with the result added", send(scenario.Everything))
	everything.Aside = pages.Say(tone.Faint, phrase.Count(r.Piles().Total(), "token"))
	s.ask(&prompt{
		ask: paragraph(tone.Accent, "You are the harness, and you have the result. What do you send the model?"),
		menu: []option{
			everything,
			choice("Only the result's text: it has seen the rest already", send(scenario.NoHistory)),
			choice("Only the tool_result block", send(scenario.BareResults)),
			choice("Everything but the menu", send(scenario.NoMenu)),
			choice("Everything, with a result that I make up", func() { s.askForResult(r) }),
			choice("Edit the messages as raw JSON", func() { s.editMessages(r.Messages, &edited) }),
		},
	})
}

func (s *stepper) send(what scenario.Send) { s.answer(scenario.Input{Send: &what}) }

func (s *stepper) askForResult(r sim.Request) {
	send := func(words string) { s.send(scenario.Send{What: scenario.MadeUp, Words: words}) }
	s.ask(&prompt{
		ask:   paragraph(tone.Accent, "What do you tell the model came back?"),
		field: s.wordsField("", pages.Sentence, send),
		back:  func() { s.askAsHarness(r) },
	})
}

func (s *stepper) editMessages(messages []sim.Message, text *string) {
	if strings.TrimSpace(*text) == "" {
		*text = jsontext.Indent(messages)
	}
	if err := pages.FitsField(*text); err != nil {
		s.failed(fmt.Errorf("these messages are %w: choose another way to send them", err))
		return
	}
	send := func() {
		edited, err := parseMessages(*text)
		if s.failed(err) {
			return
		}
		s.pop()
		s.send(scenario.Send{What: scenario.Raw, Messages: edited})
	}
	s.push(screenFunc(func() *page {
		p := newPage("The messages of the next request")
		p.setField(liveField(*text, pages.File, func(now string) { *text = now }))
		p.offer(pages.Send, "send", send)
		return p
	}))
}

func parseMessages(text string) (messages []sim.Message, err error) {
	if err := jsontext.Decode(text, &messages); err != nil {
		return nil, err
	}
	if len(messages) == 0 {
		return nil, errors.New("the list is empty: keep at least one message")
	}
	return messages, nil
}

// undoMove takes back the learner's latest move at or before the cursor, and asks again.
func (s *stepper) undoMove() {
	spec := s.run.Spec
	made := slices.DeleteFunc(slices.Clone(spec.Inputs), func(in scenario.Input) bool { return in.Step > s.cursor.Step })
	if len(made) == 0 {
		s.notify("You have made no move yet.")
		return
	}
	spec.Inputs = made[:len(made)-1]
	r, err := s.run.Again(spec)
	if s.failed(err) {
		return
	}
	s.follow(r)
	s.cursor.Step = s.last()
	s.forward()
}
