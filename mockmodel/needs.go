package mockmodel

import (
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/lib/english"
	"github.com/nohands/nohands/sim"
)

const maxStages = 32

// A plan is a task cut up. The needs of one stage do not depend on each other.
type plan struct {
	stages [][]need
	unmet  []string // sentences that no tool fits
	// questions fit none either, but a result may answer them.
	questions []string
	isCut     bool
	request   sim.Request

	// These say why the work ended early, if it did.
	halted  bool
	lacking string
}

// A need is some words of the task, and the tool for them.
type need struct {
	words string
	tool  *describedTool
	look  look
	// The tool is chosen by its fit, or because of something else.
	fit     english.Fit
	because string
}

func (e *errand) plan() *plan {
	p, menu := &plan{request: e.whole, isCut: e.isCut}, e.describeMenu()
	for _, stage := range stagesOf(english.Read(e.task)) {
		if len(p.stages) >= maxStages {
			break
		}
		needs, unmet := e.needsOf(stage, menu)
		switch {
		case len(needs) > 0:
			p.add(needs, menu)
			p.unmet = append(p.unmet, unmet...)
		case !slices.ContainsFunc(stage, func(c english.Clause) bool { return !asksToBeTold(c) }):
			p.questions = append(p.questions, stage.Text())
		default:
			p.unmet = append(p.unmet, stage.Text())
		}
	}
	if len(p.stages) == 0 {
		if tool := e.followsUp(menu); tool != nil {
			p.stages, p.unmet, p.questions = [][]need{{{words: e.task, tool: tool, because: "was used last"}}}, nil, nil
		}
	}
	return p
}

// add makes some needs a stage. One to read "the README" or "one of them" waits for a listing.
func (p *plan) add(needs []need, menu *menu) {
	at := slices.IndexFunc(needs, need.picksFile)
	switch {
	case at > 0:
		p.stages = append(p.stages, needs[:at])
		needs = needs[at:]
	case at == 0 && len(p.stages) == 0:
		if list, ok := menu.forLook(listing); ok {
			list.words = "List the files"
			p.stages = append(p.stages, []need{list})
		}
	}
	p.stages = append(p.stages, needs)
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
func (e *errand) followsUp(menu *menu) *describedTool {
	words := english.WordsOf(e.task)
	if len(e.exchanges) == 0 || len(words) == 0 || !words[0].Means("and") && !words.Mean("about", "meant", "instead") {
		return nil
	}
	last := e.exchanges[len(e.exchanges)-1].call.Name
	at := slices.IndexFunc(menu.tools, func(t *describedTool) bool { return t.Name == last })
	if at < 0 || menu.tools[at].nature.verbs != nil || menu.tools[at].shell != nil || e.ToolChoice.Forces() {
		return nil
	}
	return menu.tools[at]
}

// needsOf gives each phrase its tool. One that only goes on with a list, or that
// no tool fits, belongs with its neighbour, unless it orders a change of its own.
func (e *errand) needsOf(stage english.Reading, menu *menu) (needs []need, unmet []string) {
	start, isOpen := stage[0].Words[0].Start, true // while isOpen, a phrase can join the last need
	for _, c := range stage {
		for _, words := range c.Phrases() {
			from, to := words[0].Start, words[len(words)-1].End
			if len(needs) == 0 || !opensWithItem(words) && !needs[len(needs)-1].tool.hasField(words) {
				switch best, ok := menu.choose(words, e.task[from:to], c); {
				case ok:
					if len(needs)+len(unmet) > 0 {
						start = from
					}
					needs, isOpen = append(needs, best), true
				case ordersAChange(words.Affirmed()):
					unmet, isOpen = append(unmet, strings.TrimPrefix(e.task[from:to], "and ")), false
				}
			}
			if n := len(needs); n > 0 && isOpen {
				needs[n-1].words = e.task[start:to] + closingBrackets(e.task[to:])
			}
		}
	}
	return needs, unmet
}

// closingBrackets are no part of a word, but a sum needs them.
func closingBrackets(rest string) string { return rest[:len(rest)-len(strings.TrimLeft(rest, ")"))] }
