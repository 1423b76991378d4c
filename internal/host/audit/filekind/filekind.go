// Package filekind recognises an agent's files, so that one given to the wrong
// audit is named for what it is.
package filekind

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strings"

	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/internal/lib/textfile"
)

// A Kind is a sort of file, in words.
type Kind string

// The kinds. A file that could be two of them is the earlier.
const (
	Unknown    Kind = ""
	Codex      Kind = "a Codex config"
	Transcript Kind = "a transcript"
	Trace      Kind = "the trace of a run"
	ToolList   Kind = "a list of tools"
	Config     Kind = "an MCP config"
	Settings   Kind = "a file of permission rules"
)

var readers = map[Kind]string{
	Codex: "audit menu", Transcript: "audit transcript", Trace: "replay",
	ToolList: "audit menu", Config: "audit menu", Settings: "audit gate",
}

// Instead is the error for a file of this kind where another was wanted.
func (k Kind) Instead(name string, wanted Kind) error {
	return fmt.Errorf("%s is %s, not %s: open it with `nohands %s`", name, k, wanted, readers[k])
}

var codexTable = regexp.MustCompile(`(?m)^\s*\[?\s*mcp_servers\s*[.\]=]`)

// Of guesses a file's kind from its name and its text.
func Of(name, text string) Kind {
	raw, _, err := textfile.LooseJSON(name, text)
	if err != nil {
		first, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
		switch {
		case isRecord(jsontext.Fields([]byte(first))):
			return Transcript
		case strings.HasSuffix(strings.ToLower(name), ".toml"), codexTable.MatchString(text):
			return Codex
		}
		return Unknown
	}
	top := jsontext.Fields(raw)
	switch {
	case isRecord(top):
		return Transcript
	case has(top, "nohands_trace"):
		return Trace
	case isList(top.Get("tools")), isList(jsontext.Fields(top.Get("result")).Get("tools")), has(top, "jsonrpc"):
		return ToolList
	case has(top, "mcpServers", "servers", "mcp", "context_servers", "mcp_servers", "amp.mcpServers"):
		return Config
	case has(top, "permissions"):
		return Settings
	}
	return Unknown
}

func isRecord(o jsontext.Object) bool {
	return has(o, "type") && has(o, "message", "payload", "sessionId", "leafUuid", "messageId")
}

func isList(raw json.RawMessage) bool { return len(raw) > 0 && raw[0] == '[' }

func has(o jsontext.Object, anyOf ...string) bool {
	for _, key := range anyOf {
		if o.Get(key) != nil {
			return true
		}
	}
	return false
}
