package bare_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/sim"
	"github.com/nohands/nohands/sim/mcp"
	"github.com/nohands/nohands/sim/mcp/bare"
)

type connection interface {
	Menu() []sim.Tool
	Greeting() sim.Connected
	Close() error
}

// session is all that a harness sees of a server, when it calls each tool with each input.
func session(c connection, err error) (seen []string) {
	if err != nil {
		return []string{err.Error()}
	}
	defer c.Close()
	seen = append(seen, jsontext.Compact(c.Greeting()))
	for _, tool := range c.Menu() {
		seen = append(seen, tool.Server, tool.Definition(), string(tool.InputSchema))
		for _, input := range []string{`{}`, `{"z": 1.0, "a": "<é\u00e9\\u003c> & \n"}`} {
			result, err := tool.Run(nil, json.RawMessage(input))
			seen = append(seen, fmt.Sprint(result.Text, result.IsError, err))
			for _, rpc := range result.Wire {
				seen = append(seen, fmt.Sprint(rpc.ToServer, string(rpc.Message)))
			}
		}
	}
	return seen
}

func TestItSaysWhatTheSDKSays(t *testing.T) {
	tool := func(name, description, schema string, isError bool, err error) sim.Tool {
		return sim.Tool{
			Entry: sim.Entry{Name: name, Description: description, InputSchema: json.RawMessage(schema)},
			Run: func(_ *sim.Agent, input json.RawMessage) (sim.Result, error) {
				return sim.Result{Output: sim.Output{Text: string(input[1 : len(input)-1])}, IsError: isError}, err
			},
		}
	}
	echo := tool("zebra", "Says <it> \"back\" & é\u2028\t.", `{"type": "object", "z": 1.0, "a": "<\u00e9>"}`, false, nil)
	for name, tools := range map[string][]sim.Tool{
		"none":      nil,
		"some <&>":  {echo, tool("apple", "", `{"type":"object"}`, true, nil)},
		"broken":    {tool("boom", "d", `{"type":"object"}`, false, errors.New(`it "broke"`))},
		"twice":     {echo, echo},
		"no object": {tool("list", "d", `{"type":"array"}`, false, nil)},
	} {
		if diff := cmp.Diff(session(mcp.Connect(name, tools)), session(bare.Connect(name, tools))); diff != "" {
			t.Errorf("%s (-SDK +bare):\n%s", name, diff)
		}
	}
}
