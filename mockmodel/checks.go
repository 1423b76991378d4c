package mockmodel

import (
	"fmt"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/lib/schema"

	"github.com/nohands/nohands/sim"
)

const (
	maxBreakpoints = 4
	// LongestReply is the most that max_tokens may be.
	LongestReply = 128_000
)

var toolName = lazily(`^[a-zA-Z0-9_-]{1,128}$`)

// check refuses what the real API refuses. Each message opens with that API's
// own words, so that it can be searched for, and goes on to the fix.
func check(r sim.Request) error {
	switch {
	case r.MaxTokens < 0: // 0 only warms the cache
		return invalid("max_tokens: Input should be greater than or equal to 0. Say how long the reply may be, such as 1024.")
	case r.MaxTokens > LongestReply:
		return invalid("max_tokens: %d > %d, which is the maximum allowed number of output tokens. "+
			"Ask for a shorter reply.", r.MaxTokens, LongestReply)
	case len(r.Messages) == 0:
		return invalid("messages: at least one message is required. Start with the user's task.")
	case isPrefill(r.Messages[len(r.Messages)-1]):
		return invalid("This model does not support assistant message prefill. End the conversation with a user message.")
	}
	checks := []func(sim.Request) error{
		checkMenu, checkChoice, checkBlocks, checkPairs, checkResults, checkMarks, checkThinking,
	}
	for _, check := range checks {
		if err := check(r); err != nil {
			return err
		}
	}
	return nil
}

func isPrefill(last sim.Message) bool {
	return last.Role == sim.Assistant && len(last.Content.Of(sim.ToolUse)) == 0
}

func invalid(format string, args ...any) error {
	return &sim.APIError{Status: 400, Type: "invalid_request_error", Message: fmt.Sprintf(format, args...)}
}

func checkMenu(r sim.Request) error {
	seen := make(map[string]bool, len(r.Tools))
	for i, e := range r.Tools {
		switch {
		case !toolName().MatchString(e.Name):
			return invalid("tools.%d.custom.name: String should match pattern '%s'. Use only letters, digits, _ and -.",
				i, toolName())
		case seen[e.Name]:
			return invalid("tools: Tool names must be unique. Rename or remove one of the two named %s.", e.Name)
		case len(e.InputSchema) == 0 || e.InputSchema[0] != '{':
			return invalid(`tools.%d.custom.input_schema: Field required. Give a JSON Schema, at least {"type":"object"}.`,
				i)
		case e.DeferLoading && e.CacheControl != nil:
			return invalid("Tool '%s' cannot have both defer_loading=true and cache_control set. "+
				"Put the mark on the last tool that is not deferred.", e.Name)
		case e.Strict:
			if err := schema.CheckForAnthropic(e.InputSchema); err != nil {
				return invalid("tools.%d.custom: %v. Change the schema, or leave out strict.", i, err)
			}
		}
		seen[e.Name] = true
	}
	if len(r.Tools) > 0 && !slices.ContainsFunc(r.Tools, func(e sim.Entry) bool { return !e.DeferLoading }) {
		return invalid("At least one tool must have defer_loading=false. Send the tool that searches for the others whole.")
	}
	return nil
}

func named(name string) func(sim.Entry) bool {
	return func(e sim.Entry) bool { return e.Name == name }
}

func checkChoice(r sim.Request) error {
	c := r.ToolChoice
	switch {
	case c == nil:
	case !slices.Contains([]string{"auto", "none", "any", "tool"}, c.Type):
		return invalid("tool_choice.type: Input should be 'auto', 'none', 'any' or 'tool'. Choose one of those.")
	case c.Forces() && len(r.Tools) == 0:
		return invalid("tool_choice may only be specified while providing tools. Send the menu with every request.")
	case c.Type == "tool" && !slices.ContainsFunc(r.Tools, named(c.Name)):
		return invalid("Tool '%s' not found in provided tools. A forced tool has to be on the menu.", c.Name)
	}
	return nil
}

