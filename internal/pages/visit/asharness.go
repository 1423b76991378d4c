package visit

import (
	"errors"
	"fmt"
	"slices"

	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/term/console"
	"github.com/nohands/nohands/internal/term/editor"
	"github.com/nohands/nohands/internal/term/ink"
	"github.com/nohands/nohands/sim"
)

// askAsHarness has the learner choose what goes in the next request.
func (s *stepper) askAsHarness(r sim.Request) {
	send := func(what scenario.Sending) func() {
		return func() { s.answer(scenario.Input{Send: &scenario.Send{What: what}}) }
	}
	everything := console.Choice("Everything so far, with the result added", send(scenario.Everything))
	everything.Aside = ink.Faint.Of(phrase.Count(r.Piles().Total(), "token"))
	s.ask(&prompt{ask: ink.Accent.Para("You are the harness, and you have the result. What do you send the model?"), menu: []console.Option{
		everything,
		console.Choice("Only the result's text: it has seen the rest already", send(scenario.NoHistory)),
		console.Choice("Only the tool_result block", send(scenario.BareResults)),
		console.Choice("Everything but the menu", send(scenario.NoMenu)),
		console.Choice("Everything, with a result that I make up", func() {
			s.ask(&prompt{ask: ink.Accent.Para("What do you tell the model came back?"), back: func() { s.askAsHarness(r) }, field: s.field("", 2, func(words string) {
				s.answer(scenario.Input{Send: &scenario.Send{What: scenario.MadeUp, Words: words}})
			})})
		}),
		console.Choice("Edit the messages as raw JSON", func() { s.open(s.editMessages(r.Messages)) }),
	}})
}

func (s *stepper) editMessages(messages []sim.Message) (console.Screen, error) {
	text := jsontext.Indent(messages)
	if err := editor.Fits(text); err != nil {
		return nil, fmt.Errorf("these messages are %w: choose another way to send them", err)
	}
	field := &console.Field{Text: text, Rows: console.Fill, Editor: true, Changed: func(now string) { text = now }}
	send := func() {
		var edited []sim.Message
		err := jsontext.Decode(text, &edited)
		if err == nil && len(edited) == 0 {
			err = errors.New("the list is empty: keep at least one message")
		}
		if !s.Failed(err) {
			s.Pop()
			s.answer(scenario.Input{Send: &scenario.Send{What: scenario.Raw, Messages: edited}})
		}
	}
	return console.Func(func() console.Page {
		return console.Page{Title: "The messages of the next request", Field: field, Keys: []console.Key{console.On("ctrl+s s", "send", send)}}
	}), nil
}

// undoMove takes back the learner's latest move at or before the cursor, and asks again.
func (s *stepper) undoMove() {
	spec := s.run.Spec
	made := slices.DeleteFunc(slices.Clone(spec.Inputs), func(in scenario.Input) bool { return in.Step > s.stage.Step })
	if len(made) == 0 {
		s.Notify("You have made no move yet.")
		return
	}
	spec.Inputs = made[:len(made)-1]
	r, err := s.run.Again(spec)
	if s.Failed(err) {
		return
	}
	s.run, s.stage.Trace = r, r.Trace
	s.stage.Step = s.last()
	s.forward()
}
