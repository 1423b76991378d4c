package serve

import (
	"cmp"
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/lib/schema"
	"github.com/nohands/nohands/sim"
)

var functionName = regexp.MustCompile(`^[a-zA-Z0-9_-]{1,64}$`)

type function struct {
	Name        string          `json:"name"`
	Description string          `json:"description"`
	Parameters  json.RawMessage `json:"parameters"`
	Strict      bool            `json:"strict"`
}

// A menu is a request's tools, as they are being read.
type menu struct {
	*sim.Request
	seen map[string]bool
}

func newMenu(r *sim.Request) menu { return menu{r, map[string]bool{}} }

// fullName joins a namespace to a name as MCP clients do. "functions" is the default one.
func fullName(namespace, name string) string {
	if namespace == "" || namespace == "functions" {
		return name
	}
	return strings.TrimSuffix(namespace, "__") + "__" + name
}

func (m menu) add(at, namespace string, f function) *refusal {
	if !given(f.Parameters) || string(f.Parameters) == "{}" {
		f.Parameters, f.Strict = json.RawMessage(`{"type":"object","properties":{}}`), false
	}
	name := fullName(namespace, f.Name)
	switch {
	case !functionName.MatchString(f.Name):
		return invalid(at+".name", "Invalid '%s.name': string does not match pattern. Use up to 64 letters, digits, _ and -.", at)
	case m.seen[name]:
		return invalid(at+".name", "Invalid '%s.name': names must be unique. Rename or remove one of the two named %s.", at, f.Name)
	}
	if err := checkSchema(f.Parameters, f.Strict); err != nil {
		return invalid(at+".parameters", "Invalid schema for function '%s': %v.", f.Name, err)
	}
	m.seen[name] = true
	m.Tools = append(m.Tools, sim.Entry{
		Name: name, Description: f.Description, InputSchema: f.Parameters,
		// This API takes bounds and recursion, which the provider would refuse of a strict tool.
		Strict: f.Strict && schema.CheckForAnthropic(f.Parameters) == nil,
	})
	return nil
}

// A toolChoice is the long form of one. Chat Completions nests what Responses has at the top.
type toolChoice struct {
	Type      string       `json:"type"`
	Name      string       `json:"name"`
	Namespace string       `json:"namespace"`
	Mode      string       `json:"mode"`
	Tools     []toolChoice `json:"tools"`

	Function *toolChoice `json:"function"`
	Allowed  *toolChoice `json:"allowed_tools"`
}

func (c *toolChoice) name() string { return fullName(c.Namespace, cmp.Or(c.Function, c).Name) }

func readChoice(r *sim.Request, raw json.RawMessage, parallel *bool) *refusal {
	mode := jsontext.Text(raw)
	var long toolChoice
	var named []string
	switch {
	case !given(raw):
		mode = "auto"
	case raw[0] != '{' || json.Unmarshal(raw, &long) != nil:
	case long.Type == "function", long.Type == "custom":
		mode, named = "named", []string{long.name()}
	case long.Type == "allowed_tools":
		allowed := cmp.Or(long.Allowed, &long)
		for _, tool := range allowed.Tools {
			if tool.Type == "function" || tool.Type == "custom" {
				named = append(named, tool.name())
			}
		}
		mode, r.AllowedTools = cmp.Or(allowed.Mode, "auto"), named
		if named == nil && mode == "auto" {
			mode = "none"
		}
	}

	choice := sim.ToolChoice{NoParallel: parallel != nil && !*parallel}
	switch {
	case mode == "auto", mode == "none":
		choice.Type = mode
	case mode == "required" && (long.Type == "" || named != nil):
		choice.Type = "any"
	case mode == "named" && len(named) == 1:
		choice.Type, choice.Name = "tool", named[0]
	default:
		return invalid("tool_choice", `Invalid value for 'tool_choice'. Give "none", "auto", "required", `+
			`or an object whose type is "function" or "allowed_tools" and that names tools of yours.`)
	}
	if choice != (sim.ToolChoice{Type: "auto"}) {
		r.ToolChoice = &choice
	}
	return checkChosen(r, named)
}

func checkChosen(r *sim.Request, named []string) *refusal {
	if r.ToolChoice.Forces() && len(r.Tools) == 0 {
		return invalid("tool_choice", "Invalid value for 'tool_choice': "+
			"'tool_choice' is only allowed when 'tools' are specified. Send the menu with every request.")
	}
	for _, name := range named {
		if !slices.ContainsFunc(r.Tools, func(e sim.Entry) bool { return e.Name == name }) {
			return invalid("tool_choice", "Invalid value for 'tool_choice': "+
				"no function named '%s' was specified in the 'tools' parameter. A chosen tool has to be on the menu.",
				phrase.Brief(name, 128))
		}
	}
	return nil
}
