package views

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/term/ink"
	"github.com/nohands/nohands/sim"
)

// Outcome sums up a run that has ended: its bill, and its goals or, for a task
// that they are not about, what it changed.
func Outcome(r *scenario.Run) ink.Block {
	return func(c ink.Canvas) []ink.Line {
		ledger := r.Ledger()
		usage, cost := ledger.Total()
		lines := ink.Strong.Wrap(fmt.Sprintf("Stopped with %s after %s: %s in, %s out, %s.",
			r.Ending().Reason, phrase.Count(ledger.Laps(), "lap"), tokens(usage.Prompt()), phrase.Number(usage.Output), dollars(cost)), c.Width)
		if !r.OwnTask {
			return append(lines, Findings(r.Goals, c)...)
		}
		lines = append(lines, ink.Plain.Wrap("The scenario has no goal for this task. "+whatChanged(r), c.Width)...)
		end := Stage{Trace: r.Trace, Step: len(r.Trace.Events) - 1}
		return append(lines, end.changes(r.Trace.World(sim.Workspace, -1), r.Trace.World(sim.Workspace, end.Step), c)...)
	}
}

// whatChanged sets the end of a run against its start.
func whatChanged(r *scenario.Run) string {
	var changes []sim.Change
	for _, place := range []sim.Place{sim.Workspace, sim.Outbox, sim.Remote} {
		end := r.Trace.World(place, len(r.Trace.Events))
		for _, path := range scenario.Changed(r.Trace.World(place, -1), end) {
			_, exists := end[path]
			changes = append(changes, sim.Change{Place: place, Path: path, Removed: !exists})
		}
	}
	return cmp.Or(describeChanges(changes), "Nothing was changed.")
}

// Verdict says in a few words how a run came out.
func Verdict(r *scenario.Run) string {
	verdict := "goal not met"
	switch {
	case r.OwnTask:
		verdict = "no goal for this task"
	case r.GoalMet():
		verdict = "goal met"
	}
	if end := r.Ending(); end.Detail != "" {
		return verdict + " (" + strings.ReplaceAll(string(end.Reason), "_", " ") + ")"
	}
	return verdict
}

// VerdictTone is the tone of a run's Verdict.
func VerdictTone(r *scenario.Run) ink.Tone {
	switch {
	case r.OwnTask:
		return ink.Plain
	case r.GoalMet():
		return ink.Good
	}
	return ink.Bad
}

// Findings says of each check what is so.
func Findings(findings []scenario.Finding, c ink.Canvas) []ink.Line {
	var lines []ink.Line
	for _, f := range findings {
		lines = append(lines, findingOf(f, c).wrap(c.Width)...)
	}
	return lines
}

// A Result is one thing that came of a run.
type Result struct{ Mark, Words ink.Line }

func (r Result) wrap(width int) []ink.Line {
	if r.Mark.Width() > len("x ") {
		return ink.Join(r.Mark, r.Words).Wrap(width) // hanging from a whole word would waste a narrow column
	}
	return ink.Labelled(r.Mark, r.Words, width)
}

// findingOf never puts "No" before the words for a miss, which would turn them round.
func findingOf(f scenario.Finding, c ink.Canvas) Result {
	r := Result{Tick(f.Met, c), ink.Inline(f.Words())}
	switch {
	case !c.Linear || f.Met:
	case f.Happened == "":
		r.Mark = nil // the words have their own frame
	default:
		r.Mark = ink.Bad.Of("Missed: ")
	}
	return r
}

// resultsOf is a run's goals or, for another task, what it changed.
func resultsOf(r *scenario.Run, c ink.Canvas) (results []Result) {
	if r.OwnTask {
		return []Result{{Words: ink.Plain.Of(whatChanged(r))}}
	}
	for _, f := range r.Goals {
		results = append(results, findingOf(f, c))
	}
	return results
}

// Tick marks a statement as so, or not so.
func Tick(met bool, c ink.Canvas) ink.Line {
	switch {
	case c.Linear && met:
		return ink.Good.Of("Yes: ")
	case c.Linear:
		return ink.Bad.Of("No:  ")
	case met:
		return ink.Good.Of("✓ ")
	}
	return ink.Bad.Of("✗ ")
}
