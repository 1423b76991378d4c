package transcript

import (
	"fmt"

	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/sim"
)

// What the estimates take to be within reach. Sizes are in tokens.
const (
	leanResult  = 2000
	leanOpening = 10_000
	leanHistory = 50_000
	usefulFor   = 10 // calls that still need a result
)

// A remedy is one change of habit, with an estimate of what it would have saved
// on a thread. The estimates overlap, so they cannot be added up.
type remedy struct {
	lesson, advice string
	saving         func(*meter) sim.Money
}

var remedies = []remedy{
	{"caching", "Keep the cache warm: avoid long pauses, and changes of model or menu in mid-session.", (*meter).missed},
	{"retries", "Interrupt when the same call keeps giving the same result.", (*meter).repeated},
	{
		"good-tools",
		fmt.Sprintf("Ask tools for less: filter or page any result over %s tokens.", phrase.Number(leanResult)),
		(*meter).oversized,
	},
	{
		"sub-agents",
		fmt.Sprintf("Hand the reading to a sub-agent, so that results leave the desk after %d calls.", usefulFor),
		(*meter).stale,
	},
	{
		"compaction", fmt.Sprintf("Compact or start afresh once the history passes %s tokens.", phrase.Number(leanHistory)),
		(*meter).overgrown,
	},
	{
		"menu-tax",
		fmt.Sprintf("Trim what every call opens with (tools, servers, instructions) to %s tokens.",
			phrase.Number(leanOpening)),
		(*meter).opening,
	},
}

// A meter prices the carrying of a token along one thread.
type meter struct {
	*thread
	tariff *Tariff
	// carried[i] is what one token paid to be in every prompt before call i.
	carried  []float64
	smallest int // prompt; the instructions and the menu are within it
	repeats  []*repeat
}

func newMeter(t *thread, tariff *Tariff) *meter {
	m := &meter{
		thread: t, tariff: tariff, carried: make([]float64, len(t.calls)+1), smallest: maxTokens, repeats: t.repeats(),
	}
	for i, c := range t.calls {
		cost := tariff.weigh(c, c.usage)
		m.carried[i+1] = m.carried[i] + float64(cost.Total()-cost.Output)/float64(max(c.usage.Prompt(), 1))
		m.smallest = min(m.smallest, c.usage.Prompt())
	}
	return m
}

// carry is the cost of some tokens in the calls from one index up to another.
func (m *meter) carry(tokens, from, to int) sim.Money {
	if tokens <= 0 || from >= to {
		return 0
	}
	return sim.Money(float64(tokens) * (m.carried[to] - m.carried[from]))
}

// stay is the calls that carried a result: those up to the next compaction.
func (t *thread) stay(u *use) (from, to int) {
	from, to = min(u.by.index+1, len(t.calls)), len(t.calls)
	if u.by.compactions < len(t.compactions) {
		to = max(from, t.compactions[u.by.compactions].next)
	}
	return from, to
}

// size is the guess at a result's tokens, held to the prompt that first carried it.
func (t *thread) size(u *use) int {
	if from, to := t.stay(u); from < to {
		return min(u.tokens(), t.calls[from].usage.Prompt())
	}
	return u.tokens()
}

func (m *meter) extra(x miss) sim.Money {
	return m.tariff.weigh(x.call, x.call.usage).Total() - m.tariff.weigh(x.call, x.hit()).Total()
}

func (m *meter) missed() (sum sim.Money) {
	for x := range m.misses(m.tariff) {
		sum += m.extra(x)
	}
	return sum
}

// repeated counts each futile run's share of the call that asked for it, and
// the carrying of its result.
func (m *meter) repeated() (sum sim.Money) {
	for _, r := range m.repeats {
		for _, u := range r.futile {
			from, to := m.stay(u)
			sum += m.tariff.weigh(u.by, u.by.usage).Total()/sim.Money(u.by.uses) + m.carry(m.size(u), from, to)
		}
	}
	return sum
}

func (m *meter) oversized() (sum sim.Money) {
	for _, u := range m.uses {
		if u.tokens() > leanResult {
			from, to := m.stay(u)
			sum += m.carry(m.size(u)-leanResult, from, to)
		}
	}
	return sum
}

func (m *meter) stale() (sum sim.Money) {
	for _, u := range m.uses {
		from, to := m.stay(u)
		sum += m.carry(m.size(u), from+usefulFor, to)
	}
	return sum
}

func (m *meter) overgrown() (sum sim.Money) {
	for i, c := range m.calls {
		sum += m.carry(c.usage.Prompt()-m.smallest-leanHistory, i, i+1)
	}
	return sum
}

func (m *meter) opening() sim.Money { return m.carry(m.smallest-leanOpening, 0, len(m.calls)) }
