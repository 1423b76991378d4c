package transcript

import (
	"fmt"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/term/ink"
)

const chartHeight = 6

// chart draws the main agent's prompts as columns. Where one column must stand
// for several calls, it shows the largest.
func (r *Report) chart(c ink.Canvas) (lines []ink.Line) {
	calls := len(r.Context)
	if r.PeakContext == 0 {
		return nil
	}
	if c.Linear {
		return r.spokenChart(c)
	}
	top := phrase.Number(r.PeakContext)
	room := max(c.Width-len(top)-2, 1)
	width := min(room, calls*min(max(room/calls, 1), 4))
	levels := []rune(" ▁▂▃▄▅▆▇█")
	steps := len(levels) - 1
	for row := chartHeight - 1; row >= 0; row-- {
		var b strings.Builder
		for x := range width {
			from := x * calls / width
			size := slices.Max(r.Context[from:max((x+1)*calls/width, from+1)])
			height := (size*chartHeight*steps + r.PeakContext - 1) / r.PeakContext
			b.WriteRune(levels[min(max(height-row*steps, 0), steps)])
		}
		label := ""
		switch row {
		case 0:
			label = "0"
		case chartHeight - 1:
			label = top
		}
		lines = append(lines, ink.Join(ink.Faint.Of(label).Right(len(top)), ink.Faint.Of(" │"), ink.Accent.Of(b.String())))
	}
	axis := ink.Ends(ink.Faint.Of("call 1"), ink.Faint.Of(phrase.Number(calls)), max(width, 10))
	return append(lines, ink.Join(ink.Gap(len(top)+2), axis))
}

// spokenChart reads out a few calls, evenly spaced.
func (r *Report) spokenChart(c ink.Canvas) []ink.Line {
	calls := len(r.Context)
	points := make([]string, min(calls, 8))
	for i := range points {
		at := i * (calls - 1) / max(len(points)-1, 1)
		points[i] = fmt.Sprintf("call %s: %s", phrase.Number(at+1), phrase.Number(r.Context[at]))
	}
	peak := slices.Index(r.Context, r.PeakContext) + 1
	text := fmt.Sprintf("The peak is %s, at call %s. Along the way, %s.",
		phrase.Number(r.PeakContext), phrase.Number(peak), strings.Join(points, "; "))
	return ink.Plain.Wrap(text, c.Width)
}
