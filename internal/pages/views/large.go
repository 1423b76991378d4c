package views

import (
	"strings"

	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/term/ink"
	"github.com/nohands/nohands/sim/bill"
)

// numerals are three rows tall, so that the back of a room can read them.
var numerals = map[rune][3]string{
	'0': {"█▀█", "█ █", "▀▀▀"}, '1': {"▄█ ", " █ ", "▀▀▀"}, '2': {"▀▀█", "█▀▀", "▀▀▀"}, '3': {"▀▀█", " ▀█", "▀▀▀"},
	'4': {"█ █", "▀▀█", "  ▀"}, '5': {"█▀▀", "▀▀█", "▀▀▀"}, '6': {"█▀▀", "█▀█", "▀▀▀"}, '7': {"▀▀█", "  █", "  ▀"},
	'8': {"█▀█", "█▀█", "▀▀▀"}, '9': {"█▀█", "▀▀█", "▀▀▀"}, ',': {" ", " ", "█"}, '.': {" ", " ", "▀"},
}

func large(label, unit, number string, tone ink.Tone) []ink.Line {
	rows := []ink.Line{ink.Strong.Of(label).Fit(8), ink.Faint.Of(unit).Fit(8), ink.Gap(8)}
	for i := range rows {
		for _, r := range number {
			rows[i] = ink.Join(rows[i], tone.Of(numerals[r][i]+" "))
		}
	}
	return rows
}

// LargeMeters are the desk and the bill for a projector.
func (s Stage) LargeMeters(width int) (lines []ink.Line) {
	var desk, cost []ink.Line
	if !s.NoDesk {
		sent, _ := s.onDesk(scenario.MainAgent)
		desk = large("DESK", "tokens", phrase.Number(sent.Piles.Total()), ink.Accent)
		lines = s.deskMeters(width)
	}
	if !s.NoBill {
		_, total := bill.Of(s.past()).Total()
		cost = large("BILL", "dollars", strings.TrimPrefix(dollars(total), "$"), ink.Warn)
	}
	return append(lines, ink.Beside(desk, width/2, nil, cost)...)
}
