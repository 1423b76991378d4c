package tui

import (
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/nohands/nohands/internal/ink"
	"github.com/nohands/nohands/internal/screen"
)

// A theme gives each tone a style. Bubble Tea thins the colours out to what the
// terminal has, and drops them under NO_COLOR.
type theme map[ink.Tone]lipgloss.Style

func newTheme(dark bool) theme {
	plain := lipgloss.NewStyle()
	t := theme{
		ink.Strong:  plain.Bold(true),
		ink.Slanted: plain.Italic(true),
	}
	for tone, hue := range ink.Palette {
		colour := lipgloss.LightDark(dark)(lipgloss.Color(hue.OnLight), lipgloss.Color(hue.OnDark))
		if t[tone] = plain.Foreground(colour); hue.Behind {
			t[tone] = plain.Background(colour)
		}
	}
	t[ink.Accent] = t[ink.Accent].Bold(true)
	t[ink.Chosen] = t[ink.Accent].Reverse(true)
	return t
}

// paint styles a frame, with the field's rows in its slot.
func (t theme) paint(f screen.Frame, field []string) string {
	rows := make([]string, len(f.Lines))
	for i, line := range f.Lines {
		typed := ""
		if s := f.Slot; s != nil && i >= s.Row && i < s.Row+min(s.Height, len(field)) {
			line, typed = line.Fit(s.Col), field[i-s.Row]
		}
		var b strings.Builder
		for _, span := range line {
			if style, ok := t[span.Tone()]; ok {
				b.WriteString(style.Render(span.Text()))
			} else {
				b.WriteString(span.Text())
			}
		}
		rows[i] = b.String() + typed
	}
	return strings.Join(rows, "\n")
}
