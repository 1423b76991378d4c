package mockmodel

import (
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/sim"
)

// A desk is one request, sorted for the rules to look through. It is made anew
// for every reply, so a rule can know only what the request holds.
type desk struct {
	sim.Request
	task      words       // the latest words that opened a turn
	heard     []words     // all the person's words, oldest first
	wrote     []words     // the model's own earlier text
	exchanges []*exchange // oldest first
	documents []string    // that the harness has laid on it, oldest first
	// instructed is the system prompt, less any documents.
	instructed string

	knownPaths []string // see paths
}

type words struct {
	text    string
	message int
	// opensTurn is set unless they came with results, and summarised if they are what a summary kept.
	opensTurn, summarised bool
}

// An exchange is a call and its result.
type exchange struct {
	call, result sim.Block
	message      int // that holds the result
	fields       jsontext.Object
}

// How an exchange ended, as far as its result shows.
const (
	ranWell  = "ok"
	ranBadly = "error"
	denied   = "denied"
	skipped  = "skipped"
	cleared  = "cleared"
)

func newDesk(r sim.Request) *desk {
	r = inTurns(r)
	d := &desk{Request: r}
	d.instructed = slices.DeleteFunc(slices.Clone(r.System), d.keepDocument).Text()
	var calls sim.Blocks
	for m, message := range r.Messages {
		if message.Role == sim.Assistant {
			calls = message.Content.Of(sim.ToolUse)
			d.wrote = append(d.wrote, words{text: message.Content.Text(), message: m})
			continue
		}
		for i, b := range message.Content {
			if b.Type == sim.TextBlock {
				d.read(b, m, i == 0)
			} else if c := slices.IndexFunc(calls, func(c sim.Block) bool { return c.ID == b.ToolUseID }); c >= 0 {
				d.exchanges = append(d.exchanges, &exchange{call: calls[c], result: b, message: m})
				if _, added, ok := strings.Cut(b.Content.Text, sim.DeniedWords); ok && outcomeOf(b) == denied {
					d.hear(words{text: added, message: m})
				}
			}
		}
	}
	return d
}

// inTurns leaves the messages with only the person's words, the model's, and the results.
// A system message joins the instructions, the harness's reminders go, and a turn that came in pieces is made whole.
func inTurns(r sim.Request) sim.Request {
	messages := r.Messages
	r.System, r.Messages = slices.Clip(r.System), make([]sim.Message, 0, len(messages))
	for _, m := range messages {
		if m.Role == sim.User && slices.ContainsFunc(m.Content, sim.Block.FromHarness) {
			m.Content = slices.DeleteFunc(slices.Clone(m.Content), sim.Block.FromHarness)
		}
		last := len(r.Messages) - 1
		switch {
		case len(m.Content) == 0:
		case m.Role == sim.System:
			r.System = append(r.System, m.Content...)
		case last >= 0 && m.Role == r.Messages[last].Role && (m.Role == sim.Assistant || m.Content[0].Type == sim.ToolResult):
			r.Messages[last].Content = slices.Concat(r.Messages[last].Content, m.Content)
		default:
			r.Messages = append(r.Messages, m)
		}
	}
	return r
}

// fromHook is the tool's name under which rules find what a hook said.
const fromHook = "hook"

// read sorts a block of text, since the harness also writes in the person's messages.
func (d *desk) read(b sim.Block, message int, opensTurn bool) {
	text, comments := strings.CutPrefix(b.Text, sim.HookComment)
	text, sendsBack := strings.CutPrefix(text, sim.HookSendBack)
	switch {
	case comments || sendsBack:
		result := sim.Block{Type: sim.ToolResult, Content: sim.Output{Text: text}, IsError: sendsBack}
		d.exchanges = append(d.exchanges, &exchange{call: sim.Block{Name: fromHook}, result: result, message: message})
	case !d.keepDocument(b):
		d.hear(words{text: b.Text, message: message, opensTurn: opensTurn})
	}
}

// keepDocument reports whether a block is one.
func (d *desk) keepDocument(b sim.Block) bool {
	text, ok := strings.CutPrefix(b.Text, sim.DocumentPrefix)
	if ok {
		d.documents = append(d.documents, text)
	}
	return ok
}

func (d *desk) hear(w words) {
	d.heard = append(d.heard, w)
	if w.opensTurn {
		d.task = w
		d.task.text = taskIn(w.text)
	}
}

// said returns the person's words in the last message.
func (d *desk) said() []words {
	i := slices.IndexFunc(d.heard, func(w words) bool { return w.message == len(d.Messages)-1 })
	if i < 0 {
		return nil
	}
	return d.heard[i:]
}

// latest returns the exchanges whose results are in the last message.
func (d *desk) latest() []*exchange {
	i := slices.IndexFunc(d.exchanges, func(x *exchange) bool { return x.message == len(d.Messages)-1 })
	if i < 0 {
		return nil
	}
	return d.exchanges[i:]
}

// entry finds a tool that the model may call.
func (d *desk) entry(name string) (sim.Entry, bool) {
	i := slices.IndexFunc(d.Tools, func(e sim.Entry) bool { return e.Name == name })
	if i < 0 || !d.mayCall(name) {
		return sim.Entry{}, false
	}
	return d.Tools[i], true
}

func (d *desk) mayCall(tool string) bool {
	if d.ToolChoice != nil && d.ToolChoice.Type == "none" {
		return false
	}
	return d.AllowedTools == nil || slices.Contains(d.AllowedTools, tool)
}

// readable reports whether a tool's description and schema are in the prompt.
func (d *desk) readable(e sim.Entry) bool {
	return !e.DeferLoading || slices.ContainsFunc(d.exchanges, func(x *exchange) bool {
		return slices.Contains(x.result.Content.Loads, e.Name)
	})
}

func (x *exchange) field(key string) (string, bool) {
	if x.fields == nil {
		x.fields = jsontext.Fields(x.call.Input)
	}
	raw := x.fields.Get(key)
	return jsontext.Text(raw), raw != nil
}

func outcomeOf(result sim.Block) string {
	switch text := result.Content.Text; {
	case text == sim.ClearedResult:
		return cleared
	case !result.IsError:
		return ranWell
	case strings.HasPrefix(text, sim.DeniedPrefix):
		return denied
	case strings.HasPrefix(text, sim.SkippedPrefix):
		return skipped
	}
	return ranBadly
}
