package visit

import (
	"fmt"
	"time"

	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/pages/views"
	"github.com/nohands/nohands/internal/term/console"
	"github.com/nohands/nohands/internal/term/ink"
	"github.com/nohands/nohands/sim"
)

const watchPace = 200 * time.Millisecond

// Watch is the stepper on a server's trace, which grows. It follows the newest
// step unless the learner has stepped back.
func (u *UI) Watch(url string, snapshot func() *sim.Trace) console.Screen {
	trace := snapshot() // kept, since the stepper's tally knows it by its address
	s := u.newStepper("Your harness, at "+url, scenario.FromTrace(trace))
	s.stage.Step = s.last()
	s.stage.Tabs = []views.Name{views.Loop, views.Wire, views.Desk, views.Bill, views.Why} // a provider never sees the files
	catchUp := func() {
		following := s.atEnd()
		if trace.Events = snapshot().Events; following {
			s.stage.Step = s.last()
		}
	}
	return console.Func(func() console.Page {
		p := s.Page()
		if p.Timer == nil { // or else it is playing, and catches up at the end
			p.Timer = &console.Timer{After: watchPace, Do: catchUp}
		}
		if s.atEnd() {
			p.Corner = ink.Join(ink.Good.Of("live  "), p.Corner)
		}
		if len(trace.Events) == 0 {
			p.Corner = ink.Faint.Of("waiting")
			p.Text = lines(ink.Plain.Para("Run your harness in another terminal, with any key and one of these:"),
				ink.Code.Para("ANTHROPIC_BASE_URL="+url), ink.Code.Para("OPENAI_BASE_URL="+url+"/v1"))
		}
		return p
	})
}

// Narrate is Watch as plain text: the steps from one on, each reply with the meters.
func Narrate(trace *sim.Trace, from int, c ink.Canvas) (said []ink.Line) {
	for step := from; step < len(trace.Events); step++ {
		stage := views.Stage{Trace: trace, Step: step}
		told := stage.Tell()
		told.Sentence = fmt.Sprintf("Step %d. %s", step+1, told.Sentence)
		said = append(append(said, nil), told.Draw(c.Width, 8)...)
		if _, replied := trace.Events[step].What.(sim.Replied); replied {
			said = append(said, stage.Meters(c)...)
		}
	}
	return said
}
