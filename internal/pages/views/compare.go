package views

import (
	"fmt"
	"math"

	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/term/ink"
	"github.com/nohands/nohands/sim"
)

// A Comparison is two finished runs, each with a few words for what it is.
type Comparison struct {
	A, B         *scenario.Run
	NameA, NameB string
}

// Parting returns the first step at which the runs differ, or -1, and what
// happens there in each. A note that a setting changed is not yet a difference.
func (cp Comparison) Parting() (step int, inA, inB string) {
	a, b := cp.A.Trace.Events, cp.B.Trace.Events
	for {
		a, b = pastNotes(a), pastNotes(b)
		if len(a) == 0 && len(b) == 0 {
			return -1, "", ""
		}
		if len(a) == 0 || len(b) == 0 || !alike(a[0], b[0]) {
			return len(cp.B.Trace.Events) - max(len(b), 1), gist(a), gist(b)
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
	for len(events) > 0 && events[0].What.Kind() == (sim.Noted{}).Kind() {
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

// A Measure is one row of a comparison.
type Measure struct {
	Name, A, B, Change string
}

// Measures sets the figures of the two runs side by side.
func (cp Comparison) Measures() []Measure {
	a, b := cp.A.Summary(), cp.B.Summary()
	count := func(name string, x, y int) Measure {
		return Measure{name, phrase.Number(x), phrase.Number(y), change(float64(x), float64(y))}
	}
	measures := []Measure{
		count("Laps", a.Laps, b.Laps),
		count("Tokens in", a.Usage.Prompt(), b.Usage.Prompt()),
		count("Tokens out", a.Usage.Output, b.Usage.Output),
		count("Fullest desk", a.PeakContext, b.PeakContext),
	}
	if a.Compactions != b.Compactions {
		measures = append(measures, Measure{"Compactions", phrase.Number(a.Compactions), phrase.Number(b.Compactions), ""})
	}
	return append(measures, Measure{"Cost", phrase.Dollars(a.CostUSD), phrase.Dollars(b.CostUSD), change(a.CostUSD, b.CostUSD)})
}

func change(from, to float64) string {
	switch ratio := to / from; {
	case from == to:
		return "same"
	case from == 0:
		return ""
	case ratio >= 2:
		return fmt.Sprintf("%.1f×", ratio)
	case math.Abs(ratio-1) < 0.0005:
		return "<0.1%"
	case math.Abs(ratio-1) < 0.01, ratio < 0.01 && to > 0:
		return fmt.Sprintf("%+.1f%%", 100*(ratio-1))
	default:
		return fmt.Sprintf("%+.0f%%", 100*(ratio-1))
	}
}

// Results sets what came of the two runs side by side, a goal to a row.
func (cp Comparison) Results(c ink.Canvas) [][2]Result {
	a, b := resultsOf(cp.A, c), resultsOf(cp.B, c)
	rows := make([][2]Result, max(len(a), len(b)))
	for side, results := range [][]Result{a, b} {
		for i, r := range results {
			rows[i][side] = r
		}
	}
	return rows
}
