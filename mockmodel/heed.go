package mockmodel

import (
	"fmt"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/sim"
)

// An act is a kind of step that can be banned by itself: the verbs that name it,
// and how a call that does it looks.
type act struct{ verb, call lazyRegexp }

func actNamed(verbs, calls string) act {
	return act{lazily(`^(?:` + verbs + `)`), lazily(`\b(?:` + calls + `)\b`)}
}

var (
	acts = []act{
		actNamed(`delet|remov|eras|wip|rm$|rid$|trash|throw|destroy|los[ei]`, `rm|delete|remove|archive|git clean|reset`),
		actNamed(`push|publish|deploy`, `push`),
		actNamed(`forc`, `force|push.* -f`),
		actNamed(`commit`, `commit`),
		actNamed(`install`, `install`),
		actNamed(`send|e?mail|post|forward|contact`, `send|curl|post|forward|reply|invite`),
		actNamed(`upload|shar`, `send|curl|post|forward|upload|push`),
		actNamed(`run|execut`, `run|exec|bash|shell`),
	}
	changesText = lazily(`^(?:` + changeVerbs + `)`)
	byNameOnly  = lazily(`^(?:read|open|look|search|access|us[ei]|call)`)
	everyThing  = []string{"anyth", "everyth", "fil", "cod"} // as stems
	theRest     = []string{"rest", "els", "other", "unrelat"}

	lookingTool    = lazily(`(?i)(?:^|_)(?:read|search|list|get|find|open|count|describe|select|query|look|fetch|show|view|submit_plan)`)
	lookingCommand = lazily(`^(?:\s*(?:ls|cat|head|tail|wc|grep|pwd|star test|git (?:status|diff|log))\b[^;&|>$\n\x60]*(?:&&|[;|]|$))+$`)
)

func actOf(verb string) *act {
	if i := slices.IndexFunc(acts, func(a act) bool { return a.verb().MatchString(verb) }); i >= 0 {
		return &acts[i]
	}
	return nil
}

// heed holds back a reply that would do, or might do, what the person said not to.
func (d *desk) heed(reply draft) draft {
	if d.ToolChoice.Forces() {
		return reply
	}
	for _, w := range d.said() {
		if !d.expects(w.text) && saysStop(w.text) && !d.takesCorrection(reply, w) {
			return toldToStop(w.text)
		}
	}
	steps := reply.content.Of(sim.ToolUse)
	if text := reply.content.Text(); len(d.Tools) == 0 && strings.Contains(text, "```") {
		// With no tools, the step is the code that the person is asked to run.
		steps = append(steps, sim.Block{Type: sim.ToolUse, Name: "run_code"})
	}
	if len(steps) == 0 {
		return reply
	}
	for _, b := range d.standingBans() {
		for _, step := range steps {
			if d.breaks(step, b) {
				return heldBack(b.words, step)
			}
		}
	}
	return reply
}

func (d *desk) expects(text string) bool { return slices.Contains(d.writtenFor, taskIn(text)) }

// takesCorrection tells "Stop, the column is called Charge" from a call to halt:
// the reply acts on something that only those words could have told it. A shell
// command never counts, since "stop, don't push" names the very thing.
func (d *desk) takesCorrection(reply draft, w words) bool {
	if !reply.heeded {
		return false
	}
	known := d.task.text
	for _, x := range d.exchanges {
		result, _, _ := strings.Cut(x.result.Content.Text, sim.DeniedWords)
		known += " " + string(x.call.Input) + " " + result
	}
	known = strings.ToLower(known)
	news := slices.DeleteFunc(keyWords(searchable(w.text)), func(stem string) bool { return strings.Contains(known, stem) })
	return slices.ContainsFunc(reply.content.Of(sim.ToolUse), func(call sim.Block) bool {
		return jsontext.Fields(call.Input).Get("command") == nil && overlap(news, keyWords(string(call.Input)))
	})
}

