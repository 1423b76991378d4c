package toolkit

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/sim"
)

// A Rewrite changes how a tool looks to the model, and leaves its code alone.
type Rewrite struct {
	Description string `yaml:"description"`
	Schema      Schema `yaml:"schema"`
	Strict      bool   `yaml:"strict"`
	// Keep trims each record in a JSON result to these fields.
	Keep []string `yaml:"keep"`
}

// Apply returns the rewritten tool.
func (r Rewrite) Apply(tool sim.Tool) sim.Tool {
	if r.Description != "" {
		tool.Description = strings.TrimSpace(r.Description)
	}
	if r.Schema != nil {
		tool.InputSchema = json.RawMessage(r.Schema)
	}
	tool.Strict = r.Strict
	if run := tool.Run; r.Keep != nil {
		tool.Run = func(caller *sim.Agent, input json.RawMessage) (sim.Result, error) {
			result, err := run(caller, input)
			if !result.IsError && json.Valid([]byte(result.Text)) {
				result.Text = string(r.trim(json.RawMessage(result.Text)))
			}
			return result, err
		}
	}
	return tool
}

func (r Rewrite) trim(value json.RawMessage) json.RawMessage {
	if items, ok := jsontext.Items(value); ok {
		for i := range items {
			items[i] = r.trim(items[i])
		}
		return jsontext.Raw(items)
	}
	if fields := jsontext.Fields(value); fields != nil {
		return jsontext.Raw(slices.DeleteFunc(fields, func(f jsontext.Field) bool {
			return !slices.Contains(r.Keep, f.Key)
		}))
	}
	return value
}
