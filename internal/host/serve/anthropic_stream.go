package serve

import (
	"encoding/json"

	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/sim"
)

// A frame is the data of one event. Type says which fields are in use.
type frame struct {
	Type    string          `json:"type"`
	Message *message        `json:"message,omitempty"`
	Index   *int            `json:"index,omitempty"`
	Block   json.RawMessage `json:"content_block,omitempty"`
	Delta   json.RawMessage `json:"delta,omitempty"`
	Usage   *sim.Usage      `json:"usage,omitempty"`
}

type delta struct {
	Type        string `json:"type"`
	Text        string `json:"text,omitempty"`
	Thinking    string `json:"thinking,omitempty"`
	Signature   string `json:"signature,omitempty"`
	PartialJSON string `json:"partial_json,omitempty"`
}

// stream opens with an empty message and the input's counts, fills in one block
// after another, and closes with the stop reason and the whole usage.
func (*anthropic) stream(a answer) []event {
	var events []event
	add := func(f frame) { events = append(events, event{f.Type, jsontext.Compact(f)}) }

	whole := messageOf(a)
	start := whole
	start.Content, start.ending = sim.Blocks{}, ending{}
	start.Usage.Output, start.Usage.Details = 0, sim.OutputDetails{}
	add(frame{Type: "message_start", Message: &start})
	add(frame{Type: "ping"}) // real streams have them, so a client must pass over one
	for i, b := range a.Content {
		empty, deltas := unfold(b, a.inputOf(i))
		add(frame{Type: "content_block_start", Index: &i, Block: empty})
		for _, d := range deltas {
			add(frame{Type: "content_block_delta", Index: &i, Delta: jsontext.Raw(d)})
		}
		add(frame{Type: "content_block_stop", Index: &i})
	}
	add(frame{Type: "message_delta", Delta: jsontext.Raw(whole.ending), Usage: &whole.Usage})
	add(frame{Type: "message_stop"})
	return events
}

// unfold returns a block as it starts, and the deltas that complete it.
func unfold(b sim.Block, input string) (empty json.RawMessage, deltas []delta) {
	switch b.Type {
	case sim.ToolUse:
		for piece := range fragments(input) {
			deltas = append(deltas, delta{Type: "input_json_delta", PartialJSON: piece})
		}
		b.Input = json.RawMessage("{}")
		return jsontext.Raw(b), deltas
	case sim.ThinkingBlock:
		for piece := range fragments(b.Thinking) {
			deltas = append(deltas, delta{Type: "thinking_delta", Thinking: piece})
		}
		signature := delta{Type: "signature_delta", Signature: b.Signature}
		return json.RawMessage(`{"type":"thinking","thinking":"","signature":""}`), append(deltas, signature)
	default:
		for piece := range fragments(b.Text) {
			deltas = append(deltas, delta{Type: "text_delta", Text: piece})
		}
		return json.RawMessage(`{"type":"text","text":""}`), deltas
	}
}
