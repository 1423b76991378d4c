package gate

import (
	"slices"
	"strings"
)

// An index saves comparing every rule with every other. A rule can cover another
// only if all of its fixed text is found there, so it is filed under the rarest
// three letters of that text.
type index struct {
	rules  []rule
	byGram map[string][]int // "" holds the rules with too little fixed text
}

const gramLength = 3

func newIndex(lists ...[]rule) *index {
	x := &index{rules: slices.Concat(lists...), byGram: map[string][]int{}}
	grams, counts := make([][]string, len(x.rules)), map[string]int{}
	for i, r := range x.rules {
		grams[i] = gramsOf(r.fixedText()...)
		for _, gram := range grams[i] {
			counts[gram]++
		}
	}
	for i := range x.rules {
		rarest := ""
		if len(grams[i]) > 0 {
			rarest = slices.MinFunc(grams[i], func(a, b string) int { return counts[a] - counts[b] })
		}
		x.byGram[rarest] = append(x.byGram[rarest], i)
	}
	return x
}

// first returns the earliest rule that could cover r, and passes the test.
func (x *index) first(r rule, stem string, test func(rule) bool) (rule, bool) {
	best := len(x.rules)
	// A rule for Read also covers edits.
	for _, gram := range append(gramsOf("Read", r.tool, r.pattern, stem), "") {
		for _, i := range x.byGram[gram] {
			if i < best && test(x.rules[i]) {
				best = i
			}
		}
	}
	if best == len(x.rules) {
		return rule{}, false
	}
	return x.rules[best], true
}

// fixedText returns the pieces of r that no wildcard touches.
func (r rule) fixedText() []string {
	text := r.pattern
	switch {
	case text == "":
		text = r.tool
	case r.takesPath():
		text, _, _ = strings.Cut(strings.Join(r.path.segments, "/"), "[")
	}
	return strings.FieldsFunc(text, func(ch rune) bool { return strings.ContainsRune(`*?\/ `, ch) })
}

func gramsOf(texts ...string) []string {
	var grams []string
	for _, text := range texts {
		for i := gramLength; i <= len(text); i++ {
			grams = append(grams, text[i-gramLength:i])
		}
	}
	slices.Sort(grams)
	return slices.Compact(grams)
}
