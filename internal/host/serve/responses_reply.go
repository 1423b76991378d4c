package serve

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/sim"
)

// The statuses of a response, and of an item.
const (
	inProgress = "in_progress"
	completed  = "completed"
	incomplete = "incomplete"
)

type response struct {
	ID      string `json:"id"`
	Object  string `json:"object"`
	Created int64  `json:"created_at"`
	Status  string `json:"status"`
	Output  []item `json:"output"`
	// Error and Programs are always null. Clients need them to be there.
	Error      json.RawMessage `json:"error"`
	Programs   json.RawMessage `json:"access_programs"`
	Incomplete *shortfall      `json:"incomplete_details"`
	settings
	Tools []json.RawMessage `json:"tools"`
	Usage *responsesUsage   `json:"usage"`
}

type shortfall struct {
	Reason string `json:"reason"`
}

// A responsesUsage is a chatUsage under other names.
type responsesUsage struct {
	Prompt        int `json:"input_tokens"`
	Completion    int `json:"output_tokens"`
	Total         int `json:"total_tokens"`
	PromptDetails struct {
		Cached  int `json:"cached_tokens"`
		Written int `json:"cache_write_tokens"`
	} `json:"input_tokens_details"`
	CompletionDetails struct {
		Reasoning int `json:"reasoning_tokens"`
	} `json:"output_tokens_details"`
}

func (d *responses) adopt(a answer) answer {
	a.ID = "resp_" + idOf(d.in.previous(), a)
	return withCallIDs(a)
}

// An item's id holds its response's, so that the store needs no index of items.
func itemID(kind, responseID string, i int) string {
	return fmt.Sprintf("%s_%s_%d", kind, strings.TrimPrefix(responseID, "resp_"), i)
}

func responseOfItem(id string) string {
	_, rest, _ := strings.Cut(id, "_")
	middle, _, _ := strings.Cut(rest, "_")
	return "resp_" + middle
}

func (d *responses) responseOf(a answer) response {
	r := response{
		ID: a.ID, Object: "response", Created: released.Unix(), Status: completed, Output: []item{},
		settings: d.in.withDefaults(), Tools: append([]json.RawMessage{}, d.in.Tools...),
		Usage: (*responsesUsage)(usageOf(a.Usage)),
	}
	for i := range a.Content {
		r.Output = append(r.Output, d.itemOf(a, i))
	}
	if a.StopReason == sim.MaxTokens {
		r.Status, r.Incomplete = incomplete, &shortfall{"max_output_tokens"}
		if n := len(r.Output); n > 0 && r.Output[n-1].Type != reasoningItem {
			r.Output[n-1].Status = incomplete
		}
	}
	return r
}

func (s settings) withDefaults() settings {
	s.Store, s.Parallel = new(s.isStored()), cmp.Or(s.Parallel, new(true))
	s.Temperature, s.TopP = cmp.Or(s.Temperature, new(1.0)), cmp.Or(s.TopP, new(1.0))
	s.Text.Format.Type = cmp.Or(s.Text.Format.Type, "text")
	if !given(s.ToolChoice) {
		s.ToolChoice = jsontext.Raw("auto")
	}
	if !given(s.Metadata) {
		s.Metadata = json.RawMessage("{}")
	}
	return s
}

func outputText(text string) part {
	return part{Type: "output_text", Text: text, Annotations: []json.RawMessage{}, Logprobs: []json.RawMessage{}}
}

func (d *responses) itemOf(a answer, i int) item {
	b := a.Content[i]
	switch b.Type {
	case sim.ThinkingBlock:
		it := item{ID: itemID("rs", a.ID, i), Type: reasoningItem, Summary: parts{}, thinking: b.Thinking}
		if d.in.Reasoning.Summary != nil {
			it.Summary = parts{{Type: "summary_text", Text: b.Thinking}}
		}
		if slices.Contains(d.in.Include, "reasoning.encrypted_content") || !d.in.isStored() {
			it.Sealed = seal(b.Thinking)
		}
		return it
	case sim.ToolUse:
		tool := d.tools[b.Name]
		it := item{Status: completed, CallID: b.ID, Namespace: tool.namespace, Name: cmp.Or(tool.name, b.Name)}
		if tool.isCustom {
			it.ID, it.Type = itemID("ctc", a.ID, i), customCallItem
			it.Input = new(jsontext.Text(jsontext.Fields(b.Input).Get("input")))
		} else {
			it.ID, it.Type, it.Arguments = itemID("fc", a.ID, i), callItem, new(a.inputOf(i))
		}
		return it
	}
	return item{
		ID: itemID("msg", a.ID, i), Type: messageItem, Status: completed, Role: "assistant", Content: parts{outputText(b.Text)},
	}
}

func (d *responses) keep(a answer) {
	if !d.in.isStored() {
		return
	}
	holds := responsesTurn{d.in.Input, d.responseOf(a)}
	d.stored.put(a.ID, turn[responsesTurn]{previous: d.in.previous(), size: d.size + a.size(), holds: holds})
}

func (d *responses) reply(a answer) []byte { return jsontext.Raw(d.responseOf(a)) }
