package english

import "slices"

// What a word of a need earns a description.
const (
	samePoints = 10
	nearPoints = 4
	// An order to use it first, or an example, settles only a tie.
	orderPoints = 1
)

var (
	turnsAway  = listOf("not for, not when, not to, instead, only after")
	comesFirst = listOf(`use this first, use it first, call this first, try this first, use this tool first,
		use this before, start here`)
	showsHow = listOf("example, e g, such as")
)

// A Description is what something says that it is for.
type Description struct {
	invites, repels Words
	// Heap is set if part of it is only keywords, which count for nothing.
	Heap   bool
	orders int
}

// Describe reads a name and the text that goes with it.
func Describe(name, text string) Description {
	d := Description{invites: WordsOf(SplitCamelCase(name)).Content()}
	clauses, repelled := Read(text), false
	for i, c := range clauses {
		endsAList := !c.Follows && c.Mood == Statement && !hasVerb(c.Words)
		repelled = repelled && endsAList || c.refuses() || clauses[i:min(i+2, len(clauses))].pointsAway(name)
		switch {
		case c.Heap:
			d.Heap = true
			continue
		case repelled:
			d.repels = append(d.repels, c.Words.Content()...)
			continue
		}
		for _, w := range c.Words.Content() {
			if w.Negated {
				d.repels = append(d.repels, w)
			} else {
				d.invites = append(d.invites, w)
			}
		}
		if comesFirst.index(c.Words) >= 0 || showsHow.index(c.Words) >= 0 {
			d.orders = orderPoints
		}
	}
	return d
}

func (r Reading) pointsAway(name string) bool {
	words := r[0].Words
	if len(r) > 1 && !r[1].Follows {
		words = r.Words()
	}
	at := slices.IndexFunc(words, func(w Word) bool { return w.is("use", "see", "try") })
	other := words.at(at + 1)
	return at >= 0 && other.Kind == Code && other.Text != name && words[0].is("for")
}

func (c Clause) refuses() bool {
	return c.Mood == Ban && c.Words.Mean("not", "never") || turnsAway.index(c.Words) >= 0 && !c.Words.Mean("of")
}

// A Fit is how well a description meets a need.
type Fit struct {
	Score int
	// For and Against are the description's own words that counted.
	For, Against []string
	// Shared counts the need's words that the description has, or has another word for.
	// Related counts those for which it has only a word on the same topic.
	Shared, Related int
}

// Fit scores each thing that a need names, once. More that is true of the need never lowers the score.
func (d Description) Fit(need Words) (f Fit) {
	var counted, others Words
	for _, w := range need.Content() {
		if counted.Has(w) || w.Kind == Number {
			continue
		}
		counted = append(counted, w)
		if own, ok := d.invites.first(w.Same); ok {
			f.Shared++
			f.add(samePoints, own)
		} else if own, ok := d.repels.first(w.Same); ok {
			f.add(-samePoints, own)
		} else {
			others = append(others, w)
		}
	}
	// A word of the description that has counted once does not count again for its topic.
	for _, w := range others {
		if own, ok := d.invites.first(func(own Word) bool { return w.Near(own) && !counted.Has(own) }); ok {
			f.Related++
			f.add(nearPoints, own)
		}
	}
	if f.Score > 0 {
		f.Score += d.orders
	}
	return f
}

func (f *Fit) add(points int, w Word) {
	f.Score += points
	list := &f.For
	if points < 0 {
		list = &f.Against
	}
	if !slices.Contains(*list, w.Lower) {
		*list = append(*list, w.Lower)
	}
}

func (ws Words) first(fits func(Word) bool) (Word, bool) {
	i := slices.IndexFunc(ws, fits)
	return ws.at(i), i >= 0
}
