package export

import (
	"fmt"
	"math"
	"slices"

	"github.com/nohands/nohands/internal/phrase"
	"github.com/nohands/nohands/internal/scenario"
	"github.com/nohands/nohands/internal/view"
	"github.com/nohands/nohands/sim"
	"github.com/nohands/nohands/sim/bill"
)

// A swatch names one part of a bar.
type swatch struct {
	Name string `json:"name"`
	Tone string `json:"tone"`
}

func pileSwatches() []swatch { return swatches(view.PileSwatches[:]) }

func costSwatches() []swatch { return swatches(view.CostSwatches[:]) }

func swatches(all []view.Swatch) (named []swatch) {
	for _, w := range all {
		named = append(named, swatch{w.Name, toneNames[w.Tone]})
	}
	return named
}

// A deskMeter is one agent's desk. Its lists are in the order of data.Piles.
type deskMeter struct {
	Widths []float64 `json:"widths"` // percentages of the bar
	Sizes  []string  `json:"sizes"`
	Total  string    `json:"total"`
	Window string    `json:"window"`
	Change string    `json:"change,omitempty"`
	End    string    `json:"end,omitempty"` // where the bar stops, if short of the window
}

// A billMeter is the bill so far.
type billMeter struct {
	Calls  int    `json:"calls"` // how many columns of the scene's chart to show
	Counts string `json:"counts"`
	Total  string `json:"total"`
}

// A column is one call's cost in the order of data.Costs, as percentages of the chart's height.
type column [len(view.CostSwatches)]float64

func percent(part, whole float64) float64 {
	if whole <= 0 {
		return 0
	}
	return math.Round(1000*max(part, 0)/whole) / 10
}

// deskMeters gives the main agent's desk and, while one is at work, the sub-agent's.
func deskMeters(s view.Stage) []deskMeter {
	meters := []deskMeter{deskMeterOf(s, scenario.MainAgent)}
	if s.Step >= 0 && s.Trace.Events[s.Step].Agent != scenario.MainAgent {
		meters = append(meters, deskMeterOf(s, s.Trace.Events[s.Step].Agent))
	}
	return meters
}

func deskMeterOf(s view.Stage, agent string) deskMeter {
	events, seen := s.Trace.Events, s.Step+1
	if seen > 0 && seen < len(events) && events[s.Step].What.Kind() == (sim.Compacted{}).Kind() {
		seen++ // the old desk is gone, and the next request shows the new one
	}
	sent, at := lastSent(events[:seen], agent)
	before, _ := lastSent(events[:max(at, 0)], agent)
	full, window := view.DeskScale(s.Trace)
	if at >= 0 {
		window = sent.Window
	}
	m := deskMeter{Total: phrase.Number(sent.Piles.Total()), Window: phrase.Number(window)}
	for _, size := range sent.Piles {
		m.Widths, m.Sizes = append(m.Widths, percent(float64(size), float64(full))), append(m.Sizes, phrase.Number(size))
	}
	if grown := sent.Piles.Total() - before.Piles.Total(); grown != 0 && at >= s.Step {
		if m.Change = phrase.Number(grown); grown > 0 {
			m.Change = "+" + m.Change
		}
	}
	if full < window {
		m.End = fmt.Sprintf("%dk", full/1000)
	}
	return m
}

func lastSent(events []sim.Event, agent string) (sent sim.Sent, step int) {
	for step, e := range slices.Backward(events) {
		if sent, ok := e.What.(sim.Sent); ok && e.Agent == agent {
			return sent, step
		}
	}
	return sim.Sent{}, -1
}

func billMeterAt(s view.Stage) *billMeter {
	ledger := bill.Of(s.Trace.Events[:s.Step+1])
	usage, cost := ledger.Total()
	in := phrase.Number(usage.Prompt())
	if usage.CacheRead > 0 {
		in += " (" + phrase.Number(usage.CacheRead) + " cached)"
	}
	return &billMeter{len(ledger), fmt.Sprintf("in %s · out %s", in, phrase.Number(usage.Output)), phrase.Dollars(cost.Dollars())}
}

func dearest(ledger bill.Ledger) (dollars float64) {
	for _, call := range ledger {
		dollars = max(dollars, call.Cost.Total().Dollars())
	}
	return dollars
}

func billChart(ledger bill.Ledger, full float64) []column {
	chart := make([]column, len(ledger))
	for i, call := range ledger {
		for part, dollars := range view.CostShares(call.Cost) {
			chart[i][part] = percent(dollars, full)
		}
	}
	return chart
}
