package serve

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/nohands/nohands/internal/lib/english"
	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/sim"
)

// A history is a conversation being turned into Anthropic's shape, where the
// opening instructions stand apart and a run of results is one turn of the user's.
type history struct {
	*sim.Request
	uses map[string]int // of each call's id
}

func newHistory(r *sim.Request) history { return history{r, map[string]int{}} }

// instruct leaves later instructions where they are. At the front they would break the cache.
func (h history) instruct(content sim.Blocks) {
	switch {
	case len(h.Messages) == 0:
		h.System = append(h.System, content...)
	case len(content) > 0:
		h.Messages = append(h.Messages, sim.Message{Role: sim.System, Content: content})
	}
}

func (h history) call(id, name string, input json.RawMessage) sim.Block {
	h.uses[id]++
	return sim.Block{Type: sim.ToolUse, ID: h.unique(id), Name: name, Input: input}
}

// unique returns the provider's id for the latest call with this one. OpenAI
// lets a later reply use an id again, and Anthropic does not.
func (h history) unique(id string) string {
	if n := h.uses[id]; n > 1 {
		return fmt.Sprintf("%s#%d", id, n)
	}
	return id
}

// resultOf goes by how the text opens, since OpenAI has no flag for an error.
func resultOf(id, text string) sim.Block {
	return sim.Block{Type: sim.ToolResult, ToolUseID: id, Content: sim.Output{Text: text}, IsError: english.SoundsFailed(text)}
}

// inputOf keeps arguments that are not a JSON object, which this API allows, as text.
func inputOf(arguments string) json.RawMessage {
	input := json.RawMessage(strings.TrimSpace(arguments))
	if json.Valid(input) && input[0] == '{' && jsontext.TooDeep(arguments) < 0 {
		return input
	}
	return jsontext.Raw(map[string]string{"arguments": arguments})
}

func (h history) checkEnding(param string) *refusal {
	n := len(h.Messages)
	switch {
	case n == 0 && len(h.System) > 0:
		// This API takes instructions alone, and the provider wants a task.
		last := len(h.System) - 1
		h.System, h.Messages = h.System[:last], []sim.Message{{Role: sim.User, Content: h.System[last:]}}
	case n == 0:
		return invalid(param, "Missing required parameter: '%s'. Send at least the user's task.", param)
	case h.Messages[n-1].Role == sim.Assistant:
		return invalid(param, "Invalid '%s': this mock cannot go on from its own words. "+
			"End with the user's message, or a tool's result.", param)
	}
	return nil
}
