package draw

import (
	"strings"

	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/pages/views"
	"github.com/nohands/nohands/internal/term/ink"
)

// numerals are three rows tall, so that the back of a room can read them.
var numerals = map[rune][3]string{
	'0': {"█▀█", "█ █", "▀▀▀"}, '1': {"▄█ ", " █ ", "▀▀▀"}, '2': {"▀▀█", "█▀▀", "▀▀▀"}, '3': {"▀▀█", " ▀█", "▀▀▀"},
	'4': {"█ █", "▀▀█", "  ▀"}, '5': {"█▀▀", "▀▀█", "▀▀▀"}, '6': {"█▀▀", "█▀█", "▀▀▀"}, '7': {"▀▀█", "  █", "  ▀"},
	'8': {"█▀█", "█▀█", "▀▀▀"}, '9': {"█▀█", "▀▀█", "▀▀▀"}, ',': {" ", " ", "█"}, '.': {" ", " ", "▀"},
}

func large(label, unit, number string, t ink.Tone) []ink.Line {
	rows := []ink.Line{ink.Strong.Of(label).Fit(8), ink.Faint.Of(unit).Fit(8), ink.Gap(8)}
	for i := range rows {
		for _, r := range number {
			rows[i] = ink.Join(rows[i], t.Of(numerals[r][i]+" "))
		}
	}
	return rows
}

// LargeMeters are the desk and the bill for a projector.
func LargeMeters(m views.Meters, width int) []ink.Line {
	var desk, cost []ink.Line
	if len(m.Desks) > 0 {
		desk = large("DESK", "tokens", phrase.Number(m.Desks[0].Piles.Total()), ink.Accent)
	}
	if m.Bill != nil {
		total := phrase.Dollars(m.Bill.Total.Cost.Dollars())
		cost = large("BILL", "dollars", strings.TrimPrefix(total, "$"), ink.Warn)
	}
	return append(deskMeters(m.Desks, width), ink.Beside(desk, width/2, nil, cost)...)
}
