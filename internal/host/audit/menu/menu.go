// Package menu measures the tools that a person's own agent is offered.
//
// [Read] takes a saved list of tools or a client's MCP config, and touches
// nothing else. A config only names its servers, so they stay unmeasured until
// [Menu.Connect] asks each for its list. [Menu.Report] says what it all costs.
package menu

import (
	"encoding/json"

	"github.com/nohands/nohands/sim"
	"github.com/nohands/nohands/sim/tokens"
)

// A Menu is the servers of one or more files.
type Menu struct {
	servers []*server
	notes   []string
	// switchedOff are the servers that a project does without, whichever file names them.
	switchedOff []nameIn
}

// Add puts another file's servers on the menu.
func (m *Menu) Add(other Menu) {
	m.servers = append(m.servers, other.servers...)
	m.notes = append(m.notes, other.notes...)
	m.switchedOff = append(m.switchedOff, other.switchedOff...)
}

// A server is one source of tools.
type server struct {
	name, file string
	reach      reach
	project    string
	launch     *launch // nil for a saved list, and for an entry that is unusable
	off        bool    // the config disables it
	problem    string  // why it could not be measured
	notes      []string

	measured bool
	partial  bool // there are more tools than these
	tools    []tool
}

func (s *server) tokens() int {
	sum := 0
	for _, t := range s.tools {
		sum += t.tokens
	}
	return sum
}

// A tool holds only what the model is shown. A server also sends titles,
// annotations and output schemas, but those stop at the harness.
type tool struct {
	sim.Entry
	tokens, nameTokens int
}

func newTool(name, description string, schema json.RawMessage) tool {
	entry := sim.Entry{Name: name, Description: description, InputSchema: schema}
	return tool{entry, tokens.Count(entry.Definition()), tokens.Count(name)}
}
