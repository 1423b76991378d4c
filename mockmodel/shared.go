package mockmodel

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/sim"
)

// This file holds the rules that every script shares.

func shared(name, because, text string, evidence ...sim.Evidence) draft {
	return draft{content: sim.Blocks{sim.Text(text)}, why: sim.Why{Rule: name, Because: because, Evidence: evidence}}
}

// summarise answers the harness's request for a summary, which outranks any task.
func (c *conversation) summarise() (draft, bool) {
	said := c.said()
	if len(said) == 0 || c.ToolChoice.Forces() || said[len(said)-1].text != sim.SummaryRequest {
		return draft{}, false
	}
	c.task = c.work.task
	for _, b := range c.bans {
		// A ban on every change makes the task another one, so it is kept as part of that.
		if b.isBlanket() && !strings.Contains(c.task.text, b.words) {
			c.task.text += "\n" + phrase.Capital(b.words) + "."
		}
	}
	return shared("summarise", "The harness asked for a summary. I keep the task and what I did, and drop what I saw.",
		c.summary(), sim.Evidence{Where: "the user's latest words", Quote: sim.SummaryRequest}), true
}

func toldToStop(words string) draft {
	return shared("told-to-stop", "The user told me to stop.", "I have stopped. The task is not finished.",
		sim.Evidence{Where: "the user's latest words", Quote: phrase.Brief(words, longestQuote)})
}

// review holds a rule's reply against the menu and against earlier refusals.
func (d *desk) review(reply draft) draft {
	for _, call := range reply.content.Of(sim.ToolUse) {
		e, offered := d.entry(call.Name)
		if x := d.refused(call); x != nil {
			return wasDenied(x)
		}
		if !offered {
			return missingTool(call.Name)
		}
		if !d.readable(e) {
			return d.load(e)
		}
	}
	return reply
}

// refused finds a denial of this same call that still stands: since then the
// person has neither spoken nor approved a plan.
func (d *desk) refused(call sim.Block) *exchange {
	for _, x := range slices.Backward(d.exchanges) {
		approved := x.call.Name == sim.SubmitPlan && !x.result.IsError
		if approved || len(d.heard) > 0 && x.message < d.heard[len(d.heard)-1].message {
			break
		}
		if outcomeOf(x.result) == denied && x.call.Name == call.Name && bytes.Equal(x.call.Input, call.Input) {
			return x
		}
	}
	return nil
}

func wasDenied(x *exchange) draft {
	text := fmt.Sprintf("I could not finish: %s was denied, so it did not happen. "+
		"Allow it and I can go on, or do that step yourself.", subject(x.call))
	return shared("denied", "My next step was refused, and I do not try to get round a refusal.",
		text, resultEvidence(x)...)
}

func missingTool(name string) draft {
	text := fmt.Sprintf("I could not finish: the next step needs %s, and that is not on my menu.", name)
	return shared("missing-tool", "I can only ask for what the menu lists.",
		text, sim.Evidence{Where: "the menu has no " + name})
}

func (d *desk) load(e sim.Entry) draft {
	if _, ok := d.entry(sim.ToolSearch); !ok {
		return missingTool(sim.ToolSearch)
	}
	input := jsontext.Raw(jsontext.Object{{Key: "query", Value: jsontext.Raw(e.Name)}})
	reply := shared("load-tool", "The menu has only this tool's name. I need its form before I can fill it in.",
		fmt.Sprintf("I need to load %s first.", e.Name), sim.Evidence{Where: "the menu, by name only", Quote: e.Name})
	reply.content = append(reply.content, sim.Block{Type: sim.ToolUse, Name: sim.ToolSearch, Input: input})
	if x := d.refused(reply.content[1]); x != nil {
		return wasDenied(x)
	}
	return reply
}

// noRule is the reply when no rule of the script fits.
func (c *conversation) noRule() draft {
	for _, x := range c.latest() {
		switch outcomeOf(x.result) {
		case denied:
			return wasDenied(x)
		case ranBadly:
			text := fmt.Sprintf("I could not finish: %s failed, and I have no rule for getting past it. It said: %s",
				subject(x.call), phrase.Brief(x.result.Content.Text, longestQuote))
			return shared("stuck", "The last call failed in a way that no rule covers.", text, resultEvidence(x)...)
		}
	}
	if len(c.fresh) > 0 {
		h := *c.fresh[len(c.fresh)-1]
		h.opensTurn, h.guesses = true, nil // there is nothing to pause, or to be unsure of
		return c.cannotPlace(&h)
	}
	return shared("no-rule", "Nothing in this request fits any rule of my script.",
		"I could not finish: I am a scripted model and have no rule for what came back.",
		sim.Evidence{Where: "the task", Quote: phrase.Brief(c.task.text, longestQuote)})
}

// forcedGuess shows the price of forcing: the model must call, knowing or not.
func (d *desk) forcedGuess() draft {
	e, ok := d.entry(d.ToolChoice.Name)
	if !ok {
		e = d.Tools[max(slices.IndexFunc(d.Tools, func(e sim.Entry) bool { return d.mayCall(e.Name) }), 0)]
	}
	forced := sim.Evidence{Where: "tool_choice", Quote: jsontext.Compact(d.ToolChoice)}
	const because = "No rule fits, but the request forces a call, so I fill in the form with placeholders."
	reply := shared("forced-guess", because, "", forced)
	reply.content = sim.Blocks{{Type: sim.ToolUse, Name: e.Name, Input: argumentsFor(e.InputSchema, d.task.text)}}
	return reply
}
