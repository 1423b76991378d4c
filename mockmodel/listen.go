package mockmodel

import (
	"fmt"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/lib/english"
	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/sim"
)

// reply is the script's next step, once it has been held against all that the person has said.
func (c *conversation) reply() (draft, error) {
	if c.ToolChoice.Forces() {
		return c.forcedReply()
	}
	if i := slices.IndexFunc(c.fresh, (*hearing).onlyStops); i >= 0 {
		return c.toldToStop(c.fresh[i]), nil
	}
	next, found, err := c.nextStep()
	if err != nil {
		return draft{}, err
	}
	for _, h := range c.fresh {
		if instead, ok := c.interject(h, next, found); ok {
			return c.showReading(instead), nil
		}
	}
	if !found {
		next = c.noRule()
	}
	next = c.review(c.doubt(c.heedAll(next)))
	return c.showReading(c.announce(next)), nil
}

// forcedReply has to be a call, so it can neither ask nor hold back.
func (c *conversation) forcedReply() (draft, error) {
	next, found, err := c.nextStep()
	if next = c.review(next); !found || !c.obeysChoice(next.content) {
		return c.forcedGuess(), err
	}
	return c.showReading(next), err
}

// nextStep takes each job in turn. The answers to those that are done wait until the last one is.
func (c *conversation) nextStep() (next draft, found bool, err error) {
	if reply, ok, err := c.ownWordsFirst(); ok || err != nil {
		return reply, ok, err
	}
	c.task = c.work.task
	var answers []string
	for _, j := range c.work.jobs {
		before := next
		next, found, err = c.stepOf(j)
		next.taken = append(next.taken, before.taken...)
		if !found || len(next.content.Of(sim.ToolUse)) > 0 {
			return next, found, err
		}
		if text := next.content.Text(); !slices.Contains(answers, text) {
			answers = append(answers, text)
		}
	}
	if len(answers) > 1 {
		next.content = sim.Blocks{sim.Text(strings.Join(answers, "\n\n"))}
	}
	return next, found, err
}

// ownWordsFirst lets a script with only patterns answer words such as "go ahead" in its own way.
func (c *conversation) ownWordsFirst() (draft, bool, error) {
	if c.script.listens() || c.task.message <= c.work.task.message {
		return draft{}, false, nil
	}
	return c.script.search(c, job{})
}

// stepOf tries the script's rules, and then those that every script has for an errand.
func (c *conversation) stepOf(j job) (draft, bool, error) {
	reply, ok, err := c.script.search(c, j)
	if err != nil || !isErrand(j.Name) || c.ToolChoice.Forces() || ok && (reply.intents != nil || reply.heeds(c.work.task)) {
		return reply, ok, err
	}
	if !c.can(j.Name) {
		text := fmt.Sprintf("Nothing on my menu lets me %s.", inWords(j.Name))
		reply = shared("missing-tool", "I can only ask for what the menu lists.", text)
		return reply.offering(c.nearest(c.work.heard[0])...), true, nil
	}
	return everyday().search(c, j)
}

// interject answers the latest words themselves, where the work should not simply go on.
func (c *conversation) interject(h *hearing, next draft, found bool) (draft, bool) {
	isMatched := next.heeds(h.words)
	if !c.script.listens() {
		isMatched = !h.reading.Stops()
	}
	switch {
	case h.verbatim || h.summarised && found:
		return draft{}, false
	case found && h == c.work.heard[0] && isMatched:
		return draft{}, false // its patterns were written for such a task
	case h.stops() && h == c.work.heard[0] && len(h.jobs) == 0 && !h.reading.OnlyStops() && c.paused == nil:
		return c.cannotPlace(h), true // there is nothing to stop
	case h.stops() && !c.takesCorrection(h, next):
		return c.toldToStop(h), true
	case found && next.heeds(h.words), len(h.jobs) > 0:
		return draft{}, false
	case found && (h.amends || len(next.takes(h.reading)) > 0):
		return draft{}, false
	case h.name() == "" || h.name() == iMeant:
		if found && c.mayPassOver(h, next) {
			return draft{}, false
		}
		return c.cannotPlace(h), true
	case h.opensTurn && (h.control != goOn || !found):
		return c.remark(h), true
	}
	return draft{}, false
}

// mayPassOver lets a script with only patterns carry on, since a later rule may yet match the words.
func (c *conversation) mayPassOver(h *hearing, next draft) bool {
	return !c.script.listens() && (!h.reading.Hesitates() || len(next.content.Of(sim.ToolUse)) == 0)
}

// takesCorrection tells "Stop, the column is called Charge" from a call to halt: the
// reply acts on something that only those words could have told it.
func (c *conversation) takesCorrection(h *hearing, next draft) bool {
	if h.familiar || len(h.jobs) > 0 && (h.name() != stop || !c.changes(next)) && c.work.heard[0] == h {
		return h.name() != stop || !h.familiar
	}
	var known string
	if first := c.hearings[0]; first != h {
		known = first.text
	}
	for _, x := range c.exchanges {
		result, _, _ := strings.Cut(x.result.Content.Text, sim.DeniedWords)
		known += " " + string(x.call.Input) + " " + result
	}
	known = strings.ToLower(known)
	news := h.reading.Words().Affirmed().Content().Where(func(w english.Word) bool { return !strings.Contains(known, w.Lower) })
	if c.script.listens() {
		return slices.ContainsFunc(news, next.taken.Has)
	}
	// A shell command never counts, since "stop, don't push" names the very thing.
	return next.heeds(h.words) && slices.ContainsFunc(next.content.Of(sim.ToolUse), func(call sim.Block) bool {
		return jsontext.Fields(call.Input).Get("command") == nil &&
			slices.ContainsFunc(news, english.WordsOf(string(call.Input)).Has)
	})
}

func (h *hearing) onlyStops() bool {
	return len(h.jobs) == 0 && h.reading.OnlyStops()
}

func (c *conversation) toldToStop(h *hearing) draft {
	reply := toldToStop(h.text)
	if c.work.heard[0] == h {
		reply.content = sim.Blocks{sim.Text("I have stopped, and have changed nothing since you spoke.")}
	}
	return reply
}
