package exercises

import (
	"errors"
	"fmt"
	"strings"

	"go.starlark.net/starlark"

	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/lib/expr"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/sim"
)

const (
	linesQuoted = 12
	longestLine = 200
)

// trialFacts are those of any run, and those that the server could not see.
func trialFacts(c Case, result Result) expr.Value {
	run := scenario.FromTrace(result.Trace)
	fields := map[string]func() expr.Value{}
	if usual, ok := run.Facts().(starlark.HasAttrs); ok {
		for _, name := range usual.AttrNames() {
			fields[name] = func() expr.Value {
				v, _ := usual.Attr(name) // only an unknown name is an error
				return v
			}
		}
	}
	for name, v := range (expr.Fields{
		"task": expr.Str(c.Task), "exit": expr.Int(result.Exit), "trouble": expr.Str(trouble(result)),
		"printed": expr.Str(result.Output), "ending": expr.Str(ending(result)),
		"files": expr.Dict(result.Files), "start_files": expr.Dict(c.Files),
		"changed": expr.List(scenario.Changed(c.Files, result.Files), expr.Str),
	}) {
		fields[name] = func() expr.Value { return v }
	}
	return expr.NewObject("run", run, fields)
}

// trouble says, in Markdown, what is wrong with a run whatever its task, or gives "".
func trouble(r Result) string {
	for _, fault := range sim.Each[sim.Faulted](r.Trace.Events) {
		return "The server refused a request: " + phrase.Verbatim(fault.Error.Message)
	}
	switch {
	case errors.Is(r.Stopped, ErrRunaway):
		return fmt.Sprintf("Your program was stopped, since %v. "+
			"See that each request holds the history, and that the loop has a way out.", r.Stopped)
	case r.Stopped != nil:
		return fmt.Sprintf("Your program was stopped, since %v. It has to end by itself, with its children.", r.Stopped)
	case len(r.Trace.Events) == 0:
		return "Your program sent no request to `$ANTHROPIC_BASE_URL` or `$OPENAI_BASE_URL`. " + ending(r)
	}
	return ""
}

// ending gives the exit code and the last of the output, in Markdown.
func ending(r Result) string {
	output := strings.TrimSpace(strings.ReplaceAll(r.Output, "```", "'''"))
	if output == "" {
		return fmt.Sprintf("It printed nothing, and its exit code was %d.", r.Exit)
	}
	lines := strings.Split(output, "\n")
	lines = lines[max(len(lines)-linesQuoted, 0):]
	for i, line := range lines {
		if len(line) > longestLine {
			lines[i] = phrase.Brief(line, longestLine)
		}
	}
	return fmt.Sprintf("Its exit code was %d, and it printed:\n\n```\n%s\n```", r.Exit, strings.Join(lines, "\n"))
}
