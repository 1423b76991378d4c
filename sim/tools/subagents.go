package tools

import (
	"fmt"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/sim"
)

// deepest is how many sub-agents may stand below the main one, each inside the last.
const deepest = 3

// A SubAgent is a kind of helper that an agent can start.
type SubAgent struct {
	Name, Description string
	System            sim.Blocks
	// Menu is asked for at each start, so that it can hold Delegate itself.
	Menu func() []sim.Tool
}

// Delegate is the delegate tool. A sub-agent is the same loop on a fresh desk.
// It shares the harness, and so the gate and the budget. Only its answer comes
// back: all that it read is thrown away, though all of it was billed.
func Delegate(kinds []SubAgent) sim.Tool {
	type input struct{ Agent, Brief string }
	var names, listed []string
	for _, k := range kinds {
		names = append(names, k.Name)
		listed = append(listed, k.Name+": "+k.Description)
	}
	started := map[string]int{}
	return sim.Tool{
		Entry: entry(sim.Delegate,
			"Hand a job to a sub-agent and get back only its answer. "+
				"It sees nothing of this conversation, so the brief must say what to do and what to report. "+
				"Use it for wide searches whose details you will not need again. Sub-agents:\n"+strings.Join(listed, "\n"),
			`{"type": "object", "properties": {
				"agent": {"type": "string", "enum": `+jsontext.Compact(names)+`},
				"brief": {"type": "string", "pattern": "\\S", "description": "The whole job, and the form of the answer"}
			}, "required": ["agent", "brief"], "additionalProperties": false}`),
		Access: sim.Look,
		Run: typed(func(caller *sim.Agent, in input) (sim.Result, error) {
			i := slices.Index(names, in.Agent)
			if i < 0 {
				return sim.Failure("There is no sub-agent named %q.", in.Agent), nil
			}
			if depth(caller) >= deepest {
				return sim.Failure("Sub-agents may go only %d deep. Do this job yourself.", deepest), nil
			}
			name := in.Agent
			started[in.Agent]++
			if started[in.Agent] > 1 {
				name = fmt.Sprintf("%s-%d", name, started[in.Agent])
			}
			sub := sim.Agent{
				Harness: caller.Harness, Name: name, Parent: caller, System: kinds[i].System, Menu: kinds[i].Menu(),
			}
			stopped, err := sub.Run(in.Brief)
			if stopped.Answer == "" {
				return sim.Failure("The sub-agent stopped early. %s", stopped.Detail), err
			}
			return success(stopped.Answer), err
		}),
	}
}

func depth(a *sim.Agent) int {
	if a.Parent == nil {
		return 0
	}
	return 1 + depth(a.Parent)
}
