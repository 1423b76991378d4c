package menu

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

const (
	leastOverlap = 70   // percent of the words in either description
	mostCompared = 2000 // tools, since each is compared with every other
)

var fillers = strings.Fields("a an and are as at be by for from in is it its of on or that the this to tool use with you your")

// overlaps flags each tool that the model could mistake for an earlier one.
func overlaps(menu []labelled) []flag {
	menu = menu[:min(len(menu), mostCompared)]
	words := make([][]string, len(menu))
	var flags []flag
	for i, t := range menu {
		words[i] = wordsOf(t.Description)
		best, twin := leastOverlap-1, -1
		for j := range i {
			if share := shared(words[i], words[j]); share > best {
				best, twin = share, j
			}
		}
		reason := fmt.Sprintf("share %d%% of the words that describe them", best)
		if twin < 0 {
			twin, reason = slices.IndexFunc(menu[:i], func(u labelled) bool { return u.Name == t.Name }), "have the same name"
		}
		if twin >= 0 {
			flags = append(flags, flag{"overlap", []string{menu[twin].label, t.label}, reason})
		}
	}
	return flags
}

// wordsOf returns the distinct words that carry meaning, sorted.
func wordsOf(description string) []string {
	var words []string
	for word := range strings.FieldsFuncSeq(strings.ToLower(description), func(r rune) bool { return !unicode.In(r, unicode.L, unicode.N) }) {
		if !slices.Contains(fillers, word) {
			words = append(words, strings.TrimSuffix(word, "s"))
		}
	}
	slices.Sort(words)
	return slices.Compact(words)
}

// shared is the percentage of the words in either sorted list that are in both.
func shared(a, b []string) int {
	both := 0
	for i, j := 0, 0; i < len(a) && j < len(b); {
		switch {
		case a[i] < b[j]:
			i++
		case a[i] > b[j]:
			j++
		default:
			both, i, j = both+1, i+1, j+1
		}
	}
	return 100 * both / max(len(a)+len(b)-both, 1)
}
