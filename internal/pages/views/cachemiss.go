package views

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/sim"
)

func asksForCaching(r sim.Request) bool {
	return r.CacheControl != nil || slices.ContainsFunc(r.Parts(), func(p sim.Part) bool { return p.Mark != nil })
}

// cacheMiss names what kept the last request's text from being read back.
func cacheMiss(t *sim.Trace, r sim.Request, at int, reply sim.Replied) string {
	agent := t.Events[at].Agent
	last, lastAt := latest[sim.Sent](t, agent, at-1)
	usage := reply.Response.Usage
	couldHit := lastAt >= 0 && usage.Prompt() > 0 && asksForCaching(r)
	if reply.CacheMiss != "" || !couldHit || usage.CacheRead >= last.Piles.Total() {
		return reply.CacheMiss
	}
	old, _ := t.Request(agent, lastAt)
	switch {
	case old.Model != r.Model:
		return "the model changed, and each has a cache of its own"
	case !reflect.DeepEqual(old.OutputConfig, r.OutputConfig):
		return "the format of the answer changed"
	}
	now := r.Parts()
	for i, was := range old.Parts() {
		if i < len(now) && was.Text == now[i].Text {
			continue
		}
		switch {
		case was.Pile == sim.MenuPile || i < len(now) && now[i].Pile == sim.MenuPile:
			return "the menu changed, and it comes first"
		case was.Pile == sim.SystemPile && i < len(now):
			line := firstNewLine(was.Text, now[i].Text)
			return fmt.Sprintf("the instructions changed at “%s”, which loses all that follows", line)
		}
		return "earlier messages were rewritten or dropped"
	}
	if !reflect.DeepEqual(old.ToolChoice, r.ToolChoice) {
		return "tool_choice changed, which loses the messages"
	}
	if stored, _ := replyTo(t, lastAt); stored.Response.Usage.CacheRead+stored.Response.Usage.CacheWrite > 0 {
		return "the last request was stored only up to its last cache mark"
	}
	return "the last request was not stored"
}

func firstNewLine(old, now string) string {
	before := strings.Split(old, "\n")
	for line := range strings.SplitSeq(now, "\n") {
		if !slices.Contains(before, line) {
			return phrase.Brief(line, 40)
		}
	}
	return phrase.Brief(now, 40)
}
