package english

import (
	"cmp"
	"slices"
)

// A Meaning is something that a person may intend, given by examples of how they say it.
type Meaning struct {
	Name     string
	Examples []string
}

// A Pool tells meanings apart. It is fitted to all their examples at once, by least
// squares, so a word counts for as much as it sets one meaning off from the rest.
type Pool struct {
	names      []string
	vocabulary vocabulary
	weights    []float32 // a row for each feature, a column for each meaning
}

const (
	passes = 6   // over the examples; more change little
	ridge  = 0.3 // how much a poor fit to one example is put up with
)

type example struct {
	vector
	meaning int
	// owed is how much of the example has gone into each meaning's weights.
	owed []float32
}

// NewPool takes time in step with the number of examples, times the number of meanings.
func NewPool(meanings []Meaning) *Pool {
	p := new(Pool)
	var features [][]feature
	var examples []example
	longest := 0
	for _, m := range meanings {
		p.names = append(p.names, m.Name)
		longest = max(longest, len(m.Examples))
	}
	// The meanings take turns, so that the last is not favoured.
	for turn := range longest {
		for i, m := range meanings {
			if turn < len(m.Examples) {
				features = append(features, featuresOf(read(m.Examples[turn])))
				examples = append(examples, example{meaning: i, owed: make([]float32, len(meanings))})
			}
		}
	}
	p.vocabulary = newVocabulary(features)
	p.weights = make([]float32, len(p.vocabulary.rarity)*len(meanings))
	for i := range examples {
		examples[i].vector = p.vocabulary.vectorOf(features[i])
	}
	steps := make([]float32, len(meanings))
	for range passes {
		for _, e := range examples {
			p.fit(e, steps)
		}
	}
	return p
}

// fit moves the weights so that one example scores as nearly as it may 1 for its meaning and 0 for the rest.
// Each product is rounded by itself, or some processors would fuse it with the sum and get another result.
func (p *Pool) fit(e example, steps []float32) {
	p.score(e.vector, steps)
	for m, score := range steps {
		if m == e.meaning {
			score--
		}
		steps[m] = -(score + float32(ridge*e.owed[m])) / (1 + ridge)
		e.owed[m] += steps[m]
	}
	for _, x := range e.vector {
		row := p.row(x.feature)
		for m, step := range steps[:len(row)] {
			row[m] += float32(step * x.value)
		}
	}
}

func (p *Pool) row(feature int) []float32 { return p.weights[feature*len(p.names):][:len(p.names)] }

func (p *Pool) score(v vector, scores []float32) {
	clear(scores)
	for _, x := range v {
		for m, weight := range p.row(x.feature)[:len(scores)] {
			scores[m] += float32(weight * x.value)
		}
	}
}

// A Guess is a meaning, and how well a sentence fits it: near 1 for an example, near 0 for no likeness.
type Guess struct {
	Name  string
	Score float32
}

// Guess scores every meaning, and lists the best first.
func (p *Pool) Guess(r Reading) []Guess {
	scores := make([]float32, len(p.names))
	p.score(p.vocabulary.vectorOf(featuresOf(r)), scores)
	guesses := make([]Guess, len(scores))
	for m, score := range scores {
		guesses[m] = Guess{p.names[m], score}
	}
	slices.SortStableFunc(guesses, func(a, b Guess) int { return cmp.Compare(b.Score, a.Score) })
	return guesses
}
