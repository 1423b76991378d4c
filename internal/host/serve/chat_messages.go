package serve

import (
	"fmt"
	"strings"

	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/sim"
)

type chatMessage struct {
	Role string `json:"role"`
	// Content is a string or a list of parts, and a text part is a text block.
	Content    sim.Blocks `json:"content"`
	ToolCalls  []chatCall `json:"tool_calls"`
	ToolCallID string     `json:"tool_call_id"`
}

type chatCall struct {
	Index    *int   `json:"index,omitempty"` // only in a stream
	ID       string `json:"id,omitempty"`
	Type     string `json:"type,omitempty"`
	Function struct {
		Name      string `json:"name,omitempty"`
		Arguments string `json:"arguments"`
	} `json:"function"`
}

// A chatHistory also knows which calls must be answered next.
type chatHistory struct {
	history
	waiting map[string]bool
	asked   []chatCall
	askedAt int // the message that made them
}

func (in *chatRequest) readMessages(r *sim.Request) *refusal {
	h := chatHistory{history: newHistory(r), waiting: map[string]bool{}}
	for i, m := range in.Messages {
		if bad := h.add(i, m); bad != nil {
			return bad
		}
	}
	if len(h.waiting) > 0 {
		return h.unanswered()
	}
	return h.checkEnding("messages")
}

func (h *chatHistory) add(i int, m chatMessage) *refusal {
	var content sim.Blocks
	for j, part := range m.Content {
		if part.Type != sim.TextBlock {
			return invalid(fmt.Sprintf("messages[%d].content[%d].type", i, j), "Invalid value: '%s'. This mock reads "+
				"only text parts. Calls go in 'tool_calls', and each result in a message with the role 'tool'.",
				phrase.Brief(string(part.Type), 40))
		}
		if strings.TrimSpace(part.Text) != "" {
			content = append(content, sim.Text(part.Text))
		}
	}
	switch {
	case m.Role == "tool":
		return h.addResult(i, m)
	case len(h.waiting) > 0:
		return h.unanswered()
	case m.Role == "assistant":
		return h.addReply(i, content, m.ToolCalls)
	case m.Role == "system", m.Role == "developer":
		h.instruct(content)
	case m.Role != "user":
		return invalid(fmt.Sprintf("messages[%d].role", i), "Invalid value: '%s'. Use 'system', 'developer', 'user', "+
			"'assistant' or 'tool'.", phrase.Brief(m.Role, 40))
	case len(content) == 0:
		return invalid(fmt.Sprintf("messages[%d].content", i), "Invalid value for 'content': expected some text. "+
			"Leave this message out.")
	default:
		h.Messages = append(h.Messages, sim.Message{Role: sim.User, Content: content})
	}
	return nil
}

func (h *chatHistory) addReply(i int, content sim.Blocks, calls []chatCall) *refusal {
	h.asked, h.askedAt = calls, i
	for j, c := range calls {
		if c.ID == "" || c.Function.Name == "" || h.waiting[c.ID] {
			at := fmt.Sprintf("messages[%d].tool_calls[%d]", i, j)
			return invalid(at, "Invalid '%s': a call needs its own id and its function's name. "+
				"Send the model's message back as it came.", at)
		}
		h.waiting[c.ID] = true
		content = append(content, h.call(c.ID, c.Function.Name, inputOf(c.Function.Arguments)))
	}
	if len(content) > 0 {
		h.Messages = append(h.Messages, sim.Message{Role: sim.Assistant, Content: content})
	}
	return nil
}

func (h *chatHistory) addResult(i int, m chatMessage) *refusal {
	switch {
	case len(h.waiting) == 0:
		// The spelling is the real service's.
		return invalid(fmt.Sprintf("messages.[%d].role", i),
			"Invalid parameter: messages with role 'tool' must be a response to a preceeding message with 'tool_calls'. Send the model's own reply back first, and answer each call once.") //nolint:misspell // see above
	case !h.waiting[m.ToolCallID]:
		return invalid(fmt.Sprintf("messages.[%d].tool_call_id", i), "Invalid parameter: 'tool_call_id' of '%s' not "+
			"found in 'tool_calls' of previous message. Copy the id from the call that this answers.",
			phrase.Brief(m.ToolCallID, 80))
	case m.Content == nil:
		return invalid(fmt.Sprintf("messages[%d].content", i), "Missing required parameter: 'messages[%d].content'. "+
			`If the tool gave nothing back, send "".`, i)
	}
	delete(h.waiting, m.ToolCallID)
	if h.Messages[len(h.Messages)-1].Role == sim.Assistant {
		h.Messages = append(h.Messages, sim.Message{Role: sim.User})
	}
	turn := &h.Messages[len(h.Messages)-1]
	turn.Content = append(turn.Content, resultOf(h.unique(m.ToolCallID), m.Content.Text()))
	return nil
}

func (h *chatHistory) unanswered() *refusal {
	var ids []string
	for _, c := range h.asked {
		if h.waiting[c.ID] {
			ids = append(ids, c.ID)
		}
	}
	return invalid(fmt.Sprintf("messages.[%d].role", h.askedAt), "An assistant message with 'tool_calls' must be "+
		"followed by tool messages responding to each 'tool_call_id'. "+
		"The following tool_call_ids did not have response messages: %s. Answer every call before any other message.",
		strings.Join(ids, ", "))
}
