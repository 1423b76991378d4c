package mockmodel

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/lib/english"
	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/sim"
)

const (
	maxStages = 32
	maxSteps  = 64 // in one stage
)

var arithmetic = lazily(`\d ?[+*/^×] ?\(?\d|\d - \d`)

// A plan is a task cut up. The needs of one stage do not depend on each other.
type plan struct {
	stages [][]need
	unmet  []string // sentences that no tool fits

	// These say why the work ended early, if it did.
	halted  bool
	lacking string
}

// A need is some words of the task, and the tool for them.
type need struct {
	words string
	tool  sim.Entry
	fit   candidate
}

// A step is one call that a need comes to.
type step struct {
	call     sim.Block
	evidence sim.Evidence
	again    bool
}

func (e *errand) plan() *plan {
	p, menu := new(plan), e.describeMenu()
	for _, stage := range stagesOf(english.Read(e.task)) {
		if len(p.stages) == maxStages {
			break
		}
		if needs := e.needsOf(stage, menu); len(needs) > 0 {
			p.stages = append(p.stages, needs)
		} else {
			p.unmet = append(p.unmet, stage.Text())
		}
	}
	if len(p.stages) == 0 {
		if tool, ok := e.followsUp(); ok {
			p.stages, p.unmet = [][]need{{{words: e.task, tool: tool, fit: candidate{name: tool.Name}}}}, nil
		}
	}
	return p
}

// stagesOf starts a stage at each clause that waits for those before it. A ban is no need.
func stagesOf(r english.Reading) (stages []english.Reading) {
	opens := true
	for _, c := range r {
		opens = opens || c.Follows
		switch {
		case c.Mood == english.Ban && !c.Stops() || c.Mood == english.Aside:
			continue
		case opens:
			stages = append(stages, nil)
		}
		stages[len(stages)-1] = append(stages[len(stages)-1], c)
		opens = false
	}
	return stages
}

// followsUp finds the tool for a question such as "And in Oslo?": the last one used.
func (e *errand) followsUp() (sim.Entry, bool) {
	words := english.WordsOf(e.task)
	if len(e.exchanges) == 0 || len(words) == 0 || !words[0].Means("and") && !words.Mean("about", "meant", "instead") {
		return sim.Entry{}, false
	}
	tool, ok := e.entry(e.exchanges[len(e.exchanges)-1].call.Name)
	return tool, ok && !changesThings(tool.Name) && !e.ToolChoice.Forces()
}

// A describedTool has its description read once, for all the clauses of a task.
type describedTool struct {
	sim.Entry
	whole, name english.Description
}

func (e *errand) describeMenu() (menu []describedTool) {
	for _, tool := range e.Tools {
		if c := e.ToolChoice; c != nil && (c.Type == "none" || c.Type == "tool" && c.Name != tool.Name) {
			continue
		}
		text := ""
		if e.readable(tool) {
			text = bothEnds(tool.Description, longestTask)
		}
		menu = append(menu, describedTool{tool, english.Describe(tool.Name, text), english.Describe(tool.Name, "")})
	}
	return menu
}

// withHints adds the words that some others mean without saying them.
func withHints(words english.Words, text string) english.Words {
	var hints []string
	if arithmetic().MatchString(text) {
		hints = append(hints, "calculate")
	}
	if len(words.Of(english.URL)) > 0 {
		hints = append(hints, "url", "fetch")
	}
	if len(words.Of(english.Path)) > 0 {
		hints = append(hints, "file")
	}
	if words.Mean("show", "summarise") || words.Mean("what") && len(words.Of(english.Path)) > 0 {
		hints = append(hints, "read")
	}
	if words.Mean("put") {
		hints = append(hints, "write")
	}
	if words.Mean("run") {
		hints = append(hints, "command")
	}
	return slices.Concat(words.Affirmed(), english.WordsOf(strings.Join(hints, ", ")))
}

