package world

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"github.com/nohands/nohands/internal/lib/starlib"
)

// A Program is a Starlark module whose functions implement domain tools, such
// as a CRM's. It is immutable, so runs and goroutines may share it: its top
// level runs afresh for each call, and all state belongs in workspace files.
//
// Beside Starlark's built-ins it has json, struct, read_file, write_file,
// remove_file, exists, list_files, re_search and re_findall, as all code here
// does, and two more of its own:
//
//	send(url, body)            puts a POST in the outbox
//	run_code(source, **names)  runs a script and returns struct(output, error)
//
// A call is bounded at a million steps, and in memory.
type Program struct {
	filename  string
	code      *starlark.Program
	functions []string
}

// Compile checks a module without running it. An error names the file and line.
func Compile(filename, source string) (*Program, error) {
	code, functions, err := compile(filename, source, newInterpreter(nil, maxSteps).toolLibrary())
	if err != nil {
		return nil, diagnose(err)
	}
	return &Program{filename, code, functions}, nil
}

// Has reports whether the module defines fn with a top-level def.
func (p *Program) Has(fn string) bool { return slices.Contains(p.functions, fn) }

// Call runs fn with the members of a JSON object as its keyword arguments. A
// returned string comes back as it is, and any other value as compact JSON with
// its keys in order. The error for fail(msg) is exactly msg; any other names the
// file and line.
func (p *Program) Call(w *Workspace, fn string, args json.RawMessage) (string, error) {
	if !p.Has(fn) {
		return "", fmt.Errorf("%s has no function %s", p.filename, fn)
	}
	kwargs, err := keywords(args)
	if err != nil {
		return "", fmt.Errorf("the arguments of %s: %w", fn, err)
	}
	in := newInterpreter(w, maxSteps)
	var result starlark.Value
	globals, err := p.code.Init(in.thread.Thread, in.toolLibrary())
	if err == nil {
		result, err = starlark.Call(in.thread.Thread, globals[fn], nil, kwargs)
	}
	if failed, ok := errors.AsType[starlib.Failure](err); ok {
		return "", failed
	}
	if err != nil {
		return "", diagnose(err)
	}
	if text, ok := result.(starlark.String); ok {
		return string(text), nil
	}
	return starlib.ToJSON(result)
}

func keywords(args json.RawMessage) ([]starlark.Tuple, error) {
	if len(args) == 0 {
		return nil, nil
	}
	value, err := starlib.FromJSON(string(args))
	if err != nil || value == starlark.None {
		return nil, err
	}
	object, ok := value.(*starlark.Dict)
	if !ok {
		return nil, fmt.Errorf("got %s, want a JSON object", value.Type())
	}
	return object.Items(), nil
}

func (in *interpreter) toolLibrary() starlark.StringDict {
	names := in.library()
	starlib.Define(names, "send", in.send)
	starlib.Define(names, "run_code", in.runCode)
	return names
}

// send posts a string as it is, and any other value as JSON.
func (in *interpreter) send(c starlib.Call) (starlark.Value, error) {
	var url string
	var value starlark.Value
	if err := c.Unpack("url", &url, "body", &value); err != nil {
		return nil, err
	}
	body, ok := starlark.AsString(value)
	if !ok {
		var err error
		body, err = starlib.ToJSON(value)
		if err != nil {
			return nil, err
		}
	}
	_, err := in.w.outbox.send("POST", url, body)
	return starlark.None, err
}

const (
	scriptName = "<script>"
	// spareSteps are kept from a script, so that its caller can still report an endless loop.
	spareSteps = 10_000
)

// runCode returns a script's failure as a value: the script is the model's, and
// the model should get to read what went wrong.
func (in *interpreter) runCode(c starlib.Call) (starlark.Value, error) {
	var source string
	if err := starlark.UnpackPositionalArgs(c.Name, c.Args, nil, 1, &source); err != nil {
		return nil, err
	}
	if in.thread.Steps+spareSteps >= in.thread.LastStep() {
		return nil, errManySteps
	}
	extra := starlark.StringDict{}
	for _, pair := range c.Named {
		name, _ := starlark.AsString(pair[0])
		extra[name] = pair[1]
	}
	defer in.allow(in.thread.LastStep() - in.thread.Steps - spareSteps)()
	outer := in.printed
	in.printed = &strings.Builder{}
	defer func() { in.printed = outer }()

	problem := ""
	if _, err := in.execute(scriptName, source, extra); err != nil {
		problem = diagnose(err).inScript()
	}
	return starlib.NewRecord([]starlark.Tuple{
		{starlark.String("output"), starlark.String(in.takePrinted())},
		{starlark.String("error"), starlark.String(problem)},
	}), nil
}

// inScript gives "line N: message", where N is the script's own line even if
// the fault lies in a function that it was lent.
func (f fault) inScript() string {
	for _, frame := range slices.Backward(f.stack) {
		if frame.Pos.Filename() == scriptName {
			return fmt.Sprintf("line %d: %s", frame.Pos.Line, f.message)
		}
	}
	return f.message
}
