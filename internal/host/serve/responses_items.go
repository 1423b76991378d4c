package serve

import (
	"cmp"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/sim"
)

// The types of item.
const (
	messageItem    = "message"
	reasoningItem  = "reasoning"
	callItem       = "function_call"
	resultItem     = "function_call_output"
	customCallItem = "custom_tool_call"
	customResult   = "custom_tool_call_output"
)

// An item is one piece of a conversation, going in or coming out. Type says which fields are in use.
type item struct {
	ID     string `json:"id,omitempty"`
	Type   string `json:"type"`
	Status string `json:"status,omitempty"`

	Role    string `json:"role,omitempty"`
	Content parts  `json:"content,omitzero"`

	Summary parts  `json:"summary,omitzero"`
	Sealed  string `json:"encrypted_content,omitempty"`

	CallID    string  `json:"call_id,omitempty"`
	Namespace string  `json:"namespace,omitempty"`
	Name      string  `json:"name,omitempty"`
	Arguments *string `json:"arguments,omitempty"`
	Input     *string `json:"input,omitempty"`
	Output    parts   `json:"output,omitzero"`

	Tools []json.RawMessage `json:"tools,omitempty"`

	thinking string // of a stored item, which the client may have been shown nothing of
}

// items are a list, or one string that is the user's.
type items []item

func (list *items) UnmarshalJSON(raw []byte) error {
	if raw[0] == '"' {
		*list = items{{Role: "user", Content: parts{{Type: "input_text", Text: jsontext.Text(raw)}}}}
		return nil
	}
	return json.Unmarshal(raw, (*[]item)(list))
}

type part struct {
	Type        string            `json:"type"`
	Text        string            `json:"text"`
	Brief       string            `json:"encrypted_content,omitempty"` // of an agent's message. From this mock it is plain
	Annotations []json.RawMessage `json:"annotations,omitzero"`
	Logprobs    []json.RawMessage `json:"logprobs,omitzero"`
}

// parts are a list, or one string.
type parts []part

func (list *parts) UnmarshalJSON(raw []byte) error {
	if raw[0] == '"' {
		*list = parts{{Type: "input_text", Text: jsontext.Text(raw)}}
		return nil
	}
	return json.Unmarshal(raw, (*[]part)(list))
}

func (list parts) text() string {
	var texts []string
	for _, p := range list {
		if p.Text != "" {
			texts = append(texts, p.Text)
		}
	}
	return strings.Join(texts, "\n\n")
}

func (it item) isReference() bool {
	return it.Type == "item_reference" || it.Type == "" && it.Role == "" && it.ID != ""
}

func (it item) isCall() bool   { return it.Type == callItem || it.Type == customCallItem }
func (it item) isResult() bool { return it.Type == resultItem || it.Type == customResult }

// written is a call's input, as the model wrote it.
func (it item) written() string { return orEmpty(cmp.Or(it.Arguments, it.Input)) }

func (it item) size() int { return len(it.Content.text()) + len(it.written()) + 3*len(it.thinking) }

// The real service encrypts thinking for a client that stores it. This mock has no secrets, and only encodes it.
const sealPrefix = "nohands."

func seal(thinking string) string {
	return sealPrefix + base64.RawURLEncoding.EncodeToString([]byte(thinking))
}

// thought is what a reasoning item holds, or for a real model's only what it shows.
func (it item) thought() string {
	sealed, isOurs := strings.CutPrefix(it.Sealed, sealPrefix)
	if thinking, err := base64.RawURLEncoding.DecodeString(sealed); isOurs && err == nil {
		return strings.ToValidUTF8(string(thinking), "")
	}
	return cmp.Or(it.thinking, it.Summary.text())
}

// An itemHistory holds back the model's items until its turn ends, and then adds them with their results.
type itemHistory struct {
	history
	turn, results sim.Blocks
}

func readItems(r *sim.Request, all []item) *refusal {
	results, bad := pairUp(all)
	if bad != nil {
		return bad
	}
	h := itemHistory{history: newHistory(r)}
	for i, it := range all {
		switch {
		case it.isCall():
			h.addCall(it, results[i])
		case it.isResult():
			h.endTurn()
		case it.Type == reasoningItem && it.thought() != "":
			h.turn = append(h.turn, sim.Block{Type: sim.ThinkingBlock, Thinking: it.thought()})
		case it.Type == "agent_message":
			h.addAgentMessage(it)
		case it.Type == messageItem, it.Type == "":
			bad = h.addMessage(i, it)
		case it.Type != reasoningItem && it.Type != "additional_tools" && it.Type != "configuration_update":
			bad = invalid(fmt.Sprintf("input[%d].type", i), "Invalid value: '%s'. "+
				"This mock reads messages, reasoning, and the calls and outputs of your own tools.", phrase.Brief(it.Type, 40))
		}
		if bad != nil {
			return bad
		}
	}
	h.endTurn()
	return h.checkEnding("input")
}

