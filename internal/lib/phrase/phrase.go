// Package phrase words numbers and lists for people, the same way everywhere.
package phrase

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

var english = message.NewPrinter(language.English)

// Number writes n with commas: 12,345.
func Number(n int) string {
	if n > -1000 && n < 1000 {
		return strconv.Itoa(n) // most are this small, and a table has thousands of them
	}
	return english.Sprint(n)
}

// Dollars shows as many decimals as it takes to see a difference at that size:
// $0.0163, $4.20, $1,250.50. A large round sum goes without its cents: $1,360.
func Dollars(x float64) string {
	decimals := 4
	switch size := math.Abs(x); {
	case x < 0:
		return "-" + Dollars(size)
	case size == 0:
		return "$0"
	case size >= 1:
		decimals = 2
	case size < 0.0001:
		decimals = 6
	}
	text := english.Sprintf("$%.*f", decimals, x)
	if x >= 100 {
		return strings.TrimSuffix(text, ".00")
	}
	return text
}

// Decimal writes a number with its commas, and all of its fraction: 1,250.5.
func Decimal(x float64) string {
	// Twelve digits leave out what binary fractions add, as in 0.1 + 0.2.
	x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'g', 12, 64), 64)
	_, fraction, _ := strings.Cut(strconv.FormatFloat(x, 'f', -1, 64), ".")
	return english.Sprintf("%.*f", len(fraction), x)
}

// Count writes a number and its noun: 1 lap, 2 laps.
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Number(n) + " " + noun
}

// Words counts the words of a text.
func Words(text string) (n int) {
	for range strings.FieldsSeq(text) {
		n++
	}
	return n
}

// List joins items as a sentence does: a, b and c.
func List(items []string, conjunction string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	last := len(items) - 1
	return strings.Join(items[:last], ", ") + " " + conjunction + " " + items[last]
}

// Brief puts text on one line of at most so many characters.
func Brief(text string, most int) string {
	text = strings.Join(strings.Fields(text[:min(len(text), 16*most)]), " ")
	if utf8.RuneCountInString(text) <= most {
		return text
	}
	return strings.TrimSpace(string([]rune(text)[:most-1])) + "…"
}

// Verbatim escapes text so that Markdown shows it as it is.
func Verbatim(text string) string {
	var b strings.Builder
	for _, r := range text {
		if strings.ContainsRune("\\`*_[]<>&|", r) {
			b.WriteByte('\\')
		}
		b.WriteRune(r)
	}
	return b.String()
}

// Unknown is the error for a name that is not among the valid ones.
func Unknown(what, name string, valid []string) error {
	if len(valid) == 0 {
		return fmt.Errorf("unknown %s %q: there are none here", what, name)
	}
	guess := ""
	if near := Nearest(name, valid); near != "" {
		guess = fmt.Sprintf(" (did you mean %s?)", near)
	}
	return fmt.Errorf("unknown %s %q%s: use %s", what, Brief(name, 80), guess, List(valid, "or"))
}

// Nearest returns the valid name that name is most likely a slip for, or "".
func Nearest(name string, valid []string) string {
	best, least := "", min(len(name)/2, 2)+1
	for _, v := range valid {
		if len(name) > len(v)+2 {
			continue
		}
		if d := levenshtein.ComputeDistance(strings.ToLower(name), strings.ToLower(v)); d < least {
			best, least = v, d
		}
	}
	return best
}

// Capital starts a text with a capital letter.
func Capital(text string) string {
	_, size := utf8.DecodeRuneInString(text)
	return strings.ToUpper(text[:size]) + text[size:]
}

// Start is as much of a text as fits some bytes, in whole characters.
func Start(text string, bytes int) string {
	return strings.ToValidUTF8(text[:min(len(text), bytes)], "")
}
