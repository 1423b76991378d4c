package mockmodel

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/nohands/nohands/sim"
)

const mostBreakpoints = 4

var toolName = regexp.MustCompile(`^[a-zA-Z0-9_-]{1,128}$`)

// check refuses what the real API refuses. Each message opens with that API's
// own words, so that it can be searched for, and goes on to the fix.
func check(r sim.Request) error {
	switch {
	case r.MaxTokens < 1:
		return invalid("max_tokens: Field required. Say how long the reply may be, such as 1024.")
	case len(r.Messages) == 0:
		return invalid("messages: at least one message is required. Start with the user's task.")
	case r.Messages[len(r.Messages)-1].Role == sim.Assistant && len(r.Messages[len(r.Messages)-1].Content.Of(sim.ToolUse)) == 0:
		return invalid("This model does not support assistant message prefill. End the conversation with a user message.")
	}
	for _, check := range []func(sim.Request) error{checkMenu, checkChoice, checkBlocks, checkPairs, checkMarks} {
		if err := check(r); err != nil {
			return err
		}
	}
	return nil
}

func invalid(format string, args ...any) error {
	return &sim.APIError{Status: 400, Type: "invalid_request_error", Message: fmt.Sprintf(format, args...)}
}

func checkMenu(r sim.Request) error {
	seen := make(map[string]bool, len(r.Tools))
	for i, e := range r.Tools {
		switch {
		case !toolName.MatchString(e.Name):
			return invalid("tools.%d.custom.name: String should match pattern '%s'. Use only letters, digits, _ and -.", i, toolName)
		case seen[e.Name]:
			return invalid("tools: Tool names must be unique. Rename or remove one of the two named %s.", e.Name)
		case len(e.InputSchema) == 0 || e.InputSchema[0] != '{':
			return invalid(`tools.%d.custom.input_schema: Field required. Give a JSON Schema, at least {"type":"object"}.`, i)
		}
		seen[e.Name] = true
	}
	return nil
}

func checkChoice(r sim.Request) error {
	c := r.ToolChoice
	switch {
	case c == nil:
	case !slices.Contains([]string{"auto", "none", "any", "tool"}, c.Type):
		return invalid("tool_choice.type: Input should be 'auto', 'none', 'any' or 'tool'. Choose one of those.")
	case c.Forces() && len(r.Tools) == 0:
		return invalid("tool_choice may only be specified while providing tools. Send the menu with every request.")
	case c.Type == "tool" && !slices.ContainsFunc(r.Tools, func(e sim.Entry) bool { return e.Name == c.Name }):
		return invalid("Tool '%s' not found in provided tools. A forced tool has to be on the menu.", c.Name)
	}
	return nil
}

func checkBlocks(r sim.Request) error {
	owner := map[sim.BlockType]sim.Role{sim.ToolUse: sim.Assistant, sim.ThinkingBlock: sim.Assistant, sim.ToolResult: sim.User}
	for m, message := range r.Messages {
		if message.Role != sim.User && message.Role != sim.Assistant {
			return invalid(`messages.%d.role: Input should be 'user' or 'assistant'. Instructions go in the top-level "system", and results in a user message.`, m)
		}
		if len(message.Content) == 0 {
			return invalid("messages.%d: all messages must have non-empty content. Leave this one out.", m)
		}
		for i, b := range message.Content {
			role, owned := owner[b.Type]
			switch {
			case owned && role != message.Role:
				return invalid("messages.%d.content.%d: `%s` blocks can only be in `%s` messages. Change the message's role.", m, i, b.Type, role)
			case !owned && b.Type != sim.TextBlock:
				return invalid("messages.%d.content.%d.type: %q is not supported. This mock reads text, thinking, tool_use and tool_result.", m, i, b.Type)
			case b.Type == sim.TextBlock && strings.TrimSpace(b.Text) == "":
				return invalid("messages.%d.content.%d: text content blocks must be non-empty. Leave this one out.", m, i)
			case b.Type == sim.ToolUse && (b.ID == "" || b.Name == "" || len(b.Input) == 0 || b.Input[0] != '{'):
				return invalid("messages.%d.content.%d.tool_use: Field required. A call needs its id, its name and an input object.", m, i)
			}
		}
	}
	return nil
}

// checkPairs holds the API's central rule: each call is answered at the start
// of the very next message, and each result answers a call just before it.
func checkPairs(r sim.Request) error {
	var waiting []string
	for m, message := range r.Messages {
		var calls []string
		leading := true
		for i, b := range message.Content {
			at := slices.Index(waiting, b.ToolUseID)
			switch {
			case b.Type == sim.ToolUse && slices.Contains(calls, b.ID):
				return invalid("messages.%d.content.%d: `tool_use` ids must be unique. Keep the id that the model gave each call.", m, i)
			case b.Type == sim.ToolUse:
				calls = append(calls, b.ID)
			case b.Type != sim.ToolResult:
				leading = false
			case at < 0:
				return invalid("messages.%d.content.%d: unexpected `tool_use_id` found in `tool_result` blocks: %s. Each result must answer one call in the message just before it, so send the model's own reply back first.", m, i, b.ToolUseID)
			case leading:
				waiting = slices.Delete(waiting, at, at+1)
			}
		}
		if len(waiting) > 0 {
			return unanswered(m-1, waiting)
		}
		waiting = calls
	}
	if len(waiting) > 0 {
		return unanswered(len(r.Messages)-1, waiting)
	}
	return nil
}

func unanswered(message int, ids []string) error {
	return invalid("messages.%d: `tool_use` ids were found without `tool_result` blocks immediately after: %s. Answer every call in the next user message, before any text.", message, strings.Join(ids, ", "))
}

func checkMarks(r sim.Request) error {
	marks := []*sim.CacheMark{r.CacheControl}
	for _, e := range r.Tools {
		marks = append(marks, e.CacheControl)
	}
	for _, m := range append([]sim.Message{{Content: r.System}}, r.Messages...) {
		for _, b := range m.Content {
			if b.CacheControl != nil {
				marks = append(marks, b.CacheControl)
			}
		}
	}
	marks = slices.DeleteFunc(marks, func(m *sim.CacheMark) bool { return m == nil })
	if len(marks) > mostBreakpoints {
		return invalid("A maximum of %d blocks with cache_control may be provided. Found %d. Remove the older marks.", mostBreakpoints, len(marks))
	}
	for _, m := range marks {
		if m.Type != "ephemeral" || m.TTL != "" && m.TTL != "5m" && m.TTL != "1h" {
			return invalid(`cache_control: Input should be {"type":"ephemeral"}. Its ttl, if given, is "5m" or "1h".`)
		}
	}
	return nil
}
