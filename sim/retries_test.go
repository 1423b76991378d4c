package sim_test

import (
	"slices"
	"testing"
	"time"

	"github.com/nohands/nohands/sim"
)

func TestRetries(t *testing.T) {
	const s = time.Second
	overloaded := []error{&sim.APIError{Status: 529}}
	for _, tt := range []struct {
		name   string
		faults []error
		waits  []time.Duration // 0 is giving up
		stop   sim.StopReason
	}{
		{"the wait doubles", slices.Repeat(overloaded, 2), []time.Duration{s / 2, s}, sim.EndTurn},
		{"a timeout, then a conflict", []error{&sim.APIError{Status: 408}, &sim.APIError{Status: 409}}, []time.Duration{s / 2, s}, sim.EndTurn},
		{"told not to", []error{&sim.APIError{Status: 500, ShouldRetry: new(false)}}, []time.Duration{0}, sim.ProviderError},
		{"told to", []error{&sim.APIError{Status: 404, ShouldRetry: new(true)}}, []time.Duration{s / 2}, sim.EndTurn},
		{"a broken connection", []error{&sim.APIError{}}, []time.Duration{s / 2}, sim.EndTurn},
		{"retry-after is obeyed", []error{&sim.APIError{Status: 429, RetryAfter: time.Hour}}, []time.Duration{time.Hour}, sim.EndTurn},
		{"two retries at most", slices.Repeat(overloaded, 20), []time.Duration{s / 2, s, 0}, sim.ProviderError},
		{"our own mistake", []error{&sim.APIError{Status: 401}}, []time.Duration{0}, sim.ProviderError},
		{"too long", []error{&sim.APIError{Status: 400, Message: "prompt is too long: 9 > 8"}}, []time.Duration{0}, sim.PromptTooLong},
	} {
		t.Run(tt.name, func(t *testing.T) {
			r := newRig(t, replies())
			r.faults = tt.faults
			r.run(tt.stop)
			var waits []time.Duration
			for i, e := range r.trace.Events {
				if faulted, ok := e.What.(sim.Faulted); ok {
					waits = append(waits, faulted.Wait)
					if passed := r.trace.Events[i+1].Time - e.Time; passed < faulted.Wait {
						t.Errorf("a wait of %v moved the clock by %v", faulted.Wait, passed)
					}
				}
			}
			if !slices.Equal(waits, tt.waits) {
				t.Errorf("waits = %v, want %v", waits, tt.waits)
			}
		})
	}
}

func TestFaultsChangeNeitherTheRequestsNorTheBill(t *testing.T) {
	calm, stormy := newRig(t, forever(calls("echo", "a"))), newRig(t, forever(calls("echo", "a")))
	stormy.faults = slices.Repeat([]error{&sim.APIError{Status: 500}}, 2)
	for _, r := range []*rig{calm, stormy} {
		r.Prices, r.Budget = flatRate(1), 3
		r.run(sim.OverBudget)
	}
	if !slices.Equal(calm.received, stormy.received) {
		t.Errorf("without faults:\n%q\nwith them:\n%q", calm.received, stormy.received)
	}
}
