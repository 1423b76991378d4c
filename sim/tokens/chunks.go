package tokens

import (
	"iter"
	"unicode"
)

// longestRun bounds a run of letters, symbols or blanks. The tokenizer's time
// grows with the square of a run's length, so a longer one is cut, which can
// add a token at each cut.
const longestRun = 512

type class int

const (
	blank class = iota
	letter
	digit
	symbol
)

// chunks cuts text at the end of each word or number. No token spans such a
// place, so the chunks can be counted apart and their counts remembered.
func chunks(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		start, runStart := 0, 0
		run, afterWord, digits := blank, false, 0
		for i, r := range text {
			c := classOf(r)
			mark := unicode.IsMark(r)
			wordEnds := afterWord && (c == blank || c == symbol) && !mark && r != '\''
			// Marks and line ends can join the run before them, whatever it is.
			joins := mark || run == symbol && (r == '\n' || r == '\r')
			if c != run && !joins {
				run, runStart = c, i
			}
			if c != digit {
				digits = 0
			}
			// Digits go in threes, so a cut after a multiple of three adds no token.
			if wordEnds || c != digit && i-runStart >= longestRun || digits > 0 && digits%(3*longestRun) == 0 {
				if !yield(text[start:i]) {
					return
				}
				start, runStart = i, i
			}
			afterWord = c == letter || c == digit
			if c == digit {
				digits++
			}
		}
		if start < len(text) {
			yield(text[start:])
		}
	}
}

func classOf(r rune) class {
	switch {
	case unicode.IsLetter(r):
		return letter
	case unicode.IsNumber(r):
		return digit
	case unicode.IsSpace(r):
		return blank
	}
	return symbol
}
