package views

import (
	"fmt"
	"slices"

	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/term/ink"
	"github.com/nohands/nohands/sim"
	"github.com/nohands/nohands/sim/bill"
)

// A Swatch is how one kind of token is drawn. Glyph and tone both tell it apart.
type Swatch struct {
	Name, Glyph string
	Tone        ink.Tone
}

// PileSwatches are in the order of sim.Piles.
var PileSwatches = [...]Swatch{
	sim.MenuPile:   {"menu", "█", ink.Menu},
	sim.SystemPile: {"instructions", "▓", ink.System},
	sim.TalkPile:   {"talk", "▒", ink.Talk},
	sim.ResultPile: {"results", "░", ink.Result},
}

func (w Swatch) share(amount float64) ink.Share {
	return ink.Share{Amount: amount, Glyph: w.Glyph, Tone: w.Tone}
}

func (w Swatch) key(text string) ink.Line {
	return ink.Join(w.Tone.Of(w.Glyph), ink.Faint.Of(" "+text+"  "))
}

// Meters are the desk and the bill, which stay on the screen in every view.
func (s Stage) Meters(c ink.Canvas) []ink.Line {
	if c.Linear {
		return s.spokenMeters(c)
	}
	var lines []ink.Line
	if !s.NoDesk {
		lines = s.deskMeters(c.Width)
		sent, _ := s.onDesk(s.agent())
		legend := ink.Gap(5)
		for pile, w := range PileSwatches {
			legend = ink.Join(legend, w.key(w.Name+" "+phrase.Number(sent.Piles[pile])))
		}
		if fromTranscript(s.Trace) {
			legend = ink.Join(ink.Gap(5), PileSwatches[sim.TalkPile].key("the whole prompt; the transcript does not say how it divides"))
		}
		lines = append(lines, legend.Clip(c.Width))
	}
	if !s.NoBill {
		lines = append(lines, s.billMeter(c.Width))
	}
	return lines
}

// A Reading is what one agent's desk meter shows.
type Reading struct {
	Piles sim.Piles
	// Full is the tokens that a whole bar stands for. A bar for all of a large
	// window would show nothing, so it may be less than Window.
	Full, Window int
	Change       string // since the last request, at the step of a new one
}

// Readings are the main agent's desk and, while one is at work, the sub-agent's.
func (s Stage) Readings() (readings []Reading) {
	for _, agent := range slices.Compact([]string{scenario.MainAgent, s.agent()}) {
		sent, at := s.onDesk(agent)
		before, _ := latest[sim.Sent](s.Trace, agent, at-1)
		r := Reading{Piles: sent.Piles}
		if r.Full, r.Window = deskScale(s.Trace); at >= 0 {
			r.Window = sent.Window
		}
		if grown := sent.Piles.Total() - before.Piles.Total(); grown != 0 && at >= s.Step {
			r.Change = signed(grown)
		}
		readings = append(readings, r)
	}
	return readings
}

func (s Stage) deskMeters(width int) (lines []ink.Line) {
	for i, r := range s.Readings() {
		lines = append(lines, r.draw([]string{"Desk ", "Sub  "}[i], width))
	}
	return lines
}

func (r Reading) draw(label string, width int) ink.Line {
	full, window, size := r.Full, r.Window, r.Piles.Total()
	figures := ink.Join(ink.Strong.Of(phrase.Number(size)), ink.Faint.Of(" / "+phrase.Number(window)))
	if window == 0 {
		figures = ink.Strong.Of(tokens(size))
	}
	right := ink.Join(figures.Right(len(phrase.Number(full))+len(phrase.Number(window))+8), ink.Warn.Of(r.Change).Right(8))
	var end ink.Line
	if full < window {
		end = ink.Faint.Fmt("┤%dk", full/1000)
	}
	room := width - len(label) - right.Width() - end.Width()
	var shares []ink.Share
	for pile, w := range PileSwatches {
		shares = append(shares, w.share(float64(r.Piles[pile])))
	}
	bar := ink.Bar(shares, float64(full), room)
	return ink.Join(ink.Strong.Of(label), bar, ink.Faint.Repeat("·", room-bar.Width()), end, right)
}

// deskScale returns the tokens that a full bar stands for, and the first window.
func deskScale(t *sim.Trace) (full, window int) {
	peak, widest := 0, 0
	for _, sent := range sim.Each[sim.Sent](t.Events) {
		if peak == 0 {
			window = sent.Window
		}
		peak, widest = max(peak, sent.Piles.Total()), max(widest, sent.Window)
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

func costs(ledger bill.Ledger) []float64 {
	each := make([]float64, len(ledger))
	for i, line := range ledger {
		each[i] = line.Cost.Total().Dollars()
	}
	return each
}

// Dearest is the cost of the dearest call, in dollars.
func Dearest(ledgers ...bill.Ledger) float64 {
	return slices.Max(append(costs(slices.Concat(ledgers...)), 0))
}

// soFar splits off the calls that have been answered by the current step.
func (s Stage) soFar(ledger bill.Ledger) bill.Ledger {
	n, _ := slices.BinarySearchFunc(ledger, s.Step+1, func(l bill.Line, step int) int { return l.Step - step })
	return ledger[:n]
}

func (s Stage) billMeter(width int) ink.Line {
	whole := bill.Of(s.Trace.Events)
	ledger := s.soFar(whole)
	usage, _ := ledger.Total()
	counts := ink.Plain.Fmt("in %s  out %s", phrase.Number(usage.Prompt()), phrase.Number(usage.Output))
	if usage.CacheRead > 0 {
		counts = ink.Plain.Fmt("in %s (%s cached)  out %s", phrase.Number(usage.Prompt()), phrase.Number(usage.CacheRead), phrase.Number(usage.Output))
	}
	total := ink.Strong.Of(charged(ledger))
	spark := ink.Accent.Of(ink.Spark(costs(ledger), Dearest(whole), width-counts.Width()-total.Width()-9))
	return ink.Ends(ink.Join(ink.Strong.Of("Bill "), spark, ink.Gap(2*min(len(spark), 1)), counts), total, width)
}

func (s Stage) spokenMeters(c ink.Canvas) []ink.Line {
	sent, at := s.onDesk(s.agent())
	if at < 0 {
		return nil
	}
	var lines []ink.Line
	if !s.NoDesk {
		var piles []string
		for pile, w := range PileSwatches {
			piles = append(piles, w.Name+" "+phrase.Number(sent.Piles[pile]))
		}
		if fromTranscript(s.Trace) {
			piles = []string{"as recorded"}
		}
		lines = ink.Plain.Wrap(fmt.Sprintf("Desk: %s (%s).", tokens(sent.Piles.Total()), phrase.List(piles, "and")), c.Width)
	}
	ledger := bill.Of(s.past())
	if usage, _ := ledger.Total(); !s.NoBill {
		lines = append(lines, ink.Plain.Fmt("Bill: %s, for %s in and %s out.", charged(ledger), tokens(usage.Prompt()), phrase.Number(usage.Output)))
	}
	return lines
}
