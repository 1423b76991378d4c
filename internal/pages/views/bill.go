package views

import (
	"slices"

	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/pages/tone"
	"github.com/nohands/nohands/sim"
	"github.com/nohands/nohands/sim/bill"
)

// A Swatch names one kind of token.
type Swatch struct {
	Name string    `json:"name"`
	Tone tone.Tone `json:"tone"`
}

// CostSwatches are in the order of [Costs].
var CostSwatches = [...]Swatch{{"fresh", tone.Accent}, {"write", tone.Warn}, {"read", tone.Good}, {"out", tone.Model}}

// Costs are one call's, in dollars: fresh input, cache write, cache read and output.
type Costs [len(CostSwatches)]float64

// Calls are what each call of a run cost, to be drawn as a chart.
type Calls struct {
	Each   []Costs
	Totals []float64
	// Dearest is what a full bar stands for. It holds still while the calls are added.
	Dearest float64
}

func costsOf(c sim.Cost) Costs {
	return Costs{c.Input.Dollars(), c.CacheWrite.Dollars(), c.CacheRead.Dollars(), c.Output.Dollars()}
}

func callsOf(ledger bill.Ledger, dearest float64) Calls {
	calls := Calls{Dearest: dearest}
	for _, line := range ledger {
		calls.Each = append(calls.Each, costsOf(line.Cost))
		calls.Totals = append(calls.Totals, line.Cost.Total().Dollars())
	}
	return calls
}

func dearest(ledger bill.Ledger) (most float64) {
	for _, line := range ledger {
		most = max(most, line.Cost.Total().Dollars())
	}
	return most
}

// An Amount is what some calls cost.
type Amount struct {
	Cost sim.Money
	// Unpriced is set if one of them has no known price, which must not read as free.
	Unpriced bool `json:",omitempty"`
}

func amountOf(ledger bill.Ledger) (a Amount) {
	for _, line := range ledger {
		a.Cost += line.Cost.Total()
		if line.Cost.Total() == 0 && line.Usage.Prompt() > 0 {
			a.Unpriced = true
		}
	}
	return a
}

func (a Amount) String() string {
	switch {
	case !a.Unpriced:
		return dollars(a.Cost)
	case a.Cost == 0:
		return "unpriced"
	}
	return "≥" + dollars(a.Cost)
}

// A Ledger is the Bill view.
type Ledger struct {
	// Columns are the kinds of token that the run has any of. Thinking has no tone:
	// it is part of the output, and not a share of its own.
	Columns []Swatch
	Calls   []Charge
	Totals  []Charge
	// Dearest and Input are for the whole run, so that no scale jumps as it goes.
	Dearest float64
	Input   int
}

// A Charge is a row of the bill: one call, or a total.
type Charge struct {
	Request int `json:",omitempty"`
	// Name is a total's or a sub-agent's, or says that the call was for a summary.
	Name   string    `json:",omitempty"`
	Tone   tone.Tone `json:",omitempty"`
	Tokens []int     // by column
	Costs  Costs
	Amount Amount
}

func (c Cursor) bill() Picture {
	whole := bill.Of(c.Trace.Events)
	soFar := c.soFar(whole)
	if len(soFar) == 0 {
		return Picture{Nothing: "No call to the model has been billed yet."}
	}
	inAll, _ := whole.Total()
	ledger := &Ledger{Dearest: dearest(whole), Input: inAll.Prompt()}
	ledger.Columns, _ = columns(inAll, inAll)
	charge := func(name string, calls bill.Ledger) Charge {
		usage, _ := calls.Total()
		_, counts := columns(usage, inAll)
		return Charge{Name: name, Tokens: counts, Amount: amountOf(calls)}
	}

	var main, subs bill.Ledger
	for _, line := range soFar {
		call := charge("", bill.Ledger{line})
		call.Request, call.Costs = line.Request, costsOf(line.Cost)
		if line.Purpose == sim.ToSummarise {
			call.Name, call.Tone = "summary", tone.Warn
		}
		if line.Agent == scenario.MainAgent {
			main = append(main, line)
		} else {
			subs = append(subs, line)
			call.Name, call.Tone = line.Agent, tone.Accent
		}
		ledger.Calls = append(ledger.Calls, call)
	}
	if len(subs) > 0 {
		ledger.Totals = []Charge{charge("Main agent", main), charge(others(c.Trace, "Sub-agents"), subs)}
	}
	ledger.Totals = append(ledger.Totals, charge("Total", soFar))
	return Picture{Ledger: ledger}
}

// columns leaves out those that are empty for the whole run.
func columns(u, inAll sim.Usage) (heads []Swatch, counts []int) {
	add := func(head Swatch, count int) {
		heads = append(heads, head)
		counts = append(counts, count)
	}
	add(CostSwatches[0], u.Input)
	if inAll.CacheWrite > 0 {
		add(CostSwatches[1], u.CacheWrite)
	}
	if inAll.CacheRead > 0 {
		add(CostSwatches[2], u.CacheRead)
	}
	add(CostSwatches[3], u.Output)
	if inAll.Details.Thinking > 0 {
		add(Swatch{Name: "(think)"}, u.Details.Thinking)
	}
	return heads, counts
}

// soFar splits off the calls that have been answered by the current step.
func (c Cursor) soFar(ledger bill.Ledger) bill.Ledger {
	n, _ := slices.BinarySearchFunc(ledger, c.Step+1, func(l bill.Line, step int) int { return l.Step - step })
	return ledger[:n]
}
