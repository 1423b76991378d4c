package views

import (
	"cmp"
	"slices"

	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/term/ink"
	"github.com/nohands/nohands/sim/bill"
)

const labelWidth = 14

// sideBySide lays a comparison out as a label and two columns.
type sideBySide struct {
	Comparison
	canvas ink.Canvas
	column int
}

// Draw is a Block. It opens with every goal, for both runs. Given too little
// height, it gives up the details first.
func (cp Comparison) Draw(c ink.Canvas) []ink.Line {
	const leastAnswer, longestAnswer = 2, 6
	s := sideBySide{cp, c, (min(c.Width, 100) - labelWidth - 2) / 2}
	outcome, figures, calls, parting := s.outcome(false), s.figures(), s.calls(), s.parting()
	room := func() int {
		if c.Height == 0 {
			return longestAnswer
		}
		return c.Height - len(outcome) - len(figures) - len(calls) - len(parting)
	}
	if room() < leastAnswer {
		outcome = s.outcome(true)
	}
	if room() < leastAnswer {
		calls = nil
	}
	if room() < leastAnswer {
		parting = nil
	}
	return slices.Concat(outcome, figures, calls, parting, s.answers(min(room(), longestAnswer)))
}

func (s sideBySide) row(label string, a, b []ink.Line) []ink.Line {
	return ink.Hang(ink.Faint.Of(label).Fit(labelWidth), ink.Beside(a, s.column, ink.Gap(2), b))
}

// outcome, if tight, gives a goal that both runs met one line across both columns.
func (s sideBySide) outcome(tight bool) []ink.Line {
	verdict := func(r *scenario.Run) []ink.Line { return VerdictTone(r).Wrap(Verdict(r), s.column) }
	lines := slices.Concat(
		s.row("", ink.Strong.Wrap(s.NameA, s.column), ink.Accent.Wrap(s.NameB, s.column)),
		s.row("Outcome", verdict(s.A), verdict(s.B)))
	for i, pair := range s.Results(s.canvas) {
		if tight && s.bothMet(i) {
			lines = append(lines, ink.Hang(ink.Faint.Of("  in both").Fit(labelWidth), pair[0].wrap(2*s.column+2))...)
		} else {
			lines = append(lines, s.row("", pair[0].wrap(s.column), pair[1].wrap(s.column))...)
		}
	}
	return lines
}

func (s sideBySide) bothMet(goal int) bool {
	a, b := s.A, s.B
	return !a.OwnTask && !b.OwnTask && goal < min(len(a.Goals), len(b.Goals)) && a.Goals[goal].Met && a.Goals[goal] == b.Goals[goal]
}

func (s sideBySide) figures() (lines []ink.Line) {
	for _, m := range s.Measures() {
		change := ink.Warn.Of(m.Change)
		if m.Change == "same" {
			change = ink.Faint.Of(m.Change)
		}
		b := ink.Join(ink.Plain.Of(m.B).Fit(max(len(m.B)+1, 11)), change)
		lines = append(lines, s.row(m.Name, ink.Plain.Wrap(m.A, s.column), b.Wrap(s.column))...)
	}
	return lines
}

func (s sideBySide) calls() []ink.Line {
	if s.canvas.Linear {
		return nil
	}
	a, b := s.A.Ledger(), s.B.Ledger()
	spark := func(l bill.Ledger) []ink.Line {
		room := max(s.column*len(l)/max(len(a), len(b), 1), 1)
		return []ink.Line{ink.Accent.Of(ink.Spark(costs(l), Dearest(a, b), room))}
	}
	return s.row("Each call", spark(a), spark(b))
}

func (s sideBySide) parting() []ink.Line {
	step, inA, inB := s.Parting()
	if step < 0 {
		return s.row("They part at", ink.Plain.Wrap("no step: they are the same", s.column), nil)
	}
	brief := func(text string) []ink.Line { return ink.Head(ink.Plain.Wrap(text, s.column), 2, s.column) }
	return s.row("They part at", brief(inA), brief(inB))
}

func (s sideBySide) answers(height int) []ink.Line {
	if height <= 0 {
		return nil
	}
	answer := func(r *scenario.Run) []ink.Line {
		text := phrase.Brief(cmp.Or(r.Ending().Answer, r.Ending().Detail), 8*s.column)
		return ink.Head(ink.Slanted.Wrap(text, s.column), height, s.column)
	}
	return s.row("Answer", answer(s.A), answer(s.B))
}
