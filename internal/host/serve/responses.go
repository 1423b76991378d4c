package serve

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"

	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/mockmodel"
	"github.com/nohands/nohands/sim"
)

const responsesPath = "/v1/responses"

// freeform is the schema of a custom tool, which takes one text and no JSON.
const freeform = `{"type":"object","properties":{"input":{"type":"string"}},"required":["input"]}`

// responses is OpenAI's Responses API. A conversation is a list of items, which the provider may keep.
type responses struct {
	openAI
	stored *store[responsesTurn]

	in    responsesRequest
	size  int                   // of what this request would add to the store
	tools map[string]calledName // by the provider's name
}

type responsesTurn struct {
	input    []item
	response response
}

// A calledName is how a call has to name a tool for the client to know it.
type calledName struct {
	namespace, name string
	isCustom        bool
}

type responsesRequest struct {
	settings
	Input   items             `json:"input"`
	Tools   []json.RawMessage `json:"tools"`
	Include []string          `json:"include"`
	Stream  bool              `json:"stream"`
	// These are read only to be refused. Ignoring them would hide a mistake.
	Background     bool            `json:"background"`
	Conversation   json.RawMessage `json:"conversation"`
	Prompt         json.RawMessage `json:"prompt"`
	Messages       json.RawMessage `json:"messages"`
	ResponseFormat json.RawMessage `json:"response_format"`
}

// settings are the fields of a request that its response repeats.
type settings struct {
	Model        string          `json:"model"`
	Instructions *string         `json:"instructions"`
	Previous     *string         `json:"previous_response_id"`
	Store        *bool           `json:"store"`
	ToolChoice   json.RawMessage `json:"tool_choice"`
	Parallel     *bool           `json:"parallel_tool_calls"`
	MaxTokens    *int            `json:"max_output_tokens"`
	Temperature  *float64        `json:"temperature"`
	TopP         *float64        `json:"top_p"`
	Metadata     json.RawMessage `json:"metadata"`
	Reasoning    struct {
		Effort  *string `json:"effort"`
		Summary *string `json:"summary"`
	} `json:"reasoning"`
	Text struct {
		Format openAIFormat `json:"format"`
	} `json:"text"`
}

func (s settings) previous() string { return orEmpty(s.Previous) }
func (s settings) isStored() bool   { return s.Store == nil || *s.Store }

func orEmpty(text *string) string {
	if text == nil {
		return ""
	}
	return *text
}

func (d *responses) decode(body string, _ *http.Request) (order, *refusal) {
	if bad := parse(body, &d.in); bad != nil {
		return order{}, bad
	}
	d.size = len(body) + overhead*len(d.in.Input)
	var r sim.Request
	if bad := d.readOptions(&r); bad != nil {
		return order{}, bad
	}
	all, bad := d.wholeInput()
	if bad != nil {
		return order{}, bad
	}
	if bad := d.readTools(&r, all); bad != nil {
		return order{}, bad
	}
	if text := orEmpty(d.in.Instructions); text != "" {
		r.System = sim.Blocks{sim.Text(text)} // those of earlier turns are dropped, as they really are
	}
	if bad := readItems(&r, all); bad != nil {
		return order{}, bad
	}
	markForCache(&r)
	mockmodel.Vouch(r)
	return order{Request: r, stream: d.in.Stream, noThinking: orEmpty(d.in.Reasoning.Effort) == "none"}, nil
}

func (d *responses) readOptions(r *sim.Request) *refusal {
	in := &d.in
	switch {
	case given(in.Messages):
		return invalid("messages", "Unsupported parameter: 'messages'. In the Responses API, this parameter has moved to 'input'.")
	case given(in.ResponseFormat):
		return invalid("response_format", "Unsupported parameter: 'response_format'. "+
			"In the Responses API, this parameter has moved to 'text.format'.")
	case given(in.Conversation):
		return invalid("conversation", "Unsupported parameter: 'conversation'. "+
			"This mock has no Conversations API, so use 'previous_response_id'.")
	case given(in.Prompt):
		return invalid("prompt", "Unsupported parameter: 'prompt'. This mock has no stored prompts, so use 'instructions'.")
	case in.Background:
		return invalid("background", "Unsupported value: 'background'. This mock answers at once, so leave it out.")
	}
	return cmp.Or(readModel(r, in.Model, "max_output_tokens", in.MaxTokens), in.Text.Format.read(r, "text.format"))
}

