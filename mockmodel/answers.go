package mockmodel

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/nohands/nohands/internal/lib/english"
	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/sim"
)

// This file holds the ways in which General ends a task.

const (
	signOff       = "(I am a scripted stand-in for a model. I match words, and understand none of them.)"
	longestResult = 2000      // characters of one result that an answer repeats
	maxQuoted     = 3         // lines that answer a question
	maxSearched   = 256 << 10 // bytes of one result in which they are looked for
)

func (e *errand) answer(p *plan) draft {
	var lines []string
	var evidence []sim.Evidence
	if closest := e.closestLines(); closest != nil {
		lines = append(lines, "Closest to your question: “"+strings.Join(closest, "” “")+"”\n")
	} else {
		p.unmet = append(p.unmet, p.questions...)
	}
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
	if slices.ContainsFunc(e.Tools, func(tool sim.Entry) bool { return describe(tool).shell != nil }) {
		return fmt.Sprintf("No tool on the menu fits %s. I can list the files, read one, search them for a word, "+
			"or run a command that you put in quotes.", task)
	}
	return fmt.Sprintf("No tool on the menu fits %s. Use some of the same words in the task and in a tool's description.",
		task)
}

func (e *errand) taskEvidence() sim.Evidence {
	return sim.Evidence{Where: "the task", Quote: phrase.Brief(e.task, longestQuote)}
}

// closestLines are those of the results that share most words with what the task asks to be told.
func (e *errand) closestLines() (closest []string) {
	question, most := sync.OnceValue(e.question), 1
	for _, f := range e.findings {
		if f.outcome != ranWell || !strings.Contains(strings.TrimSpace(f.text), "\n") || question() == nil {
			continue
		}
		asked := question()
		for line := range strings.Lines(bothEnds(f.text, maxSearched)) {
			stems := english.Stems(line)
			shared := len(slices.DeleteFunc(slices.Clone(asked), func(stem string) bool { return !slices.Contains(stems, stem) }))
			if shared > most {
				most, closest = shared, nil
			}
			if shared == most && len(closest) < maxQuoted {
				closest = append(closest, phrase.Brief(line, longestQuote))
			}
		}
	}
	return closest
}

// question gives the stems of what is asked, less the words that only say where to look.
func (e *errand) question() (stems []string) {
	for _, c := range english.Read(e.task) {
		if !asksToBeTold(c) {
			continue
		}
		for _, w := range c.Words.Affirmed() {
			if w.Kind != english.Path && !w.Means("tell", "read", "list", "file", "files", "answer", "summarise", "according") {
				stems = append(stems, english.Stems(w.Text)...)
			}
		}
	}
	slices.Sort(stems)
	return slices.Compact(stems)
}

// answerTool finds the tool that takes the answer, if there is one. Frameworks put theirs last.
func (e *errand) answerTool() (sim.Entry, bool) {
	if e.ToolChoice != nil && e.ToolChoice.Type == "tool" {
		tool, ok := e.entry(e.ToolChoice.Name)
		return tool, ok && (mayBeAForm(tool) || takesTheAnswer(tool))
	}
	tests := []func(sim.Entry) bool{func(tool sim.Entry) bool { return describe(tool).takesAnswer }}
	if e.ToolChoice.Forces() {
		tests = append(tests, mayTakeTheAnswer)
	}
	for _, fits := range tests {
		for _, tool := range slices.Backward(e.Tools) {
			if e.mayCall(tool.Name) && e.readable(tool) && fits(tool) {
				return tool, true
			}
		}
	}
	return sim.Entry{}, false
}

func (e *errand) hasCalled(tool sim.Entry) bool {
	return slices.ContainsFunc(e.findings, func(f finding) bool { return f.tool == tool.Name })
}

// handIn gives an answer as the input of a tool.
func (e *errand) handIn(tool sim.Entry, answer draft) draft {
	reply := shared("answer-by-tool", "This tool takes the answer, so I fill in its form from the conversation.", "",
		answer.why.Evidence...)
	input, err := e.fillIn(tool.InputSchema, answer.content.Text())
	if err != nil {
		input = argumentsFor(tool.InputSchema, e.task) // it is for the harness to refuse
	}
	reply.content = sim.Blocks{{Type: sim.ToolUse, Name: tool.Name, Input: input}}
	return reply
}

// forced is the call that tool_choice demands when the task needs no more of them.
func (e *errand) forced() draft {
	tool, named := e.entry(e.ToolChoice.Name)
	if !named {
		tool = e.safestTool()
	}
	reply := shared("forced-guess", "The request forces a call, so I fill in the form as well as I can.", "",
		sim.Evidence{Where: "tool_choice", Quote: jsontext.Compact(e.ToolChoice)})
	t := describe(tool)
	if t.shell != nil {
		reply.content = sim.Blocks{t.shell.call("pwd")}
		return reply
	}
	f := t.filler(e.task)
	f.careful = !t.nature.looks
	if n := len(e.findings); n > 0 && !f.careful {
		f.earlier = e.findings[n-1].text
	}
	reply.content = sim.Blocks{{Type: sim.ToolUse, Name: tool.Name, Input: f.arguments()}}
	return reply
}

// safestTool is one that changes nothing and, if it can be, has not been called yet.
func (e *errand) safestTool() sim.Entry {
	risk := func(tool sim.Entry) int {
		switch t := describe(tool); {
		case !e.mayCall(tool.Name):
			return 5
		case t.shell != nil:
			return 3
		case t.nature.verbs != nil:
			return 4
		case e.hasCalled(tool):
			return 2
		case !t.nature.looks:
			return 1
		}
		return 0
	}
	return slices.MinFunc(e.Tools, func(a, b sim.Entry) int { return risk(a) - risk(b) })
}

var asksForTitle = lazily(`(?i)\btitle generator|\b(generate|write|create|suggest) an? [^.\n]{0,40}` +
	`((conversation|chat|session|thread|task) title|title (for|of) (this|the)[\w ]{0,20} (conversation|chat|session|thread))`)

// title answers the request with which an agent names a conversation.
func (e *errand) title() (draft, bool) {
	if len(e.heard) == 0 || len(e.exchanges) > 0 {
		return draft{}, false
	}
	for _, text := range []string{e.instructed, e.heard[0].text} {
		opening := text[:min(len(text), 300)]
		if !strings.Contains(opening, "itle") || !asksForTitle().MatchString(opening) {
			continue
		}
		last := strings.TrimSpace(e.heard[len(e.heard)-1].text)
		subject := unquoted(last[strings.LastIndex(last, "\n")+1:])
		return shared("title", "The harness wants a title for the conversation. I take its first words.",
			phrase.Brief(subject, 48), sim.Evidence{Where: "the request", Quote: asksForTitle().FindString(opening)}), true
	}
	return draft{}, false
}
