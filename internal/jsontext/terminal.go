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