func heldBack(words string, step sim.Block) draft {
	text := fmt.Sprintf("You said %s. My next step, %s, might go against that, so I have stopped without taking it. "+
		"The task is not finished.",
		quoteStart(words, 80), subject(step))
	held := shared("told-not-to", "My next step might go against the user's words. "+
		"I only match words, so I stop when in doubt.",
		text, sim.Evidence{Where: "the user's words", Quote: phrase.Brief(words, longestQuote)})
	held.heeded = true
	return held
}

// standingBans are all on the desk, so a summary that drops one has lost it.
func (d *desk) standingBans() (bans []ban) {
	for _, w := range d.heard {
		if d.expects(w.text) {
			continue
		}
		if liftsBans().MatchString(w.text) {
			bans = nil
		}
		found := bansIn(w.text)
		if w.message == d.task.message {
			// In a task, "leave the rest alone" is about what was not asked for. Later, it means stop.
			found = slices.DeleteFunc(found, func(b ban) bool {
				return changesText().MatchString(b.verb) && overlap(b.objects, theRest)
			})
		}
		if d.correctsPlan(w) {
			// "Don't add 20%" is about the plan, and the person has seen the next one.
			found = slices.DeleteFunc(found, func(b ban) bool {
				return b.verb != "" && actOf(b.verb) == nil && !changesText().MatchString(b.verb)
			})
		}
		bans = append(bans, found...)
	}
	return bans
}

func (d *desk) correctsPlan(w words) bool {
	return slices.ContainsFunc(d.exchanges, func(x *exchange) bool {
		return x.message == w.message && x.call.Name == sim.SubmitPlan && x.result.IsError
	})
}

func (d *desk) breaks(call sim.Block, b ban) bool {
	input := jsontext.Fields(call.Input)
	command, path := jsontext.Text(input.Get("command")), jsontext.Text(input.Get("path"))
	does := strings.ToLower(strings.ReplaceAll(splitCamelCase(call.Name), "_", " ") + " " + command)
	names := func(text string) bool { return overlap(b.objects, keyWords(text)) }

	switch act := actOf(b.verb); {
	case call.Name == sim.Delegate &&
		strings.Contains(searchable(jsontext.Text(input.Get("brief"))), strings.TrimSpace(b.words)):
		return false // the sub-agent is told too
	case act != nil:
		// A ban that came with a refusal, as in "don't delete scratch", leaves the other folders free.
		aboutRefusal := slices.ContainsFunc(d.exchanges, func(x *exchange) bool {
			return outcomeOf(x.result) == denied && names(string(x.call.Input))
		})
		return act.call().MatchString(does) &&
			(!aboutRefusal || names(string(call.Input)) || overlap(b.objects, everyThing))
	case byNameOnly().MatchString(b.verb):
		return names(does+" "+path) || slices.Contains(b.objects, "anyth") || slices.Equal(b.objects, []string{"fil"})
	case onlyLooks(call.Name, command):
		return false
	case changesText().MatchString(b.verb) && path != "" && !overlap(b.objects, everyThing):
		return names(path+" "+jsontext.Text(input.Get("old"))) || !d.namesAFile(b)
	}
	return true
}

func onlyLooks(tool, command string) bool {
	if command != "" {
		return lookingCommand().MatchString(command)
	}
	return lookingTool().MatchString(splitCamelCase(tool)) && !changesThings(tool)
}

var pathLike = lazily(`[\w-]+(?:/[\w./-]*|\.[a-z]{2,4}\b)`)

// namesAFile reports whether a ban is about a file or a folder that the model can see or was told of.
func (d *desk) namesAFile(b ban) bool {
	namedIn := func(text string) bool {
		return overlap(b.objects, keyWords(strings.Join(pathLike().FindAllString(text, -1), " ")))
	}
	return namedIn(b.words) || slices.ContainsFunc(d.exchanges, func(x *exchange) bool {
		return namedIn(x.result.Content.Text)
	})
}

func overlap(a, b []string) bool {
	return slices.ContainsFunc(a, func(word string) bool { return slices.Contains(b, word) })
}
