package views

import (
	"fmt"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/pages/tone"
	"github.com/nohands/nohands/sim"
)

// A watched trace is a stranger's agent, whose insides are the point. This file shows more of them.

func isAside(agent string) bool { return strings.HasPrefix(agent, scenario.SidePrefix) }
func isOther(agent string) bool { return strings.HasPrefix(agent, scenario.OtherPrefix) }

// others names all the agents but the main one.
func others(t *sim.Trace, ifSubAgents string) string {
	if t.Watched {
		return "Others"
	}
	return ifSubAgents
}

// retellWatched adds where the cache broke.
func retellWatched(t *sim.Trace, step int, told Telling) Telling {
	e := t.Events[step]
	if is[sim.Said](e) && !isMain(e) && !isAside(e.Agent) && !isOther(e.Agent) {
		// A real one may have been given its parent's talk too.
		told.Sentence = fmt.Sprintf("The sub-agent %s starts on a desk of its own, with this brief.", e.Agent)
	}
	sent, ok := e.What.(sim.Sent)
	if !ok || e.Lap <= 1 {
		return told
	}
	request, _ := t.Request(e.Agent, step)
	reply, _ := replyTo(t, step)
	switch miss := cacheMiss(t, request, step, reply); {
	case reply.Response.Usage.Prompt() == 0:
	case miss != "" && reply.Response.Usage.CacheRead > 0:
		told.Tone, told.Sentence = tone.Warn, told.Sentence+" The rest misses: "+miss+"."
	case miss != "":
		told.Tone, told.Sentence = tone.Warn, told.Sentence+" It misses the cache: "+miss+"."
	case !asksForCaching(request) && sent.Resent > 0:
		told.Sentence += " It asks for no caching."
	}
	return told
}

// unmovedMessages counts those that a request shares with the one before, wherever their cache marks now are.
func unmovedMessages(t *sim.Trace, r sim.Request, at int) int {
	e := t.Events[at]
	if sent, _ := e.What.(sim.Sent); !t.Watched || e.Lap <= 1 {
		return sent.Keep
	}
	old, _ := t.Request(e.Agent, at-1)
	now := sim.Request{Messages: sim.Unmarked(r.Messages)}
	return now.Since(sim.Request{Messages: sim.Unmarked(old.Messages)}).Keep
}

func keepsMessages(t *sim.Trace, at int) bool {
	if !t.Watched {
		return false
	}
	request, _ := t.Request(t.Events[at].Agent, at)
	return unmovedMessages(t, request, at) > 0
}

// Insides are the latest request's menu and instructions, in a form that can be read. Only a watched trace has them.
func (c Cursor) Insides() (listings []Listing) {
	if !c.Trace.Watched {
		return nil
	}
	r, sent := c.Trace.Request(c.agent(), c.Step)
	if !sent {
		return nil
	}
	type priced struct {
		name   string
		tokens int
	}
	var menu []priced
	var instructions []string
	for _, part := range r.Parts() {
		switch {
		case part.Pile == sim.MenuPile:
			menu = append(menu, priced{r.Tools[part.Index].Name, part.Tokens})
		case part.Pile == sim.SystemPile, r.Messages[part.Message].Content[part.Index].FromHarness():
			instructions = append(instructions, part.Text)
		}
	}
	slices.SortStableFunc(menu, func(a, b priced) int { return b.tokens - a.tokens })
	var rows []string
	for _, tool := range menu {
		rows = append(rows, fmt.Sprintf("%6s  %s", phrase.Number(tool.tokens), tool.name))
	}
	if rows != nil {
		title := fmt.Sprintf("The menu: %s, and the tokens of each", phrase.Count(len(rows), "tool"))
		listings = append(listings, Listing{Title: title, Text: strings.Join(rows, "\n")})
	}
	if instructions != nil {
		listings = append(listings, Listing{Title: "The instructions", Text: strings.Join(instructions, "\n\n"), IsProse: true})
	}
	return listings
}
