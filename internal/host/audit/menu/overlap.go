package menu

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"
)

const (
	leastOverlap = 70   // percent of the words in either description
	maxCompared  = 5000 // tools, since at worst each is compared with every other
)

var fillers = strings.Fields("a an and are as at be by for from in is it its of on or that the this to tool use " +
	"with you your")

// overlaps flags each tool that the model could mistake for an earlier one.
func overlaps(menu []labelled) []flag {
	menu = menu[:min(len(menu), maxCompared)]
	words := rankedWords(menu)
	byWord, byName := map[int][]int{}, map[string][]int{}
	comparedWith := make([]int, len(menu)) // the latest tool that each was compared with
	var flags []flag
	for i, t := range menu {
		best, twin := leastOverlap-1, -1
		for _, word := range rarest(words[i]) {
			for _, j := range byWord[word] {
				if comparedWith[j] == i || best == 100 || !t.server.meets(menu[j].server) {
					continue
				}
				comparedWith[j] = i
				if share := shared(words[i], words[j]); share > best {
					best, twin = share, j
				}
			}
			byWord[word] = append(byWord[word], i)
		}
		reason := fmt.Sprintf("share %d%% of the words that describe them", best)
		k := slices.IndexFunc(byName[t.Name], func(j int) bool { return t.server.meets(menu[j].server) })
		if twin < 0 && k >= 0 {
			twin, reason = byName[t.Name][k], "have the same name"
		}
		byName[t.Name] = append(byName[t.Name], i)
		if twin >= 0 {
			flags = append(flags, flag{"overlap", []string{menu[twin].label(), t.label()}, reason})
		}
	}
	return flags
}

// rankedWords gives each description as numbers, one for each word, rarest first.
func rankedWords(menu []labelled) [][]int {
	words, counts := make([][]string, len(menu)), map[string]int{}
	for i, t := range menu {
		words[i] = wordsOf(t.Description)
		for _, word := range words[i] {
			counts[word]++
		}
	}
	rank := map[string]int{}
	rarestFirst := func(a, b string) int { return cmp.Or(counts[a]-counts[b], cmp.Compare(a, b)) }
	for i, word := range slices.SortedFunc(maps.Keys(counts), rarestFirst) {
		rank[word] = i
	}
	ranked := make([][]int, len(menu))
	for i := range menu {
		for _, word := range words[i] {
			ranked[i] = append(ranked[i], rank[word])
		}
		slices.Sort(ranked[i])
	}
	return ranked
}

// rarest returns just enough words that two overlapping descriptions must have
// one of them in common. No other pair need be compared.
func rarest(words []int) []int {
	return words[:min(len(words), len(words)*(100-leastOverlap)/100+1)]
}

// wordsOf returns the distinct words that carry meaning, sorted.
func wordsOf(description string) []string {
	var words []string
	isBreak := func(r rune) bool { return !unicode.In(r, unicode.L, unicode.N) }
	for word := range strings.FieldsFuncSeq(strings.ToLower(description), isBreak) {
		if !slices.Contains(fillers, word) {
			words = append(words, strings.TrimSuffix(word, "s"))
		}
	}
	slices.Sort(words)
	return slices.Compact(words)
}

// shared is the percentage of the words in either sorted list that are in both.
func shared(a, b []int) int {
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
