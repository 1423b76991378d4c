package bill

import "github.com/nohands/nohands/sim"

// A Ledger lists the billed calls of a run, in order. Tools are not in it:
// running one is free, and only the model's reading of its result is billed.
type Ledger []Line

// A Line is one call to the model.
type Line struct {
	Step    int // of the reply
	Request int // the request's number
	Agent   string
	Purpose sim.Purpose
	Rule    string
	Usage   sim.Usage
	Cost    sim.Cost
	Piles   sim.Piles
	Resent  int // tokens that the call before also carried
}

// Of reads the ledger out of a run's events.
func Of(events []sim.Event) Ledger {
	var ledger Ledger
	var sent sim.Sent
	for _, e := range events {
		switch what := e.What.(type) {
		case sim.Sent:
			sent = what
		case sim.Replied:
			ledger = append(ledger, Line{
				e.Step, sent.Number, e.Agent, what.Purpose, what.Why.Rule,
				what.Response.Usage, what.Cost, sent.Piles, sent.Resent,
			})
		}
	}
	return ledger
}

// Total adds up the tokens and the money.
func (l Ledger) Total() (usage sim.Usage, cost sim.Money) {
	for _, line := range l {
		usage, cost = usage.Plus(line.Usage), cost+line.Cost.Total()
	}
	return usage, cost
}

// For returns one agent's calls.
func (l Ledger) For(agent string) Ledger {
	var own Ledger
	for _, line := range l {
		if line.Agent == agent {
			own = append(own, line)
		}
	}
	return own
}

// Peak is the largest prompt.
func (l Ledger) Peak() int {
	peak := 0
	for _, line := range l {
		peak = max(peak, line.Usage.Prompt())
	}
	return peak
}

// Laps counts the calls that did work, which leaves out summaries.
func (l Ledger) Laps() int {
	laps := 0
	for _, line := range l {
		if line.Purpose == sim.ToWork {
			laps++
		}
	}
	return laps
}
