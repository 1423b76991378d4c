package transcript

import (
	"fmt"
	"slices"

	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/term/ink"
)

// Draw is the report as an [ink.Block].
func (r *Report) Draw(c ink.Canvas) []ink.Line {
	if r.Requests == 0 {
		return ink.Stack(ink.Strong.Para(fmt.Sprintf("%s (%s) records no usage, so there is no bill to audit.",
			r.File, r.Format)), r.caveats)(c)
	}
	return ink.Stack(
		r.headline, r.bill, r.caveats,
		section("Context by step, in tokens", r.chart),
		section(counted("Cache misses", r.CacheMisses), r.missTable()),
		section(counted("Compactions", r.Compactions), r.compactionTable()),
		section("Largest results (estimated from their length)", r.resultTable()),
		section("Repeated calls", r.repeatTable()),
		section("What would have saved most (estimates, which overlap)", r.changes),
	)(c)
}

func section(title string, body ink.Block) ink.Block {
	return func(c ink.Canvas) []ink.Line {
		lines := body.Draw(c)
		if len(lines) == 0 {
			lines = []ink.Line{ink.Faint.Of("None found.")}
		}
		return append([]ink.Line{ink.Rule(ink.Strong.Of(title), c)}, lines...)
	}
}

func counted(title string, n int) string {
	if n > listed {
		return fmt.Sprintf("%s (the largest %d of %s)", title, listed, phrase.Number(n))
	}
	return title
}

func money(usd *float64) string {
	if usd == nil {
		return "unpriced"
	}
	return phrase.Dollars(*usd)
}

func (p place) String() string {
	if p.Agent == scenario.MainAgent {
		return phrase.Number(p.Call)
	}
	return fmt.Sprintf("%s of %s", phrase.Number(p.Call), phrase.Brief(p.Agent, 9))
}

func (r *Report) subAgents() []subtotal {
	return slices.DeleteFunc(slices.Clone(r.Agents[1:]), func(a subtotal) bool { return a.aside })
}

func (r *Report) headline(c ink.Canvas) []ink.Line {
	who := r.Format
	if subs := len(r.subAgents()); subs > 0 {
		who += ", with " + phrase.Count(subs, "sub-agent")
	}
	total := fmt.Sprintf("%s, %s in and %s out: %s", phrase.Count(r.Requests, "call"),
		phrase.Count(r.Usage.Prompt(), "token"), phrase.Number(r.Usage.Output), money(r.CostUSD))
	if r.Price != "" {
		total += " at the prices of " + r.Price
	}
	if r.LowerBound {
		total += ". This is a lower bound"
	}
	return slices.Concat(ink.Strong.Wrap(fmt.Sprintf("%s (%s)", r.File, who), c.Width), ink.Plain.Wrap(total+".", c.Width))
}

func (r *Report) bill(c ink.Canvas) []ink.Line {
	t := ink.Table{Head: []string{"", "calls", "fresh", "write", "read", "out", "cost"}}
	add := func(name string, s subtotal) {
		u := s.Usage
		t.Add(name, phrase.Number(s.Requests), phrase.Number(u.Input), phrase.Number(u.CacheWrite),
			phrase.Number(u.CacheRead), phrase.Number(u.Output), money(s.CostUSD))
	}
	for _, model := range r.Models {
		add(model.Name, model)
	}
	if agents := r.subAgents(); len(agents) > 0 {
		var subs subtotal
		for _, a := range agents {
			subs.Requests, subs.Usage = subs.Requests+a.Requests, subs.Usage.Plus(a.Usage)
			subs.cost, subs.unpriced = subs.cost+a.cost, subs.unpriced || a.unpriced
		}
		add("of which sub-agents", subs.closed())
	}
	for _, a := range r.Agents {
		if a.aside {
			add("of which "+a.Name, a)
		}
	}
	return t.Draw(c)
}

func (r *Report) caveats(c ink.Canvas) []ink.Line {
	notes := r.Caveats
	var unpriced []string
	for _, model := range r.Models {
		if model.unpriced {
			unpriced = append(unpriced, model.Name)
		}
	}
	if len(unpriced) > 0 {
		// Another model's prices would give a bill that looks right and is not.
		advice := fmt.Sprintf("No price is listed for %s. Look up the provider's rates, "+
			"and add them under that name to a prices.yaml beside your progress: `nohands doctor` shows the folder.",
			phrase.List(unpriced, "or"))
		notes = append([]string{advice}, notes...)
	}
	return ink.Warn.Bullets(ink.Plain.Each(notes))(c)
}

func (r *Report) missTable() ink.Block {
	t := ink.Table{Head: []string{"call", "tokens lost", "extra cost", "likely cause"}}
	for _, m := range r.WorstMisses {
		t.Add(m.String(), phrase.Number(m.Tokens), money(m.ExtraUSD), m.Cause)
	}
	return t.UnlessEmpty()
}

func (r *Report) compactionTable() ink.Block {
	size := func(n int) string {
		if n == 0 {
			return "not recorded"
		}
		return phrase.Number(n)
	}
	t := ink.Table{Head: []string{"before call", "from", "to"}}
	for _, c := range r.Biggest {
		t.Add(c.String(), size(c.Before), size(c.After))
	}
	return t.UnlessEmpty()
}

func (r *Report) resultTable() ink.Block {
	t := ink.Table{Head: []string{"call", "tokens", "sent", "result of"}}
	for _, x := range r.LargestResults {
		t.Add(x.String(), phrase.Number(x.Tokens), phrase.Number(x.Sent)+"×", phrase.Brief(x.Tool, 44))
	}
	return t.UnlessEmpty()
}

func (r *Report) repeatTable() ink.Block {
	t := ink.Table{Head: []string{"from call", "times", "failed", "nothing new", "tool"}}
	for _, x := range r.RepeatedCalls {
		t.Add(x.String(), phrase.Number(x.Times), phrase.Number(x.Failures),
			phrase.Number(x.Futile), phrase.Brief(x.Tool, 36))
	}
	return t.UnlessEmpty()
}

func (r *Report) changes(c ink.Canvas) (lines []ink.Line) {
	for i, x := range r.Changes {
		saving := fmt.Sprintf("About %.0f%% of the bill", max(100*x.Share, 1))
		if x.SavingUSD != nil {
			saving += ", or " + money(x.SavingUSD)
		}
		pointer := ink.Join(ink.Good.Of(saving+". "), ink.Plain.Of("Lesson: "), ink.Code.Of("nohands learn "+x.Lesson))
		body := append(ink.Plain.Wrap(x.Advice, c.Width-3), pointer.Wrap(c.Width-3)...)
		lines = append(lines, ink.Hang(ink.Strong.Fmt("%d. ", i+1), body)...)
	}
	if len(lines) > 0 && r.CostUSD == nil {
		lines = append(lines, ink.Faint.Wrap("These shares weigh an unpriced model's tokens by the teaching prices.", c.Width)...)
	}
	return lines
}
