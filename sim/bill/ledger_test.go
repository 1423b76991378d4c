package bill_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/nohands/nohands/sim"
	"github.com/nohands/nohands/sim/bill"
)

func TestLedger(t *testing.T) {
	want := bill.Ledger{
		{Step: 2, Request: 1, Agent: "main", Purpose: sim.ToWork, Rule: "delegate", Usage: sim.Usage{Input: 100, Output: 1}, Cost: sim.Cost{Input: 1, Output: 2}},
		{Step: 4, Request: 2, Agent: "scout", Purpose: sim.ToWork, Rule: "search", Usage: sim.Usage{Input: 900, Output: 2}, Cost: sim.Cost{Input: 4}},
		{Step: 7, Request: 3, Agent: "main", Purpose: sim.ToSummarise, Rule: "sum-up", Usage: sim.Usage{CacheRead: 100, CacheWrite: 50}, Cost: sim.Cost{CacheRead: 8, CacheWrite: 16}},
	}
	replied := func(l bill.Line) sim.Event {
		reply := sim.Reply{Response: sim.Response{Usage: l.Usage}, Why: sim.Why{Rule: l.Rule}}
		return sim.Event{Step: l.Step, Agent: l.Agent, What: sim.Replied{Reply: reply, Purpose: l.Purpose, Cost: l.Cost}}
	}
	ledger := bill.Of([]sim.Event{
		{What: sim.Sent{Number: 1}}, {What: sim.Faulted{}}, replied(want[0]),
		{What: sim.Sent{Number: 2}}, replied(want[1]), {What: sim.Returned{Tokens: 50}},
		{What: sim.Sent{Number: 3}}, replied(want[2]),
		{What: sim.Sent{Number: 4}}, {What: sim.Faulted{}},
	})
	if diff := cmp.Diff(want, ledger); diff != "" {
		t.Fatal(diff)
	}
	if usage, cost := ledger.Total(); usage != (sim.Usage{Input: 1000, CacheRead: 100, CacheWrite: 50, Output: 3}) || cost != 31 {
		t.Errorf("Total = %+v, %d", usage, cost)
	}
	if diff := cmp.Diff(bill.Ledger{want[0], want[2]}, ledger.For("main")); diff != "" {
		t.Error(diff)
	}
	for agent, peak := range map[string]int{"main": 150, "scout": 900, "nobody": 0} {
		if got := ledger.For(agent).Peak(); got != peak {
			t.Errorf("the peak of %s = %d, want %d", agent, got, peak)
		}
	}
}
