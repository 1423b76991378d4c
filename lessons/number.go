package lessons

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/nohands/nohands/internal/lib/phrase"
)

// A Unit says how a number is written.
type Unit string

// Show writes a number in the unit.
func (u Unit) Show(x float64) string {
	text := strconv.FormatFloat(math.Round(x*100)/100, 'f', -1, 64)
	if math.Abs(x) >= 100 {
		text = phrase.Number(int(math.Round(x)))
	}
	switch u {
	case "dollars":
		return phrase.Dollars(x)
	case "percent":
		return text + "%"
	case "times":
		return strconv.FormatFloat(x, 'f', 1, 64) + "×"
	}
	return text
}

// Exactly is Show for a number that the learner gave, which must not be rounded into another.
func (u Unit) Exactly(x float64) string {
	switch {
	case u == "dollars" && phrase.Decimal(math.Round(x*100)/100) == phrase.Decimal(x):
		return phrase.Dollars(x)
	case u == "dollars" && x < 0:
		return "-" + u.Exactly(-x)
	case u == "dollars":
		return "$" + phrase.Decimal(x)
	case u == "percent":
		return phrase.Decimal(x) + "%"
	case u == "times":
		return phrase.Decimal(x) + "×"
	}
	return phrase.Decimal(x)
}

var (
	typedNumber = regexp.MustCompile(`^(?:about|around|roughly|approx\.?|[~≈=])?\s*(?:\+|([-−–]|minus))?\s*((?:us)?\$)?\s*([-−–])?` +
		`([.,]?\d[\d.,_'’ ]*?)\.?\s*(?:[/⁄]\s*(\d+))?\s*(k|m|thousand|million)?\s*` +
		`(cents?|c|¢|\$|usd|dollars?|tokens?|laps?|words?|times|x|×|%|percent|)\.?$`)
	thousands   = regexp.MustCompile(`^[1-9]\d{0,2}((,\d{3})+|(\.\d{3})+|([ _'’]\d{3})+)$`)
	digitsOnly  = regexp.MustCompile(`^\d*$`)
	mixedNumber = regexp.MustCompile(`\d\s*[¼-¾⅐-⅞]|\d\s+\d+\s*/`)
	errNoNumber = errors.New("type one number, such as 1200, 1.2k, 3/4 or $0.03")
)

// ParseNumber reads a number as people type it: 1,200 or 1 200, 1.2k, -5, 3/4,
// $0.03 or 0,03. It is told the unit that is wanted, if any, and a number of
// about the expected size. An error is a reason to ask again, never to mark an
// answer wrong.
func ParseNumber(text string, want Unit, near float64) (float64, error) {
	m := typedNumber.FindStringSubmatch(strings.ToLower(strings.TrimSpace(norm.NFKC.String(text))))
	if m == nil || m[1] != "" && m[3] != "" || mixedNumber.MatchString(text) {
		return 0, errNoNumber
	}
	negative, currency, digits, divisor, scale, word := m[1]+m[3] != "", m[2], m[4], m[5], m[6], m[7]
	for _, given := range []Unit{unitNamed(currency), unitNamed(word)} {
		if given != "" && want != "" && given != want {
			return 0, fmt.Errorf("that is in %s, and the question asks for %s: type it again", given, want)
		}
	}
	x, err := parseDigits(digits, scale != "", near)
	if err != nil {
		return 0, err
	}

	if divisor != "" {
		by, err := strconv.ParseFloat(divisor, 64)
		if err != nil || by == 0 {
			return 0, errNoNumber
		}
		x /= by
	}
	switch scale {
	case "k", "thousand":
		x *= 1e3
	case "m", "million":
		x *= 1e6
	}
	switch {
	case strings.HasPrefix(word, "c") || word == "¢":
		x /= 100
	case want == "percent" && divisor != "" && word == "":
		x *= 100 // 3/4 is 75%
	case want == "" && unitNamed(word) == "percent" && math.Abs(near) < 1 && near != 0:
		x /= 100 // and 75% is a share of 0.75
	}
	if negative && x != 0 {
		x = -x
	}
	return x, nil
}

func unitNamed(word string) Unit {
	switch strings.TrimSuffix(word, "s") {
	case "":
		return ""
	case "token", "lap", "word":
		return Unit(strings.TrimSuffix(word, "s") + "s")
	case "time", "x", "×":
		return "times"
	case "%", "percent":
		return "percent"
	}
	return "dollars"
}

// parseDigits tells a decimal mark from one between thousands, or says that it cannot.
func parseDigits(digits string, scaled bool, near float64) (float64, error) {
	whole, part := digits, ""
	mark := strings.LastIndexAny(digits, ".,")
	oneStop, oneComma := strings.Count(digits, ".") == 1, strings.Count(digits, ",") == 1
	// 1.125 and 1,125 could each be read two ways. The size expected says when to doubt the usual one.
	asDecimal, _ := strconv.ParseFloat(strings.Replace(digits, ",", ".", 1), 64) // it matters only where it parses
	switch {
	case !thousands.MatchString(digits) && mark >= 0:
		whole, part = digits[:mark], digits[mark+1:]
		if strings.Contains(whole, digits[mark:mark+1]) {
			return 0, errNoNumber
		}
	case oneStop && (scaled || math.Abs(asDecimal-math.Abs(near)) < asDecimal/2):
		whole, part = digits[:mark], digits[mark+1:]
	case oneStop, oneComma && (scaled || near != 0 && math.Abs(near) < 30*asDecimal):
		before, after := digits[:mark], digits[mark+1:]
		return 0, fmt.Errorf("%s could be two different numbers: type %s or %s.%s0", digits, before+after, before, after)
	}
	if thousands.MatchString(whole) {
		whole = strings.Join(strings.FieldsFunc(whole, func(r rune) bool { return r < '0' || r > '9' }), "")
	}
	x, err := strconv.ParseFloat("0"+whole+"."+part, 64)
	if err != nil || !digitsOnly.MatchString(whole+part) || x > 1e12 {
		return 0, errNoNumber
	}
	return x, nil
}
