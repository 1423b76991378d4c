package views

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/term/ink"
	"github.com/nohands/nohands/sim"
	"github.com/nohands/nohands/sim/bill"
)

// CostSwatches are in the order of CostShares.
var CostSwatches = [...]Swatch{{"fresh", "█", ink.Accent}, {"write", "▓", ink.Warn}, {"read", "░", ink.Good}, {"out", "▒", ink.Model}}

// CostShares splits a call's cost: fresh input, cache write, cache read, output.
func CostShares(c sim.Cost) [4]float64 {
	return [4]float64{c.Input.Dollars(), c.CacheWrite.Dollars(), c.CacheRead.Dollars(), c.Output.Dollars()}
}

func (s Stage) bill(c ink.Canvas) Picture {
	whole := bill.Of(s.Trace.Events)
	ledger := s.soFar(whole)
	if len(ledger) == 0 {
		return notYet("No call to the model has been billed yet.", c)
	}
	all, _ := whole.Total()
	// A column that is empty for the whole run is left out.
	shown := []bool{true, all.CacheWrite > 0, all.CacheRead > 0, true, all.Details.Thinking > 0}
	column := max(len(phrase.Number(all.Prompt()))+1, 8)
	row := func(label ink.Line, figures []ink.Line, cost, bar ink.Line) ink.Line {
		line := label.Fit(13)
		for i, figure := range figures {
			if shown[i] {
				line = ink.Join(line, figure.Right(column))
			}
		}
		return ink.Join(line, cost.Right(10), ink.Gap(1), bar).Clip(c.Width)
	}
	var heads []ink.Line
	for _, w := range CostSwatches {
		if heads = append(heads, ink.Join(w.Tone.Of(w.Glyph), ink.Faint.Of(" "+w.Name))); c.Linear {
			heads[len(heads)-1] = ink.Faint.Of(w.Name)
		}
	}
	head := row(ink.Faint.Of("Call"), append(heads, ink.Faint.Of("(think)")), ink.Faint.Of("cost"), nil)
	p, full := Picture{Head: []ink.Line{head}}, Dearest(whole)
	for _, line := range ledger {
		var shares []ink.Share
		for i, amount := range CostShares(line.Cost) {
			shares = append(shares, CostSwatches[i].share(amount))
		}
		if c.Linear {
			shares = nil
		}
		p.Rows = append(p.Rows, row(callLabel(line), figuresOf(line.Usage, ink.Plain), ink.Plain.Of(charged(bill.Ledger{line})), ink.Bar(shares, full, c.Width-head.Width())))
	}
	for _, sum := range subtotals(ledger) {
		usage, _ := sum.ledger.Total()
		p.Rows = append(p.Rows, row(ink.Strong.Of(sum.name), figuresOf(usage, ink.Strong), ink.Strong.Of(charged(sum.ledger)), nil))
	}
	p.Focus = len(p.Rows) - 1
	return p
}

// charged is what some calls cost. A call with tokens and no cost has no known
// price, which must not read as free.
func charged(ledger bill.Ledger) string {
	_, cost := ledger.Total()
	switch {
	case !slices.ContainsFunc(ledger, func(l bill.Line) bool { return l.Cost.Total() == 0 && l.Usage.Prompt() > 0 }):
		return dollars(cost)
	case cost == 0:
		return "unpriced"
	}
	return "≥" + dollars(cost)
}

func callLabel(line bill.Line) ink.Line {
	switch {
	case line.Agent != scenario.MainAgent:
		return ink.Join(ink.Plain.Fmt("%3d ", line.Request), ink.Accent.Of(line.Agent))
	case line.Purpose == sim.ToSummarise:
		return ink.Join(ink.Plain.Fmt("%3d ", line.Request), ink.Warn.Of("summary"))
	}
	return ink.Plain.Fmt("%3d", line.Request)
}

func figuresOf(u sim.Usage, tone ink.Tone) []ink.Line {
	var figures []ink.Line
	for _, n := range []int{u.Input, u.CacheWrite, u.CacheRead, u.Output, u.Details.Thinking} {
		if figures = append(figures, tone.Of(phrase.Number(n))); n == 0 {
			figures[len(figures)-1] = ink.Faint.Of("-")
		}
	}
	return figures
}

type subtotal struct {
	name   string
	ledger bill.Ledger
}

// subtotals keeps the sub-agents' bill apart, if there is one.
func subtotals(ledger bill.Ledger) []subtotal {
	main := ledger.For(scenario.MainAgent)
	if len(main) == len(ledger) {
		return []subtotal{{"Total", ledger}}
	}
	subs := slices.DeleteFunc(slices.Clone(ledger), func(l bill.Line) bool { return l.Agent == scenario.MainAgent })
	return []subtotal{{"Main agent", main}, {"Sub-agents", subs}, {"Total", ledger}}
}

// A Bar is one row of a chart.
type Bar struct {
	Label string
	Value float64
	Shown string // the value as it should be read
}

// Chart draws bars from zero, each with its figure.
func Chart(bars []Bar) ink.Block {
	return func(c ink.Canvas) []ink.Line {
		labels, figures, most := 0, 0, 0.0
		for _, b := range bars {
			labels = max(labels, min(ink.Plain.Of(b.Label).Width(), c.Width/2))
			figures, most = max(figures, len(b.Shown)), max(most, b.Value)
		}
		var lines []ink.Line
		for _, b := range bars {
			if c.Linear {
				lines = append(lines, ink.Plain.Wrap(fmt.Sprintf("%s: %s", b.Label, b.Shown), c.Width)...)
				continue
			}
			bar := ink.Bar([]ink.Share{{Amount: b.Value, Glyph: "■", Tone: ink.Accent}}, cmp.Or(most, 1), min(c.Width, 90)-labels-figures-3)
			lines = append(lines, ink.Join(ink.Plain.Of(b.Label).Fit(labels), ink.Strong.Of(b.Shown).Right(figures+2), ink.Gap(1), bar))
		}
		return lines
	}
}
