package tools

import (
	"strings"

	"github.com/nohands/nohands/sim"
	"github.com/nohands/nohands/sim/world"
)

// Remember is the remember tool. It adds a line to a file, which the harness
// puts on the desk when the next session starts. The model learns nothing.
func Remember(w *world.Workspace, path string) sim.Tool {
	type input struct{ Note string }
	return sim.Tool{
		Entry: entry("remember",
			"Save a short note for later sessions. Use it when the user tells you a lasting rule or preference. "+
				"Write the note so that it makes sense without this conversation.",
			`{"type": "object", "properties": {
				"note": {"type": "string", "minLength": 1, "description": "One or two sentences"}
			}, "required": ["note"], "additionalProperties": false}`),
		Access: sim.Edit,
		Target: target(func(input) string { return path }),
		Run: simple(func(in input) (string, error) {
			notes, _ := w.Read(path) // the first note starts the file
			return "Saved to " + path + ".", w.Write(path, notes+"- "+strings.Join(strings.Fields(in.Note), " ")+"\n")
		}),
	}
}
