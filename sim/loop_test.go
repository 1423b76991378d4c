package sim_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/nohands/nohands/sim"
)

func TestRunGoesRoundUntilTheModelAsksForNothing(t *testing.T) {
	r := newRig(t, replies(calls("echo", "hello")))
	r.Gate = &literalGate{}
	if got := r.run(sim.EndTurn).Answer; got != "Done." {
		t.Errorf("answer = %q", got)
	}
	var kinds []string
	for i, e := range r.trace.Events {
		kinds = append(kinds, e.What.Kind())
		if e.Step != i {
			t.Errorf("event %d has step %d", i, e.Step)
		}
	}
	if got, want := strings.Join(kinds, " "), "said sent replied gated called returned sent replied stopped"; got != want {
		t.Errorf("events = %s, want %s", got, want)
	}
	if got := r.lastRead()[0]; got.Content.Text != "hello" || got.IsError {
		t.Errorf("the model read %+v", got)
	}
}

func TestAFinalToolEndsTheRunOnceItsInputFits(t *testing.T) {
	r := newRig(t, replies(sim.Blocks{{Type: sim.ToolUse, Name: "echo", Input: []byte(`{}`)}}, calls("echo", "42")))
	r.Menu[0].Final = true
	if got := r.run(sim.Accepted).Answer; got != `{"text":"42"}` || len(r.received) != 2 {
		t.Errorf("answer = %s after %d laps", got, len(r.received))
	}
}

// delegate is a tool that hands its text to a sub-agent.
func delegate() sim.Tool {
	tool := textTool("delegate", nil)
	tool.Run = func(caller *sim.Agent, input json.RawMessage) (sim.Result, error) {
		helper := &sim.Agent{Harness: caller.Harness, Name: caller.Name + "/helper", Parent: caller, Menu: caller.Menu}
		stopped, err := helper.Run(textOf(input))
		return sim.Result{Output: sim.Output{Text: string(stopped.Reason)}}, err
	}
	return tool
}

func TestLapLimit(t *testing.T) {
	for _, tool := range []string{"echo", "delegate"} { // sub-agents' laps count too
		r := newRig(t, forever(calls(tool, "again")))
		r.Menu = append(r.Menu, delegate())
		r.MaxLaps = 3
		r.run(sim.MaxLaps)
		if len(r.received) != 3 {
			t.Errorf("%s: %d laps, want 3", tool, len(r.received))
		}
	}
}

func TestNoCallStartsOnceTheBudgetIsSpent(t *testing.T) {
	for budget, want := range map[sim.Money]int{1: 1, 2 * sim.Dollar: 2, 2*sim.Dollar + 1: 3} {
		r := newRig(t, forever(calls("echo", "again")))
		r.Prices, r.Budget = flatRate(sim.Dollar), budget
		r.run(sim.OverBudget)
		if len(r.received) != want {
			t.Errorf("budget %d: %d calls, want %d", budget, len(r.received), want)
		}
	}
}

func TestIdleTimePassesOnlyBetweenLaps(t *testing.T) {
	elapsed := func(idle time.Duration) time.Duration {
		r := newRig(t, replies(calls("echo", "a"), calls("echo", "b")))
		r.Idle = idle
		r.run(sim.EndTurn)
		return r.Now()
	}
	if got := elapsed(time.Hour) - elapsed(0); got != 2*time.Hour {
		t.Errorf("three laps idled for %v", got)
	}
}

// interruptible adds a tool during which the person types its text.
func interruptible(r *rig) {
	p := &person{}
	r.Person = p
	r.Menu = append(r.Menu, delegate(), textTool("slow", func(text string) (sim.Result, error) {
		p.typed = append(p.typed, text)
		return success("finished")
	}))
}

func TestInterruptionSkipsTheRestAndIsHeardAfterTheResults(t *testing.T) {
	r := newRig(t, replies(sim.Blocks{call("slow", "Wrong file!"), call("echo", "too late")}))
	interruptible(r)
	r.run(sim.EndTurn)
	if got := r.outcomes(); !slices.Equal(got, []sim.Outcome{sim.Succeeded, sim.Skipped}) {
		t.Errorf("outcomes = %v", got)
	}
	if read := r.lastRead(); len(read) != 3 || !strings.HasPrefix(read[1].Content.Text, sim.SkippedPrefix) || read[2].Text != "Wrong file!" {
		t.Errorf("the model read %+v", read)
	}
	if said := all[sim.Said](r); !slices.Equal(said, []sim.Said{{Text: "Fix it."}, {Text: "Wrong file!", Interrupting: true}}) {
		t.Errorf("said = %+v", said)
	}
}

func TestInterruptionStopsASubAgentAndGoesToTheMainOne(t *testing.T) {
	r := newRig(t, replies(calls("delegate", "Look around."), calls("slow", "Stop!")))
	interruptible(r)
	r.run(sim.EndTurn)
	if read := r.lastRead(); read[0].Content.Text != string(sim.Interrupted) || read.Text() != "Stop!" {
		t.Errorf("the main agent read %+v", read)
	}
}

func TestRepetition(t *testing.T) {
	for _, tt := range []struct {
		name  string
		calls sim.Blocks
		want  []sim.Flagged
	}{
		{"one failure on shifting lines", calls("fail", "line 9: bad", "line 10: bad", "line 12: bad", "line 9: bad"), []sim.Flagged{{Times: 3}, {Times: 4}}},
		{"different failures", calls("fail", "a", "b", "a", "b"), nil},
		{"successes", calls("echo", "a", "a", "a"), nil},
		{"denials", calls("echo", "deny", "deny", "deny"), nil},
	} {
		r := newRig(t, replies(slices.Collect(slices.Chunk(tt.calls, 1))...))
		r.Gate = &literalGate{}
		r.run(sim.EndTurn)
		if got := all[sim.Flagged](r); !slices.Equal(got, tt.want) {
			t.Errorf("%s: flagged %v, want %v", tt.name, got, tt.want)
		}
	}
}

func TestNoCallOfAnUnfinishedReplyRuns(t *testing.T) {
	for _, reason := range []sim.StopReason{sim.MaxTokens, "refusal", "model_context_window_exceeded", "schema_enforcement_failed"} {
		r := newRig(t, replies(calls("echo", "whole", "half")))
		r.cutBy = reason
		if stopped := r.run(reason); len(all[sim.Called](r)) > 0 || stopped.Answer != "" {
			t.Errorf("%s: ran %v, and stopped with %+v", reason, all[sim.Called](r), stopped)
		}
		r.cutBy = ""
		r.run(sim.EndTurn) // the conversation can go on
	}
}
