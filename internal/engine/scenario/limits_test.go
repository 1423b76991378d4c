package scenario_test

import (
	"fmt"
	"testing"

	"github.com/nohands/nohands/internal/engine/pack"
	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/host/testkit"
	"github.com/nohands/nohands/sim"
)

const bareScenario = "title: t\nstory: s\ntask: Go.\ngoal: {that: x, holds: 'True'}\nclaim: 'False'\npermissions: {allow: [Bash, Edit]}\n"

func ownScenario(t testing.TB, yaml, script string, more map[string]string) (*scenario.Scenario, error) {
	dir := testkit.Write(t, t.TempDir(), map[string]string{"scenario.yaml": yaml, "script.yaml": script})
	return testkit.Course().Library.Open(testkit.Write(t, dir, more))
}

func TestSubAgentsGoThreeDeepAndShareTheBudget(t *testing.T) {
	s := testkit.Must(ownScenario(t, bareScenario+"agents: {helper: {description: d, tools: [delegate]}}", `
rules:
  - {name: report, why: w, when: {last: {as: text}}, say: 'It said: {{text}}'}
  - {name: pass-it-on, why: w, call: {tool: delegate, input: {agent: helper, brief: Go.}}}
`, nil))
	r := testkit.Must(s.Run(scenario.Spec{}))
	if want := "It said: It said: It said: It said: Sub-agents may go only 3 deep. Do this job yourself."; r.Ending().Answer != want {
		t.Errorf("got %q", r.Ending().Answer)
	}
	r = testkit.Must(s.Run(testkit.Must(scenario.ParseSpec([]string{"max_laps=3"}))))
	if r.Ending().Reason != sim.MaxLaps || len(r.Ledger()) != 3 {
		t.Errorf("with 3 laps for all, %d calls ended in %+v", len(r.Ledger()), r.Ending())
	}
}

func TestTheTraceHasALimit(t *testing.T) {
	testkit.Slow(t)
	s := testkit.Must(ownScenario(t, bareScenario+"tools: [run_command]", `
rules:
  - {name: grow, why: w, call: {tool: run_command, input: {command: echo x >> big}}}
`, map[string]string{"files/big": fmt.Sprintf("%8000000s", "x")}))
	if end := testkit.Must(s.Run(scenario.Spec{})).Ending(); end.Reason != sim.TraceFull {
		t.Errorf("it ended with %+v", end)
	}
}

func TestCheckFindsWhatIsWrong(t *testing.T) {
	const script = "rules:\n  - {name: talk, why: w, say: Done.}\n  - {name: shadowed, why: w, say: Never.}"
	lying := "title: t\nstory: s\ntask: Go.\ngoal: {that: It works, holds: 'False'}\nclaim: '\"Done\" in answer'\n"
	for yaml, want := range map[string][]string{
		bareScenario: {"no run fires shadowed"},
		bareScenario + "expect: {that: It is free, holds: run().cost == 0}": {"scenario.yaml:7:", "do not show that: It is free"},
		bareScenario + "tools: [reed_file]":                                 {"did you mean read_file?"},
		lying:                                                               {"claims success", "It works"},
	} {
		testkit.WantText(t, fmt.Sprint(testkit.Must(ownScenario(t, yaml, script, nil)).Check()), want...)
	}
}

// endless never finishes, and has something new to read on every lap.
func endless(b *testing.B) *scenario.Scenario {
	return testkit.Must(testkit.Course().Library.Open(testkit.Endless(b)))
}

func BenchmarkLaps(b *testing.B) {
	s := endless(b)
	for _, laps := range []int{1000, 10_000} {
		b.Run(fmt.Sprint(laps), func(b *testing.B) {
			for b.Loop() {
				if r := testkit.Must(s.Run(testkit.Must(scenario.ParseSpec([]string{fmt.Sprint("max_laps=", laps)})))); r.Ledger().Laps() != laps {
					b.Fatal(r.Ending())
				}
			}
		})
	}
}

// A rerun is what an answer at the gate, or a what-if, waits for.
func BenchmarkRerun(b *testing.B) {
	for _, id := range testkit.Course().Library.Shelf.IDs(pack.Scenario) {
		r := testkit.Run(id)
		b.Run(id, func(b *testing.B) {
			for b.Loop() {
				testkit.Must(r.Again(r.Spec))
			}
		})
	}
}
