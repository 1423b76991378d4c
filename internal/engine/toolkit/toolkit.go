// Package toolkit loads domain tools, such as a CRM's, from data: their menu
// entries from toolkit.yaml and their code from engine.star. One engine serves
// them directly, through an MCP server, or as a command line.
package toolkit

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"

	"github.com/nohands/nohands/internal/engine/pack"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/lib/schema"
	"github.com/nohands/nohands/internal/lib/textfile"
	"github.com/nohands/nohands/sim"
	"github.com/nohands/nohands/sim/tools"
	"github.com/nohands/nohands/sim/world"
)

// A Kit is a set of tools that keep their state in workspace files.
type Kit struct {
	About string `yaml:"about,required"`
	Specs []Spec `yaml:"tools,required"`
	// Files are added to the workspace.
	Files  textfile.Map[string]
	engine *world.Program
}

// A Spec describes one tool. The engine has a function of the same name.
type Spec struct {
	Name        string `yaml:"name,required"`
	Description string `yaml:"description,required"`
	Schema      Schema `yaml:"schema,required"`
	Final       bool   `yaml:"final"`
	Cited       bool   `yaml:"cited"`
	At          textfile.Place
}

// A Schema is a JSON Schema for an object, written as YAML.
type Schema json.RawMessage

// DecodeYAML implements textfile.Decoder.
func (s *Schema) DecodeYAML(v textfile.Value) error {
	raw, err := v.JSON()
	if err != nil {
		return err
	}
	var top struct{ Type string }
	if json.Unmarshal(raw, &top) != nil || top.Type != "object" {
		return v.Errorf(`a tool's schema describes an object: start it with "type": "object"`)
	}
	if err := schema.Check(raw); err != nil {
		return v.Errorf("%w", err)
	}
	*s = Schema(raw)
	return nil
}

var validName = regexp.MustCompile(`^[a-z][a-z0-9_]{0,63}$`)

// Load reads a toolkit's folder.
func Load(f textfile.Folder) (*Kit, error) {
	k := new(Kit)
	if err := textfile.ReadYAML(f, pack.Toolkit.File, k); err != nil {
		return nil, err
	}
	source, err := f.Read("engine.star")
	if err != nil {
		return nil, err
	}
	k.engine, err = world.Compile(f.Name("engine.star"), source)
	if err != nil {
		return nil, err
	}
	for i, s := range k.Specs {
		switch {
		case !validName.MatchString(s.Name):
			return nil, s.At.Errorf("%q cannot be a tool's name: use lower-case letters, digits and _", s.Name)
		case slices.Index(k.Names(), s.Name) < i:
			return nil, s.At.Errorf("two tools are named %s: rename one", s.Name)
		case !k.engine.Has(s.Name):
			return nil, s.At.Errorf("engine.star has no function for this tool: add `def %s(...)`", s.Name)
		}
	}
	k.Files, err = f.Sub("files").Tree()
	return k, err
}

// Names lists the kit's tools.
func (k *Kit) Names() []string {
	names := make([]string, len(k.Specs))
	for i, s := range k.Specs {
		names[i] = s.Name
	}
	return names
}

// Tools binds the named tools, or all of them, to a workspace.
func (k *Kit) Tools(w *world.Workspace, only []string) ([]sim.Tool, error) {
	for _, name := range only {
		if !slices.Contains(k.Names(), name) {
			return nil, phrase.Unknown("tool", name, k.Names())
		}
	}
	var bound []sim.Tool
	for _, s := range k.Specs {
		if only == nil || slices.Contains(only, s.Name) {
			bound = append(bound, k.bind(w, s))
		}
	}
	return bound, nil
}

func (k *Kit) bind(w *world.Workspace, s Spec) sim.Tool {
	tool := sim.Tool{
		Entry: sim.Entry{Name: s.Name, Description: s.Description, InputSchema: json.RawMessage(s.Schema)},
		Final: s.Final,
		Run: func(_ *sim.Agent, input json.RawMessage) (sim.Result, error) {
			text, err := k.engine.Call(w, s.Name, input)
			if err != nil {
				return sim.Failure("%v", err), nil
			}
			return sim.Result{Output: sim.Output{Text: text}}, nil
		},
	}
	if s.Cited {
		return tools.Cited(tool)
	}
	return tool
}

// NeedsHarness explains why a kit cannot stand behind a server or a command
// line, if it cannot.
func (k *Kit) NeedsHarness() error {
	for _, s := range k.Specs {
		if s.Cited || s.Final {
			return fmt.Errorf("%s is cited or final, which only the harness can do: use the kit `as: tools`", s.Name)
		}
	}
	return nil
}
