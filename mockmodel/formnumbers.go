package mockmodel

import (
	"cmp"
	"encoding/json"
	"math/big"
	"slices"
	"strconv"

	"github.com/nohands/nohands/internal/lib/english"
	"github.com/nohands/nohands/internal/lib/jsontext"
)

func (w *formWriter) number(name string, s form, from []source, whole bool) (json.RawMessage, bool) {
	digits, isSure := w.numberFor(name, from)
	found := digits != "" && (isSure || !s.nullable)
	if found {
		w.taken[digits] = true
	}
	x := cmp.Or(exact([]byte(digits)), new(big.Rat))
	return written(nearestAllowed(x, s, whole, 0)), found
}

func (w *formWriter) numberFor(name string, from []source) (digits string, isSure bool) {
	value, _ := factFor(name, from, func(value json.RawMessage) bool {
		return exact(value) != nil || value[0] == '"' && len(value) < 24 && len(numbersIn(jsontext.Text(value))) == 1
	})
	switch {
	case exact(value) != nil:
		return string(value), true
	case value != nil:
		return numbersIn(jsontext.Text(value))[0], true
	}
	digits, isSure = w.numberInText(splitName(name), from)
	if digits == "" && slices.Contains(splitName(name), "count") && len(from) > 0 && from[0].isResult {
		return strconv.Itoa(len(recordsFor("", "string", from, 0))), true
	}
	return digits, isSure
}

// What stands beside a number can say which field it is for.
var signs = []struct {
	fields []string
	beside lazyRegexp
}{
	{[]string{"temperature", "degrees", "celsius", "fahrenheit"}, lazily(`(?i)\d ?(°|degrees|[cf]\b)`)},
	{[]string{"age"}, lazily(`(?i)\d[ -]years?[ -]old|\b(aged|is|am) \d+\b([,.]|$| and)`)},
	{[]string{"price", "total", "balance"}, lazily(`(?i)[$£€] ?\d|\d ?(dollars|pounds|euros|usd|gbp|eur)`)},
	{[]string{"percent", "humidity", "chance", "rate"}, lazily(`\d ?%`)},
}

// numberInText takes the unused number that has the field's name or its sign beside it.
// Failing that it takes the first that has no other field's sign, and is sure only if that is the only one.
func (w *formWriter) numberInText(field []string, from []source) (best string, isSure bool) {
	isField := func(name string) bool {
		return slices.ContainsFunc(field, func(part string) bool { return sameName(part, name) })
	}
	top, seen, isFromResults := -1, 0, len(from) > 0 && from[0].isResult
	for _, s := range from {
		words := english.WordsOf(s.text)
		for i, word := range words {
			if word.Kind != english.Number || w.taken[word.Value] || word.Value == "" {
				continue
			}
			score, near := 0, words[max(i-2, 0):min(i+3, len(words))]
			if slices.ContainsFunc(near, func(w english.Word) bool { return w.Kind == english.Plain && isField(w.Lower) }) {
				score = 2
			}
			beside := s.text[words[max(i-1, 0)].Start:min(word.End+10, len(s.text))]
			for _, sign := range signs {
				switch {
				case !sign.beside().MatchString(beside):
				case slices.ContainsFunc(sign.fields, isField):
					score += 3
				default:
					score--
				}
			}
			if score <= 0 && s.isResult != isFromResults {
				continue // a number in the question is not the answer
			}
			seen++
			if score > top {
				best, top = word.Value, score
			}
		}
	}
	return best, top > 0 || seen == 1
}