func checkBlocks(r sim.Request) error {
	owner := map[sim.BlockType]sim.Role{
		sim.ToolUse: sim.Assistant, sim.ThinkingBlock: sim.Assistant, sim.RedactedThinking: sim.Assistant,
		sim.ToolResult: sim.User,
	}
	for m, message := range r.Messages {
		if message.Role != sim.User && message.Role != sim.Assistant && (message.Role != sim.System || m == 0) {
			return invalid(`messages.%d.role: Input should be 'user' or 'assistant'. Instructions go in the top-level "system", and results in a user message.`, m)
		}
		if len(message.Content) == 0 {
			return invalid("messages.%d: all messages must have non-empty content. Leave this one out.", m)
		}
		if message.Content[len(message.Content)-1].Type == sim.ThinkingBlock && message.Role == sim.Assistant {
			return invalid("messages.%d: The final block in an assistant message cannot be `thinking`. "+
				"Leave out a reply that was cut off there.", m)
		}
		for i, b := range message.Content {
			role, owned := owner[b.Type]
			switch {
			case owned && role != message.Role:
				return invalid("messages.%d.content.%d: `%s` blocks can only be in `%s` messages. "+
					"Change the message's role.", m, i, b.Type, role)
			case !owned && b.Type != sim.TextBlock:
				return invalid("messages.%d.content.%d.type: %q is not supported. "+
					"This mock reads text, thinking, tool_use and tool_result.", m, i, b.Type)
			case b.Type == sim.TextBlock && strings.TrimSpace(b.Text) == "":
				return invalid("messages.%d.content.%d: text content blocks must be non-empty. Leave this one out.", m, i)
			case b.Type == sim.ToolUse && (b.ID == "" || b.Name == "" || len(b.Input) == 0 || b.Input[0] != '{'):
				return invalid("messages.%d.content.%d.tool_use: Field required. "+
					"A call needs its id, its name and an input object.", m, i)
			}
		}
	}
	return nil
}

// checkPairs holds the API's central rule: each call is answered at the start
// of the very next turn, and each result answers a call just before it.
// Messages in a row with one role are one turn.
func checkPairs(r sim.Request) error {
	var calls []string // of the model's latest turn
	waiting, used := map[string]bool{}, map[string]bool{}
	askedAt, leading := 0, true
	checkAnswered := func() error {
		if len(waiting) == 0 {
			return nil
		}
		return unanswered(askedAt, slices.DeleteFunc(calls, func(id string) bool { return !waiting[id] }))
	}
	for m, message := range r.Messages {
		if m > 0 && message.Role != r.Messages[m-1].Role {
			leading = true
			if message.Role != sim.User || r.Messages[m-1].Role != sim.Assistant {
				if err := checkAnswered(); err != nil {
					return err
				}
				calls = nil
			}
		}
		for i, b := range message.Content {
			switch {
			case b.Type == sim.ToolUse && used[b.ID]:
				return invalid("messages.%d.content.%d: `tool_use` ids must be unique. "+
					"Keep the id that the model gave each call.", m, i)
			case b.Type == sim.ToolUse:
				calls, askedAt = append(calls, b.ID), m
				waiting[b.ID], used[b.ID] = true, true
			case b.Type != sim.ToolResult:
				leading = false
			case !waiting[b.ToolUseID]:
				return invalid("messages.%d.content.%d: unexpected `tool_use_id` found in `tool_result` blocks: %s. "+
					"Each result must answer one call in the message just before it, "+
					"so send the model's own reply back first.", m, i, b.ToolUseID)
			case leading:
				delete(waiting, b.ToolUseID)
			}
		}
	}
	return checkAnswered()
}

func unanswered(message int, ids []string) error {
	return invalid("messages.%d: `tool_use` ids were found without `tool_result` blocks immediately after: %s. "+
		"Answer every call in the next user message, before any text.", message, strings.Join(ids, ", "))
}

func checkResults(r sim.Request) error {
	for m, message := range r.Messages {
		for i, b := range message.Content {
			switch {
			case b.Content.Text != "" && len(b.Content.Loads) > 0:
				return invalid("messages.%d.content.%d: "+
					"`tool_reference` blocks cannot be mixed with other content in a tool result. "+
					"Send the references alone.", m, i)
			case b.IsError && b.Content.String() == "":
				return invalid("messages.%d.content.%d.tool_result: content cannot be empty if `is_error` is true. "+
					"Say what went wrong.", m, i)
			}
			for _, name := range b.Content.Loads {
				if !slices.ContainsFunc(r.Tools, named(name)) {
					return invalid("Tool reference '%s' not found in available tools. "+
						"A tool that was loaded has to stay on the menu.", name)
				}
			}
		}
	}
	return nil
}

// marksOf lists the cache marks in the order in which the model reads the request.
func marksOf(r sim.Request) []*sim.CacheMark {
	var marks []*sim.CacheMark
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
	return slices.DeleteFunc(append(marks, r.CacheControl), func(m *sim.CacheMark) bool { return m == nil })
}

func checkMarks(r sim.Request) error {
	marks := marksOf(r)
	if len(marks) > maxBreakpoints {
		return invalid("A maximum of %d blocks with cache_control may be provided. Found %d. Remove the older marks.",
			maxBreakpoints, len(marks))
	}
	for i, m := range marks {
		switch {
		case m.Type != "ephemeral" || m.TTL != "" && m.TTL != "5m" && m.TTL != "1h":
			return invalid(`cache_control: Input should be {"type":"ephemeral"}. Its ttl, if given, is "5m" or "1h".`)
		case m.TTL == "1h" && i > 0 && marks[i-1].TTL != "1h":
			return invalid("cache_control.ttl: a ttl='1h' cache_control block must not come after a ttl='5m' " +
				"cache_control block. Put the longer-lived marks first.")
		}
	}
	return nil
}
