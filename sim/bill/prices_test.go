package bill_test

import (
	"testing"

	"github.com/nohands/nohands/sim"
	"github.com/nohands/nohands/sim/bill"
)

const (
	cent  = sim.Dollar / 100
	micro = sim.Dollar / 1_000_000
)

func TestCost(t *testing.T) {
	flat := bill.Prices{Input: 300 * cent, Output: 1500 * cent, CacheWrite: 375 * cent, CacheWriteHour: 600 * cent, CacheRead: 30 * cent}
	tiered := flat
	tiered.LongAbove, tiered.LongInput, tiered.LongOutput = 200_000, 200, 150

	for _, tt := range []struct {
		name   string
		prices bill.Prices
		usage  sim.Usage
		want   sim.Cost
	}{
		{"nothing", flat, sim.Usage{}, sim.Cost{}},
		{
			"one token of each", flat,
			sim.Usage{Input: 1, CacheWrite: 1, CacheRead: 1, Output: 1},
			sim.Cost{Input: 3 * micro, CacheWrite: 375 * micro / 100, CacheRead: 3 * micro / 10, Output: 15 * micro},
		},
		{
			"writes of both lifetimes", flat,
			sim.Usage{CacheWrite: 3_000_000, Writes: sim.WriteDetails{FiveMinutes: 2_000_000, OneHour: 1_000_000}},
			sim.Cost{CacheWrite: (2*375 + 600) * cent},
		},
		{
			"thinking is part of the output", flat,
			sim.Usage{Output: 100, Details: sim.OutputDetails{Thinking: 60}},
			sim.Cost{Output: 1500 * micro},
		},
		{
			"at the threshold", tiered,
			sim.Usage{Input: 100_000, CacheRead: 100_000, Output: 10},
			sim.Cost{Input: 30 * cent, CacheRead: 3 * cent, Output: 150 * micro},
		},
		{
			"past it, the whole call costs more", tiered,
			sim.Usage{Input: 100_000, CacheRead: 100_000, CacheWrite: 4, Output: 10},
			sim.Cost{Input: 60 * cent, CacheRead: 6 * cent, CacheWrite: 30 * micro, Output: 225 * micro},
		},
		{
			"tokens times rate would overflow", flat,
			sim.Usage{Output: 2_000_000_001},
			sim.Cost{Output: 30_000*sim.Dollar + 15*micro},
		},
	} {
		if got := tt.prices.Cost(tt.usage); got != tt.want {
			t.Errorf("%s: cost = %+v, want %+v", tt.name, got, tt.want)
		}
	}
}
