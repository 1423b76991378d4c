package recorder

import (
	"fmt"
	"hash/maphash"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/sim"
)

// No request says which conversation it belongs to. A real agent has several going at
// once, so they are told apart by their messages, and each gets a desk of its own.

const (
	maxConversations = 64 // that can still be continued
	maxBriefs        = 16
	// After this long in silence, the main desk is free for another program.
	patience     = time.Minute
	helperPrefix = "helper-"
	titleName    = scenario.SidePrefix + titleRule
)

type conversation struct {
	name string // of its agent in the trace; "" once a newer conversation has taken that
	kind string // see kindOf
	// isRenamed is set from when it takes a name until its next request is told.
	isRenamed bool

	last    sim.Request
	prints  []uint64 // a hash of each of the last request's messages
	lap     int
	heardAt time.Duration

	calls      sim.Blocks // of the last reply, which wait for results
	briefs     []string   // that it has written for sub-agents, which have not turned up yet
	summarised bool       // by the last reply
}

// An arrival is a request, and what shows of its purpose.
type arrival struct {
	sim.Request
	prints  []uint64
	purpose sim.Purpose
	isTitle bool
}

var seed = maphash.MakeSeed()

func arrivalOf(x Exchange) arrival {
	a := arrival{Request: *x.Request, purpose: sim.ToWork, isTitle: x.Reply != nil && x.Reply.Why.Rule == titleRule}
	if x.Reply != nil && x.Reply.Why.Rule == summaryRule {
		a.purpose = sim.ToSummarise
	}
	type link struct {
		before                    uint64
		role                      sim.Role
		text, id, answers, result string
	}
	for _, m := range a.Messages {
		var sum uint64
		for _, b := range m.Content {
			sum = maphash.Comparable(seed, link{sum, m.Role, b.Text, b.ID, b.ToolUseID, b.Content.Text})
		}
		a.prints = append(a.prints, sum)
	}
	return a
}

// firstReply is the place of the model's first message, or -1.
func (a arrival) firstReply() int {
	return slices.IndexFunc(a.Messages, func(m sim.Message) bool { return m.Role == sim.Assistant })
}

// kindOf is the same for two sessions of one program: its tools, and the first words of its instructions.
func kindOf(r sim.Request) string {
	var kind strings.Builder
	for _, tool := range r.Tools {
		kind.WriteString(tool.Name + " ")
	}
	if len(r.System) > 0 {
		kind.WriteString(r.System[0].Text[:min(len(r.System[0].Text), 60)])
	}
	return kind.String()
}

// conversationOf finds the one that a request goes on with, or starts one.
func (r *Recorder) conversationOf(a arrival) *conversation {
	if r.only != nil {
		if a.firstReply() < 0 {
			*r.only = conversation{name: r.only.name} // it starts again, even if it opens as it did before
		}
		return r.only
	}
	c := &conversation{kind: kindOf(a.Request)}
	var prefix string
	switch known := r.continued(a, c.kind); {
	case a.isTitle:
		prefix = scenario.SidePrefix
	case r.takeBrief(a):
		prefix = helperPrefix
	case known != nil:
		c = known
	}
	r.conversations = slices.DeleteFunc(r.conversations, func(other *conversation) bool { return other == c })
	if c.name == "" {
		c.name, c.isRenamed = r.nameFor(c, a, prefix), true
	}
	c.kind = kindOf(a.Request)
	r.conversations = append(r.conversations, c)
	if len(r.conversations) > maxConversations {
		oldest := slices.IndexFunc(r.conversations, func(c *conversation) bool { return c.name != scenario.MainAgent })
		r.conversations = slices.Delete(r.conversations, oldest, oldest+1)
	}
	return c
}

// continued finds the conversation that a request is most like, if it is enough like any.
func (r *Recorder) continued(a arrival, kind string) (best *conversation) {
	most := 1
	for _, c := range r.conversations {
		if score := c.likeness(a, kind); score >= most {
			best, most = c, score
		}
	}
	return best
}

