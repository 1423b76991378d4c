package draw

import (
	"slices"

	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/pages/views"
	"github.com/nohands/nohands/internal/term/ink"
)

func outcome(o views.Outcome, c ink.Canvas) []ink.Line {
	return slices.Concat(
		ink.Strong.Wrap(o.Summary, c.Width), findings(o.Goals, c),
		ink.Plain.Wrap(o.NoGoal, c.Width), changes(o.Changes, c))
}

func findings(all views.Findings, c ink.Canvas) (lines []ink.Line) {
	for _, f := range all {
		lines = append(lines, finding(f, c)...)
	}
	return lines
}

// finding never puts "No" before the words for a miss, which would turn them round.
func finding(f scenario.Finding, c ink.Canvas) []ink.Line {
	words := inline(f.Words(), c.Linear)
	switch {
	case !c.Linear:
		return ink.Labelled(tick(f.Met, c), words, c.Width)
	case f.Met:
		words = ink.Join(tick(true, c), words)
	case f.Happened != "": // other words have their own frame
		words = ink.Join(ink.Bad.Of("Missed: "), words)
	}
	return words.Wrap(c.Width)
}
