package sim_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/nohands/nohands/sim"
)

func TestEveryOutcomeGoesBackToTheModel(t *testing.T) {
	answering := func(c sim.Choice, words string) sim.Person {
		return &person{answer: sim.Answer{Choice: c, Words: words}}
	}
	for _, tt := range []struct {
		name    string
		call    sim.Block
		person  sim.Person
		outcome sim.Outcome
		says    string
	}{
		{"success", call("echo", "hello"), nil, sim.Succeeded, "hello"},
		{"failure", call("fail", "No such file."), nil, sim.Failed, "No such file."},
		{"unknown tool", call("fly", "up"), nil, sim.UnknownTool, "echo, fail"},
		{"bad input", sim.Block{Type: sim.ToolUse, Name: "echo", Input: []byte(`{}`)}, nil, sim.BadInput, "missing property 'text'"},
		{"denied by a rule", call("echo", "deny"), answering(sim.Once, ""), sim.Denied, sim.DeniedPrefix + "the rules say deny"},
		{"nobody to ask", call("echo", "ask"), nil, sim.Denied, sim.DeniedPrefix},
		{"refused", call("echo", "ask"), answering(sim.Refuse, ""), sim.Denied, "said no."},
		{"refused with a hint", call("echo", "ask"), answering(sim.Refuse, "Use make."), sim.Denied, "Use make."},
		{"permitted", call("echo", "ask"), answering(sim.Once, ""), sim.Succeeded, "ask"},
	} {
		t.Run(tt.name, func(t *testing.T) {
			r := newRig(t, replies(sim.Blocks{tt.call}))
			r.Gate, r.Person = &literalGate{}, tt.person
			r.run(sim.EndTurn)
			if got := r.outcomes(); !slices.Equal(got, []sim.Outcome{tt.outcome}) {
				t.Errorf("outcomes = %v, want %s", got, tt.outcome)
			}
			if got := r.lastRead()[0]; got.IsError != (tt.outcome != sim.Succeeded) || !strings.Contains(got.Content.Text, tt.says) {
				t.Errorf("the model read %q, is_error %t", got.Content.Text, got.IsError)
			}
			if ran := len(all[sim.Called](r)) > 0; ran != (tt.outcome == sim.Succeeded || tt.outcome == sim.Failed) {
				t.Errorf("the tool ran: %t", ran)
			}
		})
	}
}

func TestTheGateHearsAnswersOnlyToItsQuestions(t *testing.T) {
	r, gate := newRig(t, replies(calls("echo", "allow", "ask", "deny"))), &literalGate{}
	r.Gate, r.Person = gate, &person{answer: sim.Answer{Choice: sim.Always}}
	r.run(sim.EndTurn)
	if !slices.Equal(gate.told, []sim.Choice{sim.Always}) {
		t.Errorf("the gate was told %v", gate.told)
	}
}

func TestAnErrorSuspendsTheRun(t *testing.T) {
	pending := errors.New("no answer yet")
	for name, arrange := range map[string]func(*rig){
		"person": func(r *rig) { r.Gate, r.Person = &literalGate{}, &person{err: pending} },
		"tool": func(r *rig) {
			r.Menu[0] = textTool("echo", func(string) (sim.Result, error) { return sim.Result{}, pending })
		},
		"model":   func(r *rig) { r.faults = []error{pending} },
		"prepare": func(r *rig) { r.Prepare = func(*sim.Agent) error { return pending } },
	} {
		r := newRig(t, replies(calls("echo", "ask")))
		arrange(r)
		if _, err := r.Run("Fix it."); !errors.Is(err, pending) || r.outcomes() != nil || all[sim.Stopped](r) != nil {
			t.Errorf("%s: error %v, outcomes %v, stops %v", name, err, r.outcomes(), all[sim.Stopped](r))
		}
	}
}

func TestParallelCallsAreAnsweredTogetherUpToTheLimit(t *testing.T) {
	const limit = 64
	reply := calls("fail", "One failure does not stop the rest.")
	for i := 1; i < limit+2; i++ {
		reply = append(reply, call("echo", fmt.Sprint(i)))
	}
	r := newRig(t, replies(reply))
	r.run(sim.EndTurn)
	results := r.lastRead()
	if len(results) != limit+2 || len(all[sim.Called](r)) != limit {
		t.Fatalf("%d results from %d runs", len(results), len(all[sim.Called](r)))
	}
	for i, result := range results[:limit] {
		if want := textOf(reply[i].Input); result.Content.Text != want {
			t.Errorf("result %d = %q, want %q", i, result.Content.Text, want)
		}
	}
	for _, result := range results[limit:] {
		if !result.IsError || !strings.Contains(result.Content.Text, "at most 64") {
			t.Errorf("past the limit: %+v", result)
		}
	}
}

func TestALongResultIsCutAndSaysSo(t *testing.T) {
	for _, tt := range []struct {
		name       string
		window     int
		text, kept string
	}{
		{"a quarter of the window fits", 400, words(100), words(100)},
		{"a token more does not", 400, words(101), words(100)},
		{"30,000 characters fit", 0, strings.Repeat(" café", 6000), strings.Repeat(" café", 6000)},
		{"a character more does not", 0, strings.Repeat(" café", 6000) + "é", strings.Repeat(" café", 6000)},
	} {
		r := newRig(t, replies(calls("echo", tt.text)))
		r.Window = tt.window
		r.run(sim.EndTurn)
		kept, _, cut := strings.Cut(r.lastRead()[0].Content.Text, "\n[Cut here")
		if kept != tt.kept || cut != (tt.kept != tt.text) {
			t.Errorf("%s: kept %d bytes of %d; cut %t", tt.name, len(kept), len(tt.text), cut)
		}
	}
}

func TestByHandNeedsNoGateAndNoModel(t *testing.T) {
	r := newRig(t, nil)
	r.Gate = &literalGate{}
	result, err := r.ByHand(r.Menu[0], call("echo", "deny").Input)
	if returned := all[sim.Returned](r); err != nil || result.Text != "deny" || len(returned) != 1 || !returned[0].ByHand {
		t.Errorf("result %+v, error %v, events %+v", result, err, returned)
	}
}
