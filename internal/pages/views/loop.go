package views

import (
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/term/ink"
	"github.com/nohands/nohands/sim"
)

// lanes are the columns of the picture. The network runs between the model and
// all the rest, so only what crosses it is billed.
type lanes struct {
	model, network, harness, sub, files int
}

func lanesFor(t *sim.Trace, width int) lanes {
	l := lanes{model: 3, network: min(width*3/10, 28), files: width - 7}
	l.harness = l.network + 4
	if slices.ContainsFunc(t.Events, func(e sim.Event) bool { return !isMain(e) }) {
		l.network -= 3
		l.harness, l.sub = l.network+4, l.network+12
	}
	return l
}

func (s Stage) loop(c ink.Canvas) Picture {
	if c.Linear {
		return Picture{}
	}
	l := lanesFor(s.Trace, c.Width)
	p := Picture{Head: l.heading(s.Trace)}
	if c.Height < 6 {
		p.Head = p.Head[1:]
	}
	room := max(c.Height-len(p.Head), 0)
	for _, e := range s.past()[max(s.Step+1-room, 0):] {
		p.Rows = append(p.Rows, l.row(e, s.arrow(e), e.Step == s.Step))
	}
	for len(p.Rows) < room {
		p.Rows = append(p.Rows, ink.Join(ink.Gap(l.model), l.quiet(l.harness), l.text(l.harness, "│", nil)))
	}
	return p
}

// FarLane names the third lane, which is more than files if there are MCP servers.
func FarLane(t *sim.Trace) string {
	if len(t.Events) > 0 && t.Events[0].What.Kind() == (sim.Connected{}).Kind() {
		return "Tools"
	}
	return "Files"
}

func (l lanes) heading(t *sim.Trace) []ink.Line {
	near := ink.Accent.Of("HARNESS")
	if l.sub > 0 {
		near = ink.Join(near, ink.Accent.Of("  SUB-AGENT"))
	}
	side := func(left, right ink.Line) ink.Line {
		return ink.Join(ink.Join(ink.Gap(1), left).Fit(l.network), ink.Faint.Of("┊"), ink.Gap(l.harness-l.network-3), right)
	}
	return []ink.Line{
		side(ink.Faint.Of("provider's server"), ink.Faint.Of("your computer")),
		ink.Join(side(ink.Model.Of("MODEL"), near).Fit(l.files-2), ink.Result.Of(strings.ToUpper(FarLane(t)))),
	}
}

func (l lanes) row(e sim.Event, a Arrow, current bool) ink.Line {
	own := l.harness
	if !isMain(e) {
		own = l.sub
	}
	cursor, label, note := ink.Gap(l.model), a.Tone.Of(a.Label), ink.Faint.Of(a.Note)
	if current {
		cursor, note = ink.Accent.Of(" ▶").Fit(l.model), ink.Strong.Of(a.Note)
	}
	switch a.Way {
	case ToModel:
		return ink.Join(cursor, ink.Faint.Of("│"), l.crossing(own, "◀", label, "─", a.Tone), l.text(own, "┤", ink.Join(ink.Gap(1), note)))
	case FromModel:
		return ink.Join(cursor, ink.Faint.Of("├"), l.crossing(own, "─", label, "▶", a.Tone), l.text(own, "│", ink.Join(ink.Gap(1), note)))
	case ToFiles:
		return ink.Join(cursor, l.quiet(own), ink.Faint.Of("├"), shaft("─", label, "▶", l.files-own-1, a.Tone), ink.Faint.Of("│ "), note)
	case FromFiles:
		return ink.Join(cursor, l.quiet(own), ink.Faint.Of("│"), shaft("◀", label, "─", l.files-own-1, a.Tone), ink.Faint.Of("┤ "), note)
	}
	return ink.Join(cursor, l.quiet(own), a.Tone.Of("●"), ink.Join(ink.Gap(1), label.Clip(l.files-own-3)).Fit(l.files-own-1), ink.Faint.Of("│"))
}

// quiet is the lanes from the model's up to own, with nothing crossing them.
func (l lanes) quiet(own int) ink.Line {
	line := ink.Join(ink.Faint.Of("│").Fit(l.network-l.model), ink.Faint.Of("┊").Fit(l.harness-l.network))
	if own == l.sub {
		line = ink.Join(line, ink.Faint.Of("│").Fit(l.sub-l.harness))
	}
	return line
}

// text is a lane's own glyph, a note beside it, and the far lane.
func (l lanes) text(own int, glyph string, note ink.Line) ink.Line {
	return ink.Join(ink.Faint.Of(glyph), note.Fit(l.files-own-1), ink.Faint.Of("│"))
}

// crossing is an arrow over the network, with its label on the model's side.
func (l lanes) crossing(own int, start string, label ink.Line, end string, tone ink.Tone) ink.Line {
	return ink.Join(shaft(start, label, "", l.network-l.model-1, tone), ink.Faint.Of("┊"), tone.Repeat("─", own-l.network-2), tone.Of(end))
}

func shaft(start string, label ink.Line, end string, width int, tone ink.Tone) ink.Line {
	tip := tone.Of(end)
	line := ink.Join(tone.Of(start+"─ "), label.Clip(width-4-2*tip.Width()), ink.Gap(1))
	return ink.Join(line, tone.Repeat("─", width-line.Width()-tip.Width()), tip)
}
