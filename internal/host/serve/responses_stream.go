package serve

import (
	"encoding/json"

	"github.com/nohands/nohands/internal/lib/jsontext"
)

// An update is the data of one event. Type says which fields are in use.
type update struct {
	Type     string    `json:"type"`
	Number   int       `json:"sequence_number"`
	Response *response `json:"response,omitempty"`

	OutputIndex  *int   `json:"output_index,omitempty"`
	Item         *item  `json:"item,omitempty"`
	ItemID       string `json:"item_id,omitempty"`
	ContentIndex *int   `json:"content_index,omitempty"`
	SummaryIndex *int   `json:"summary_index,omitempty"`

	Part      *part             `json:"part,omitempty"`
	Delta     string            `json:"delta,omitempty"`
	Text      *string           `json:"text,omitempty"`
	Name      string            `json:"name,omitempty"`
	Arguments *string           `json:"arguments,omitempty"`
	Input     *string           `json:"input,omitempty"`
	Logprobs  []json.RawMessage `json:"logprobs,omitzero"`
}

type updates []event

func (all *updates) add(kind string, u update) {
	u.Type, u.Number = "response."+kind, len(*all)
	*all = append(*all, event{u.Type, jsontext.Compact(u)})
}

func (all *updates) addDeltas(kind string, at update, text string) {
	for piece := range fragments(text) {
		at.Delta = piece
		all.add(kind+".delta", at)
	}
}

// stream opens with an empty response, fills in one item after another, and closes with the whole.
func (d *responses) stream(a answer) []event {
	whole := d.responseOf(a)
	start := whole
	start.Status, start.Output, start.Incomplete, start.Usage = inProgress, []item{}, nil, nil
	var all updates
	all.add("created", update{Response: &start})
	all.add(inProgress, update{Response: &start})
	for i, it := range whole.Output {
		all.add("output_item.added", update{OutputIndex: &i, Item: new(it.begun())})
		all.addInside(it, update{OutputIndex: &i, ItemID: it.ID})
		all.add("output_item.done", update{OutputIndex: &i, Item: &it})
	}
	all.add(whole.Status, update{Response: &whole})
	return all
}

// begun is an item with nothing written in it yet.
func (it item) begun() item {
	switch it.Type {
	case reasoningItem:
		it.Summary = parts{}
		return it
	case messageItem:
		it.Content = parts{}
	case callItem:
		it.Arguments = new("")
	case customCallItem:
		it.Input = new("")
	}
	it.Status = inProgress
	return it
}

func (all *updates) addInside(it item, at update) {
	switch {
	case it.Type == callItem:
		all.addDeltas("function_call_arguments", at, it.written())
		at.Name, at.Arguments = it.Name, it.Arguments
		all.add("function_call_arguments.done", at)
	case it.Type == customCallItem:
		all.addDeltas("custom_tool_call_input", at, it.written())
		at.Input = it.Input
		all.add("custom_tool_call_input.done", at)
	case it.Type == messageItem:
		at.ContentIndex = new(0)
		all.addPart("content_part", "output_text", at, it.Content[0])
	case len(it.Summary) > 0:
		at.SummaryIndex = new(0)
		all.addPart("reasoning_summary_part", "reasoning_summary_text", at, it.Summary[0])
	}
}

func (all *updates) addPart(partKind, textKind string, at update, whole part) {
	empty := whole
	empty.Text = ""
	ofPart, ofText := at, at
	ofPart.Part, ofText.Logprobs = &empty, whole.Logprobs
	all.add(partKind+".added", ofPart)
	all.addDeltas(textKind, ofText, whole.Text)
	ofPart.Part, ofText.Text = &whole, &whole.Text
	all.add(textKind+".done", ofText)
	all.add(partKind+".done", ofPart)
}
