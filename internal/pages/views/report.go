package views

import (
	"fmt"
	"slices"

	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/term/ink"
	"github.com/nohands/nohands/sim"
)

// Report is a whole run as text: a line or a few for each step, then the totals.
func Report(r *scenario.Run, width int) []ink.Line {
	var lines []ink.Line
	for _, e := range r.Trace.Events {
		indent := 0
		if !isMain(e) {
			indent = 4
		}
		for _, line := range reportStep(e, width-indent) {
			lines = append(lines, ink.Join(ink.Gap(indent), line))
		}
	}
	return slices.Concat(lines, []ink.Line{nil}, Outcome(r)(ink.Canvas{Width: width, Linear: true}))
}

func reportStep(e sim.Event, width int) []ink.Line {
	const labelWidth = 10
	entry := func(label, text string, most int) []ink.Line {
		room := width - labelWidth
		return ink.Hang(ink.Plain.Of(label).Fit(labelWidth), ink.Head(ink.Plain.Wrap(text, room), most, room))
	}
	const all = 1 << 30
	switch what := e.What.(type) {
	case sim.Said:
		return entry(speaker(e, what), what.Text, all)
	case sim.Sent:
		heading := fmt.Sprintf("Lap %d", e.Lap)
		if what.Purpose == sim.ToSummarise {
			heading = "Summary"
		}
		if !isMain(e) {
			heading += " of " + e.Agent
		}
		return []ink.Line{nil, ink.Plain.Fmt("%s: request %d, %s (%s sent before)", heading, what.Number, tokens(what.Piles.Total()), phrase.Number(what.Resent))}
	case sim.Replied:
		var lines []ink.Line
		for _, b := range what.Response.Content {
			switch b.Type {
			case sim.ThinkingBlock:
				lines = append(lines, entry("  thinks", b.Thinking, 3)...)
			case sim.ToolUse:
				lines = append(lines, entry("  asks", b.Name+" "+string(b.Input), 3)...)
			default:
				lines = append(lines, entry("  says", b.Text, all)...)
			}
		}
		return append(lines, entry("  billed", fmt.Sprintf("%s, with %s out (rule %s)", dollars(what.Cost.Total()), tokens(what.Response.Usage.Output), what.Why.Rule), all)...)
	case sim.Gated:
		return entry("  gate", ArrowOf(e).Label[len("gate: "):], all)
	case sim.Called:
		if what.ByHand {
			return entry("by hand", Subject(what.Call), 2)
		}
		return nil
	case sim.Returned:
		label := "  result"
		if what.Result.IsError {
			label = "  error"
		}
		return entry(label, clipped(what.Result.Content.String(), width, 4), 4)
	case sim.Stopped:
		if what.Detail == "" {
			return nil
		}
	case sim.Faulted:
		return entry("  fault", what.Error.Error()+" ("+ArrowOf(e).Note+")", all)
	}
	return entry("  harness", Tell(&sim.Trace{Events: []sim.Event{e}}, 0).Sentence, all)
}
