package toolkit

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/lib/schema"
	"github.com/nohands/nohands/sim"
	"github.com/nohands/nohands/sim/world"
)

// Command turns tools into one shell command: search_companies with a query
// becomes "NAME search-companies --query TEXT". Nothing goes on the menu, so
// the model pays for the help text only if it asks for it.
func Command(name string, tools []sim.Tool) world.Command {
	verbs := make([]string, len(tools))
	for i, t := range tools {
		verbs[i] = dashed(t.Name)
	}
	return func(args []string, _ string) (string, error) {
		if len(args) == 0 || args[0] == "--help" || args[0] == "help" {
			return fmt.Sprintf("usage: %s COMMAND [--flag VALUE]...\ncommands: %s\nSee %[1]s COMMAND --help.\n",
				name, strings.Join(verbs, " ")), nil
		}
		i := slices.Index(verbs, args[0])
		if i < 0 {
			return "", phrase.Unknown("command", args[0], verbs)
		}
		if slices.Contains(args, "--help") {
			return help(name, tools[i].Entry), nil
		}
		return runWithFlags(tools[i], args[1:])
	}
}

func runWithFlags(tool sim.Tool, args []string) (string, error) {
	input, err := parseFlags(properties(tool.InputSchema), args)
	if err == nil {
		err = schema.Validate(tool.InputSchema, input)
	}
	if err != nil {
		return "", err
	}
	result, err := tool.Run(nil, input)
	if result.IsError {
		return "", errors.New(result.Text)
	}
	return result.Text + "\n", err
}

func parseFlags(known jsontext.Object, args []string) (json.RawMessage, error) {
	flags := make([]string, len(known))
	for i, p := range known {
		flags[i] = "--" + dashed(p.Key)
	}
	var input jsontext.Object
	for len(args) > 0 {
		flag, value, joined := strings.Cut(args[0], "=")
		i := slices.Index(flags, flag)
		if i < 0 {
			return nil, phrase.Unknown("flag", flag, flags)
		}
		kind := string(jsontext.Fields(known[i].Value).Get("type"))
		args = args[1:]
		switch {
		case joined:
		case kind == `"boolean"`:
			value = "true"
		case len(args) == 0:
			return nil, fmt.Errorf("%s needs a value", flag)
		default:
			value, args = args[0], args[1:]
		}
		raw := json.RawMessage(value)
		if strings.Contains(kind, `"string"`) || !json.Valid(raw) {
			raw = jsontext.Raw(value)
		}
		input = slices.DeleteFunc(input, func(f jsontext.Field) bool { return f.Key == known[i].Key })
		input = append(input, jsontext.Field{Key: known[i].Key, Value: raw})
	}
	return jsontext.Raw(input), nil
}

func help(name string, e sim.Entry) string {
	summary, _, _ := strings.Cut(e.Description, ". ")
	text := fmt.Sprintf("usage: %s %s [--flag VALUE]...\n%s.\n", name, dashed(e.Name), strings.TrimSuffix(summary, "."))
	for _, p := range properties(e.InputSchema) {
		about := jsontext.Text(jsontext.Fields(p.Value).Get("description"))
		text += fmt.Sprintf("  --%s  %s\n", dashed(p.Key), phrase.Brief(about, 70))
	}
	return text
}

func properties(schema json.RawMessage) jsontext.Object {
	return jsontext.Fields(jsontext.Fields(schema).Get("properties"))
}

func dashed(name string) string { return strings.ReplaceAll(name, "_", "-") }
