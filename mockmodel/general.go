package mockmodel

import (
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/lib/english"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/sim"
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
	reply := newErrand(r).next()
	return reply.written(), reply.why, nil
}

func (e *errand) next() draft {
	if e.wantsSummary && !e.ToolChoice.Forces() {
		return shared("summarise", "I was asked for a summary. I keep the task, and the start of each result.",
			e.handover(), e.taskEvidence())
	}
	if reply, ok := e.title(); ok && !e.ToolChoice.Forces() {
		return reply
	}
	for _, w := range e.said() {
		if !e.ToolChoice.Forces() && english.Read(bothEnds(w.text, longestTask)).OnlyStops() {
			return toldToStop(w.text)
		}
	}
	p := e.plan()
	if due := e.advance(p); due != nil {
		if reply, held := e.heedBans(due); held {
			return reply
		}
		return e.ask(due)
	}
	switch tool, ok := e.answerTool(); {
	case ok && (e.ToolChoice.Forces() || !e.hasCalled(tool)):
		return e.handIn(tool, e.answer(p))
	case e.ToolChoice.Forces():
		return e.forced()
	}
	return e.answer(p)
}

// heedBans holds some steps against all that the person has forbidden since they last said "go ahead".
func (e *errand) heedBans(due []step) (reply draft, held bool) {
	if e.ToolChoice.Forces() {
		return draft{}, false
	}
	for _, w := range e.heard {
		r := english.Read(bothEnds(unquoted(taskIn(w.text)), longestTask))
		switch {
		case r.Stops() && !w.opensTurn && w.message == len(e.Messages)-1:
			return toldToStop(w.text), true
		case onlyUrges(w.text) && r.GivesLeave():
			e.bans = nil
		}
		e.bans = append(e.bans, slices.DeleteFunc(bansIn(r), func(b ban) bool { return e.restates(b, w, r) })...)
	}
	for _, s := range due {
		if b, broken := e.firstBroken(e.bans, s.plain(), nil); broken {
			return heldBack(b, s.plain()), true
		}
	}
	return draft{}, false
}

// advance finds the steps of the first stage that is not done. The plan is
// made anew from each request, so it is the results on the desk that move it on.
func (e *errand) advance(p *plan) []step {
	unclaimed, earlier := slices.Clone(e.findings), outcome{}
	for _, stage := range p.stages {
		var due []step
		var results []string
		blocked, inexact := false, false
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
			inexact = inexact || found.inexact
			results = append(results, found.text)
		}
		if len(due) > 0 {
			return due
		}
		p.halted = blocked
		if blocked || p.lacking != "" {
			break
		}
		earlier = outcome{strings.Join(results, "\n"), inexact}
	}
	return nil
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
	return briefed(reply, e.bans)
}
