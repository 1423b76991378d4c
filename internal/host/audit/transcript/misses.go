package transcript

import (
	"fmt"
	"iter"
	"time"

	"github.com/nohands/nohands/sim"
)

// leastMiss keeps out the small losses that come of caching in whole blocks.
const leastMiss = 1024

// A miss is a call that paid afresh for what the call before had already sent.
type miss struct {
	call, previous *call
	lost           int
	lifetime       time.Duration // of the cache entry
}

// misses leaves out a call whose history was cut, which had nothing to find.
func (t *thread) misses(tariff *Tariff) iter.Seq[miss] {
	return func(yield func(miss) bool) {
		compacted := map[int]bool{}
		for _, c := range t.compactions {
			compacted[c.next] = true
		}
		long := false // the latest write asked for the longer lifetime
		for i := 1; i < len(t.calls) && !t.aside; i++ {
			c, previous := t.calls[i], t.calls[i-1]
			if previous.usage.CacheWrite > 0 {
				long = previous.usage.Writes.OneHour > 0
			}
			was, now := previous.usage.Prompt(), c.usage.Prompt()
			lost := min(was, now) - c.usage.CacheRead
			if compacted[i] || now < was-was/10 || lost < max(leastMiss, was/5) {
				continue
			}
			terms := tariff.terms(previous)
			lifetime := terms.CacheLife
			if long {
				lifetime = terms.LongCacheLife
			}
			if !yield(miss{c, previous, lost, lifetime}) {
				return
			}
		}
	}
}

// cause is the likeliest reason. No transcript records the real one.
func (m miss) cause() string {
	idle := time.Duration(m.call.at-m.previous.at) * time.Millisecond
	switch {
	case m.call.model != m.previous.model:
		return "the model changed"
	case m.previous.at != 0 && idle > m.lifetime:
		return fmt.Sprintf("it expired in a pause of %.0f minutes", idle.Minutes())
	case m.call.usage.CacheRead+m.call.usage.CacheWrite == 0:
		return "nothing was cached"
	}
	return "the prompt changed early, or was evicted"
}

// hit is the usage that the call would have had without the miss.
func (m miss) hit() sim.Usage {
	u := m.call.usage
	unwritten := min(m.lost, u.CacheWrite)
	u.CacheRead += m.lost
	u.CacheWrite -= unwritten
	u.Input -= m.lost - unwritten
	u.Writes.OneHour = min(u.Writes.OneHour, u.CacheWrite)
	return u
}
