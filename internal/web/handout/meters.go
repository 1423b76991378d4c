package handout

import (
	"fmt"

	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/pages/views"
	"github.com/nohands/nohands/internal/web/markup"
	"github.com/nohands/nohands/sim"
)

// A deskMeter is one agent's desk. Its lists are in the order of data.Piles.
type deskMeter struct {
	Aside  bool      `json:"aside,omitempty"`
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

func deskMeters(all []views.DeskMeter) (meters []deskMeter) {
	for _, desk := range all {
		m := deskMeter{
			Total: phrase.Number(desk.Piles.Total()), Window: phrase.Number(desk.Window),
			Change: desk.Change, End: desk.End(), Aside: desk.Aside,
		}
		for _, size := range desk.Piles {
			m.Widths = append(m.Widths, markup.Percent(float64(size), float64(desk.Full)))
			m.Sizes = append(m.Sizes, phrase.Number(size))
		}
		meters = append(meters, m)
	}
	return meters
}

func billMeterOf(bill *views.BillMeter) *billMeter {
	if bill == nil {
		return nil
	}
	counts := fmt.Sprintf("in %s · out %s", bill.Input(), phrase.Number(bill.Out))
	return &billMeter{len(bill.Calls.Each), counts, bill.Total.String()}
}

// billChart is for a whole run, of which each frame shows the calls so far.
func billChart(trace *sim.Trace) []column {
	end := views.NewCursor(trace)
	end.Step = len(trace.Events) - 1
	calls := end.Meters().Bill.Calls
	chart := make([]column, len(calls.Each))
	for i, costs := range calls.Each {
		for part, dollars := range costs {
			chart[i][part] = markup.Percent(dollars, calls.Dearest)
		}
	}
	return chart
}
