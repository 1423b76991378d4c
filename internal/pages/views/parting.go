package views

import (
	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/sim"
)

// Parting returns the first step at which the runs differ, or -1, and what
// happens there in each. A note that a setting changed is not yet a difference.
func Parting(pair scenario.Pair) (step int, inA, inB string) {
	a, b := pair.A.Trace.Events, pair.B.Trace.Events
	for {
		a, b = pastNotes(a), pastNotes(b)
		if len(a) == 0 && len(b) == 0 {
			return -1, "", ""
		}
		if len(a) == 0 || len(b) == 0 || !alike(a[0], b[0]) {
			return len(pair.B.Trace.Events) - max(len(b), 1), gist(a), gist(b)
		}
		a, b = a[1:], b[1:]
	}
}

// alike does not mind whether the learner or the scenario said a thing.
func alike(a, b sim.Event) bool {
	return gist(unowned(a)) == gist(unowned(b)) && content(a) == content(b)
}

func unowned(e sim.Event) []sim.Event {
	switch what := e.What.(type) {
	case sim.Said:
		what.Own = false
		e.What = what
	case sim.Gated:
		what.Answer.Own = false
		e.What = what
	}
	return []sim.Event{e}
}

func pastNotes(events []sim.Event) []sim.Event {
	for len(events) > 0 && is[sim.Noted](events[0]) {
		events = events[1:]
	}
	return events
}

func gist(events []sim.Event) string {
	if len(events) == 0 {
		return "nothing more"
	}
	a := ArrowOf(events[0])
	switch what := events[0].What.(type) {
	case sim.Sent:
		return a.Label + ", " + tokens(what.Piles.Total())
	case sim.Gated:
		if what.Answer.Words != "" {
			return a.Label + ", with a reason"
		}
	case sim.Returned:
		return "result: " + a.Label
	case sim.Replied:
		return "reply: " + a.Label + ", " + dollars(what.Cost.Total())
	}
	return a.Label
}

// content is the words of an event, without ids, which follow from earlier steps.
func content(e sim.Event) string {
	switch what := e.What.(type) {
	case sim.Said:
		return what.Text
	case sim.Replied:
		return what.Response.Content.Text()
	case sim.Gated:
		return what.Answer.Words
	case sim.Called:
		return jsontext.Compact(what.Call.Input)
	case sim.Returned:
		return what.Result.Content.String()
	}
	return ""
}
