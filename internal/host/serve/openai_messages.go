package serve

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/sim"
)

// A tool message has no error flag, so a failure shows only in how it opens.
var readsAsError = regexp.MustCompile(`(?i)^\W{0,8}(error|exception|traceback|failed|denied|permission denied|not run)\b`)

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

// A history is a conversation being turned into Anthropic's shape, where the
// instructions stand apart and a run of tool messages is one turn of the user's.
type history struct {
	*sim.Request
	waiting []string       // ids of the calls that are not answered yet
	askedAt int            // the message that made them
	uses    map[string]int // of each id
}

// unique returns the provider's id for the latest call with this one. This API
// lets a later reply use an id again, and Anthropic's does not.
func (h *history) unique(id string) string {
	if n := h.uses[id]; n > 1 {
		return fmt.Sprintf("%s#%d", id, n)
	}
	return id
}

func (in *chatRequest) readMessages(r *sim.Request) *refusal {
	h := history{Request: r, uses: map[string]int{}}
	for i, m := range in.Messages {
		if bad := h.add(i, m); bad != nil {
			return bad
		}
	}
	switch n := len(r.Messages); {
	case len(h.waiting) > 0:
		return h.unanswered()
	case n == 0:
		return invalid("messages", "Missing required parameter: 'messages'. Send at least the user's task.")
	case r.Messages[n-1].Role == sim.Assistant:
		return invalid("messages", "Invalid 'messages': this mock cannot go on from its own words. "+
			"End with a user or tool message.")
	}
	return nil
}

func (h *history) add(i int, m chatMessage) *refusal {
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
		h.System = append(h.System, content...)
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

func (h *history) addReply(i int, content sim.Blocks, calls []chatCall) *refusal {
	h.askedAt = i
	for j, c := range calls {
		if c.ID == "" || c.Function.Name == "" || slices.Contains(h.waiting, c.ID) {
			at := fmt.Sprintf("messages[%d].tool_calls[%d]", i, j)
			return invalid(at, "Invalid '%s': a call needs its own id and its function's name. "+
				"Send the model's message back as it came.", at)
		}
		h.waiting = append(h.waiting, c.ID)
		h.uses[c.ID]++
		content = append(content, sim.Block{
			Type: sim.ToolUse, ID: h.unique(c.ID), Name: c.Function.Name, Input: inputOf(c.Function.Arguments),
		})
	}
	if len(content) > 0 {
		h.Messages = append(h.Messages, sim.Message{Role: sim.Assistant, Content: content})
	}
	return nil
}

// inputOf keeps arguments that are not a JSON object, which this API allows, as text.
func inputOf(arguments string) json.RawMessage {
	input := json.RawMessage(strings.TrimSpace(arguments))
	if json.Valid(input) && input[0] == '{' && jsontext.TooDeep(arguments) < 0 {
		return input
	}
	return jsontext.Raw(map[string]string{"arguments": arguments})
}

func (h *history) addResult(i int, m chatMessage) *refusal {
	at := slices.Index(h.waiting, m.ToolCallID)
	switch {
	case len(h.waiting) == 0:
		// The spelling is the real service's.
		return invalid(fmt.Sprintf("messages.[%d].role", i),
			"Invalid parameter: messages with role 'tool' must be a response to a preceeding message with 'tool_calls'. Send the model's own reply back first, and answer each call once.") //nolint:misspell // see above
	case at < 0:
		return invalid(fmt.Sprintf("messages.[%d].tool_call_id", i), "Invalid parameter: 'tool_call_id' of '%s' not "+
			"found in 'tool_calls' of previous message. Copy the id from the call that this answers.",
			phrase.Brief(m.ToolCallID, 80))
	}
	h.waiting = slices.Delete(h.waiting, at, at+1)
	if h.Messages[len(h.Messages)-1].Role == sim.Assistant {
		h.Messages = append(h.Messages, sim.Message{Role: sim.User})
	}
	text, turn := m.Content.Text(), &h.Messages[len(h.Messages)-1]
	turn.Content = append(turn.Content, sim.Block{
		Type: sim.ToolResult, ToolUseID: h.unique(m.ToolCallID),
		Content: sim.Output{Text: text}, IsError: readsAsError.MatchString(text),
	})
	return nil
}

func (h *history) unanswered() *refusal {
	return invalid(fmt.Sprintf("messages.[%d].role", h.askedAt), "An assistant message with 'tool_calls' must be "+
		"followed by tool messages responding to each 'tool_call_id'. "+
		"The following tool_call_ids did not have response messages: %s. Answer every call before any other message.",
		strings.Join(h.waiting, ", "))
}
