package view

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"github.com/nohands/nohands/internal/ink"
	"github.com/nohands/nohands/internal/jsontext"
	"github.com/nohands/nohands/internal/phrase"
	"github.com/nohands/nohands/internal/scenario"
	"github.com/nohands/nohands/sim"
	"github.com/nohands/nohands/sim/bill"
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
		if inA, inB = gist(a), gist(b); inA != inB || content(a[0]) != content(b[0]) {
			return len(cp.B.Trace.Events) - max(len(b), 1), inA, inB
		}
		a, b = a[1:], b[1:]
	}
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
	case sim.Called:
		return jsontext.Compact(what.Call.Input)
	case sim.Returned:
		return what.Result.Content.Text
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
		{"Outcome", Verdict(cp.A), Verdict(cp.B), ""},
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

// Verdict says in a few words how a run came out.
func Verdict(r *scenario.Run) string {
	verdict := "goal not met"
	if r.GoalMet() {
		verdict = "goal met"
	}
	if end := r.Ending(); end.Detail != "" {
		return verdict + " (" + strings.ReplaceAll(string(end.Reason), "_", " ") + ")"
	}
	return verdict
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

// Draw is a Block. Given a height, it cuts the answers short to fit.
func (cp Comparison) Draw(c ink.Canvas) []ink.Line {
	const labelWidth = 14
	column := (min(c.Width, 100) - labelWidth - 2) / 2
	row := func(label string, a, b []ink.Line) []ink.Line {
		return ink.Hang(ink.Faint.Of(label).Fit(labelWidth), ink.Beside(a, column, ink.Gap(2), b))
	}
	lines := row("", ink.Strong.Wrap(cp.NameA, column), ink.Accent.Wrap(cp.NameB, column))
	for i, m := range cp.Measures() {
		a, b := ink.Plain.Of(m.A), ink.Join(ink.Plain.Of(m.B).Fit(max(len(m.B)+1, 11)), ink.Warn.Of(m.Change))
		if i == 0 {
			a, b = goalTone(cp.A).Of(m.A), goalTone(cp.B).Of(m.B)
		} else if m.Change == "same" {
			b = ink.Join(ink.Plain.Of(m.B).Fit(11), ink.Faint.Of(m.Change))
		}
		lines = append(lines, row(m.Name, a.Wrap(column), b.Wrap(column))...)
	}
	if la, lb := cp.A.Ledger(), cp.B.Ledger(); !c.Linear {
		spark := func(l bill.Ledger) []ink.Line {
			room := max(column*len(l)/max(len(la), len(lb), 1), 1)
			return []ink.Line{ink.Accent.Of(ink.Spark(costs(l), Dearest(la, lb), room))}
		}
		lines = append(lines, row("Each call", spark(la), spark(lb))...)
	}
	if a, b := unmet(cp.A, column), unmet(cp.B, column); a != nil || b != nil {
		lines = append(lines, row("Goal missed", a, b)...)
	}
	if step, inA, inB := cp.Parting(); step < 0 {
		lines = append(lines, row("They part at", ink.Plain.Wrap("no step: they are the same", column), nil)...)
	} else {
		lines = append(lines, row("They part at", ink.Head(ink.Plain.Wrap(inA, column), 2, column), ink.Head(ink.Plain.Wrap(inB, column), 2, column))...)
	}
	most := 6
	if c.Height > 0 {
		most = min(c.Height-len(lines), most)
	}
	answer := func(r *scenario.Run) []ink.Line {
		return ink.Head(ink.Slanted.Wrap(phrase.Brief(cmp.Or(r.Ending().Answer, r.Ending().Detail), 8*column), column), most, column)
	}
	if most > 0 {
		lines = append(lines, row("Answer", answer(cp.A), answer(cp.B))...)
	}
	return lines
}

// unmet names the first goal that a run missed.
func unmet(r *scenario.Run, width int) []ink.Line {
	for _, f := range scenario.Unmet(r.Goals) {
		return ink.Head(ink.Inline(f.That).In(ink.Bad).Wrap(width), 2, width)
	}
	return nil
}

func goalTone(r *scenario.Run) ink.Tone {
	if r.GoalMet() {
		return ink.Good
	}
	return ink.Bad
}
