package sim_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/sim"
	"github.com/nohands/nohands/sim/desk"
)

// eventfulRun does, at random, all that can make one request differ from the last.
func eventfulRun(t *testing.T, seed uint64) *rig {
	t.Helper()
	dice := rand.New(rand.NewPCG(seed, 0))
	tools := []string{"echo", "echo", "read", "read", "fail", "slow", "delegate", "fly"}
	r := newRig(t, func(lap int) sim.Blocks {
		reply := sim.Blocks{{Type: sim.ThinkingBlock, Thinking: "Hm."}, sim.Text("Next.")}
		for range dice.IntN(4) {
			reply = append(reply, call(tools[dice.IntN(len(tools))], fmt.Sprintf("<lap> & %d", lap)))
		}
		return reply
	})
	interruptible(r)
	r.Menu = append(r.Menu, library(150))
	r.Gate, r.Prices, r.MaxLaps, r.Window = &literalGate{}, flatRate(7), 30, 1200
	r.Compactor = []sim.Compactor{desk.Summarise{}, desk.Clear{}}[seed%2]
	r.Prepare = func(a *sim.Agent) error {
		switch dice.IntN(12) {
		case 0:
			a.System = sim.Blocks{sim.Text(words(1 + dice.IntN(9)))}
		case 1:
			a.Menu[0].Description += " More."
		case 2:
			a.Cache = []*sim.CacheMark{nil, {Type: "ephemeral"}}[dice.IntN(2)]
		case 3:
			r.faults = []error{&sim.APIError{Status: 529}}
		}
		return nil
	}
	for range 5 {
		if _, err := r.Run("Go on."); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
	}
	return r
}

// rebuilt returns the trace's requests, in the form of [rig.received].
func rebuilt(t *testing.T, trace *sim.Trace) []string {
	t.Helper()
	var requests []string
	for _, e := range trace.Events {
		if sent, ok := e.What.(sim.Sent); ok {
			request, _ := trace.Request(e.Agent, e.Step)
			if request.Piles() != sent.Piles {
				t.Errorf("request %d measures %v, but its event says %v", sent.Number, request.Piles(), sent.Piles)
			}
			requests = append(requests, jsontext.Compact(request))
		}
	}
	return requests
}

func TestTraceRebuildsWhatTheModelReceived(t *testing.T) {
	compactions := 0
	for seed := range uint64(40) {
		r := eventfulRun(t, seed)
		compactions += len(all[sim.Compacted](r))
		if diff := cmp.Diff(r.received, rebuilt(t, &r.trace)); diff != "" {
			t.Fatalf("seed %d:\n%s", seed, diff)
		}
	}
	if compactions < 10 {
		t.Errorf("only %d compactions, too few to prove much", compactions)
	}
}

func TestRequestBeforeAnyWasSent(t *testing.T) {
	r := newRig(t, replies())
	r.run(sim.EndTurn)
	for _, tt := range []struct {
		agent string
		step  int
		want  bool
	}{{"main", -1, false}, {"main", 0, false}, {"main", 1, true}, {"main", 99, true}, {"helper", 99, false}} {
		if _, ok := r.trace.Request(tt.agent, tt.step); ok != tt.want {
			t.Errorf("Request(%s, %d) found one: %t", tt.agent, tt.step, ok)
		}
	}
}

func TestSentHoldsOnlyWhatIsNew(t *testing.T) {
	r := newRig(t, forever(calls("echo", "again")))
	r.System, r.MaxLaps = sim.Blocks{sim.Text("Be brief.")}, 5
	r.run(sim.MaxLaps)
	sent := all[sim.Sent](r)
	if sent[0].Head == nil || sent[0].Resent != 0 {
		t.Errorf("the first request: %+v", sent[0])
	}
	for i, s := range sent[1:] {
		if s.Head != nil || len(s.Add) != 2 || s.Resent != sent[i].Piles.Total() {
			t.Errorf("request %d, after one of %d tokens: %+v", s.Number, sent[i].Piles.Total(), s)
		}
	}
}

func TestTraceSurvivesSaving(t *testing.T) {
	kinds := map[string]bool{}
	for seed := range uint64(10) {
		r := eventfulRun(t, seed)
		r.Record(sim.Noted{Text: "A new session."})
		r.Record(sim.Flagged{Times: 3})
		r.Record(sim.Connected{Server: "crm", Tools: 1, Tokens: 9, Wire: []sim.RPC{{ToServer: true, Message: []byte(`{"id":1}`)}}})
		r.Record(sim.Returned{
			Result:  sim.Block{Type: sim.ToolResult, Content: sim.Output{Text: "Found.", Loads: []string{"echo"}}},
			Changes: []sim.Change{{Place: sim.Workspace, Path: "a", Removed: true}},
		})
		var loaded sim.Trace
		if err := json.Unmarshal(jsontext.Raw(r.trace), &loaded); err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(r.trace, loaded); diff != "" {
			t.Fatalf("seed %d:\n%s", seed, diff)
		}
		for _, e := range loaded.Events {
			kinds[e.What.Kind()] = true
		}
	}
	if len(kinds) < 12 {
		t.Errorf("only these kinds were tried: %v", slices.Sorted(maps.Keys(kinds)))
	}
}

func TestAnUnknownKindOfEventIsRefused(t *testing.T) {
	var trace sim.Trace
	err := json.Unmarshal([]byte(`{"events":[{"step":4,"kind":"dreamt","what":{}}]}`), &trace)
	if err == nil || !strings.Contains(err.Error(), "dreamt") {
		t.Errorf("error = %v", err)
	}
}

func TestWorldAtEachStep(t *testing.T) {
	changed := func(changes ...sim.Change) sim.Event { return sim.Event{What: sim.Returned{Changes: changes}} }
	trace := sim.Trace{
		Start: []sim.Change{{Place: sim.Workspace, Path: "a", Text: "old"}},
		Events: []sim.Event{
			changed(sim.Change{Place: sim.Workspace, Path: "a", Text: "new"}, sim.Change{Place: sim.Outbox, Path: "b"}),
			changed(sim.Change{Place: sim.Workspace, Path: "a", Removed: true}),
		},
	}
	for step, want := range map[int]map[string]string{-1: {"a": "old"}, 0: {"a": "new"}, 1: {}, 9: {}} {
		if got := trace.World(sim.Workspace, step); !maps.Equal(got, want) {
			t.Errorf("step %d: %v, want %v", step, got, want)
		}
	}
}
