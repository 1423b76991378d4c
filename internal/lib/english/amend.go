package english

// Amend puts the new value of a correction, such as "I meant b.txt" or "blue, not red", into an earlier text.
// It changes nothing unless it is clear which value is replaced.
func Amend(text string, correction Reading) (amended string, ok bool) {
	said := correction.With(Order, Statement).Words().Where(func(w Word) bool {
		return !w.Small && !w.Means("meant", "mean", "sorry", "oops", "typo", "correction") && !verbs.has(w.Lower)
	})
	earlier := WordsOf(text)
	news := said.Affirmed().Where(func(w Word) bool { return !earlier.spells(w) })
	if len(news) != 1 {
		return text, false
	}
	olds := earlier.Where(said.Where(func(w Word) bool { return w.Negated }).spells)
	if len(olds) == 0 && (news[0].Kind != Plain || news[0].Name) {
		olds = earlier.Where(func(w Word) bool { return w.Kind == news[0].Kind && w.Name == news[0].Name })
	}
	if len(olds) != 1 {
		return text, false
	}
	value := news[0].Text
	if olds[0].Quoted {
		value = `"` + value + `"`
	}
	return text[:olds[0].Start] + value + text[olds[0].End:], true
}

func (ws Words) spells(other Word) bool {
	_, found := ws.first(func(w Word) bool { return w.Lower == other.Lower })
	return found
}