// wholeInput is the stored conversation and then the new items, with those that are only named filled in.
func (d *responses) wholeInput() (all []item, bad *refusal) {
	past := d.stored.upTo(d.in.previous())
	if past == nil && d.in.previous() != "" {
		return nil, invalid("previous_response_id", "Previous response with id '%s' not found. %s "+
			"Send the whole conversation as 'input'.", phrase.Brief(d.in.previous(), 80), storeLimit).
			coded("previous_response_not_found")
	}
	for _, t := range past {
		all = append(append(all, t.holds.input...), t.holds.response.Output...)
	}
	named := 0 // bytes
	for i, it := range d.in.Input {
		if !it.isReference() {
			continue
		}
		found, size, ok := d.storedItem(it.ID)
		if !ok {
			return nil, refuse(http.StatusNotFound, invalidRequest, "Item with id '%s' not found. Items are not persisted when "+
				"`store` is set to false. %s Send the item itself.", phrase.Brief(it.ID, 80), storeLimit)
		}
		d.in.Input[i], named = found, named+size
		if named > maxBodyMB<<20 {
			return nil, tooLarge()
		}
	}
	d.size += named
	return append(all, d.in.Input...), nil
}

func (d *responses) storedItem(id string) (found item, size int, ok bool) {
	t, _ := d.stored.get(responseOfItem(id))
	output := t.holds.response.Output
	at := slices.IndexFunc(output, func(it item) bool { return it.ID == id })
	if at < 0 {
		return item{}, 0, false
	}
	return output[at], output[at].size(), true
}

type responsesTool struct {
	Type string `json:"type"`
	function
	Tools    []json.RawMessage `json:"tools"`    // of a namespace
	Function json.RawMessage   `json:"function"` // only in the other API's shape
}

// readTools also takes those that come as items.
func (d *responses) readTools(r *sim.Request, all []item) *refusal {
	d.tools = map[string]calledName{}
	menu := newMenu(r)
	if bad := d.addTools(menu, "tools", "", d.in.Tools); bad != nil {
		return bad
	}
	for i, it := range all {
		if bad := d.addTools(menu, fmt.Sprintf("input[%d].tools", i), "", it.Tools); bad != nil {
			return bad
		}
	}
	return readChoice(r, d.in.ToolChoice, d.in.Parallel)
}

// addTools leaves out the provider's own, such as web_search. Agents send them unasked, and this mock has none.
func (d *responses) addTools(menu menu, list, namespace string, tools []json.RawMessage) (bad *refusal) {
	for i, raw := range tools {
		var tool responsesTool
		at := fmt.Sprintf("%s[%d]", list, i)
		if bad := parse(string(raw), &tool); bad != nil {
			return bad
		}
		switch {
		case tool.Type == "", given(tool.Function):
			bad = invalid(at+".name", `Missing required parameter: '%s.name', or its type. `+
				`Here a tool is flat: {"type":"function","name","description","parameters"}.`, at)
		case tool.Type == "namespace" && namespace == "":
			bad = d.addTools(menu, at+".tools", tool.Name, tool.Tools)
		case tool.Type == "custom":
			tool.Parameters = json.RawMessage(freeform)
			fallthrough
		case tool.Type == "function":
			d.tools[fullName(namespace, tool.Name)] = calledName{namespace, tool.Name, tool.Type == "custom"}
			bad = menu.add(at, namespace, tool.function)
		}
		if bad != nil {
			return bad
		}
	}
	return nil
}

func (d *responses) reword(bad *refusal) *refusal {
	bad = d.openAI.reword(bad)
	if bad.param == "messages" {
		bad.param = "input"
	}
	return bad
}

// storedResponse shows or deletes one.
func (x *exchange) storedResponse(id string) {
	t, found := x.responses.get(id)
	switch {
	case !found:
		x.fail(refuse(http.StatusNotFound, invalidRequest, "Response with id '%s' not found. %s", phrase.Brief(id, 80), storeLimit))
	case x.r.Method == http.MethodDelete:
		x.responses.remove(id)
		x.note("200")
		x.send(http.StatusOK, fmt.Appendf(nil, `{"id":%q,"object":"response.deleted","deleted":true}`, id))
	default:
		x.note("200")
		x.send(http.StatusOK, jsontext.Raw(t.holds.response))
	}
}
