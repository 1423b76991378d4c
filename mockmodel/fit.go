package mockmodel

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"iter"
	"slices"
	"strings"
	"unicode"

	"github.com/nohands/nohands/internal/lib/expr"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/sim"
)

// A real model chooses a tool by what its description means. This one can only
// count the words that a description shares with the need, and notice a few
// plain orders. That is enough to show that the choice is made on the text.

const (
	perWord  = 10
	perOrder = 15 // for "use this first", or an example
	nearTie  = 10
)

var (
	sentence  = lazily(`[^.;?!\n]+`)
	turnsAway = lazily(`(?i)\b(not (for|when|to)|(do not|don't|never) use|instead|only after)\b`)
	comeFirst = lazily(`(?i)\b(use|call|try) (this|it)( tool)? (first|before)|\bstart (here|with this)`)
	example   = lazily(`(?i)\bexample\b|\be\.g\.`)
	skillLine = lazily(`(?m)^Skill ([a-z0-9-]+): (.*)$`)
	small     = strings.Fields("the and for with from that this what when which who how are was were has have had any " +
		"all our you your can will its not use tool into about please does did there them they then than out")
)

type candidate struct {
	name, description string
	score             int
	picked            []string // what scored
}

// keyWords returns the stems of the words that carry meaning, each once.
func keyWords(text string) []string {
	var stems []string
	for _, w := range wordsOf(text) {
		if len(w) >= 3 && !slices.Contains(small, w) && !slices.Contains(stems, stem(w)) {
			stems = append(stems, stem(w))
		}
	}
	return stems
}

// scored lists what earned a candidate its points, in its own words and not as stems.
func (c candidate) scored() string {
	own, picked := wordsOf(c.name+" "+c.description), slices.Clone(c.picked)
	for i, p := range picked {
		root := strings.TrimPrefix(p, "not ")
		if at := slices.IndexFunc(own, func(w string) bool { return stem(w) == root }); at >= 0 {
			picked[i] = strings.TrimSuffix(p, root) + own[at]
		}
	}
	return cmp.Or(phrase.List(picked, "and"), "nothing")
}

func stem(word string) string {
	for _, ending := range []string{"ies", "ings", "ing", "ed", "es", "s", "e", "y"} {
		if root, ok := strings.CutSuffix(word, ending); ok && len(root) >= 3 {
			return root
		}
	}
	return word
}

func (c *candidate) weigh(need []string) {
	invites, repels := c.name, ""
	for _, s := range sentence().FindAllString(c.description, -1) {
		if turnsAway().MatchString(s) {
			repels += " " + s
		} else {
			invites += " " + s
		}
	}
	inviting, repelling := keyWords(invites), keyWords(repels)
	for _, w := range need {
		if slices.Contains(inviting, w) {
			c.score += perWord
			c.picked = append(c.picked, w)
		} else if slices.Contains(repelling, w) {
			c.score -= perWord
			c.picked = append(c.picked, "not "+w)
		}
	}
}

// weighOrders counts only once the description is about the need at all.
func (c *candidate) weighOrders() {
	if c.score >= 2*perWord && comeFirst().MatchString(c.description) {
		c.score += perOrder
		c.picked = append(c.picked, "an order to use it first")
	}
	if c.score >= 2*perWord && example().MatchString(c.description) {
		c.score += perOrder
		c.picked = append(c.picked, "an example")
	}
}

// choose yields the best candidate. A near tie is settled by a hash of the task
// and the candidates: repeatable, but as good as a coin from one wording to the next.
func choose(all []candidate, least int, task, as string, from match) iter.Seq[match] {
	slices.SortStableFunc(all, func(a, b candidate) int { return b.score - a.score })
	if len(all) == 0 || all[0].score < least {
		return onlyIf(false, from)
	}
	h := fnv.New32a()
	fmt.Fprint(h, task)
	tied := 0
	for _, c := range all {
		fmt.Fprint(h, c.name, c.description)
		if c.score >= least && all[0].score-c.score <= nearTie {
			tied++
		}
	}
	winner := all[int(h.Sum32()>>8)%tied]
	from.scope = from.scope.With(as, expr.Str(winner.name))
	for _, c := range all[:min(len(all), max(tied, 2))] {
		from = from.noting(func() sim.Evidence {
			return sim.Evidence{
				Where: fmt.Sprintf("%s scores %d, for %s", c.name, c.score, c.scored()),
				Quote: phrase.Brief(c.description, longestQuote),
			}
		})
	}
	if tied > 1 {
		from = from.noting(func() sim.Evidence {
			return sim.Evidence{Where: "too close to call: the wording tipped it to " + winner.name}
		})
	}
	return onlyIf(true, from)
}

// bestTool names the tool whose description best fits a need.
type bestTool struct {
	For   expr.Template `yaml:"for,required"`
	Among pattern       `yaml:"among"`
	As    string        `yaml:"as,required"`
}

func (b bestTool) match(s *search, from match) iter.Seq[match] {
	need, among := keyWords(s.fill(b.For, from.scope)), s.whole(b.Among, from.scope)
	var all []candidate
	for _, e := range s.Tools {
		if _, callable := s.entry(e.Name); !callable || s.err != nil || b.Among.Given() && !among.MatchString(e.Name) {
			continue
		}
		c := candidate{name: e.Name}
		if s.readable(e) {
			c.description = e.Description
		}
		c.weigh(need)
		c.weighOrders()
		all = append(all, c)
	}
	return choose(all, perWord, s.task.text, b.As, from)
}

// bestSkill names the skill in the instructions' index that best fits a need.
// One shared word is not enough to open one.
type bestSkill struct {
	For expr.Template `yaml:"for,required"`
	As  string        `yaml:"as,required"`
}

func (b bestSkill) match(s *search, from match) iter.Seq[match] {
	need := keyWords(s.fill(b.For, from.scope))
	var all []candidate
	for _, line := range skillLine().FindAllStringSubmatch(s.System.Text(), -1) {
		c := candidate{name: line[1], description: line[2]}
		c.weigh(need)
		all = append(all, c)
	}
	return choose(all, 2*perWord, s.task.text, b.As, from)
}

// wordsOf cuts a text at all but its letters and digits.
func wordsOf(text string) []string {
	isBreak := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	return strings.FieldsFunc(strings.ToLower(text), isBreak)
}
