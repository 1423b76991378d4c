package layout

import (
	"fmt"
	"strings"

	"github.com/nohands/nohands/internal/pages/views"
	"github.com/nohands/nohands/internal/web/markup"
)

// maxRows is more than the picture shows at once, and keeps a step quick in WebAssembly.
const maxRows = 24

// A sequence is the Loop view: the earlier steps as arrows, and the current one as a card on its way.
type sequence struct {
	*views.Lanes
	Earlier []row
	Now     *row
	// Cards are the piles that the latest request held.
	Cards []views.Swatch
}

type row struct {
	views.Arrow
	Number int
}

var spokenWays = map[views.Way]string{
	views.ToModel: "To the model", views.FromModel: "From the model",
	views.ToFiles: "From the harness", views.FromFiles: "To the harness", views.AtHarness: "At the harness",
}

// Spoken says what the arrow shows.
func (r row) Spoken() string { return spokenWays[r.Way] }

func sequenceOf(stage *views.Stage) sequence {
	s := sequence{Lanes: stage.Picture.Lanes}
	arrows := s.Arrows[max(len(s.Arrows)-maxRows, 0):]
	for i, arrow := range arrows {
		s.Earlier = append(s.Earlier, row{arrow, stage.Step + 2 - len(arrows) + i})
	}
	if last := len(s.Earlier) - 1; last >= 0 {
		s.Now, s.Earlier = &s.Earlier[last], s.Earlier[:last]
	}
	for pile, tokens := range s.Request {
		if tokens > 0 {
			s.Cards = append(s.Cards, views.PileSwatches[pile])
		}
	}
	return s
}

// Way is where the current step runs, if there is one.
func (s sequence) Way() views.Way {
	if s.Now == nil {
		return ""
	}
	return s.Now.Way
}

// A stretch is one pile's part of the desk, in percent.
type stretch struct {
	views.Swatch
	Tokens        int
	Start, Length float64
}

func trayOf(desk views.DeskMeter) (tray []stretch) {
	before := 0
	for pile, tokens := range desk.Piles {
		start := markup.Percent(float64(before), float64(desk.Full))
		length := markup.Percent(float64(tokens), float64(desk.Full))
		tray = append(tray, stretch{views.PileSwatches[pile], tokens, start, length})
		before += tokens
	}
	return tray
}

// A receipt is a column for each call, 100 high for the dearest. The newest is apart, so that it can grow.
type receipt struct {
	Columns int
	Layers  []layer
}

// A layer is one kind of token in every column, as SVG paths.
type layer struct {
	views.Swatch
	Earlier, Newest string
}

func receiptOf(calls views.Calls) receipt {
	const fewestColumns = 12
	r := receipt{Columns: max(len(calls.Each), fewestColumns)}
	below := make([]float64, len(calls.Each))
	for kind, swatch := range views.CostSwatches {
		var earlier, newest strings.Builder
		for x, costs := range calls.Each {
			path := &earlier
			if x == len(calls.Each)-1 {
				path = &newest
			}
			if height := markup.Percent(costs[kind], calls.Dearest); costs[kind] > 0 {
				fmt.Fprintf(path, "M%d %.1fh.8v%.1fh-.8z", x, 100-below[x], -height)
				below[x] += height
			}
		}
		if earlier.Len()+newest.Len() > 0 {
			r.Layers = append(r.Layers, layer{swatch, earlier.String(), newest.String()})
		}
	}
	return r
}

// A bar is a gauge's two figures, in percent.
type bar struct{ Now, Was float64 }

func gaugeBar(g views.Gauge) bar {
	return bar{markup.Percent(g.Now, g.Full()), markup.Percent(g.Was, g.Full())}
}
