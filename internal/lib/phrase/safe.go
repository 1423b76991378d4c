package phrase

import (
	"fmt"
	"strings"
	"unicode"
)

// Safe shows each control or hidden character as a sign of its own.
func Safe(text string) string {
	if !strings.ContainsFunc(text, hidden) {
		return text
	}
	var b strings.Builder
	for _, r := range text {
		switch {
		case r == '\t':
			b.WriteString("    ")
		case r == '\n':
			b.WriteRune('↵')
		case r < ' ':
			b.WriteRune('␀' + r)
		case r == unicode.ReplacementChar, !hidden(r):
			b.WriteRune(r)
		default:
			fmt.Fprintf(&b, "<U+%04X>", r)
		}
	}
	return b.String()
}

func hidden(r rune) bool {
	if r < 0x7F {
		return r < ' '
	}
	joiner := r == '\u200D' || r == '\u200C' // emoji and some scripts need these
	return !joiner && (r == unicode.ReplacementChar || unicode.In(r, unicode.Cc, unicode.Cf, unicode.Zl, unicode.Zp))
}

// SafeLines is Safe for text whose line ends are meant.
func SafeLines(text string) string {
	lines := strings.Split(text, "\n")
	for i := range lines {
		lines[i] = Safe(lines[i])
	}
	return strings.Join(lines, "\n")
}
