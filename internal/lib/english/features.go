package english

import (
	"math"
	"slices"
)

// What each sort of feature counts for, beside a word's stem.
const (
	smallWeight = 0.8
	nameWeight  = 0.3
	senseWeight = 0.7
	moodWeight  = 1.2
	pairWeight  = 0.75
	runWeight   = 0.9 // for all the letter runs of a word together
	// A word that no example has is the best sign that a sentence is about something else.
	strangeWeight = 2
	runLength     = 4
)

// A feature is something about a sentence that another may share.
type feature struct {
	name   string
	weight float64
}

// asked is the part of a reading that says what is wanted: all but its bans, unless it has nothing else.
func (r Reading) asked() Reading {
	if others := r.With(Order, Question, Statement); len(others) > 0 {
		return others
	}
	return r
}

// featuresOf lists a sentence's words, their senses, their pairs and their runs of letters.
// The runs let a misspelt word count for most of itself.
func featuresOf(r Reading) (all []feature) {
	for _, c := range r.asked() {
		mark := ""
		if c.Mood == Ban {
			mark = "¬"
		}
		all = append(all, feature{mark + "<" + c.bent() + ">", moodWeight})
		last := "^"
		for _, w := range c.Words {
			name := w.Stem
			if w.Kind != Plain || w.Name && !w.Known() {
				name = "<" + string(w.Kind) + w.Unit + ">"
			}
			all = append(all, feature{mark + last + " " + name, pairWeight})
			last = name
			switch {
			case w.Small:
				all = append(all, feature{mark + name, smallWeight})
			case w.Name && !w.Known():
				all = appendWord(all, mark, w, nameWeight)
			case w.Kind == Plain:
				all = appendWord(all, mark, w, 1)
			default:
				all = append(all, feature{mark + name, 1})
			}
			parts := w.Parts.Content()
			for _, part := range parts {
				all = appendWord(all, mark, part, 1/math.Sqrt(float64(len(parts)+1)))
			}
		}
	}
	return all
}

// bent is whether a clause wants words, wants work, or only states.
func (c Clause) bent() string {
	switch {
	case c.OnlyLooks():
		return "looks"
	case c.Asks():
		return "works"
	}
	return "states"
}

func appendWord(all []feature, mark string, w Word, weight float64) []feature {
	all = append(all, feature{mark + w.Stem, weight})
	for _, sense := range w.senses {
		all = append(all, feature{mark + "=" + sense, weight * senseWeight})
	}
	for _, class := range []string{"hue", "weekday"} {
		if w.Means(class) {
			all = append(all, feature{mark + "<" + class + ">", weight})
		}
	}
	if len(w.Lower) > maxWord {
		return all
	}
	padded := "_" + w.Lower + "_"
	runs := len(padded) - runLength + 1
	for i := range runs {
		all = append(all, feature{mark + "#" + padded[i:i+runLength], weight * runWeight / math.Sqrt(float64(runs))})
	}
	return all
}

// A vector has a value for each feature that the examples have, and a length of 1 with those that they lack.
type vector []entry

type entry struct {
	feature int
	value   float32
}

// A vocabulary numbers the features of some examples, and knows how rare each is.
type vocabulary struct {
	number map[string]int
	rarity []float64
	unseen float64 // the rarity of any other
}

func newVocabulary(examples [][]feature) vocabulary {
	v := vocabulary{number: map[string]int{}}
	var counts, lastSeen []int
	for i, features := range examples {
		for _, f := range features {
			n, known := v.number[f.name]
			if !known {
				n = len(counts)
				v.number[f.name] = n
				counts, lastSeen = append(counts, 0), append(lastSeen, -1)
			}
			if lastSeen[n] != i {
				counts[n]++
				lastSeen[n] = i
			}
		}
	}
	// A square root is exact on every processor. A logarithm is not.
	rarity := func(count int) float64 { return 1 / math.Sqrt(math.Sqrt(float64(count+2))) }
	for _, count := range counts {
		v.rarity = append(v.rarity, rarity(count))
	}
	v.unseen = rarity(0)
	return v
}

func (v vocabulary) vectorOf(features []feature) (x vector) {
	length := 0.0
	for _, f := range features {
		if n, known := v.number[f.name]; known {
			x = append(x, entry{n, float32(f.weight * v.rarity[n])})
			continue
		}
		value := f.weight * v.unseen
		if f.weight == 1 {
			value *= strangeWeight
		}
		length += float64(value * value)
	}
	// A feature counts once, however often it comes.
	slices.SortStableFunc(x, func(a, b entry) int { return a.feature - b.feature })
	x = slices.CompactFunc(x, func(a, b entry) bool { return a.feature == b.feature })
	for _, e := range x {
		length += float64(e.value * e.value)
	}
	for i := range x {
		x[i].value /= float32(math.Sqrt(length))
	}
	return x
}
