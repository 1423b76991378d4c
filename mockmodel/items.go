package mockmodel

import "github.com/nohands/nohands/internal/lib/english"

const quotes = "\"“”`'"

// An item is where a task has something that it can list: a value, or a proper name.
type item struct{ start, end int }

func isItem(w english.Word) bool { return w.Kind != english.Plain || w.Name }

func opensWithItem(words english.Words) bool {
	for _, w := range words {
		if !w.Means("and") {
			return isItem(w)
		}
	}
	return false
}

// firstList finds each item of "a, b and c".
func firstList(text string) (list []item) {
	joined, apart := false, false // by "and" or a comma; by any other word
	for _, w := range english.WordsOf(text) {
		joined = joined || w.Pause == english.Comma || w.Means("and", "or")
		n := len(list)
		switch {
		case !isItem(w):
			apart = apart || !joined || !w.Means("and", "or", "in", "for", "of")
			continue
		case n > 0 && !joined && !apart && w.Name:
			list[n-1].end = w.End // the rest of a name
		case n > 0 && joined && !apart:
			list = append(list, item{w.Start, w.End})
		case n > 1:
			return list
		default:
			list = []item{{w.Start, w.End}}
		}
		joined, apart = false, false
	}
	return list
}
