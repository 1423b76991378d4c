package visit

import (
	"sync"

	"github.com/nohands/nohands/internal/engine/pack"
	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/pages/views"
	"github.com/nohands/nohands/internal/term/console"
	"github.com/nohands/nohands/internal/term/ink"
)

// Play is the stepper with no lesson round it. The run is made when it is first
// drawn, so the screen never waits for the tokenizer to appear.
func (u *UI) Play(s *scenario.Scenario, spec scenario.Spec) (console.Screen, error) {
	made := sync.OnceValue(func() console.Screen {
		r, err := s.Run(spec)
		if err != nil {
			return console.Func(func() console.Page { return broken(s.Title, err) })
		}
		return u.play(r)
	})
	return console.Func(func() console.Page { return made().Page() }), s.Validate(spec)
}

func (u *UI) play(r *scenario.Run) console.Screen {
	s := u.newStepper(r.Scenario.Title, r)
	s.onwardLabel, s.onward = "outcome", func() { u.Push(u.outcome(s.run)) }
	intro := r.Scenario.Story
	switch r.Spec.Role {
	case scenario.AsModel:
		// The model cannot see the files, and there is no script to explain.
		s.title, s.stage.Tabs = "You are the model: "+s.title, []views.Name{views.Loop, views.Wire, views.Desk, views.Bill}
		intro = "You see only the request, and can only write. The real harness acts on your notes."
	case scenario.AsHarness:
		s.title = "You are the harness: " + s.title
		intro = "You judge each of the model's notes, and choose what to send back to it."
	}
	return console.Func(func() console.Page {
		p := s.Page()
		if s.stage.Step < 0 {
			p.Text = ink.Plain.Para(intro)
		}
		return p
	})
}

// Replay is the stepper on a trace that was read from a file.
func (u *UI) Replay(title string, r *scenario.Run, caveat string) console.Screen {
	s := u.newStepper(title, r)
	return console.Func(func() console.Page {
		p := s.Page()
		if s.stage.Step < 0 {
			p.Text = ink.Plain.Para(caveat)
		}
		return p
	})
}

func (u *UI) outcome(r *scenario.Run) console.Screen {
	tip := ink.Faint.Para("Go back to any step and press f to change one thing, and see what follows.")
	if r.Spec.Role == scenario.AsModel || r.Spec.Role == scenario.AsHarness {
		tip = ink.Faint.Para("Go back and press f to undo a move, and try another.")
	}
	return u.reader("How it came out", ink.Stack(views.Outcome(r), ink.Slanted.Para(r.Ending().Answer+r.Ending().Detail), tip))
}

// startPlay runs a scenario afresh with the learner in a role.
func (u *UI) startPlay(s *scenario.Scenario, spec scenario.Spec, role scenario.Role) {
	spec.Ask, spec.Role, spec.Answers = true, role, nil
	u.open(u.Play(s, spec))
}

// simulator lists the scenarios to play freely.
func (u *UI) simulator() console.Screen {
	var options []console.Option
	for _, id := range u.course.Library.Shelf.IDs(pack.Scenario) {
		s, err := u.course.Library.Load(id)
		if u.Failed(err) {
			continue
		}
		as := func(label string, role scenario.Role) console.Option {
			return console.Choice(label, func() { u.startPlay(s, scenario.Spec{}, role) })
		}
		o := console.Choice(s.Title, func() {
			u.Push(choose(s.Title, ink.Plain.Para(s.Story), []console.Option{
				as("Be the user: step through it, and answer the gate", scenario.AsUser),
				as("Be the model: read each request, and write the note", scenario.AsModel),
				as("Be the harness: judge each note, and choose what to send", scenario.AsHarness),
			}))
		})
		o.Aside, o.About = ink.Faint.Of(id), ink.Plain.Para(s.Story)
		options = append(options, o)
	}
	return console.Func(func() console.Page {
		return console.Page{Title: "The simulator", Menu: &console.Menu{Options: options, Bare: true}}
	})
}
