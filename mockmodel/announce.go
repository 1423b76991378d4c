package mockmodel

import (
	"fmt"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/lib/english"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/sim"
)

// This file is how the model shows what it made of the person's words, so that none is dropped in silence.

const longestClause = 80 // characters of one that are quoted

// announce opens a reply with how the latest words were taken. An answer says again what could not be done.
func (c *conversation) announce(next draft) draft {
	var opening []string
	var notes []*hearing
	for _, h := range c.fresh {
		if h.verbatim || next.heeds(h.words) {
			continue
		}
		opening = append(opening, c.howTaken(h, next)...)
		// A reply that is about the ban has no need to note it too.
		quotesIt := len(h.bans) > 0 && strings.Contains(next.content.Text(), phrase.Start(h.bans[0].words, longestClause/2))
		if len(h.restraints()) > 0 && !h.isStock() && !quotesIt {
			notes = append(notes, h)
		}
	}
	if len(notes) > 0 {
		opening = append(opening, noted(notes...))
	}
	if len(next.content.Of(sim.ToolUse)) == 0 {
		next = c.conclude(next)
	}
	if len(opening) > 0 {
		thoughts := len(next.content.Of(sim.ThinkingBlock))
		next.content = slices.Insert(next.content, thoughts, sim.Text(strings.Join(opening, " ")))
	}
	return next
}

func (c *conversation) howTaken(h *hearing, next draft) (sentences []string) {
	if !c.script.listens() && h.name() == "" && h.text != c.task.text && !h.amends && !h.summarised {
		return []string{fmt.Sprintf("I am a scripted model and have no rule for %s, so I will carry on.",
			quoteStart(h.text, 60))}
	}
	if first := c.work.heard[0]; h != first && h.reading.OnlyLooks() {
		// A question that only repeats a value of the task has given none.
		next.taken = next.taken.Where(func(w english.Word) bool { return !first.reading.Words().Has(w) })
	}
	for _, clause := range c.leftOut(h, next) {
		sentences = append(sentences, cannotDo(clause))
	}
	if h.isStock() {
		return sentences
	}
	var lead []string
	switch {
	case h.familiar:
	case h.amends:
		lead = append(lead, fmt.Sprintf("I take the task to be %s now.", quoteStart(c.task.text, longestClause)))
	case len(h.jobs) > 0:
		lead = append(lead, "I take that as: "+h.jobNames()+".")
	case len(next.takes(h.reading)) > 0:
		lead = append(lead, "I take that as a correction.")
	}
	if !h.familiar {
		lead = append(lead, h.asBackground(next)...)
	}
	if remark := c.remarkOn(h, next); remark != "" {
		lead = append(lead, remark)
	}
	return append(lead, sentences...)
}

func (h *hearing) asBackground(next draft) (sentences []string) {
	background := h.typed(next.leaves(h.background))
	if len(h.jobs) == 0 {
		background = background.With(english.Order, english.Question) // a statement only gives the reason for a ban
	}
	if len(background) > 0 && len(h.jobs)+len(h.bans) > 0 {
		sentences = append(sentences, fmt.Sprintf("I take %s as background.", quoteStart(background.Text(), longestClause)))
	}
	if _, lines := h.paste(); lines > 0 && len(h.jobs) > 0 {
		sentences = append(sentences, fmt.Sprintf("I take the last %d lines as pasted text.", lines))
	}
	return sentences
}

func (h *hearing) jobNames() string {
	var names []string
	for _, j := range h.jobs {
		names = append(names, inWords(j.Name))
	}
	return strings.Join(names, ", then ")
}

// isStock reports whether words set a task in a way that needs no comment.
func (h *hearing) isStock() bool { return h.summarised || h.familiar && h.opensTurn }

// restraints are the clauses that forbid or limit something.
func (h *hearing) restraints() english.Reading {
	return slices.DeleteFunc(slices.Clone(h.reading), func(clause english.Clause) bool {
		isManner := clause.Mood == english.Ban && !clause.Stops() && !h.familiar
		return !isManner && !slices.ContainsFunc(h.bans, func(b ban) bool { return b.words == clause.Text })
	})
}

func noted(hearings ...*hearing) string {
	const maxNoted = 4
	var quotes []string
	for _, h := range hearings {
		for _, clause := range h.restraints() {
			quotes = append(quotes, quoteStart(clause.Text, longestClause))
		}
	}
	if len(quotes) > maxNoted {
		quotes = append(quotes[:maxNoted], "the rest")
	}
	return "I have noted " + phrase.List(quotes, "and") + "."
}

// leftOut are the requests that the reply has no use for.
func (c *conversation) leftOut(h *hearing, next draft) english.Reading {
	if !c.script.listens() || h.familiar {
		return nil
	}
	const maxNotes = 5
	left := h.typed(next.leaves(h.unplaced))
	return left[:min(len(left), maxNotes)]
}

func cannotDo(clause english.Clause) string {
	if clause.OnlyLooks() {
		return fmt.Sprintf("I cannot answer %s.", quoteStart(clause.Text, longestClause))
	}
	return fmt.Sprintf("I cannot do %s.", quoteStart(clause.Text, longestClause))
}

// conclude adds to an answer what was said earlier about this work, and must not be lost in the steps between.
func (c *conversation) conclude(answer draft) draft {
	var again []string
	for _, h := range c.work.heard {
		for _, clause := range h.unplaced {
			saidBefore := slices.ContainsFunc(c.wrote, func(w words) bool { return strings.Contains(w.text, cannotDo(clause)) })
			if saidBefore && !slices.Contains(c.fresh, h) {
				again = append(again, cannotDo(clause))
			}
		}
	}
	putAside := c.paused != nil && c.paused.isOwn() && !c.work.task.opensTurn
	if putAside && !slices.ContainsFunc(answer.intents, c.paused.has) && len(answer.why.Offers) == 0 {
		again = append(again, "I have put the first job aside, unfinished.")
		answer = answer.offering(goOnOffer)
	}
	if last := len(answer.content) - 1; len(again) > 0 {
		answer.content[last].Text += "\n\n" + strings.Join(again, " ")
	}
	return answer
}

// showReading tells the Why view how the latest words were read, a clause at a time.
func (c *conversation) showReading(reply draft) draft {
	var shown []sim.Evidence
	for _, h := range c.fresh {
		if !h.isStock() && !reply.heeds(h.words) {
			shown = append(shown, h.shown(reply)...)
		}
	}
	reply.why.Evidence = append(shown, reply.why.Evidence...)
	return reply
}

func (h *hearing) shown(reply draft) (shown []sim.Evidence) {
	const maxShown = 8
	for _, clause := range h.reading {
		if clause.Mood != english.Aside && len(shown) < maxShown {
			shown = append(shown, sim.Evidence{Where: h.readAs(clause, reply), Quote: phrase.Brief(clause.Text, longestQuote)})
		}
	}
	return shown
}

func (h *hearing) readAs(clause english.Clause, reply draft) string {
	for _, j := range h.jobs {
		if j.clauses.Has(clause) {
			return fmt.Sprintf("read as %s, which it fits %.0f%%", j.Name, 100*min(j.Score, 1))
		}
	}
	switch {
	case clause.Stops():
		return "read as stop"
	case clause.Mood == english.Ban:
		return "read as a ban"
	case len(reply.takes(english.Reading{clause})) > 0:
		return "read for a value"
	case h.unplaced.Has(clause):
		return "read as a request that fits nothing"
	case h.control != "" && !h.background.Has(clause):
		return "read as " + h.control
	}
	return "read as background"
}