// likeness grows with the messages that they share, and is 0 for a request that does not go on from this one.
func (c *conversation) likeness(a arrival, kind string) int {
	shared := 0
	for shared < min(len(c.prints), len(a.prints)) && c.prints[shared] == a.prints[shared] {
		shared++
	}
	replied, keepsAll := a.firstReply(), shared == len(c.prints)
	goesOn := shared > 0 && replied >= 0 && (shared > replied || keepsAll) && !c.isShownIn(a)
	score := 2 + 2*shared
	switch {
	case c.isAnsweredIn(a.Request):
		score++
	case goesOn:
	case c.summarised && c.kind == kind:
		return 1
	default:
		return 0
	}
	if keepsAll {
		score += 2 * len(a.prints) // so that it beats a sub-agent that began as a copy of it
	}
	return score
}

// isShownIn finds a harness putting a question about the talk, with no tools. It will go on as if it had not.
func (c *conversation) isShownIn(a arrival) bool {
	last := a.Messages[len(a.Messages)-1].Content
	return len(a.Tools) == 0 && len(c.last.Tools) > 0 && a.purpose == sim.ToWork && last.Of(sim.ToolResult) == nil
}

func (c *conversation) isAnsweredIn(r sim.Request) bool {
	return c.calls != nil && slices.ContainsFunc(r.Messages, func(m sim.Message) bool {
		return slices.ContainsFunc(m.Content, func(b sim.Block) bool { return b.ToolUseID == c.calls[0].ID })
	})
}

var delegates = regexp.MustCompile(`(?i)agent|task|delegate|spawn`)

func (c *conversation) hear(reply sim.Replied) {
	c.calls, c.summarised = reply.Response.Content.Of(sim.ToolUse), reply.Purpose == sim.ToSummarise
	for _, call := range c.calls {
		if brief := longestText(call); brief != "" && delegates.MatchString(call.Name) {
			c.briefs = append(c.briefs[max(len(c.briefs)-maxBriefs+1, 0):], brief)
		}
	}
}

func longestText(call sim.Block) (longest string) {
	for _, f := range jsontext.Fields(call.Input) {
		if text := jsontext.Text(f.Value); f.Value[0] == '"' && len(text) > len(longest) {
			longest = text
		}
	}
	return longest
}

// takeBrief reports whether a request ends in words that another conversation wrote in a call.
func (r *Recorder) takeBrief(a arrival) bool {
	if len(a.Messages) == 0 {
		return false
	}
	words := a.Messages[len(a.Messages)-1].Content.Text()
	for _, c := range r.conversations {
		if words == "" || slices.Equal(c.prints, a.prints) {
			continue // the same task again is no brief, though a call may repeat it
		}
		if at := slices.IndexFunc(c.briefs, func(brief string) bool { return strings.Contains(words, brief) }); at >= 0 {
			c.briefs = slices.Delete(c.briefs, at, at+1)
			return true
		}
		if slices.ContainsFunc(c.calls, func(call sim.Block) bool { return longestText(call) == words }) {
			return true
		}
	}
	return false
}

// nameFor gives a conversation the main desk if that is free, or the name of a finished one like it, or a new name.
func (r *Recorder) nameFor(c *conversation, a arrival, prefix string) string {
	at := slices.IndexFunc(r.conversations, func(c *conversation) bool { return c.name == scenario.MainAgent })
	isNew := c.prints == nil
	follows := func(old *conversation) bool {
		return isNew && old.name != "" && old.kind == c.kind && (old.calls == nil || slices.Equal(old.prints, a.prints))
	}
	if prefix == "" {
		if at < 0 {
			return scenario.MainAgent
		}
		main := r.conversations[at]
		hasTools, mainHasTools := len(a.Tools) > 0, len(main.last.Tools) > 0
		switch {
		case !hasTools && mainHasTools:
			prefix = scenario.SidePrefix
		case follows(main), isNew && hasTools && !mainHasTools, r.now()-main.heardAt > patience:
			return main.giveUpName()
		default:
			prefix = scenario.OtherPrefix
		}
	}
	for _, old := range r.conversations {
		isLike := prefix != helperPrefix && strings.HasPrefix(old.name, prefix) && follows(old)
		if a.isTitle && old.name == titleName || !a.isTitle && isLike {
			return old.giveUpName()
		}
	}
	if a.isTitle {
		return titleName
	}
	r.named[prefix]++
	return fmt.Sprint(prefix, r.named[prefix])
}

func (c *conversation) giveUpName() (name string) {
	name, c.name = c.name, ""
	return name
}
