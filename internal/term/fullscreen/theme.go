package fullscreen

import (
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/nohands/nohands/internal/pages/tone"
	"github.com/nohands/nohands/internal/term/console"
	"github.com/nohands/nohands/internal/term/ink"
)

// A Background says which colours to use.
type Background string

// With Auto, the terminal is asked.
const (
	Auto  Background = "auto"
	Light Background = "light"
	Dark  Background = "dark"
)

// startsDark is the guess until the terminal answers, which some never do. Many
// of those set COLORFGBG, whose last number is the background's among 16 colours.
func (b Background) startsDark(colorFgBg string) bool {
	if b != Auto {
		return b == Dark
	}
	colour, err := strconv.Atoi(colorFgBg[strings.LastIndexByte(colorFgBg, ';')+1:])
	light := colour == 7 || colour >= 9 && colour <= 15
	return err != nil || !light
}

// A theme gives each tone a style. Bubble Tea thins the colours out to what the
// terminal has, and drops them under NO_COLOR.
type theme map[ink.Tone]lipgloss.Style

func newTheme(dark bool) theme {
	plain := lipgloss.NewStyle()
	t := theme{
		ink.Strong:  plain.Bold(true),
		ink.Slanted: plain.Italic(true),
	}
	for name, hue := range tone.Palette {
		colour := lipgloss.LightDark(dark)(lipgloss.Color(hue.OnLight), lipgloss.Color(hue.OnDark))
		style := plain.Foreground(colour)
		if hue.Behind {
			style = plain.Background(colour)
		}
		t[ink.Tone(name)] = style
	}
	t[ink.Accent] = t[ink.Accent].Bold(true)
	t[ink.Chosen] = t[ink.Accent].Reverse(true)
	black, white := lipgloss.Color("#000000"), lipgloss.Color("#ffffff")
	t[ink.Paper] = plain.Foreground(white).Background(black)
	if !dark { // reversed, it stays so when the colours are dropped
		t[ink.Paper] = plain.Foreground(black).Background(white).Reverse(true)
	}
	return t
}

func (t theme) paint(f console.Frame) string {
	rows := make([]string, len(f.Lines))
	for i, line := range f.Lines {
		var b strings.Builder
		for _, span := range line {
			if style, ok := t[span.Tone()]; ok {
				b.WriteString(style.Render(span.Text()))
			} else {
				b.WriteString(span.Text())
			}
		}
		rows[i] = b.String()
	}
	return strings.Join(rows, "\n")
}