// needsOf gives each phrase its tool. One that only goes on with a list, or that
// no tool fits, belongs with its neighbour.
func (e *errand) needsOf(stage english.Reading, menu []describedTool) (needs []need) {
	var spans []english.Words
	for _, c := range stage {
		spans = append(spans, c.Phrases()...)
	}
	start := spans[0][0].Start
	for _, words := range spans {
		from, to := words[0].Start, words[len(words)-1].End
		best, ok := bestFor(withHints(words, e.task[from:to]), menu)
		switch n := len(needs); {
		case ok && n > 0 && !opensWithItem(words):
			start = from
			fallthrough
		case ok && n == 0:
			needs = append(needs, best)
		}
		if n := len(needs); n > 0 {
			needs[n-1].words = e.task[start:to] + closingBrackets(e.task[to:])
		}
	}
	return needs
}

// closingBrackets are no part of a word, but a sum needs them.
func closingBrackets(rest string) string { return rest[:len(rest)-len(strings.TrimLeft(rest, ")"))] }

// bestFor picks by the words of one phrase. A tie goes to the tool with more of
// them in its name, and then to the first on the menu.
func bestFor(wanted english.Words, menu []describedTool) (best need, ok bool) {
	bestInName := 0
	for _, tool := range menu {
		fit := tool.whole.Fit(wanted)
		if fit.Shared == 0 || fit.Score < max(best.fit.Score, 1) || !askedFor(tool.Name, wanted) {
			continue
		}
		if inName := tool.name.Fit(wanted).Shared; fit.Score > best.fit.Score || inName > bestInName {
			best, ok, bestInName = need{tool: tool.Entry, fit: candidate{name: tool.Name, Fit: fit}}, true, inName
		}
	}
	return best, ok
}

// askedFor reports whether the words have the verb of a tool that changes things, outside any quotation.
func askedFor(tool string, wanted english.Words) bool {
	verb := changingTool().FindStringSubmatch(english.SplitCamelCase(tool))
	return verb == nil || wanted.Of(english.Plain).Has(english.WordsOf(verb[1])[0])
}

// steps fills in the forms of one stage. earlier is what the stage before found.
func (p *plan) steps(stage []need, earlier string) (steps []step) {
	for _, n := range stage {
		evidence := sim.Evidence{
			Where: fmt.Sprintf("%s scores %d, for %s",
				n.tool.Name, n.fit.Score, cmp.Or(phrase.List(n.fit.For, "and"), "being used last")),
			Quote: phrase.Brief(n.tool.Description, longestQuote),
		}
		for _, words := range n.spread() {
			f := newFiller(n.tool.InputSchema, words)
			f.earlier, f.careful = earlier, changesThings(n.tool.Name)
			call := sim.Block{Type: sim.ToolUse, Name: n.tool.Name, Input: f.arguments()}
			repeats := slices.ContainsFunc(steps, func(s step) bool {
				return s.call.Name == call.Name && bytes.Equal(s.call.Input, call.Input)
			})
			if f.careful && f.guessed != "" {
				p.lacking = fmt.Sprintf("I did not call %s: the task does not give its %s. Add that, in quotes.",
					call.Name, f.guessed)
			} else if !repeats && len(steps) < maxSteps {
				steps = append(steps, step{call: call, evidence: evidence})
			}
		}
	}
	return steps
}

// spread words a need once for each item that it lists, unless one call has
// room for them all: "add 2 and 3" is one call, "read a.txt and b.txt" two.
func (n need) spread() []string {
	list := firstList(n.words)
	if len(list) < 2 {
		return []string{n.words}
	}
	whole := argumentsFor(n.tool.InputSchema, n.words)
	before, after := n.words[:list[0].start], n.words[list[len(list)-1].end:]
	var each []string
	roomForAll := true
	for _, at := range list[:min(len(list), maxSteps)] {
		one := n.words[at.start:at.end]
		each = append(each, before+one+after)
		value := cmp.Or(english.WordsOf(one)[0].Value, strings.Trim(one, quotes))
		roomForAll = roomForAll && bytes.Contains(whole, bytes.Trim(jsontext.Raw(value), `"`))
	}
	if roomForAll {
		return []string{n.words}
	}
	return each
}
