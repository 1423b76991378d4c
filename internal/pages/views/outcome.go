package views

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/pages/tone"
	"github.com/nohands/nohands/sim"
)

// An Outcome sums up a run that has ended: its bill, and its goals or, for a task
// that they are not about, what it changed.
type Outcome struct {
	Summary string
	Goals   Findings
	// NoGoal and Changes are for a task of the learner's own.
	NoGoal  string
	Changes Changes
}

// Kind makes it a block of a page.
func (Outcome) Kind() string { return "outcome" }

// OutcomeOf works one out.
func OutcomeOf(r *scenario.Run) Outcome {
	ledger := r.Ledger()
	usage, cost := ledger.Total()
	o := Outcome{Summary: fmt.Sprintf("Stopped with %s after %s: %s in, %s out, %s.",
		r.Ending().Reason, phrase.Count(ledger.Laps(), "lap"),
		tokens(usage.Prompt()), phrase.Number(usage.Output), dollars(cost))}
	if !r.OwnTask {
		o.Goals = r.Goals
		return o
	}
	end := Cursor{Trace: r.Trace, Step: len(r.Trace.Events) - 1}
	o.NoGoal = "The scenario has no goal for this task. " + whatChanged(r)
	o.Changes = end.changes(r.Trace.World(sim.Workspace, -1), r.Trace.World(sim.Workspace, end.Step))
	return o
}

// Findings say of each goal or check what is so.
type Findings []scenario.Finding

// Kind makes it a block of a page.
func (Findings) Kind() string { return "findings" }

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
func Verdict(r *scenario.Run) (words string, t tone.Tone) {
	switch {
	case r.OwnTask:
		words, t = "no goal for this task", tone.Plain
	case r.GoalMet():
		words, t = "goal met", tone.Good
	default:
		words, t = "goal not met", tone.Bad
	}
	if end := r.Ending(); end.Detail != "" {
		words += " (" + strings.ReplaceAll(string(end.Reason), "_", " ") + ")"
	}
	return words, t
}
