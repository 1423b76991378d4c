package mockmodel

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/sim"
)

const (
	maxStages = 32
	maxSteps  = 64 // in one stage
)

var changing = lazily(`(?i)(?:^|[_-])(write|save|create|edit|update|delete|remove|move|rename|send|run|exec|bash|shell)`)

// hints add the words that a task means without saying them.
var hints = []struct {
	when  lazyRegexp
	words string
}{
	{lazily(`\d ?[+*/^×] ?\(?\d|\d - \d`), "calculate calculator math arithmetic expression"},
	{lazily(`https?://`), "url web page fetch"},
	{lazily(`\w\.[a-z]{1,4}\b`), "file"},
	{lazily(`\b(show|open|what is in|what's in|summari[sz]e)\b`), "read"},
	{lazily(`\b(write|save|create|put)\b`), "write save create"},
	{lazily(`\b(delete|remove|erase)\b`), "delete remove"},
	{lazily(`\b(run|execute)\b`), "run exec bash shell command"},
}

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
	p, menu := new(plan), e.weighMenu()
	for _, sentence := range split(e.task, stageBreak) {
		if len(p.stages) == maxStages {
			break
		}
		if stage := needsOf(sentence.text, menu); len(stage) > 0 {
			p.stages = append(p.stages, stage)
		} else if words := strings.TrimSpace(sentence.text); words != "" {
			p.unmet = append(p.unmet, words)
		}
	}
	if len(p.stages) == 0 {
		if tool, ok := e.followsUp(); ok {
			p.stages, p.unmet = [][]need{{{words: e.task, tool: tool, fit: candidate{name: tool.Name}}}}, nil
		}
	}
	return p
}

// followsUp finds the tool for a question such as "And in Oslo?": the last one used.
func (e *errand) followsUp() (sim.Entry, bool) {
	opening := strings.ToLower(e.task)
	if len(e.exchanges) == 0 || !strings.HasPrefix(opening, "and ") && !strings.Contains(opening, " about ") {
		return sim.Entry{}, false
	}
	tool, ok := e.entry(e.exchanges[len(e.exchanges)-1].call.Name)
	return tool, ok && !changesThings(tool.Name) && !e.ToolChoice.Forces()
}

// weighMenu scores each tool that may be called against the whole task.
func (e *errand) weighMenu() (menu []need) {
	wanted := meanings(e.task)
	for _, tool := range e.Tools {
		if c := e.ToolChoice; c != nil && (c.Type == "none" || c.Type == "tool" && c.Name != tool.Name) {
			continue
		}
		fit := candidate{name: splitCamelCase(tool.Name)}
		if e.readable(tool) {
			fit.description = tool.Description
		}
		fit.weigh(wanted)
		if len(fit.picked) > 0 {
			menu = append(menu, need{tool: tool, fit: fit})
		}
	}
	return menu
}

func meanings(text string) []string {
	text = strings.ToLower(text)
	all := []string{text}
	for _, hint := range hints {
		if hint.when().MatchString(text) {
			all = append(all, hint.words)
		}
	}
	return keyWords(strings.Join(all, " "))
}

// needsOf gives each clause its tool. One that only goes on with a list, or that
// no tool fits, belongs with its neighbour.
func needsOf(sentence string, menu []need) (needs []need) {
	lead := ""
	for _, clause := range split(sentence, clauseBreak) {
		best, ok := bestFor(clause.text, menu)
		switch n := len(needs); {
		case ok && (n == 0 || !opensWithItem(clause.text)):
			best.words, lead = lead+clause.glue+clause.text, ""
			needs = append(needs, best)
		case n > 0:
			needs[n-1].words += clause.glue + clause.text
		default:
			lead += clause.glue + clause.text
		}
	}
	return needs
}

// bestFor picks by the words of one clause. A tie goes to the tool with more of
// them in its name, and then to the first on the menu.
func bestFor(clause string, menu []need) (best need, ok bool) {
	wanted := meanings(clause)
	for _, n := range menu {
		fit, named := candidate{name: n.tool.Name, description: n.fit.description}, keyWords(n.fit.name)
		for _, w := range wanted {
			switch {
			case slices.Contains(named, w):
				fit.score = fit.score + perWord + 1
				fit.picked = append(fit.picked, w)
			case slices.Contains(n.fit.picked, w):
				fit.score += perWord
				fit.picked = append(fit.picked, w)
			case slices.Contains(n.fit.picked, "not "+w):
				fit.score -= perWord
				fit.picked = append(fit.picked, "not "+w)
			}
		}
		fit.weighOrders()
		if fit.score > best.fit.score && askedFor(n.fit.name, wanted) {
			best, ok = need{tool: n.tool, fit: fit}, true
		}
	}
	return best, ok
}

// changesThings goes by a tool's name. The learner's tools are real, so one that
// does harm must not be called on a chance word, or with a guess.
func changesThings(tool string) bool { return changing().MatchString(splitCamelCase(tool)) }

func askedFor(tool string, wanted []string) bool {
	verb := changing().FindStringSubmatch(tool)
	return verb == nil || slices.Contains(wanted, keyWords(verb[1])[0])
}

// steps fills in the forms of one stage. earlier is what the stage before found.
func (p *plan) steps(stage []need, earlier string) (steps []step) {
	for _, n := range stage {
		evidence := sim.Evidence{
			Where: fmt.Sprintf("%s scores %d, for %s",
				n.tool.Name, n.fit.score, cmp.Or(phrase.List(n.fit.picked, "and"), "being used last")),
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
	before, after := n.words[:list[0][0]], n.words[list[len(list)-1][1]:]
	var each []string
	roomForAll := true
	for _, at := range list[:min(len(list), maxSteps)] {
		one := n.words[at[0]:at[1]]
		each = append(each, before+one+after)
		roomForAll = roomForAll && bytes.Contains(whole, bytes.Trim(jsontext.Raw(strings.Trim(one, quotes)), `"`))
	}
	if roomForAll {
		return []string{n.words}
	}
	return each
}
