package english

// A Lexicon is a set of words, in which one is found by any that means the same.
type Lexicon map[string]bool

// Add puts a word in.
func (l Lexicon) Add(w Word) {
	l[w.key()] = true
	for _, sense := range w.senses {
		l["="+sense] = true
	}
}

// Has reports whether the word, or one that means the same, is there.
func (l Lexicon) Has(w Word) bool {
	for _, sense := range w.senses {
		if l["="+sense] {
			return true
		}
	}
	return l[w.key()]
}

// HasStem reports whether the word itself is there.
func (l Lexicon) HasStem(w Word) bool { return l[w.key()] }

func (w Word) key() string {
	if w.Value != "" {
		return w.Value
	}
	return w.Stem
}
