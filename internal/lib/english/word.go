package english

import (
	"slices"
	"strings"
	"unicode"
)

// A Kind is the sort of value that a word is.
type Kind string

// The kinds. All but Plain are values, which are passed on as they were typed.
const (
	Plain   Kind = "word"
	Number  Kind = "number"
	Date    Kind = "date"
	Time    Kind = "time"
	Path    Kind = "path"
	Code    Kind = "code" // with_vat, HERON-4471
	Quote   Kind = "quote"
	Address Kind = "address"
	URL     Kind = "url"
)

// A Word is one word, one value, or a phrase that the thesaurus lists, such as "sign in".
type Word struct {
	Text  string // as typed, less any quotation marks
	Lower string // in lower case, with contractions spelt out and a typo mended
	Stem  string
	Kind  Kind
	// Value is a Number as digits, a Date as 2026-03-06 (or 03-06), a Time as 14:00.
	Value string
	// Unit is a Number's: a sign such as % or £, or a word such as "day".
	Unit string
	// Parts are the plain words inside any other Kind.
	Parts Words

	Small  bool // it is only there for the grammar
	Quoted bool
	Name   bool // it has a capital that the sentence does not explain
	// Negated is set within the scope of a "not", a ban or an exception, and Excepted within an exception.
	Negated, Excepted bool

	// Start and End are its place in the text, with any quotation marks.
	Start, End int
	// Pause is the mark that comes before it.
	Pause Pause

	senses, classes []string // its groups in the thesaurus
}

// A Pause is punctuation, from none to the end of a sentence.
type Pause int

// The pauses. A bracket counts as a Comma, and a dash as a Colon.
const (
	NoPause Pause = iota
	Comma
	Colon
	FullStop
)

// Means reports whether the word is any of some others, or in a group that one of them heads.
func (w Word) Means(words ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool {
		return w.Lower == word || slices.Contains(w.senses, word) || slices.Contains(w.classes, word)
	})
}

// Same reports whether two words mean the same, give or take an ending or a typo.
func (w Word) Same(other Word) bool {
	switch {
	case w.Kind == Number || other.Kind == Number:
		return w.Value == other.Value
	case w.Stem == other.Stem || overlap(w.senses, other.senses):
		return true
	}
	return w.Kind == Plain && other.Kind == Plain && isSlip(w.Lower, other.Lower) && (!w.Known() || !other.Known())
}

// Near reports whether two words are about the same topic, as "email" and "phone" are.
func (w Word) Near(other Word) bool { return overlap(w.topics(), other.topics()) }

// Known reports whether the reader has met the word.
func (w Word) Known() bool { return w.Small || len(w.senses)+len(w.classes) > 0 || verbs.has(w.Lower) }

// names reports whether the word picks anything out.
func (w Word) names() bool { return !w.Small && !w.Means("thing") }

func (w Word) is(words ...string) bool { return slices.Contains(words, w.Lower) }

func (w Word) isLatin() bool {
	return !strings.ContainsFunc(w.Text, func(r rune) bool { return unicode.IsLetter(r) && !unicode.Is(unicode.Latin, r) })
}

func overlap(a, b []string) bool {
	return slices.ContainsFunc(a, func(s string) bool { return slices.Contains(b, s) })
}

// Words are some words of a text, in order.
type Words []Word

// WordsOf reads a name or a line, where clauses do not matter.
func WordsOf(text string) Words { return Read(text).Words() }

// Where keeps the words that pass a test.
func (ws Words) Where(keep func(Word) bool) (kept Words) {
	for i := range ws {
		if !keep(ws[i]) {
			continue
		}
		if kept == nil {
			kept = make(Words, 0, min(len(ws)-i, 16)) // a word is large, and growing a list copies it
		}
		kept = append(kept, ws[i])
	}
	return kept
}

// Of keeps the words of some kinds.
func (ws Words) Of(kinds ...Kind) Words {
	return ws.Where(func(w Word) bool { return slices.Contains(kinds, w.Kind) })
}

// Affirmed leaves out the words that are negated.
func (ws Words) Affirmed() Words { return ws.Where(func(w Word) bool { return !w.Negated }) }

// Content lists the words that carry meaning, with those inside paths and quotations.
func (ws Words) Content() (content Words) {
	for _, w := range ws {
		if len(w.Parts) == 0 && !w.Small {
			content = append(content, w)
		}
		for _, part := range w.Parts.Content() {
			part.Negated, part.Excepted = w.Negated, w.Excepted
			content = append(content, part)
		}
	}
	return content
}

// Has reports whether any word, or any part of one, is the same as another.
func (ws Words) Has(other Word) bool {
	return slices.ContainsFunc(ws, func(w Word) bool { return w.Same(other) || w.Parts.Has(other) })
}

// Mean reports whether any word, or any part of one, [Word.Means] one of some others.
func (ws Words) Mean(words ...string) bool {
	return slices.ContainsFunc(ws, func(w Word) bool { return w.Means(words...) || w.Parts.Mean(words...) })
}

// Texts lists the words as they were typed.
func (ws Words) Texts() []string {
	texts := make([]string, len(ws))
	for i, w := range ws {
		texts[i] = w.Text
	}
	return texts
}

// Runs joins the neighbouring words that pass a test, as "Earl" and "Grey" make one name.
func (ws Words) Runs(keep func(Word) bool) (runs []string) {
	running := false
	for _, w := range ws {
		switch {
		case !keep(w):
			running = false
			continue
		case running && w.Pause == NoPause:
			runs[len(runs)-1] += " " + w.Text
		default:
			runs = append(runs, w.Text)
		}
		running = true
	}
	return runs
}

// Names lists the proper names.
func (ws Words) Names() []string { return ws.Runs(func(w Word) bool { return w.Name }) }

// at is the word at an index, or none.
func (ws Words) at(i int) Word {
	if i < 0 || i >= len(ws) {
		return Word{}
	}
	return ws[i]
}
