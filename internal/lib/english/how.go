package english

import (
	"fmt"

	"github.com/nohands/nohands/internal/lib/phrase"
)

// How says what was made of a text, for its writer: `an order (“…”) and a ban (“…”)`.
func (r Reading) How() string {
	const maxTold, longestQuote = 5, 60
	told := r.With(Order, Question, Statement, Ban)
	var parts []string
	for _, c := range told[:min(len(told), maxTold)] {
		parts = append(parts, fmt.Sprintf("%s (“%s”)", c.kindInWords(), phrase.Brief(c.Text, longestQuote)))
	}
	if more := len(told) - len(parts); more > 0 {
		parts = append(parts, phrase.Count(more, "more clause"))
	}
	if len(parts) == 0 {
		return "saying nothing"
	}
	return phrase.List(parts, "and")
}

func (c Clause) kindInWords() string {
	switch {
	case c.Heap:
		return "keywords that make no sentence"
	case c.Mood == Order:
		return "an order"
	}
	return "a " + string(c.Mood)
}
