package scenario

import (
	"encoding/json"

	"github.com/nohands/nohands/sim"
)

// A Summary is a run as `--json` prints it. Other programs depend on these names.
type Summary struct {
	Scenario    string            `json:"scenario"`
	Settings    map[string]string `json:"settings"`
	StopReason  sim.StopReason    `json:"stop_reason"`
	GoalMet     bool              `json:"goal_met"`
	Goals       []Finding         `json:"goals"`
	Answer      string            `json:"answer"`
	Laps        int               `json:"laps"`
	Compactions int               `json:"compactions"`
	PeakContext int               `json:"peak_context"`
	Calls       []callSummary     `json:"calls"`
	Tools       []toolSummary     `json:"tools"`
	Usage       sim.Usage         `json:"usage"`
	CostUSD     float64           `json:"cost_usd"`
}

type callSummary struct {
	Agent   string      `json:"agent"`
	Rule    string      `json:"rule"`
	Purpose sim.Purpose `json:"purpose"`
	Usage   sim.Usage   `json:"usage"`
	CostUSD float64     `json:"cost_usd"`
}

type toolSummary struct {
	Agent    string          `json:"agent"`
	Name     string          `json:"name"`
	Input    json.RawMessage `json:"input"`
	Decision sim.Decision    `json:"decision"`
	Asked    bool            `json:"asked"`
	IsError  bool            `json:"is_error"`
	Outcome  sim.Outcome     `json:"outcome"`
}

// Summary totals the run. Tools holds what the model asked for, not what a
// person ran by hand.
func (r *Run) Summary() Summary {
	ledger, end := r.Ledger(), r.Ending()
	usage, cost := ledger.Total()
	s := Summary{
		Scenario: r.Trace.Scenario, Settings: r.Trace.Settings, StopReason: end.Reason,
		GoalMet: r.GoalMet(), Goals: r.Goals, Answer: end.Answer,
		Laps: ledger.Laps(), PeakContext: ledger.For(MainAgent).Peak(), Usage: usage, CostUSD: cost.Dollars(),
		Calls: []callSummary{}, Tools: []toolSummary{},
	}
	for _, line := range ledger {
		s.Calls = append(s.Calls, callSummary{line.Agent, line.Rule, line.Purpose, line.Usage, line.Cost.Total().Dollars()})
	}
	for _, u := range r.Trace.Uses() {
		if !u.ByHand {
			s.Tools = append(s.Tools, toolSummary{
				u.Agent, u.Call.Name, u.Call.Input, u.Decision(), u.Gate.Asked(), u.Result.IsError, u.Outcome,
			})
		}
	}
	for range sim.Each[sim.Compacted](r.Trace.Events) {
		s.Compactions++
	}
	return s
}
