package jsontext

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf16"
)

// ForTerminal escapes the control and hidden characters that JSON leaves bare.
// The value is the same, and printing it cannot give a terminal orders.
func ForTerminal(text string) string {
	var b strings.Builder
	for _, r := range text {
		if r < 0x7F || !unicode.In(r, unicode.Cc, unicode.Cf) {
			b.WriteRune(r)
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			fmt.Fprintf(&b, `\u%04x`, unit)
		}
	}
	return b.String()
}

// Spaced puts a blank after each colon and comma of compact JSON, so that it is
// easier to read and can wrap. Other text comes back as it is.
func Spaced(text string) string {
	if !strings.HasPrefix(text, `{"`) {
		return text
	}
	var b strings.Builder
	quoted, escaped := false, false
	for i, r := range text {
		b.WriteRune(r)
		switch {
		case escaped:
			escaped = false
		case r == '\\':
			escaped = true
		case r == '"':
			quoted = !quoted
		case !quoted && (r == ':' || r == ',') && !strings.HasPrefix(text[i+1:], " "):
			b.WriteByte(' ')
		}
	}
	return b.String()
}
