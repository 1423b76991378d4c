package mockmodel

import (
	"encoding/json"
	"slices"

	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/sim"
)

// constrain does what a provider does while a model writes: a forced reply
// starts straight in with its call, and a strict tool's input stays inside
// its schema. Neither makes the content true.
func constrain(content sim.Blocks, r sim.Request) sim.Blocks {
	var kept sim.Blocks
	calls := 0
	for _, b := range content {
		if b.Type != sim.ToolUse {
			if !r.ToolChoice.Forces() {
				kept = append(kept, b)
			}
			continue
		}
		calls++
		if calls > 1 && r.ToolChoice != nil && r.ToolChoice.NoParallel {
			continue
		}
		if i := slices.IndexFunc(r.Tools, named(b.Name)); i >= 0 && r.Tools[i].Strict {
			b.Input = within(r.Tools[i].InputSchema, b.Input)
		}
		kept = append(kept, b)
	}
	return kept
}

// within drops the fields that a schema does not name, at any depth.
func within(schema, value json.RawMessage) json.RawMessage {
	rules := jsontext.Fields(schema)
	if items, ok := jsontext.Items(value); ok && rules.Get("items") != nil {
		for i := range items {
			items[i] = within(rules.Get("items"), items[i])
		}
		return jsontext.Raw(items)
	}
	properties, fields := jsontext.Fields(rules.Get("properties")), jsontext.Fields(value)
	if properties == nil || fields == nil {
		return value
	}
	var kept jsontext.Object
	for _, f := range fields {
		if property := properties.Get(f.Key); property != nil {
			kept = append(kept, jsontext.Field{Key: f.Key, Value: within(property, f.Value)})
		}
	}
	return jsontext.Raw(kept)
}
