package tools

import (
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/sim"
	"github.com/nohands/nohands/sim/desk"
)

// OpenSkill is the open_skill tool. Until it is called, a skill costs only its
// line in the index.
func OpenSkill(skills []desk.Skill) sim.Tool {
	type input struct{ Name string }
	return sim.Tool{
		Entry: entry("open_skill",
			"Open one of the skills listed in your instructions, and return its full procedure.",
			`{"type": "object", "properties": {
				"name": {"type": "string", "description": "The skill's name, as listed"}
			}, "required": ["name"], "additionalProperties": false}`),
		Access: sim.Look,
		Run: simple(func(in input) (string, error) {
			var names []string
			for _, s := range skills {
				if s.Name == in.Name {
					return s.Body, nil
				}
				names = append(names, s.Name)
			}
			return "", phrase.Unknown("skill", in.Name, names)
		}),
	}
}
