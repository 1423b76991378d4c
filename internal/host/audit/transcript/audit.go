package transcript

import (
	"cmp"
	"math"
	"slices"

	"github.com/nohands/nohands/sim"
)

// listed is the most rows in a list of findings.
const listed = 5

// A Report is where a session's money went, as `--json` prints it. Other
// programs depend on these names. A null in dollars means unpriced.
type Report struct {
	File       string    `json:"file"`
	Format     string    `json:"format"`
	Files      int       `json:"files"`
	Requests   int       `json:"requests"`
	Usage      sim.Usage `json:"usage"`
	CostUSD    *float64  `json:"cost_usd"`
	Price      string    `json:"price,omitempty"`
	LowerBound bool      `json:"lower_bound"`
	Caveats    []string  `json:"caveats"`
	Skipped    skipped   `json:"skipped_lines"`

	Models []subtotal `json:"models"`
	Agents []subtotal `json:"agents"`

	PeakContext int   `json:"peak_context"`
	Context     []int `json:"context"` // the main agent's prompts

	CacheMisses    int             `json:"cache_misses"`
	WorstMisses    []missRow       `json:"worst_cache_misses"`
	Compactions    int             `json:"compactions"`
	Biggest        []compactionRow `json:"largest_compactions"`
	LargestResults []resultRow     `json:"largest_results"`
	RepeatedCalls  []repeatRow     `json:"repeated_calls"`
	Changes        []change        `json:"changes"`
}

type subtotal struct {
	Name     string    `json:"name"`
	Requests int       `json:"requests"`
	Usage    sim.Usage `json:"usage"`
	CostUSD  *float64  `json:"cost_usd"`

	cost     sim.Money
	unpriced bool
	aside    bool
}

// A place is one of an agent's calls, counted from 1.
type place struct {
	Agent string `json:"agent"`
	Call  int    `json:"call"`
}

type missRow struct {
	place
	Tokens   int      `json:"tokens"`
	ExtraUSD *float64 `json:"extra_usd"`
	Cause    string   `json:"likely_cause"`
}

type compactionRow struct {
	place
	Before int `json:"before,omitempty"`
	After  int `json:"after,omitempty"`
}

type resultRow struct {
	place
	Tool   string `json:"tool"`
	Tokens int    `json:"estimated_tokens"`
	Sent   int    `json:"times_sent"`
}

type repeatRow struct {
	place
	Tool     string `json:"tool"`
	Times    int    `json:"times"`
	Failures int    `json:"failures"`
	Futile   int    `json:"nothing_new"`
}

type change struct {
	Advice    string   `json:"advice"`
	Lesson    string   `json:"lesson"`
	SavingUSD *float64 `json:"estimated_saving_usd"`
	Share     float64  `json:"estimated_share"`
}

// Audit totals the session, and finds what it wasted.
func (s *Session) Audit(tariff *Tariff) *Report {
	r := &Report{
		File: s.name, Format: s.tool, Files: s.files, Price: tariff.forced, Skipped: s.skipped,
		Models: []subtotal{}, Context: make([]int, len(s.main().calls)), Changes: []change{},
		WorstMisses: []missRow{}, Biggest: []compactionRow{}, LargestResults: []resultRow{}, RepeatedCalls: []repeatRow{},
	}
	weight := r.total(s, tariff)
	r.Caveats, r.LowerBound = s.caveats()
	for i, c := range s.main().calls {
		r.Context[i], r.PeakContext = c.usage.Prompt(), max(r.PeakContext, c.usage.Prompt())
	}
	savings := make([]sim.Money, len(remedies))
	for _, t := range s.threads {
		if t.aside {
			continue
		}
		m := newMeter(t, tariff)
		r.findings(m)
		for i, remedy := range remedies {
			savings[i] += remedy.saving(m)
		}
	}
	for i, remedy := range remedies {
		saving := min(savings[i], weight)
		if share := float64(saving) / float64(max(weight, 1)); share >= 0.005 {
			c := change{remedy.advice, remedy.lesson, dollars(saving, r.CostUSD != nil), math.Round(share*1e4) / 1e4}
			r.Changes = rank(r.Changes, c, 3, func(c change) float64 { return c.Share })
		}
	}
	return r
}

// total adds up the calls, and returns the sum against which savings are measured.
func (r *Report) total(s *Session, tariff *Tariff) (weight sim.Money) {
	var all subtotal
	models := map[string]int{}
	for _, t := range s.threads {
		agent := subtotal{Name: t.name, aside: t.aside}
		for _, c := range t.calls {
			name := cmp.Or(c.model.Value(), "(not recorded)")
			if _, met := models[name]; !met {
				models[name] = len(r.Models)
				r.Models = append(r.Models, subtotal{Name: name})
			}
			cost, priced := tariff.weigh(c, c.usage).Total(), tariff.of(c.model) != nil
			for _, sum := range []*subtotal{&all, &agent, &r.Models[models[name]]} {
				sum.add(c.usage, cost, priced)
			}
			weight += cost
		}
		r.Agents = append(r.Agents, agent.closed())
	}
	for i, model := range r.Models {
		r.Models[i] = model.closed()
	}
	r.Requests, r.Usage, r.CostUSD = all.Requests, all.Usage, all.closed().CostUSD
	return weight
}

func (s *subtotal) add(usage sim.Usage, cost sim.Money, priced bool) {
	s.Requests++
	s.Usage, s.cost, s.unpriced = s.Usage.Plus(usage), s.cost+cost, s.unpriced || !priced
}

func (s *subtotal) closed() subtotal {
	s.CostUSD = dollars(s.cost, !s.unpriced && s.Requests > 0)
	return *s
}

func dollars(m sim.Money, priced bool) *float64 {
	if !priced {
		return nil
	}
	return new(m.Dollars())
}

func (r *Report) findings(m *meter) {
	for x := range m.misses(m.tariff) {
		r.CacheMisses++
		extra := dollars(m.extra(x), m.tariff.of(x.call.model) != nil)
		row := missRow{place{m.name, x.call.index + 1}, x.lost, extra, x.cause()}
		r.WorstMisses = rank(r.WorstMisses, row, listed, func(row missRow) int { return row.Tokens })
	}
	for _, c := range m.compactions {
		r.Compactions++
		row := compactionRow{place{m.name, c.next + 1}, c.before, m.after(c)}
		r.Biggest = rank(r.Biggest, row, listed, func(row compactionRow) int { return row.Before })
	}
	for _, u := range m.uses {
		if len(r.LargestResults) == listed && u.tokens() <= r.LargestResults[listed-1].Tokens {
			continue
		}
		from, to := m.stay(u)
		row := resultRow{place{m.name, u.by.index + 1}, u.String(), m.size(u), to - from}
		r.LargestResults = rank(r.LargestResults, row, listed, func(row resultRow) int { return row.Tokens })
	}
	for _, x := range m.repeats {
		row := repeatRow{place{m.name, x.first.by.index + 1}, x.first.String(), x.times, x.failures, len(x.futile)}
		r.RepeatedCalls = rank(r.RepeatedCalls, row, listed, func(row repeatRow) int { return row.Times + row.Futile })
	}
}

// rank puts a row into a short list that has the highest scores first.
func rank[Row any, Score cmp.Ordered](rows []Row, row Row, most int, score func(Row) Score) []Row {
	i := len(rows)
	for i > 0 && score(rows[i-1]) < score(row) {
		i--
	}
	rows = slices.Insert(rows, i, row)
	return rows[:min(len(rows), most)]
}
