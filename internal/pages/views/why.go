package views

import (
	"github.com/nohands/nohands/internal/term/ink"
	"github.com/nohands/nohands/sim"
)

func (s Stage) why(c ink.Canvas) Picture {
	reply, at := latest[sim.Replied](s.Trace, "", s.Step)
	switch {
	case at < 0:
		return notYet("The model has not replied yet. When it does, this shows which rule of its script fired, and on what.", c)
	case reply.Why.Rule == "":
		return notYet("A real model wrote this reply. Nothing records why.", c)
	}
	title := ink.Join(ink.Faint.Of("Rule "), ink.Model.Of(reply.Why.Rule), ink.Plain.Of(": "+reply.Why.Because))
	p := Picture{Rows: title.Wrap(c.Width)}
	if len(reply.Why.Evidence) > 0 {
		p.Rows = append(p.Rows, ink.Faint.Of("What it found in the request:"))
	}
	for _, e := range reply.Why.Evidence {
		clue := ink.Plain.Of(e.Where)
		if e.Quote != "" {
			clue = ink.Join(clue, ink.Plain.Of(": "), ink.Code.Of(e.Quote))
		}
		p.Rows = append(p.Rows, ink.Labelled(ink.Accent.Of("- "), clue, c.Width)...)
	}
	return p
}
