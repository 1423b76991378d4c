package phrase

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Folded is the same for two spellings of a name that differ only in capitals, accents, blanks and signs.
func Folded(name string) string {
	name = strings.Map(func(r rune) rune {
		switch {
		case r >= 0x300 && r <= 0x36f, r == '\'', r == '’': // the marks of other scripts are parts of their letters
			return -1
		case unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark):
			return unicode.ToLower(r)
		}
		return ' '
	}, norm.NFD.String(name))
	return strings.Join(strings.Fields(name), " ")
}

// Quoted is a name as it must be typed in a command.
func Quoted(name string) string {
	if strings.ContainsAny(name, " '&;()") {
		return `"` + name + `"`
	}
	return name
}
