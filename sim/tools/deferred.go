package tools

import (
	"slices"
	"strings"

	"github.com/nohands/nohands/sim"
)

const maxLoaded = 5 // by one search

// ToolSearch is the tool that loads deferred tools. A deferred tool costs only
// its name, and then one more lap on the day it is needed.
func ToolSearch() sim.Tool {
	type input struct{ Query string }
	return sim.Tool{
		Entry: entry(sim.ToolSearch,
			"Load tools that the menu lists by name only, so that you can call them. "+
				"Give a tool's exact name, or a few words from what it does.",
			`{"type": "object", "properties": {
				"query": {"type": "string", "minLength": 1}
			}, "required": ["query"], "additionalProperties": false}`),
		Access: sim.Look,
		Run: typed(func(caller *sim.Agent, in input) (sim.Result, error) {
			found := lookFor(caller.Menu, in.Query)
			if len(found) == 0 {
				return sim.Failure("No deferred tool matches %q.", in.Query), nil
			}
			return sim.Result{Output: sim.Output{Loads: found}}, nil
		}),
	}
}

func lookFor(menu []sim.Tool, query string) []string {
	var found []string
	for _, t := range menu {
		text := strings.ToLower(t.Name + " " + t.Description)
		lacks := func(word string) bool { return !strings.Contains(text, word) }
		switch {
		case !t.DeferLoading:
		case t.Name == query:
			return []string{t.Name}
		case !slices.ContainsFunc(strings.Fields(strings.ToLower(query)), lacks):
			found = append(found, t.Name)
		}
	}
	return found[:min(len(found), maxLoaded)]
}
