package views

import (
	"encoding/json"

	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/sim"
)

// An RPC is one message between the harness and an MCP server. At such a step, the Wire view shows these.
type RPC struct {
	ToServer bool
	JSON     string
}

// AboutMCP heads them.
const AboutMCP = "JSON-RPC between harness and server. The model sees none of it."

func (c Cursor) mcp() (messages []RPC) {
	for _, rpc := range c.rpcs() {
		messages = append(messages, RPC{rpc.ToServer, phrase.Start(string(withoutMeta(rpc.Message)), longestText)})
	}
	return messages
}

// rpcs returns the MCP messages of the current step. A call is recorded with its result.
func (c Cursor) rpcs() []sim.RPC {
	if c.Step < 0 {
		return nil
	}
	switch what := c.Trace.Events[c.Step].What.(type) {
	case sim.Connected:
		return what.Wire
	case sim.Returned:
		return what.Wire
	case sim.Called:
		if next := c.Step + 1; next < len(c.Trace.Events) {
			result, _ := c.Trace.Events[next].What.(sim.Returned)
			return result.Wire[:min(len(result.Wire), 1)]
		}
	}
	return nil
}

// withoutMeta folds away the version and capabilities that every message repeats.
func withoutMeta(value json.RawMessage) json.RawMessage {
	fields := jsontext.Fields(value)
	for i, f := range fields {
		switch f.Key {
		case "_meta":
			fields[i].Value = jsontext.Raw("…")
		case "params", "result":
			fields[i].Value = withoutMeta(f.Value)
		}
	}
	if fields == nil {
		return value
	}
	return jsontext.Raw(fields)
}
