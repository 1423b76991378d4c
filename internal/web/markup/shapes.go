package markup

import (
	"math"

	"github.com/nohands/nohands/internal/pages/tone"
	"github.com/nohands/nohands/internal/pages/views"
)

// Percent is a part of a whole, to one decimal.
func Percent(part, whole float64) float64 {
	if whole <= 0 {
		return 0
	}
	return math.Round(1000*max(part, 0)/whole) / 10
}

// A segment is one stretch of a bar, in percent of the bar's length.
type segment struct {
	Tone          tone.Tone
	Start, Length float64
}

func costBar(costs views.Costs, full float64) (bar []segment) {
	before := 0.0
	for i, dollars := range costs {
		if dollars > 0 {
			bar = append(bar, segment{views.CostSwatches[i].Tone, Percent(before, full), Percent(dollars, full)})
		}
		before += dollars
	}
	return bar
}

// columnsOf is a bar for each call of one side of a comparison.
func columnsOf(calls views.Calls) (bars [][]segment) {
	for _, costs := range calls.Each {
		bars = append(bars, costBar(costs, calls.Dearest))
	}
	return bars
}

type deskRow struct {
	views.DeskItem
	Bar []segment
}

func deskRows(items []views.DeskItem) (rows []deskRow) {
	largest := float64(views.Largest(items))
	for _, item := range items {
		bar := segment{Tone: views.PileSwatches[item.Pile].Tone, Length: Percent(float64(item.Tokens), largest)}
		rows = append(rows, deskRow{item, []segment{bar}})
	}
	return rows
}
