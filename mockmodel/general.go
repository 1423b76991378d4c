package mockmodel

import (
	"fmt"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/lib/english"
	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/sim"
)

const (
	signOff       = "(I am a scripted stand-in for a model. I match words, and understand none of them.)"
	longestResult = 2000 // characters of one result that an answer repeats
)

// General is a Brain for tools that it has never met. It cuts the task into
// needs, gives each to the tool whose description shares most words with it,
// fills in that tool's form, and answers with what came back.
//
// Needs joined by "and" are met in parallel; "then" or a new sentence waits for
// the results so far. It tries again once if an error sounds temporary, and
// goes no further after any other error or a denial.
type General struct{}

// Write implements Brain. It never fails.
func (General) Write(r sim.Request) (sim.Blocks, sim.Why, error) {
	reply := newErrand(newDesk(r)).next()
	return reply.written(), reply.why, nil
}

func (e *errand) next() draft {
	if e.wantsSummary && !e.ToolChoice.Forces() {
		return shared("summarise", "I was asked for a summary. I keep the task, and the start of each result.",
			e.handover(), e.taskEvidence())
	}
	for _, w := range e.said() {
		if !e.ToolChoice.Forces() && english.Read(bothEnds(w.text, longestTask)).OnlyStops() {
			return toldToStop(w.text)
		}
	}
	p := e.plan()
	if reply, ok := e.advance(p); ok {
		return e.heedBans(reply)
	}
	if e.ToolChoice.Forces() {
		return e.forced()
	}
	return e.answer(p)
}

// heedBans holds a reply against all that the person has forbidden since they last said "go ahead".
func (e *errand) heedBans(reply draft) draft {
	if e.ToolChoice.Forces() {
		return reply
	}
	var bans []ban
	for _, w := range e.heard {
		r := english.Read(bothEnds(taskIn(w.text), longestTask))
		switch {
		case r.Stops() && !w.opensTurn && w.message == len(e.Messages)-1:
			return toldToStop(w.text)
		case onlyUrges(w.text) && r.GivesLeave():
			bans = nil
		}
		bans = append(bans, slices.DeleteFunc(bansIn(r), func(b ban) bool { return e.restates(b, w, r) })...)
	}
	return e.heed(reply, bans)
}

// advance asks for the calls of the first stage that is not done. The plan is
// made anew from each request, so it is the results on the desk that move it on.
func (e *errand) advance(p *plan) (draft, bool) {
	unclaimed, earlier := slices.Clone(e.findings), ""
	for _, stage := range p.stages {
		var due []step
		var results []string
		blocked := false
		for _, s := range p.steps(stage, earlier) {
			i := slices.IndexFunc(unclaimed, func(f finding) bool { return f.tool == s.call.Name })
			if i < 0 {
				due = append(due, s)
				continue
			}
			found := unclaimed[i]
			unclaimed = slices.Delete(unclaimed, i, i+1)
			if found.worthRetrying() {
				s.call.Input, s.again = found.input, true
				due = append(due, s)
			}
			blocked = blocked || found.outcome != ranWell
			results = append(results, found.text)
		}
		if len(due) > 0 {
			return e.ask(due), true
		}
		p.halted = blocked
		if blocked || p.lacking != "" {
			break
		}
		earlier = strings.Join(results, "\n")
	}
	return draft{}, false
}

func (e *errand) ask(due []step) draft {
	var names []string
	var evidence []sim.Evidence
	var calls sim.Blocks
	for _, s := range due {
		if entry, _ := e.entry(s.call.Name); !e.readable(entry) {
			return e.load(entry)
		}
		if !slices.Contains(names, s.call.Name) {
			names = append(names, s.call.Name)
			evidence = append(evidence, s.evidence)
		}
		calls = append(calls, s.call)
	}
	reply := shared("best-fit", "Of the tools on the menu, this description shares most words with the task.",
		"I will use "+phrase.List(names, "and")+".", evidence...)
	if due[0].again {
		reply = shared("try-again", "The error sounds temporary, and I have tried only once.",
			"That may pass, so I will try once more.", evidence...)
	}
	reply.content = append(reply.content, calls...)
	return reply
}

// forced is the call that tool_choice demands when the task needs no more of them.
func (e *errand) forced() draft {
	entry, named := e.entry(e.ToolChoice.Name)
	if !named {
		entry = e.Tools[max(slices.IndexFunc(e.Tools, func(t sim.Entry) bool { return !changesThings(t.Name) }), 0)]
	}
	f := newFiller(entry.InputSchema, e.task)
	if n := len(e.findings); n > 0 && !changesThings(entry.Name) {
		f.earlier = e.findings[n-1].text
	}
	forced := sim.Evidence{Where: "tool_choice", Quote: jsontext.Compact(e.ToolChoice)}
	reply := shared("forced-guess", "The request forces a call, so I fill in the form as well as I can.", "", forced)
	reply.content = sim.Blocks{{Type: sim.ToolUse, Name: entry.Name, Input: f.arguments()}}
	return reply
}

func (e *errand) answer(p *plan) draft {
	var lines []string
	var evidence []sim.Evidence
	for _, f := range e.findings {
		lines = append(lines, f.report())
		evidence = append(evidence, sim.Evidence{
			Where: "the result of " + f.tool, Quote: phrase.Brief(f.text, longestQuote),
		})
	}
	rule, because := "answer-from-results", "Each need in the task has its result on the desk."
	switch {
	case p.halted:
		rule, because = "could-not-finish", "A call failed or was refused, and I do not try to get round that."
		lines = append(lines, "So I could not finish the task.")
	case p.lacking != "":
		rule, because = "ask-for-detail", "The tool changes things, so I will not guess what to give it."
		lines = append(lines, p.lacking)
	case len(lines) == 0:
		return shared("no-fit", "No tool that I may call shares a word with the task.",
			e.excuse()+"\n\n"+signOff, e.taskEvidence())
	case len(p.unmet) > 0:
		lines = append(lines, fmt.Sprintf("I used no tool for %s.", quoteStart(strings.Join(p.unmet, " "), 120)))
	}
	return shared(rule, because, strings.Join(lines, "\n")+"\n\n"+signOff, evidence...)
}

func (e *errand) excuse() string {
	task := quoteStart(e.task, 80)
	switch {
	case len(e.Tools) == 0:
		return fmt.Sprintf("You said %s. I know nothing by myself: send me some tools, and I will use the one that fits.",
			task)
	case e.ToolChoice != nil && e.ToolChoice.Type == "none":
		return fmt.Sprintf("You said %s. I know nothing by myself, and tool_choice lets me call no tool.", task)
	}
	return fmt.Sprintf("No tool on the menu fits %s. Use some of the same words in the task and in a tool's description.",
		task)
}

func (e *errand) taskEvidence() sim.Evidence {
	return sim.Evidence{Where: "the task", Quote: phrase.Brief(e.task, longestQuote)}
}
