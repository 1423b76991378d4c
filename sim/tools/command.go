package tools

import (
	"cmp"
	"strings"

	"github.com/nohands/nohands/sim"
	"github.com/nohands/nohands/sim/world"
)

// RunCommand is the run_command tool: one short entry that can do nearly anything.
func RunCommand(w *world.Workspace) sim.Tool {
	type input struct{ Command string }
	return sim.Tool{
		Entry: entry("run_command",
			"Run a shell command at the top of the workspace and return what it prints. "+
				"Pipes, redirects, && and || work. The usual file commands are installed, and git, curl and pkg. "+
				"`star test` runs the project's tests and `star run FILE` runs a script. "+
				"A command that fails comes back as an error with its exit code. "+
				"Each call starts afresh, so cd does not carry over. Keep output short, with head or grep where you can.",
			`{"type": "object", "properties": {
				"command": {"type": "string", "minLength": 1, "description": "The command line, such as: star test"}
			}, "required": ["command"], "additionalProperties": false}`),
		Access: sim.Bash,
		Target: target(func(in input) string { return in.Command }),
		Run: typed(func(_ *sim.Agent, in input) (sim.Result, error) {
			output, exit := w.Run(in.Command)
			output = cmp.Or(strings.TrimSuffix(output, "\n"), "(no output)")
			if exit != 0 {
				return sim.Failure("%s\n[exit code %d]", output, exit), nil
			}
			return success(output), nil
		}),
	}
}
