package tracefile

import (
	"errors"
	"fmt"
	"slices"

	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/sim"
)

// MaxRequests allows each lap of the longest run a summary before it.
const MaxRequests = 2 * sim.LapLimit

// Beyond any real run, and small enough that no sum of them overflows.
const (
	maxCount = 1_000_000_000
	maxCost  = 100_000 * sim.Dollar
)

// Check returns the first thing in a trace that a view could not draw.
func Check(t *sim.Trace) error {
	c := checker{lengths: map[string]int{}}
	for i, e := range t.Events {
		if e.Step != i {
			return fmt.Errorf("step %d stands where step %d should", e.Step, i)
		}
		if err := c.event(e); err != nil {
			return fmt.Errorf("step %d %w", i, err)
		}
	}
	return nil
}

type checker struct {
	lengths  map[string]int // the messages in each agent's latest request
	requests int
	awaited  string // the agent whose request has no reply yet
}

func (c *checker) event(e sim.Event) error {
	if e.Agent == "" {
		return errors.New("names no agent")
	}
	if e.Time < 0 {
		return errors.New("is timed before the start")
	}
	if err := counts(e.Lap); err != nil {
		return err
	}
	switch what := e.What.(type) {
	case sim.Sent:
		return c.sent(e.Agent, what)
	case sim.Replied:
		return c.replied(e.Agent, what)
	case sim.Returned:
		return counts(what.Tokens)
	case sim.Connected:
		return counts(what.Tools, what.Tokens)
	case sim.Compacted:
		return counts(what.Before, what.After)
	case sim.Hooked:
		return counts(what.Exit)
	case sim.Rewound:
		return counts(what.To)
	case sim.Flagged:
		return counts(what.Times)
	}
	return nil
}

func (c *checker) sent(agent string, s sim.Sent) error {
	length, begun := c.lengths[agent]
	c.requests++
	switch {
	case c.requests > MaxRequests:
		return fmt.Errorf("is past the limit of %s requests", phrase.Number(MaxRequests))
	case !begun && s.Head == nil:
		return errors.New("is an agent's first request, and has no head")
	case s.Keep < 0 || s.Keep > length:
		return fmt.Errorf("keeps %d messages of a request that had %d", s.Keep, length)
	case slices.ContainsFunc(s.Add, func(m sim.Message) bool { return len(m.Content) == 0 }):
		return errors.New("has a message with no content")
	}
	c.lengths[agent], c.awaited = s.Keep+len(s.Add), agent
	return counts(append(s.Piles[:], s.Number, s.Window, s.Resent)...)
}

func (c *checker) replied(agent string, r sim.Replied) error {
	if c.awaited != agent {
		return errors.New("is a reply to no request")
	}
	c.awaited = ""
	for _, cost := range []sim.Money{r.Cost.Input, r.Cost.CacheWrite, r.Cost.CacheRead, r.Cost.Output} {
		if cost < 0 || cost > maxCost {
			return fmt.Errorf("has an impossible cost, %s", phrase.Dollars(cost.Dollars()))
		}
	}
	u := r.Response.Usage
	return counts(u.Input, u.CacheWrite, u.CacheRead, u.Output, u.Writes.FiveMinutes, u.Writes.OneHour, u.Details.Thinking)
}

func counts(all ...int) error {
	for _, n := range all {
		if n < 0 || n > maxCount {
			return fmt.Errorf("has an impossible count, %d", n)
		}
	}
	return nil
}
