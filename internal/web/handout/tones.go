package handout

import (
	"fmt"
	"html/template"
	"maps"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/term/ink"
)

// toneNames are the tones' CSS classes. Plain text has none.
var toneNames = map[ink.Tone]string{
	ink.Faint: "faint", ink.Strong: "strong", ink.Slanted: "slanted", ink.Accent: "accent", ink.Code: "code",
	ink.Good: "good", ink.Bad: "bad", ink.Warn: "warn", ink.Chosen: "chosen", ink.Model: "model",
	ink.Menu: "menu", ink.System: "system", ink.Talk: "talk", ink.Result: "result", ink.TokenA: "token-a", ink.TokenB: "token-b",
}

// paletteCSS gives each tone a variable and a class. Paper is always light.
func paletteCSS() string {
	var light, dark, classes strings.Builder
	for _, tone := range slices.Sorted(maps.Keys(ink.Palette)) {
		hue, name, property := ink.Palette[tone], toneNames[tone], "color"
		if hue.Behind {
			property = "background"
		}
		fmt.Fprintf(&light, " --%s: %s;", name, hue.OnLight)
		fmt.Fprintf(&dark, " --%s: %s;", name, hue.OnDark)
		fmt.Fprintf(&classes, ".%s { %s: var(--%[1]s); }\n", name, property)
	}
	return fmt.Sprintf(":root {%s }\n@media screen and (prefers-color-scheme: dark) { :root {%s } }\n%s", &light, &dark, &classes)
}

// A line is an ink.Line as pairs of a class and its text.
type line [][2]string

// lineOf joins what would look the same apart: spans of one tone, and blanks.
func lineOf(l ink.Line) line {
	pairs := line{}
	for _, s := range l {
		class, last := toneNames[s.Tone()], len(pairs)-1
		if last >= 0 && (pairs[last][0] == class || strings.TrimSpace(s.Text()) == "") {
			pairs[last][1] += s.Text()
		} else {
			pairs = append(pairs, [2]string{class, s.Text()})
		}
	}
	return pairs
}

func lineHTML(l ink.Line) template.HTML {
	var b strings.Builder
	for _, pair := range lineOf(l) {
		if class, text := pair[0], template.HTMLEscapeString(pair[1]); class == "" {
			b.WriteString(text)
		} else {
			fmt.Fprintf(&b, `<span class="%s">%s</span>`, class, text)
		}
	}
	return template.HTML(b.String())
}
