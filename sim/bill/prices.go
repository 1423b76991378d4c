// Package bill turns tokens into dollars, and keeps the ledger of a run.
package bill

import "github.com/nohands/nohands/sim"

// Prices is one model's price list. Rates are for a million tokens.
type Prices struct {
	Input, Output sim.Money
	// Writing to the cache costs more than plain input, and reading far less.
	CacheWrite, CacheWriteHour, CacheRead sim.Money

	// Some models charge more for the whole call once its prompt is longer than
	// LongAbove tokens. The surcharges are percentages of the usual price.
	LongAbove             int
	LongInput, LongOutput int
}

// Cost prices one call.
func (p Prices) Cost(u sim.Usage) sim.Cost {
	in, out := 100, 100
	if p.LongAbove > 0 && u.Prompt() > p.LongAbove {
		in, out = p.LongInput, p.LongOutput
	}
	hour := u.Writes.OneHour
	return sim.Cost{
		Input:      charge(u.Input, p.Input, in),
		CacheWrite: charge(u.CacheWrite-hour, p.CacheWrite, in) + charge(hour, p.CacheWriteHour, in),
		CacheRead:  charge(u.CacheRead, p.CacheRead, in),
		Output:     charge(u.Output, p.Output, out),
	}
}

func charge(tokens int, perMillion sim.Money, percent int) sim.Money {
	const million = 1_000_000
	n, rate := sim.Money(tokens), perMillion*sim.Money(percent)/100
	return n/million*rate + n%million*rate/million // in two halves, so that it cannot overflow
}
