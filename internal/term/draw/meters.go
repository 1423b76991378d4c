package draw

import (
	"fmt"

	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/pages/views"
	"github.com/nohands/nohands/internal/term/ink"
	"github.com/nohands/nohands/sim"
)

// Meters draws the desk and the bill.
func Meters(m views.Meters, c ink.Canvas) []ink.Line {
	if c.Linear {
		return spokenMeters(m, c.Width)
	}
	lines := deskMeters(m.Desks, c.Width)
	if len(m.Desks) > 0 {
		lines = append(lines, pileLegend(m.Desks[len(m.Desks)-1]).Clip(c.Width))
	}
	if m.Bill != nil {
		lines = append(lines, billMeter(*m.Bill, c.Width))
	}
	return lines
}

func deskMeters(desks []views.DeskMeter, width int) (lines []ink.Line) {
	label := "Desk "
	for _, m := range desks {
		if m.Aside {
			label = "Side "
		}
		lines = append(lines, deskMeter(label, m, width))
		label = "Sub  "
	}
	return lines
}

func deskMeter(label string, m views.DeskMeter, width int) ink.Line {
	size := m.Piles.Total()
	figures := ink.Join(ink.Strong.Of(phrase.Number(size)), ink.Faint.Of(" / "+phrase.Number(m.Window)))
	if m.Window == 0 {
		figures = ink.Strong.Of(phrase.Count(size, "token"))
	}
	widest := len(phrase.Number(m.Full)) + len(phrase.Number(m.Window)) + 8
	right := ink.Join(figures.Right(widest), ink.Warn.Of(m.Change).Right(8))
	if end := m.End(); end != "" {
		right = ink.Join(ink.Faint.Of("┤"+end), right)
	}
	var shares []ink.Share
	for pile, s := range views.PileSwatches {
		shares = append(shares, share(s, float64(m.Piles[pile])))
	}
	room := width - len(label) - right.Width()
	bar := ink.Bar(shares, float64(m.Full), room)
	return ink.Join(ink.Strong.Of(label), bar, ink.Faint.Repeat("·", room-bar.Width()), right)
}

func pileLegend(m views.DeskMeter) ink.Line {
	line := ink.Gap(5)
	if m.Undivided {
		const words = "the whole prompt; the transcript does not say how it divides"
		return ink.Join(line, legend(views.PileSwatches[sim.TalkPile], words))
	}
	for pile, size := range pileSizes(m) {
		line = ink.Join(line, spaced(legend(views.PileSwatches[pile], size), 2))
	}
	return line
}

func pileSizes(m views.DeskMeter) (sizes []string) {
	for pile, s := range views.PileSwatches {
		sizes = append(sizes, s.Name+" "+phrase.Number(m.Piles[pile]))
	}
	return sizes
}

func billMeter(m views.BillMeter, width int) ink.Line {
	counts := ink.Plain.Fmt("in %s  out %s", m.Input(), phrase.Number(m.Out))
	total := ink.Strong.Of(m.Total.String())
	calls := spark(m.Calls, width-counts.Width()-total.Width()-9)
	return ink.Ends(ink.Join(ink.Strong.Of("Bill "), spaced(calls, 2), counts), total, width)
}

func spokenMeters(m views.Meters, width int) (lines []ink.Line) {
	if !m.Started {
		return nil
	}
	if len(m.Desks) > 0 {
		desk := m.Desks[len(m.Desks)-1]
		piles := phrase.List(pileSizes(desk), "and")
		if desk.Undivided {
			piles = "as recorded"
		}
		label := "Desk"
		if desk.Aside {
			label = "Side desk"
		}
		lines = ink.Plain.Wrap(fmt.Sprintf("%s: %s (%s).", label, phrase.Count(desk.Piles.Total(), "token"), piles), width)
	}
	if b := m.Bill; b != nil {
		in, out := phrase.Count(b.In, "token"), phrase.Number(b.Out)
		lines = append(lines, ink.Plain.Fmt("Bill: %s, for %s in and %s out.", b.Total, in, out))
	}
	return lines
}
