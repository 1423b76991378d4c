// Package english is the one place in which English is read.
//
// [Read] cuts a text into clauses, and works out what each asks for, forbids or
// states. A [Pool] tells which of some meanings a sentence has, from examples of
// each. A [Description] is scored against a need.
//
// All of it is matching, not understanding. It uses no network and no stored
// weights, and gives the same result on every machine.
package english

import (
	"slices"
	"strings"

	lru "github.com/hashicorp/golang-lru/v2"
)

// A Reading is a text as clauses. It is shared, and must not be changed.
type Reading []Clause

// A Mood is what a clause does.
type Mood string

// The moods. A polite question, such as "could you fix it?", is an Order.
const (
	Order     Mood = "order"
	Question  Mood = "question"
	Statement Mood = "statement"
	Ban       Mood = "ban"
	Aside     Mood = "aside" // "thanks", "ok"
)

// A Clause is one thing that is asked for, forbidden or stated.
type Clause struct {
	Text  string // as it was typed
	Words Words
	Mood  Mood
	// Verb is what an Order asks for, or a Ban forbids. A Ban with none forbids every change.
	Verb Word
	// Things are what the verb is done to. Where a Ban only says "it", they come from the clause before.
	Things Words
	// Only is what an Order is limited to, as in "only the chai".
	Only Words
	// Follows is set if the clause opens a sentence or comes after "then", and so waits for those before it.
	Follows bool
	// Heap is set for keywords that make no sentence.
	Heap bool

	opening int // how many words lead up to the verb or the subject
}

// The same words are read lap after lap. A reading is some forty times the size of its text, so few long ones are kept.
var (
	shortReadings, _ = lru.New[string, Reading](1024) // fails only on a size below 1
	longReadings, _  = lru.New[string, Reading](32)
)

// The longest texts, in bytes, that each keeps.
const (
	maxShort = 600
	maxLong  = 16 << 10
)

// Read takes time in step with the length of the text.
func Read(text string) Reading {
	readings := shortReadings
	if len(text) > maxShort {
		readings = longReadings
	}
	r, known := readings.Get(text)
	if !known {
		r = read(text)
	}
	if !known && len(text) <= maxLong {
		readings.Add(text, r)
	}
	return r
}

func read(text string) Reading {
	r := cut(text, wordsIn(text))
	for i := range r {
		r[i].parse(r[:i])
	}
	return r
}

// Words lists those of every clause.
func (r Reading) Words() (all Words) {
	for _, c := range r {
		all = append(all, c.Words...)
	}
	return all
}

// With keeps the clauses that are in any of some moods.
func (r Reading) With(moods ...Mood) Reading {
	return slices.DeleteFunc(slices.Clone(r), func(c Clause) bool { return !slices.Contains(moods, c.Mood) })
}

// Text joins the clauses again.
func (r Reading) Text() string {
	texts := make([]string, len(r))
	for i, c := range r {
		texts[i] = c.Text
	}
	return strings.Join(texts, "; ")
}

// Has reports whether a clause is one of these.
func (r Reading) Has(c Clause) bool {
	return slices.ContainsFunc(r, func(own Clause) bool { return own.Text == c.Text })
}

// IsForeign reports whether a text has more of another language's small words than of English's.
func (r Reading) IsForeign() bool {
	lead := 0
	for _, w := range r.Words() {
		switch {
		case foreignWords.has(w.Lower) || !w.isLatin():
			lead++
		case w.Small:
			lead--
		}
	}
	return lead > 0
}
