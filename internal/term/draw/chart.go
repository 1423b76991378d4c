package draw

import (
	"github.com/nohands/nohands/internal/pages/views"
	"github.com/nohands/nohands/internal/term/ink"
)

func chart(ch views.Chart, c ink.Canvas) (lines []ink.Line) {
	labels, figures := 0, 0
	for _, b := range ch.Bars {
		labels = max(labels, min(ink.Plain.Of(b.Label).Width(), c.Width/2))
		figures = max(figures, len(b.Shown))
	}
	full, room := ch.Longest(), min(c.Width, 90)-labels-figures-3
	for _, b := range ch.Bars {
		if c.Linear {
			lines = append(lines, ink.Plain.Wrap(b.Label+": "+b.Shown, c.Width)...)
			continue
		}
		bar := solidBar(b.Value, full, "■", ink.Accent, room)
		label, figure := ink.Plain.Of(b.Label).Fit(labels), ink.Strong.Of(b.Shown).Right(figures+2)
		lines = append(lines, ink.Join(label, figure, ink.Gap(1), bar))
	}
	return lines
}

func solidBar(amount, full float64, glyph string, t ink.Tone, width int) ink.Line {
	return ink.Bar([]ink.Share{{Amount: amount, Glyph: glyph, Tone: t}}, full, width)
}

// spaced puts a gap after a line, unless it is empty.
func spaced(line ink.Line, gap int) ink.Line {
	if len(line) == 0 {
		return nil
	}
	return ink.Join(line, ink.Gap(gap))
}

func spark(calls views.Calls, width int) ink.Line {
	return ink.Accent.Of(ink.Spark(calls.Totals, calls.Dearest, width))
}

// glyphs tell kinds of token apart where there is no colour.
var glyphs = map[string]string{
	"menu": "█", "instructions": "▓", "talk": "▒", "results": "░",
	"fresh": "█", "write": "▓", "read": "░", "out": "▒",
}

func share(s views.Swatch, amount float64) ink.Share {
	return ink.Share{Amount: amount, Glyph: glyphs[s.Name], Tone: ink.Tone(s.Tone)}
}

// legend is a swatch's glyph, and some words.
func legend(s views.Swatch, words string) ink.Line {
	return ink.Join(spaced(ink.Tone(s.Tone).Of(glyphs[s.Name]), 1), ink.Faint.Of(words))
}
