package serve

import (
	"strings"

	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/sim"
)

// A completion is a whole reply or, in a stream, one chunk of it.
type completion struct {
	ID      string     `json:"id"`
	Object  string     `json:"object"`
	Created int64      `json:"created"`
	Model   string     `json:"model"`
	Choices []choice   `json:"choices"`
	Usage   *chatUsage `json:"usage,omitempty"`
}

type choice struct {
	Index        int        `json:"index"`
	Message      *chatReply `json:"message,omitempty"`
	Delta        *chatDelta `json:"delta,omitempty"`
	FinishReason *string    `json:"finish_reason"`
}

type chatReply struct {
	Role      sim.Role   `json:"role"`
	Content   *string    `json:"content"`
	Refusal   *string    `json:"refusal"`
	ToolCalls []chatCall `json:"tool_calls,omitempty"`
}

type chatDelta struct {
	Role      sim.Role   `json:"role,omitempty"`
	Content   *string    `json:"content,omitempty"`
	ToolCalls []chatCall `json:"tool_calls,omitempty"`
}

// A chatUsage counts cached tokens within the prompt, where Anthropic counts them beside it.
type chatUsage struct {
	Prompt        int `json:"prompt_tokens"`
	Completion    int `json:"completion_tokens"`
	Total         int `json:"total_tokens"`
	PromptDetails struct {
		Cached  int `json:"cached_tokens"`
		Written int `json:"cache_write_tokens"`
	} `json:"prompt_tokens_details"`
	CompletionDetails struct {
		Reasoning int `json:"reasoning_tokens"`
	} `json:"completion_tokens_details"`
}

func usageOf(u sim.Usage) *chatUsage {
	out := &chatUsage{Prompt: u.Prompt(), Completion: u.Output, Total: u.Prompt() + u.Output}
	out.PromptDetails.Cached, out.PromptDetails.Written = u.CacheRead, u.CacheWrite
	out.CompletionDetails.Reasoning = u.Details.Thinking
	return out
}

func finishOf(reason sim.StopReason) *string {
	switch reason {
	case sim.WantsTool:
		return new("tool_calls")
	case sim.MaxTokens:
		return new("length")
	default:
		return new("stop")
	}
}

func (chat) adopt(a answer) answer {
	a.ID = strings.Replace(a.ID, "msg_", "chatcmpl-", 1)
	return withCallIDs(a)
}

func (chat) keep(answer) {}

// replyOf leaves thinking out: this API bills it, and never shows it.
func replyOf(a answer) chatReply {
	reply := chatReply{Role: sim.Assistant}
	for i, b := range a.Content {
		if b.Type != sim.ToolUse {
			continue
		}
		call := chatCall{ID: b.ID, Type: "function"}
		call.Function.Name, call.Function.Arguments = b.Name, a.inputOf(i)
		reply.ToolCalls = append(reply.ToolCalls, call)
	}
	if text := a.Content.Text(); text != "" || reply.ToolCalls == nil {
		reply.Content = &text
	}
	return reply
}

func (chat) reply(a answer) []byte {
	only := choice{Message: new(replyOf(a)), FinishReason: finishOf(a.StopReason)}
	return jsontext.Raw(completion{a.ID, "chat.completion", released.Unix(), a.Model, []choice{only}, usageOf(a.Usage)})
}

// stream gives the role once, then the text, then each call: its id and name
// first, and its arguments in pieces under the same index.
func (chat) stream(a answer) []event {
	var events []event
	chunk := func(choices []choice, usage *chatUsage) {
		chunk := completion{a.ID, "chat.completion.chunk", released.Unix(), a.Model, choices, usage}
		events = append(events, event{data: jsontext.Compact(chunk)})
	}
	add := func(d chatDelta) { chunk([]choice{{Delta: &d}}, nil) }

	add(chatDelta{Role: sim.Assistant, Content: new("")})
	for piece := range fragments(a.Content.Text()) {
		add(chatDelta{Content: &piece})
	}
	for i, call := range replyOf(a).ToolCalls {
		opening := call
		opening.Index, opening.Function.Arguments = &i, ""
		add(chatDelta{ToolCalls: []chatCall{opening}})
		for piece := range fragments(call.Function.Arguments) {
			more := chatCall{Index: &i}
			more.Function.Arguments = piece
			add(chatDelta{ToolCalls: []chatCall{more}})
		}
	}
	chunk([]choice{{Delta: &chatDelta{}, FinishReason: finishOf(a.StopReason)}}, nil)
	if a.withUsage {
		chunk([]choice{}, usageOf(a.Usage))
	}
	return append(events, event{data: "[DONE]"})
}
