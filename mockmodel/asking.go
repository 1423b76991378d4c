package mockmodel

import (
	"fmt"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/lib/english"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/sim"
)

// No reader is always right, so the model has to be good at asking.

const (
	maxOffers     = 3
	offersHeading = "\n\nYou could say:"
	didYouMean    = "What did you mean?"
	goOnOffer     = "Go on."
	goAheadOffer  = "Go ahead anyway."
)

// offering gives an answer some choices.
func (d draft) offering(offers ...string) draft {
	d.why.Offers = offers[:min(len(offers), maxOffers)]
	return d
}

// written is the reply, with its choices numbered at the end. That is how the next request knows them.
func (d draft) written() sim.Blocks {
	if len(d.why.Offers) == 0 {
		return d.content
	}
	content := slices.Clone(d.content)
	last := &content[len(content)-1]
	last.Text += offersHeading
	for i, offer := range d.why.Offers {
		last.Text += fmt.Sprintf("\n%d. %s", i+1, offer)
	}
	return content
}

func offersIn(answer string) (offers []string) {
	at := strings.LastIndex(answer, offersHeading+"\n")
	if at < 0 {
		return nil
	}
	for line := range strings.SplitSeq(answer[at+len(offersHeading)+1:], "\n") {
		_, offer, _ := strings.Cut(line, ". ")
		offers = append(offers, offer)
	}
	return offers
}

// picked is the choice that words such as "2" or "the first one" stand for, or else the words themselves.
func (c *conversation) picked(w words) string {
	answer := c.answerBefore(w)
	offers := offersIn(answer)
	if len(offers) == 0 || len(w.text) > longestClause {
		return taskIn(w.text)
	}
	r := english.Read(w.text)
	n := r.Pick()
	if r.Agrees() && len(offers) == 1 && offers[0] != c.script.try {
		n = 1
	}
	if n < 1 || n > len(offers) {
		return w.text
	}
	return offers[n-1]
}

// cannotPlace asks about words that might mean something, and declines those that mean nothing here.
func (c *conversation) cannotPlace(h *hearing) draft {
	offers := c.nearest(h)
	evidence := c.nearestEvidence(h)
	if !h.opensTurn && c.work.heard[0] != h {
		text := fmt.Sprintf("I have no rule for %s, so I have paused rather than pass over it. The task is not finished.",
			quoteStart(h.text, longestClause))
		const because = "The user spoke, and I cannot tell what their words change. Going on might go against them."
		return shared("not-sure", because, text, evidence...).offering(append([]string{goOnOffer}, offers...)...)
	}
	if c.script.listens() && len(h.guesses) > 0 && h.guesses[0].Score >= doubtScore && c.can(h.guesses[0].Name) {
		text := fmt.Sprintf("I am not sure how to take %s, so I have done nothing. %s", quoteStart(h.text, longestClause),
			didYouMean)
		return shared("not-sure", "No one reading of the user's words stands out, so I ask.", text,
			evidence...).offering(offers...)
	}
	text := "I am a scripted model and have no rule for that."
	if h.flaw != "" {
		text = h.flaw + " I have done nothing."
	}
	return shared("no-rule", "Nothing in this request fits any rule of my script.", text, evidence...).offering(offers...)
}

// nearestNames are the things that the model can do here, those most like some words first.
func (c *conversation) nearestNames(h *hearing) (names []string) {
	const faint = 0.1 // below which the script's own intents are the best that can be offered
	for _, g := range h.guesses {
		if isJob(g.Name) && c.can(g.Name) && (g.Score >= faint || !isErrand(g.Name) && g.Score > 0) {
			names = append(names, g.Name)
		}
	}
	for _, name := range c.usualNames() {
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names[:min(len(names), maxOffers)]
}

// usualNames are the things most worth asking for here.
func (c *conversation) usualNames() []string {
	if !c.script.listens() {
		return nil
	}
	names := slices.Clone(c.script.intents.own)
	if _, hasExamples := c.script.intents.examples.Get(lookUp); hasExamples {
		names = append(names, lookUp)
	}
	return slices.DeleteFunc(append(names, "list-the-files", whatICanDo, whatItCost), func(name string) bool {
		return !c.can(name)
	})
}

func (c *conversation) nearest(h *hearing) (offers []string) {
	for _, name := range c.nearestNames(h) {
		offers = append(offers, c.script.intents.suggestion(name))
	}
	if len(offers) == 0 && c.script.try != "" {
		return []string{c.script.try}
	}
	return offers
}

func (c *conversation) nearestEvidence(h *hearing) (evidence []sim.Evidence) {
	if !c.script.listens() || len(h.guesses) == 0 {
		return []sim.Evidence{{Where: "the user's latest words", Quote: phrase.Brief(h.text, longestQuote)}}
	}
	for _, g := range h.guesses[:2] {
		evidence = append(evidence, sim.Evidence{Where: fmt.Sprintf("they fit %s %.0f%%", g.Name, 100*max(g.Score, 0))})
	}
	return evidence
}
