package menu

import (
	"cmp"
	"fmt"

	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/sim"
	"github.com/nohands/nohands/sim/tokens"
	"github.com/nohands/nohands/sim/tools"
)

const daysAMonth = 30

// Assumptions turn tokens into dollars. No file records them, so the report
// states them.
type Assumptions struct {
	Price     scenario.Price `json:"-"`
	Window    int            `json:"window"`
	Laps      int            `json:"laps"`
	TasksADay int            `json:"tasks_a_day"`
	ToolsUsed int            `json:"tools_used"` // by one task, and so loaded if deferred
}

// Check refuses figures that no agent could have, naming their flags.
func (a Assumptions) Check() error {
	for _, c := range []struct {
		flag               string
		given, least, most int
	}{
		{"--window", a.Window, 1000, 10_000_000},
		{"--laps", a.Laps, 1, 10_000},
		{"--tasks-a-day", a.TasksADay, 1, 1_000_000},
		{"--tools-used", a.ToolsUsed, 0, 10_000},
	} {
		if c.given < c.least || c.given > c.most {
			return fmt.Errorf("%s cannot be %d: give a number from %s to %s",
				c.flag, c.given, phrase.Number(c.least), phrase.Number(c.most))
		}
	}
	return nil
}

// A cost is what the menu alone adds to the bill, sent in one way.
type cost struct {
	Way      string  `json:"way"`
	Tokens   int     `json:"tokens_a_lap"`
	TaskUSD  float64 `json:"task_usd"`
	MonthUSD float64 `json:"month_usd"`
}

func (a Assumptions) costs(menu []tool) []cost {
	if len(menu) == 0 {
		return []cost{}
	}
	whole, names := 0, 0
	for _, t := range menu {
		whole += t.tokens
		names += t.nameTokens
	}
	// Deferred, the first lap sees only names and the search tool. It is spent
	// on the search, and the task's own laps also carry what that loaded.
	index := names + tokens.Count(tools.ToolSearch().Definition())
	loaded := index + whole*min(a.ToolsUsed, len(menu))/len(menu)
	laps := sim.Money(a.Laps)
	return []cost{
		a.cost("uncached", whole, laps*a.fresh(whole)),
		a.cost("cached", whole, a.cached(whole)),
		a.cost("deferred", loaded, a.fresh(index)+laps*a.fresh(loaded)),
		a.cost("deferred and cached", loaded, a.fresh(index)+a.cached(loaded)),
	}
}

func (a Assumptions) cost(way string, size int, task sim.Money) cost {
	return cost{way, size, task.Dollars(), task.Dollars() * float64(a.TasksADay*daysAMonth)}
}

func (a Assumptions) fresh(size int) sim.Money { return a.Price.Cost(sim.Usage{Input: size}).Total() }

// cached writes the cache once for each task, and reads it on the other laps.
func (a Assumptions) cached(size int) sim.Money {
	if size < a.leastCached() {
		return sim.Money(a.Laps) * a.fresh(size)
	}
	write, read := a.Price.Cost(sim.Usage{CacheWrite: size}), a.Price.Cost(sim.Usage{CacheRead: size})
	return write.Total() + sim.Money(a.Laps-1)*read.Total()
}

// leastCached is the shortest prefix that is cached. Most prices leave it at the usual.
func (a Assumptions) leastCached() int { return cmp.Or(a.Price.MinCached, 1024) }
