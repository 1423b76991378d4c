package mockmodel

import (
	"fmt"
	"slices"

	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/sim"
)

// remark answers words that open a turn, and ask for no work.
func (c *conversation) remark(h *hearing) draft {
	text := c.remarkOn(h, draft{})
	switch {
	case len(h.bans) > 0:
		text = noted(h)
	case h.control == goOn:
		text = "I have nothing in hand to go on with."
	case h.control == smallTalk:
		text = "I am a scripted model, so I cannot chat, but I can work."
	}
	reply := shared(h.name(), "The user's words ask for no work, so I answer them myself.", text)
	if offered := offersIn(c.answerBefore(h.words)); slices.Contains(offered, goOnOffer) {
		return reply.offering(offered...)
	}
	if c.work.heard[0] == h || h.control == whatICanDo {
		return reply.offering(c.nearest(new(hearing))...)
	}
	return reply
}

// remarkOn is what the model says to a question about itself. Next is the step that it is about to take, if any.
func (c *conversation) remarkOn(h *hearing, next draft) string {
	switch h.control {
	case whatICanDo:
		return c.whatICanDo()
	case whatIDo:
		return c.whatIDo(h, next)
	case whatItCost:
		return "I cannot see the bill: it is not in the request. The harness keeps it."
	case smallTalk:
		return "I take that as chat, and will carry on."
	case goOn:
		return "I will go on."
	}
	return ""
}

func (c *conversation) whatICanDo() string {
	const maxNamed = 8
	var names []string
	for _, tool := range c.Tools[:min(len(c.Tools), maxNamed)] {
		names = append(names, tool.Name)
	}
	if more := len(c.Tools) - len(names); more > 0 {
		names = append(names, fmt.Sprintf("%d more", more))
	}
	if len(names) == 0 {
		return "My menu is empty, so all that I can do is write."
	}
	return "I can only write, and ask the harness to use a tool. My menu has " + phrase.List(names, "and") + "."
}

func (c *conversation) whatIDo(h *hearing, next draft) string {
	if c.work.heard[0] == h {
		return "I have nothing in hand."
	}
	text := fmt.Sprintf("My task is %s.", quoteStart(c.work.task.text, longestClause))
	done := slices.DeleteFunc(slices.Clone(c.exchanges), func(x *exchange) bool { return outcomeOf(x.result) == skipped })
	if n := len(done); n > 0 {
		text += fmt.Sprintf(" I can see %s so far, and the last was %s.", phrase.Count(n, "step"), subject(done[n-1].call))
	}
	if calls := next.content.Of(sim.ToolUse); len(calls) > 0 {
		text += fmt.Sprintf(" Next is %s. %s", subject(calls[0]), next.why.Because)
	}
	return text
}
