package sim

import (
	"bytes"
	"slices"
)

// unloaded takes the place of a tool search's result once its tools have gone.
const unloaded = "[The tools that this search loaded have left the menu.]"

// mendHistory keeps the messages fit to send after something has changed
// between laps. The provider signs each thinking block together with all that
// came before it, and refuses the block if any of that is different.
func (a *Agent) mendHistory() {
	r := a.Request()
	if !slices.EqualFunc(r.Tools, a.sent.Tools, sameTool) {
		a.Messages = withoutThinking(a.withoutLostLoads())
		return
	}
	unchanged := 0
	if slices.EqualFunc(r.System, a.sent.System, Block.sameText) {
		unchanged = sharedMessages(r, a.sent)
		if unchanged == len(a.sent.Messages) {
			return
		}
	}
	if slices.ContainsFunc(a.Messages[unchanged:], hasThinking) {
		a.Messages = withoutThinking(a.Messages)
	}
}

func sameTool(e, f Entry) bool {
	return e.sameAs(f) && e.Strict == f.Strict && bytes.Equal(e.InputSchema, f.InputSchema)
}

func (b Block) sameText(c Block) bool { return b.Text == c.Text }

func isThinking(b Block) bool { return b.Type == ThinkingBlock }

func hasThinking(m Message) bool { return slices.ContainsFunc(m.Content, isThinking) }

// withoutThinking drops every thinking block, which the provider always accepts.
// Earlier events hold the old messages, so it edits copies.
func withoutThinking(messages []Message) []Message {
	kept := make([]Message, 0, len(messages))
	for _, m := range messages {
		if hasThinking(m) {
			m.Content = slices.DeleteFunc(slices.Clone(m.Content), isThinking)
		}
		if len(m.Content) > 0 {
			kept = append(kept, m)
		}
	}
	return kept
}

// withoutLostLoads drops each reference to a tool that is no longer on the menu.
func (a *Agent) withoutLostLoads() []Message {
	lost := func(name string) bool {
		_, found := a.lookUp(name)
		return !found
	}
	messages := slices.Clone(a.Messages)
	for m, message := range messages {
		for i, b := range message.Content {
			if !slices.ContainsFunc(b.Content.Loads, lost) {
				continue
			}
			b.Content = Output{Loads: slices.DeleteFunc(slices.Clone(b.Content.Loads), lost)}
			if len(b.Content.Loads) == 0 {
				b.Content = Output{Text: unloaded}
			}
			messages[m].Content = slices.Clone(messages[m].Content)
			messages[m].Content[i] = b
		}
	}
	return messages
}
