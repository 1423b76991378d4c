package visit

import (
	"time"

	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/pages"
	"github.com/nohands/nohands/internal/pages/tone"
	"github.com/nohands/nohands/internal/pages/views"
	"github.com/nohands/nohands/sim"
)

const watchPace = 200 * time.Millisecond

// Watch is the stepper on a server's trace, which grows. It follows the newest
// step unless the learner has stepped back.
func Watch(url string, snapshot func() *sim.Trace) Opening {
	return func(v *Visit) (Screen, error) {
		s := v.newStepper("Your harness, at "+url, scenario.FromTrace(snapshot()))
		// A provider never sees the files.
		s.cursor.Tabs = []views.Name{views.Loop, views.Wire, views.Desk, views.Bill, views.Why}
		s.goToEnd()
		return &watcher{s, url, snapshot}, nil
	}
}

type watcher struct {
	*stepper
	url      string
	snapshot func() *sim.Trace
}

func (w *watcher) catchUp() {
	following := w.atEnd()
	w.run.Trace.Events = w.snapshot().Events // in place, since the cursor knows its trace by the address
	if following {
		w.goToEnd()
	}
}

func (w *watcher) page() *page {
	p := w.stepper.page()
	if p.Timer == nil { // or else it is playing, and catches up at the end
		p.after(watchPace, w.catchUp)
	}
	switch {
	case len(w.run.Trace.Events) == 0:
		p.Corner = note(tone.Faint, "waiting")
		p.Text = pages.Blocks{
			group(
				plain("Run your program in another terminal, with any key and one of these:"),
				pages.Say(tone.Code, "ANTHROPIC_BASE_URL="+w.url),
				pages.Say(tone.Code, "OPENAI_BASE_URL="+w.url+"/v1")),
			plain("For Codex or OpenCode, this lesson has the lines to paste:"),
			pages.Say(tone.Code, "nohands learn your-own-agent"),
		}
	case w.atEnd():
		p.Corner.Notes = []pages.Text{pages.Say(tone.Good, "live")}
	}
	return p
}
