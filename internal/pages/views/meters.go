package views

import (
	"fmt"

	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/pages/tone"
	"github.com/nohands/nohands/sim"
	"github.com/nohands/nohands/sim/bill"
)

// PileSwatches are in the order of sim.Piles.
var PileSwatches = [...]Swatch{
	sim.MenuPile:   {"menu", tone.Menu},
	sim.SystemPile: {"instructions", tone.System},
	sim.TalkPile:   {"talk", tone.Talk},
	sim.ResultPile: {"results", tone.Result},
}

// Meters are the desk and the bill, which stay in sight in every view. A lesson may hide either.
type Meters struct {
	// Desks are the main agent's and, while one is at work, the sub-agent's.
	Desks []DeskMeter
	Bill  *BillMeter
	// Started is set once the agent at work has sent a request.
	Started bool
}

// A DeskMeter is how full one agent's desk is.
type DeskMeter struct {
	// Aside is set for a desk that is neither the main agent's nor a sub-agent's.
	Aside bool `json:",omitempty"`
	Piles sim.Piles
	// Undivided is set for a transcript, which does not say how its prompts divide into piles.
	Undivided bool
	// Full is the tokens that a whole bar stands for. A bar for all of a large
	// window would show nothing, so it may be less than Window.
	Full, Window int
	Change       string // since the last request, at the step of a new one
}

// End labels the end of the bar, if that is short of the window.
func (m DeskMeter) End() string {
	if m.Full >= m.Window {
		return ""
	}
	return fmt.Sprintf("%dk", m.Full/1000)
}

// A BillMeter is the bill so far.
type BillMeter struct {
	Calls           Calls
	In, Cached, Out int
	Total           Amount
}

// Input words the tokens that went in.
func (m BillMeter) Input() string {
	if m.Cached == 0 {
		return phrase.Number(m.In)
	}
	return fmt.Sprintf("%s (%s cached)", phrase.Number(m.In), phrase.Number(m.Cached))
}

// Meters reads both.
func (c Cursor) Meters() Meters {
	_, at := c.onDesk(c.agent())
	m := Meters{Started: at >= 0}
	if !c.NoDesk {
		m.Desks = []DeskMeter{c.deskMeter(scenario.MainAgent)}
		if c.agent() != scenario.MainAgent {
			m.Desks = append(m.Desks, c.deskMeter(c.agent()))
		}
	}
	if !c.NoBill {
		m.Bill = c.billMeter()
	}
	return m
}

func (c Cursor) deskMeter(agent string) DeskMeter {
	sent, at := c.onDesk(agent)
	m := DeskMeter{Piles: sent.Piles, Undivided: fromTranscript(c.Trace)}
	m.Aside = isAside(agent) || isOther(agent)
	m.Full, m.Window = deskScale(c.Trace)
	if at >= 0 {
		m.Window = sent.Window
	}
	before, _ := latest[sim.Sent](c.Trace, agent, at-1)
	if grown := sent.Piles.Total() - before.Piles.Total(); grown != 0 && at >= c.Step {
		m.Change = signed(grown)
	}
	return m
}

// deskScale returns the tokens that a full bar stands for, and the first window.
func deskScale(t *sim.Trace) (full, window int) {
	peak, widest := 0, 0
	for _, sent := range sim.Each[sim.Sent](t.Events) {
		if peak == 0 {
			window = sent.Window
		}
		peak = max(peak, sent.Piles.Total())
		widest = max(widest, sent.Window)
	}
	full = 4000
	for full < peak*3/2 { // with room to spare, since the real window is far from full
		full *= 2
	}
	if widest > 0 && widest <= 4*full {
		return max(widest, peak), window
	}
	return full, window
}

func signed(n int) string {
	if n > 0 {
		return "+" + phrase.Number(n)
	}
	return phrase.Number(n)
}

func (c Cursor) billMeter() *BillMeter {
	whole := bill.Of(c.Trace.Events)
	soFar := c.soFar(whole)
	usage, _ := soFar.Total()
	return &BillMeter{
		Calls: callsOf(soFar, dearest(whole)),
		In:    usage.Prompt(), Cached: usage.CacheRead, Out: usage.Output, Total: amountOf(soFar),
	}
}
