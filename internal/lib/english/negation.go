package english

// markNegation gives each "not" its scope.
func (c *Clause) markNegation() {
	words := c.Words
	for i := range words {
		words[i].Negated = c.Mood == Ban && !c.Stops() && i >= c.opening
	}
	for i := c.opening; i < len(words); i++ {
		if n := c.exceptionAt(i); n > 0 {
			for j := i + n; j < len(words) && !endsException(words, j); j++ {
				words[j].Excepted, words[j].Negated = true, c.Mood != Ban
				i = j
			}
		} else if n := negatorAt(words[i:]); n > 0 && c.Mood != Ban {
			negate(words[i+n:])
		} else if isFormer(words, i) {
			words[i].Negated = true
		}
	}
}

// exceptionAt counts the words that bring in an exception.
func (c *Clause) exceptionAt(i int) int {
	w, last, next := c.Words[i], c.Words.at(i-1), c.Words.at(i+1)
	switch {
	case w.is("but") && c.Words[:i].Mean("all", "every", "everything", "anything", "nothing") && !next.is("not", "only"):
		return 1
	case w.is("not") && c.Mood == Order && (w.Pause == Comma || last.is("and")) && next.is("the", "my", "our"):
		return 1
	case w.is("but") && isVerb(c.Words[min(i+2, len(c.Words)):]):
		return 0
	}
	return exceptWords.opens(c.Words[i:])
}

// endsException lets a list go on past its commas.
func endsException(words Words, i int) bool {
	w := words[i]
	return w.Pause > Comma || w.Pause == Comma && w.Small && !determiners.has(w.Lower) && !w.is("and", "or")
}

func negatorAt(words Words) int {
	if words.at(1).is("only", "just", "later", "more") {
		return 0 // "not only", "no later than"
	}
	return negators.opens(words)
}

// negate runs to the next mark or turn. A number is all that it covers in "not 20% within 21 days".
func negate(words Words) {
	for i, w := range words {
		inList := w.Pause == Comma && i > 0 && !w.Small && w.Kind != Number && words[i:].Mean("or", "nor")
		if w.Pause != NoPause && !inList || i > 0 && w.is("but", "just", "only", "if", "when", "so", "because", "and") {
			return
		}
		words[i].Negated = true
		if w.Kind == Number {
			return
		}
	}
}

// isFormer finds a figure that is over: "from 10% to 30%", "it used to be 20%".
func isFormer(words Words, i int) bool {
	if words[i].Kind != Number {
		return false
	}
	lead := words[max(i-3, 0):i]
	return words.at(i-1).is("from") || formerWords.index(lead) >= 0 && !lead.Mean("to", "now") ||
		words.at(i-1).is("be") && lead.Mean("used")
}
