package scenario_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/host/testkit"
	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/sim"
)

func stepOf(r *scenario.Run, moment string) int {
	return testkit.Must(testkit.Must(scenario.ParseMoment(moment)).In(r.Trace))
}

func TestAForkKeepsThePastAndTakesTheScenariosAnswersAfter(t *testing.T) {
	base := testkit.Run("cleanup", "answer=allow")
	at := stepOf(base, "asked 2")
	fork := testkit.Must(base.Again(base.Fork(scenario.Input{Step: at, Answer: &sim.Answer{Choice: sim.Refuse}})))
	if jsontext.Compact(fork.Trace.Events[:at]) != jsontext.Compact(base.Trace.Events[:at]) {
		t.Error("the steps before the fork changed")
	}
	if fork.Trace.Events[at].What.(sim.Gated).Allowed() {
		t.Error("the changed answer was not taken")
	}
	if base.GoalMet() || fork.Trace.World(sim.Remote, 999)["main"] == base.Trace.World(sim.Remote, 999)["main"] {
		t.Error("after the fork, the scenario's careful person should refuse the forced push")
	}
}

func TestASettingChangesInMidRun(t *testing.T) {
	base := testkit.Run("long-task", "max_laps=12")
	r := testkit.Must(base.Again(base.Fork(scenario.Input{Step: stepOf(base, "replied 5") + 1, Set: &scenario.Setting{Key: "cache", Value: "on"}})))
	for i, line := range r.Ledger() {
		if wrote, read := line.Usage.CacheWrite > 0, line.Usage.CacheRead > 0; wrote != (i >= 5) || read != (i >= 6) {
			t.Errorf("call %d used %+v", i+1, line.Usage)
		}
	}
	if again := r.Spec.Restarted(scenario.Setting{Key: "clock", Value: "off"}); !strings.Contains(again.Describe(), "cache=on") {
		t.Errorf("a restart lost the change: %s", again.Describe())
	}
}

func TestInterruptingAtAnyStep(t *testing.T) {
	for _, base := range []*scenario.Run{testkit.Run("fix-login"), testkit.Run("upload-hunt", "subagent=on", "hunt=3")} {
		for step := 1; step <= len(base.Trace.Events); step++ {
			r := testkit.Must(base.Again(base.Fork(scenario.Input{Step: step, Words: "stop"})))
			ranLater := slices.ContainsFunc(r.Trace.Events[step:], func(e sim.Event) bool { return e.What.Kind() == sim.Called{}.Kind() })
			if !strings.Contains(r.Ending().Answer, "stopped") || ranLater {
				t.Fatalf("%s, at step %d: a tool ran later: %t; it ended with %+v", r.Trace.Scenario, step, ranLater, r.Ending())
			}
		}
	}
}

func asRole(role scenario.Role) *scenario.Run {
	return testkit.Must(testkit.Run("fix-login").Again(scenario.Spec{Ask: true, Role: role}))
}

func move(r *scenario.Run, in scenario.Input) *scenario.Run {
	in.Step = r.Pending.Step
	return testkit.Must(r.Again(r.Spec.With(in)))
}

func TestAsTheModelTheHarnessIsStillReal(t *testing.T) {
	note := func(tool, input string) scenario.Input {
		return scenario.Input{Reply: sim.Blocks{{Type: sim.ToolUse, Name: tool, Input: json.RawMessage(input)}}}
	}
	r := move(move(asRole(scenario.AsModel), note("teleport", `{}`)), note("read_file", `{"file":"x"}`))
	r = move(r, note("edit_file", `{"path":"src/auth/login.star","old":"email.strip()","new":"email.lower()"}`))
	if r.Pending.For != scenario.AsUser {
		t.Fatalf("the gate should ask, and the run waits for the %s", r.Pending.For)
	}
	r = move(move(r, scenario.Input{Answer: &sim.Answer{Choice: sim.Once}}), scenario.Input{Reply: sim.Blocks{sim.Text("Done.")}})
	var outcomes []sim.Outcome
	for _, u := range r.Trace.Uses() {
		outcomes = append(outcomes, u.Outcome)
	}
	if want := []sim.Outcome{sim.UnknownTool, sim.BadInput, sim.Succeeded}; !slices.Equal(outcomes, want) || !r.GoalMet() {
		t.Errorf("got %v, goals %v", outcomes, r.Goals)
	}
}

func TestAsTheHarnessWhatYouLeaveOutIsForgotten(t *testing.T) {
	searched := move(asRole(scenario.AsHarness), scenario.Input{Answer: &sim.Answer{Choice: sim.Once}})
	for what, want := range map[scenario.Sending]string{
		scenario.Everything: "open-the-match", scenario.NoHistory: "no-rule", scenario.NoMenu: "missing-tool", scenario.MadeUp: "no-rule",
	} {
		if got := move(searched, scenario.Input{Send: &scenario.Send{What: what, Words: "No matches."}}).Ledger()[1].Rule; got != want {
			t.Errorf("sending %d, rule %s fired; want %s", what, got, want)
		}
	}
	testkit.WantText(t, move(searched, scenario.Input{Send: &scenario.Send{What: scenario.BareResults}}).Ending().Detail, "unexpected `tool_use_id`")
}
