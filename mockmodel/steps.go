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

const maxSteps = 64 // in one stage

// A step is one call that a need comes to.
type step struct {
	call     sim.Block
	command  string // if it is a call to a shell
	evidence sim.Evidence
	again    bool
}

// plain is the call as a ban can read it, whatever a shell wraps its command in.
func (s step) plain() sim.Block {
	if s.command != "" {
		s.call.Name, s.call.Input = "run_command", jsontext.Raw(jsontext.Object{{Key: "command", Value: jsontext.Raw(s.command)}})
	}
	return s.call
}

// An outcome is what a stage found, for the next to draw on.
type outcome struct {
	text    string
	inexact bool
}

// steps fills in the forms of one stage.
func (p *plan) steps(stage []need, earlier outcome) (steps []step) {
	for _, n := range stage {
		more, lacking := n.steps(earlier, p.request)
		if p.isCut && !n.tool.nature.looks && n.look == noLook {
			more, lacking = nil, fmt.Sprintf("the task is over %s bytes, and I read only its ends. Shorten it",
				phrase.Number(longestTask))
		}
		if lacking != "" {
			p.lacking = fmt.Sprintf("I did not call %s: %s.", n.tool.Name, lacking)
		}
		for _, next := range more {
			repeats := slices.ContainsFunc(steps, func(s step) bool {
				return s.call.Name == next.call.Name && bytes.Equal(s.call.Input, next.call.Input)
			})
			if !repeats && len(steps) < maxSteps {
				next.evidence = n.evidence()
				steps = append(steps, next)
			}
		}
	}
	return steps
}

func (n need) evidence() sim.Evidence {
	where := fmt.Sprintf("%s scores %d, for %s", n.tool.Name, n.fit.Score, phrase.List(n.fit.For, "and"))
	if n.fit.For == nil {
		where = n.tool.Name + " " + n.because
	}
	return sim.Evidence{Where: where, Quote: phrase.Brief(n.tool.Description, longestQuote)}
}

// steps also says why one could not be taken.
func (n need) steps(earlier outcome, r sim.Request) (steps []step, lacking string) {
	var picked []string
	if n.picksFile() {
		picked = pickFiles(english.WordsOf(n.words).Affirmed(), earlier.text)
		if picked == nil {
			return nil, "I cannot tell which file you mean. Name it"
		}
	}
	if n.tool.shell != nil {
		return n.commands(picked, r)
	}
	for _, f := range n.fillers(picked) {
		f.careful = !n.tool.nature.looks
		if !f.careful || !earlier.inexact {
			f.earlier = earlier.text
		}
		input := f.arguments()
		if f.careful && f.guessed != "" {
			lacking = notGiven(f.guessed)
			continue
		}
		steps = append(steps, step{call: sim.Block{Type: sim.ToolUse, Name: n.tool.Name, Input: input}})
	}
	return steps, lacking
}

// fillers has one for each call.
func (n need) fillers(picked []string) (all []*filler) {
	add := func(words, file string) {
		f := n.tool.filler(words)
		f.file = file
		all = append(all, f)
	}
	switch {
	case n.look == searching:
		add("“"+searchTerm(english.WordsOf(n.words).Affirmed())+"”", "")
	case picked != nil:
		for _, file := range picked {
			add(n.words, file)
		}
	default:
		for _, words := range n.spread() {
			add(words, "")
		}
	}
	return all
}

func notGiven(field string) string {
	return "the task does not give its " + field + ". Add that, in quotes"
}

// picksFile reports whether the need is to read a file that only a listing can name.
func (n need) picksFile() bool {
	return n.look == readingFile && namedFiles(english.WordsOf(n.words).Affirmed()) == nil
}

// commands are the calls to a shell.
func (n need) commands(picked []string, r sim.Request) (steps []step, lacking string) {
	sh, words := n.tool.shell, english.WordsOf(n.words).Affirmed()
	term, paths := "", picked
	switch {
	case n.look == noLook:
		for _, command := range quotedCommands(words) {
			steps = append(steps, step{call: sh.call(command), command: command})
		}
		if steps == nil {
			lacking = notGiven("command")
		}
		return steps, lacking
	case n.look == searching:
		term = searchTerm(words)
		paths = []string{namedPlace(words, term)}
	case n.look == listing:
		paths = []string{namedPlace(words, "")}
	case picked == nil:
		paths = namedFiles(words)
	}
	for _, path := range paths {
		command, safe := lookCommand(n.look, term, path)
		if !safe || strings.ContainsAny(command, `'"`) && mentionsWindows(r, *sh) {
			return nil, "I cannot quote " + quoteStart(cmp.Or(term, path), 60) + " safely for this shell"
		}
		steps = append(steps, step{call: sh.call(command), command: command})
	}
	return steps, ""
}

// spread words a need once for each item that it lists, unless one call has
// room for them all: "add 2 and 3" is one call, "read a.txt and b.txt" two.
func (n need) spread() []string {
	list := firstList(n.words)
	if len(list) < 2 {
		return []string{n.words}
	}
	whole := n.tool.filler(n.words).arguments()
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
