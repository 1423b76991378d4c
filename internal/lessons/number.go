package lessons

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/nohands/nohands/internal/phrase"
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

var (
	typedNumber = regexp.MustCompile(`^(?:about|around|roughly|approx\.?|[~≈=])?\s*(?:us)?\$?\s*([.,]?\d[\d.,_'’ ]*?)\.?\s*(k|m|thousand|million)?\s*(cents?|c|¢|\$|usd|dollars?|tokens?|laps?|words?|times|x|×|%|percent|)\.?$`)
	thousands   = regexp.MustCompile(`^[1-9]\d{0,2}((,\d{3})+|(\.\d{3})+|([ _'’]\d{3})+)$`)
	digitsOnly  = regexp.MustCompile(`^\d*$`)

	errNoNumber = errors.New("type one number, such as 1200, 1.2k or $0.03")
)

// ParseNumber reads a number as people type it: 1,200 or 1 200, 1.2k, $0.03 or
// 0,03. An error is a reason to ask again, never to mark an answer wrong.
func ParseNumber(text string) (float64, error) {
	m := typedNumber.FindStringSubmatch(strings.ToLower(strings.TrimSpace(norm.NFKC.String(text))))
	if m == nil {
		return 0, errNoNumber
	}
	digits, scale, unit := m[1], m[2], m[3]
	whole, part := digits, ""
	switch mark := strings.LastIndexAny(digits, ".,"); {
	case !thousands.MatchString(digits) && mark >= 0:
		if whole, part = digits[:mark], digits[mark+1:]; strings.Contains(whole, digits[mark:mark+1]) {
			return 0, errNoNumber
		}
	case strings.Count(digits, ".") == 1 && scale != "":
		whole, part = digits[:mark], digits[mark+1:]
	case strings.Count(digits, ".") == 1, strings.Count(digits, ",") == 1 && scale != "":
		return 0, fmt.Errorf("%s could be two different numbers: type %s or %s.%s0", digits, digits[:mark]+digits[mark+1:], digits[:mark], digits[mark+1:])
	}
	if thousands.MatchString(whole) {
		whole = strings.Join(strings.FieldsFunc(whole, func(r rune) bool { return r < '0' || r > '9' }), "")
	}
	x, err := strconv.ParseFloat("0"+whole+"."+part, 64)
	if err != nil || !digitsOnly.MatchString(whole+part) || x > 1e12 {
		return 0, errNoNumber
	}
	if scale != "" {
		x *= map[byte]float64{'k': 1e3, 't': 1e3, 'm': 1e6}[scale[0]]
	}
	if strings.HasPrefix(unit, "c") || unit == "¢" {
		x /= 100
	}
	return x, nil
}
