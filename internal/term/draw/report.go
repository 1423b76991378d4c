package draw

import (
	"fmt"
	"math"
	"strings"

	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/pages/views"
	"github.com/nohands/nohands/internal/term/ink"
	"github.com/nohands/nohands/sim"
)

// Report is a whole run as text: a line or a few for each step, then the totals.
func Report(r *scenario.Run, width int) (lines []ink.Line) {
	for _, e := range r.Trace.Events {
		indent := 0
		if e.Agent != scenario.MainAgent {
			indent = 4
		}
		step := reportStep(e, width-indent)
		lines = append(lines, ink.Beside(nil, indent, nil, step)...)
	}
	lines = append(lines, nil)
	return append(lines, outcome(views.OutcomeOf(r), ink.Canvas{Width: width, Linear: true})...)
}

const allLines = math.MaxInt

// entry is a label, and some text in at most so many lines.
func entry(label, text string, width, most int) []ink.Line {
	const labelWidth = 10
	room := width - labelWidth
	return ink.Hang(ink.Plain.Of(label).Fit(labelWidth), ink.Head(ink.Plain.Wrap(text, room), most, room))
}

func reportStep(e sim.Event, width int) []ink.Line {
	switch what := e.What.(type) {
	case sim.Said:
		return entry(views.Speaker(e, what), what.Text, width, allLines)
	case sim.Sent:
		return []ink.Line{nil, reportRequest(e, what)}
	case sim.Replied:
		return reportReply(what, width)
	case sim.Gated:
		return entry("  gate", strings.TrimPrefix(views.ArrowOf(e).Label, "gate: "), width, allLines)
	case sim.Called:
		if what.ByHand {
			return entry("by hand", views.Subject(what.Call), width, 2)
		}
		return nil
	case sim.Returned:
		label := "  result"
		if what.Result.IsError {
			label = "  error"
		}
		return entry(label, start(what.Result.Content.String(), width, 4), width, 4)
	case sim.Stopped:
		if what.Detail == "" {
			return nil
		}
	case sim.Faulted:
		return entry("  fault", what.Error.Error()+" ("+views.ArrowOf(e).Note+")", width, allLines)
	}
	told := views.Tell(&sim.Trace{Events: []sim.Event{e}}, 0)
	return entry("  harness", strings.TrimSpace(told.Sentence+" "+told.Quote), width, allLines)
}

func reportRequest(e sim.Event, sent sim.Sent) ink.Line {
	heading := fmt.Sprintf("Lap %d", e.Lap)
	if sent.Purpose == sim.ToSummarise {
		heading = "Summary"
	}
	if e.Agent != scenario.MainAgent {
		heading += " of " + e.Agent
	}
	size := phrase.Count(sent.Piles.Total(), "token")
	return ink.Plain.Fmt("%s: request %d, %s (%s sent before)", heading, sent.Number, size, phrase.Number(sent.Resent))
}

func reportReply(reply sim.Replied, width int) (lines []ink.Line) {
	for _, b := range reply.Response.Content {
		switch b.Type {
		case sim.ThinkingBlock:
			lines = append(lines, entry("  thinks", b.Thinking, width, 3)...)
		case sim.ToolUse:
			lines = append(lines, entry("  asks", b.Name+" "+string(b.Input), width, 3)...)
		default:
			lines = append(lines, entry("  says", b.Text, width, allLines)...)
		}
	}
	cost, out := phrase.Dollars(reply.Cost.Total().Dollars()), phrase.Count(reply.Response.Usage.Output, "token")
	billed := fmt.Sprintf("%s, with %s out (rule %s)", cost, out, reply.Why.Rule)
	if draw := reply.Why.Draw; draw != nil && !draw.Ways[0].Drawn {
		lines = append(lines, entry("  chance", reply.Why.Because, width, allLines)...)
	}
	return append(lines, entry("  billed", billed, width, allLines)...)
}

// Narrate tells a trace's steps from one on, each reply with the meters, and each new conversation with its insides.
func Narrate(trace *sim.Trace, from int, c ink.Canvas) (said []ink.Line) {
	cursor := views.NewCursor(trace)
	for step := from; step < len(trace.Events); step++ {
		cursor.Step = step
		said = append(said, nil)
		said = append(said, Step(step, cursor.Tell(), c.Width, 8)...)
		if sent, ok := trace.Events[step].What.(sim.Sent); ok && sent.Head != nil && trace.Events[step].Lap <= 1 {
			for _, l := range cursor.Insides() {
				said = append(said, listing(l, c)...)
			}
		}
		if _, replied := trace.Events[step].What.(sim.Replied); replied {
			said = append(said, Meters(cursor.Meters(), c)...)
		}
	}
	return said
}