// pairUp finds the result of each call, by the call's place. This API lets other items stand between the two.
func pairUp(all []item) (results map[int]parts, bad *refusal) {
	results = map[int]parts{}
	placeOf := map[string]int{}
	for i, it := range all {
		call, known := placeOf[it.CallID]
		switch {
		case it.isCall() && (it.CallID == "" || it.Name == ""):
			return nil, invalid(fmt.Sprintf("input[%d]", i), "Missing required parameter: a call needs its 'call_id' "+
				"and its 'name'. Send the model's item back as it came.")
		case it.isCall():
			placeOf[it.CallID] = i
		case !it.isResult():
		case !known:
			return nil, invalid("input", "No tool call found for function call output with call_id %s. Give the call's "+
				"'call_id', not its 'id', and send the call back too, or name its response.", phrase.Brief(it.CallID, 80))
		case it.Output == nil || slices.ContainsFunc(it.Output, func(p part) bool { return p.Type == "" }):
			return nil, invalid(fmt.Sprintf("input[%d].output", i), "Missing required parameter: 'input[%d].output' is a string, "+
				"or a list of parts that each have a type. Turn other JSON into a string first.", i)
		default:
			results[call] = append(results[call], it.Output...)
		}
	}
	for i, it := range all {
		if _, answered := results[i]; it.isCall() && !answered {
			return nil, invalid("input", "No tool output found for function call %s. Answer every call.",
				phrase.Brief(it.CallID, 80))
		}
	}
	return results, nil
}

func (h *itemHistory) addCall(it item, result parts) {
	input := inputOf(it.written())
	if it.Type == customCallItem {
		input = jsontext.Raw(jsontext.Object{{Key: "input", Value: jsontext.Raw(it.written())}})
	}
	call := h.call(it.CallID, fullName(it.Namespace, it.Name), input)
	h.turn, h.results = append(h.turn, call), append(h.results, resultOf(call.ID, result.text()))
}

func (h *itemHistory) addMessage(i int, it item) *refusal {
	var content sim.Blocks
	for j, p := range it.Content {
		if p.Type != "input_text" && p.Type != "output_text" {
			return invalid(fmt.Sprintf("input[%d].content[%d].type", i, j), "Invalid value: '%s'. "+
				"This mock reads only 'input_text' and 'output_text'.", phrase.Brief(p.Type, 40))
		}
		if strings.TrimSpace(p.Text) != "" {
			content = append(content, sim.Text(p.Text))
		}
	}
	if it.Role == "assistant" {
		h.turn = append(h.turn, content...)
		return nil
	}
	h.endTurn()
	switch {
	case it.Role == "system", it.Role == "developer":
		h.instruct(content)
	case it.Role != "user":
		return invalid(fmt.Sprintf("input[%d].role", i), "Invalid value: '%s'. Use 'system', 'developer', 'user' or 'assistant'. "+
			"A tool's result is an item of the type '%s'.", phrase.Brief(it.Role, 40), resultItem)
	case content != nil:
		h.Messages = append(h.Messages, sim.Message{Role: sim.User, Content: content})
	}
	return nil
}

// addAgentMessage takes a brief as the user's words. The rest, such as a sub-agent's report, must set no task.
func (h *itemHistory) addAgentMessage(it item) {
	h.endTurn()
	if text := it.Content.text(); strings.TrimSpace(text) != "" {
		h.instruct(sim.Blocks{sim.Text(text)})
	}
	for _, p := range it.Content {
		if strings.TrimSpace(p.Brief) != "" {
			h.Messages = append(h.Messages, sim.Message{Role: sim.User, Content: sim.Blocks{sim.Text(p.Brief)}})
		}
	}
}

func (h *itemHistory) endTurn() {
	for len(h.turn) > 0 && h.turn[len(h.turn)-1].Type == sim.ThinkingBlock {
		h.turn = h.turn[:len(h.turn)-1] // the reply was cut off there
	}
	if len(h.turn) > 0 {
		h.Messages = append(h.Messages, sim.Message{Role: sim.Assistant, Content: h.turn})
	}
	if len(h.results) > 0 {
		h.Messages = append(h.Messages, sim.Message{Role: sim.User, Content: h.results})
	}
	h.turn, h.results = nil, nil
}
