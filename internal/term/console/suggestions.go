package console

import (
	"strings"

	"github.com/nohands/nohands/internal/pages"
	"github.com/nohands/nohands/internal/term/ink"
)

// suggests reports whether a field's suggestions are on offer: it has some, and nothing has been typed.
func (at *place) suggests(f *pages.Field) bool {
	return f != nil && len(f.Suggestions) > 0 && strings.TrimSpace(at.buffer.Text()) == ""
}

// pressInSuggestions handles the keys that pick one, and reports whether this was such a key.
func (c *Console) pressInSuggestions(key string) bool {
	p, at := c.current()
	if !at.suggests(p.Field) {
		return false
	}
	switch n := len(p.Field.Suggestions); key {
	case "up":
		at.pointAt((at.cursor + n - 1) % n)
	case "down":
		at.pointAt((at.cursor + 1) % n)
	case "enter":
		c.submit(p.Field.Suggestions[at.cursor])
	default:
		return false
	}
	return true
}

func (c *Console) submit(text string) { c.do(pages.Input{Action: pages.Submit, Text: text}) }

// suggestions gives each as many rows as it needs, if all of them then fit, and otherwise one.
func (y *layout) suggestions(width, most int) []ink.Line {
	var whole, short []ink.Line
	for i, text := range y.Field.Suggestions {
		pointer, style := ink.Gap(2), ink.Faint
		if y.suggests(y.Field) {
			style = ink.Plain
			if i == y.cursor {
				pointer, style = ink.Accent.Of("▶ "), ink.Accent
			}
		}
		rows := ink.Labelled(ink.Join(pointer, ink.Faint.Fmt("%d ", i+1)), style.Of(oneLine(text)), width)
		link := y.console.link(func() { y.console.submit(text) })
		for j := range rows {
			rows[j] = rows[j].Linked(link)
		}
		whole, short = append(whole, rows...), append(short, rows[0])
	}
	if len(whole) <= most {
		return whole
	}
	return short
}

func spokenSuggestions(f *pages.Field) (lines []ink.Line) {
	if f == nil {
		return nil
	}
	for i, text := range f.Suggestions {
		lines = append(lines, ink.Labelled(ink.Plain.Fmt("%3d. ", i+1), ink.Plain.Of(oneLine(text)), linear.Width)...)
	}
	return lines
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
