package draw

import (
	"strings"

	"github.com/nohands/nohands/internal/pages/views"
	"github.com/nohands/nohands/internal/term/ink"
)

// lanes are the columns of the picture. The network runs between the model and
// all the rest, so only what crosses it is billed.
type lanes struct {
	model, network, harness, sub, files int
}

func lanesFor(subAgents bool, width int) lanes {
	l := lanes{model: 3, network: min(width*3/10, 28), files: width - 7}
	if subAgents {
		l.network -= 3
		l.sub = l.network + 12
	}
	l.harness = l.network + 4
	return l
}

func loop(picture views.Lanes, c ink.Canvas) Pane {
	if c.Linear {
		return Pane{}
	}
	l := lanesFor(picture.Second != "", c.Width)
	p := Pane{Head: l.heading(picture.Second, picture.Far)}
	if c.Height < 6 {
		p.Head = p.Head[1:]
	}
	room := max(c.Height-len(p.Head), 0)
	arrows := picture.Arrows[max(len(picture.Arrows)-room, 0):]
	for i, a := range arrows {
		p.Rows = append(p.Rows, l.row(a, i == len(arrows)-1))
	}
	for len(p.Rows) < room {
		p.Rows = append(p.Rows, ink.Join(ink.Gap(l.model), l.quiet(l.harness), l.text(l.harness, "│", nil)))
	}
	return p
}

func (l lanes) heading(second, far string) []ink.Line {
	near := ink.Accent.Of("HARNESS")
	if l.sub > 0 {
		near = ink.Join(near, ink.Accent.Of("  "+strings.ToUpper(second)))
	}
	side := func(left, right ink.Line) ink.Line {
		theirs := ink.Join(ink.Gap(1), left).Fit(l.network)
		return ink.Join(theirs, ink.Faint.Of("┊"), ink.Gap(l.harness-l.network-3), right)
	}
	return []ink.Line{
		side(ink.Faint.Of("provider's server"), ink.Faint.Of("your computer")),
		ink.Join(side(ink.Model.Of("MODEL"), near).Fit(l.files-2), ink.Result.Of(strings.ToUpper(far))),
	}
}

func (l lanes) row(a views.Arrow, current bool) ink.Line {
	own := l.harness
	if a.Sub {
		own = l.sub
	}
	t := ink.Tone(a.Tone)
	cursor, label, note := ink.Gap(l.model), t.Of(a.Label), ink.Faint.Of(a.Note)
	if current {
		cursor, note = ink.Accent.Of(" ▶").Fit(l.model), ink.Strong.Of(a.Note)
	}
	beside := ink.Join(ink.Gap(1), note)
	toFiles := l.files - own - 1
	switch a.Way {
	case views.ToModel:
		return ink.Join(cursor, ink.Faint.Of("│"), l.crossing(own, "◀", label, "─", t), l.text(own, "┤", beside))
	case views.FromModel:
		return ink.Join(cursor, ink.Faint.Of("├"), l.crossing(own, "─", label, "▶", t), l.text(own, "│", beside))
	case views.ToFiles:
		arrow := shaft("─", label, "▶", toFiles, t)
		return ink.Join(cursor, l.quiet(own), ink.Faint.Of("├"), arrow, ink.Faint.Of("│"), beside)
	case views.FromFiles:
		arrow := shaft("◀", label, "─", toFiles, t)
		return ink.Join(cursor, l.quiet(own), ink.Faint.Of("│"), arrow, ink.Faint.Of("┤"), beside)
	}
	words := ink.Join(ink.Gap(1), label.Clip(toFiles-2)).Fit(toFiles)
	return ink.Join(cursor, l.quiet(own), t.Of("●"), words, ink.Faint.Of("│"))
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
func (l lanes) crossing(own int, start string, label ink.Line, end string, t ink.Tone) ink.Line {
	theirs := shaft(start, label, "", l.network-l.model-1, t)
	return ink.Join(theirs, ink.Faint.Of("┊"), t.Repeat("─", own-l.network-2), t.Of(end))
}

func shaft(start string, label ink.Line, end string, width int, t ink.Tone) ink.Line {
	tip := t.Of(end)
	line := ink.Join(t.Of(start+"─ "), label.Clip(width-4-2*tip.Width()), ink.Gap(1))
	return ink.Join(line, t.Repeat("─", width-line.Width()-tip.Width()), tip)
}
