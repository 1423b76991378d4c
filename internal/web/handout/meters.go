package handout

import (
	"fmt"
	"math"

	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/pages/views"
	"github.com/nohands/nohands/sim/bill"
)

// A swatch names one part of a bar.
type swatch struct {
	Name string `json:"name"`
	Tone string `json:"tone"`
}

func pileSwatches() []swatch { return swatches(views.PileSwatches[:]) }

func costSwatches() []swatch { return swatches(views.CostSwatches[:]) }

func swatches(all []views.Swatch) (named []swatch) {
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
type column [len(views.CostSwatches)]float64

func percent(part, whole float64) float64 {
	if whole <= 0 {
		return 0
	}
	return math.Round(1000*max(part, 0)/whole) / 10
}

func deskMeters(s views.Stage) (meters []deskMeter) {
	for _, r := range s.Readings() {
		m := deskMeter{Total: phrase.Number(r.Piles.Total()), Window: phrase.Number(r.Window), Change: r.Change}
		for _, size := range r.Piles {
			m.Widths, m.Sizes = append(m.Widths, percent(float64(size), float64(r.Full))), append(m.Sizes, phrase.Number(size))
		}
		if r.Full < r.Window {
			m.End = fmt.Sprintf("%dk", r.Full/1000)
		}
		meters = append(meters, m)
	}
	return meters
}

func billMeterAt(s views.Stage) *billMeter {
	ledger := bill.Of(s.Trace.Events[:s.Step+1])
	usage, cost := ledger.Total()
	in := phrase.Number(usage.Prompt())
	if usage.CacheRead > 0 {
		in += " (" + phrase.Number(usage.CacheRead) + " cached)"
	}
	return &billMeter{len(ledger), fmt.Sprintf("in %s · out %s", in, phrase.Number(usage.Output)), phrase.Dollars(cost.Dollars())}
}

func billChart(ledger bill.Ledger, full float64) []column {
	chart := make([]column, len(ledger))
	for i, call := range ledger {
		for part, dollars := range views.CostShares(call.Cost) {
			chart[i][part] = percent(dollars, full)
		}
	}
	return chart
}
