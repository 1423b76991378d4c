package mcp_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/google/go-cmp/cmp"

	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/sim"
	"github.com/nohands/nohands/sim/mcp"
	"github.com/nohands/nohands/sim/tokens"
)

// Its keys are out of alphabetical order, and its text is what encoders escape.
const schema = `{"type":"object","properties":{"z":{"type":"string","description":"<b> & \\u003c"},"a":{"type":"number","maximum":1.50}}}`

func tool(name string, run func(input string) (sim.Result, error)) sim.Tool {
	return sim.Tool{
		Entry: sim.Entry{Name: name, Description: "Finds <things> & more.", InputSchema: json.RawMessage(schema)},
		Run: func(caller *sim.Agent, input json.RawMessage) (sim.Result, error) {
			if caller != nil {
				return sim.Result{}, errors.New("the server was told of an agent")
			}
			return run(string(input))
		},
	}
}

func echo(input string) (sim.Result, error) { return sim.Result{Output: sim.Output{Text: input}}, nil }

func numbered(n int) []sim.Tool {
	var tools []sim.Tool
	for i := range n {
		tools = append(tools, tool(fmt.Sprint("tool_", n-i), echo))
	}
	return tools
}

func connect(t *testing.T, tools ...sim.Tool) *mcp.Connection {
	t.Helper()
	c, err := mcp.Connect("crm", tools)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := c.Close(); err != nil {
			t.Errorf("Close: %v", err)
		}
	})
	return c
}

// outline names each message: a request by its method, a reply by its kind.
func outline(wire []sim.RPC) string {
	var names []string
	for _, rpc := range wire {
		switch fields := jsontext.Fields(rpc.Message); {
		case rpc.ToServer:
			names = append(names, jsontext.Text(fields.Get("method")))
		case fields.Get("error") != nil:
			names = append(names, "error")
		default:
			names = append(names, "result")
		}
	}
	return strings.Join(names, " ")
}

func TestMenuIsTheToolsAsGiven(t *testing.T) {
	for _, n := range []int{0, 3, 1001} { // the SDK's own page holds 1,000
		t.Run(fmt.Sprint(n), func(t *testing.T) {
			tools := numbered(n)
			c := connect(t, tools...)
			menu, total := c.Menu(), 0
			if len(menu) != n {
				t.Fatalf("the menu has %d tools", len(menu))
			}
			for i, got := range menu {
				want := tools[i].Entry
				want.Name = "mcp__crm__" + want.Name
				if got.Definition() != want.Definition() || got.Server != "crm" {
					t.Fatalf("tool %d of %q is\n%s, want\n%s", i, got.Server, got.Definition(), want.Definition())
				}
				total += tokens.Count(want.Definition())
			}
			g := c.Greeting()
			if g.Server != "crm" || g.Tools != n || g.Tokens != total {
				t.Errorf("greeting = %s, %d tools, %d tokens; want %d tokens", g.Server, g.Tools, g.Tokens, total)
			}
			if got, want := outline(g.Wire), "server/discover result tools/list result"; got != want {
				t.Errorf("wire = %s, want %s", got, want)
			}
		})
	}
}

func TestCallCarriesItsBytesBothWays(t *testing.T) {
	const input = `{"z":"a < b && \\u003c","a":1.50}`
	run := connect(t, tool("echo", echo)).Menu()[0].Run
	for range 2 { // the second call's wire must not hold the first's
		got, err := run(&sim.Agent{}, json.RawMessage(input))
		if err != nil || got.IsError || got.Text != input {
			t.Fatalf("result = %q, IsError %t, error %v", got.Text, got.IsError, err)
		}
		if outline(got.Wire) != "tools/call result" || !strings.Contains(string(got.Wire[0].Message), `"name":"echo","arguments":`+input) {
			t.Errorf("wire = %s", jsontext.Compact(got.Wire))
		}
	}
}

func TestFailureIsAResult(t *testing.T) {
	c := connect(t, tool("find", func(string) (sim.Result, error) { return sim.Failure("No such customer."), nil }))
	got, err := c.Menu()[0].Run(nil, json.RawMessage(`{}`))
	if err != nil || !got.IsError || got.Text != "No such customer." {
		t.Fatalf("result = %q, IsError %t, error %v", got.Text, got.IsError, err)
	}
	if reply := string(got.Wire[1].Message); !strings.Contains(reply, `"isError":true`) {
		t.Errorf("reply = %s", reply)
	}
}

func TestErrorIsAProtocolError(t *testing.T) {
	c := connect(t, tool("find", func(string) (sim.Result, error) { return sim.Result{}, errors.New("broken") }))
	got, err := c.Menu()[0].Run(nil, json.RawMessage(`{}`))
	if err == nil || !strings.Contains(err.Error(), "broken") || outline(got.Wire) != "tools/call error" {
		t.Errorf("error = %v, wire = %s", err, outline(got.Wire))
	}
}

func TestConnectRefusesBadTools(t *testing.T) {
	withSchema := func(schema string) []sim.Tool {
		return []sim.Tool{{Entry: sim.Entry{Name: "find", InputSchema: json.RawMessage(schema)}}}
	}
	for name, tools := range map[string][]sim.Tool{
		"same name twice": {tool("find", echo), tool("find", echo)},
		"no schema":       withSchema(``),
		"not an object":   withSchema(`{"type":"string"}`),
		"cut short":       withSchema(`{"type":"object"`),
	} {
		if _, err := mcp.Connect("crm", tools); err == nil || !strings.Contains(err.Error(), "find") {
			t.Errorf("%s: error = %v, want one that names the tool", name, err)
		}
	}
}

// session connects, makes two calls and hangs up. It returns all that was said.
func session(t *testing.T) []sim.RPC {
	t.Helper()
	c, err := mcp.Connect("crm", numbered(2))
	if err != nil {
		t.Fatal(err)
	}
	wire := c.Greeting().Wire
	for _, tool := range c.Menu() {
		result, err := tool.Run(nil, json.RawMessage(`{"z":"x"}`))
		if err != nil {
			t.Fatal(err)
		}
		wire = append(wire, result.Wire...)
	}
	if err := c.Close(); err != nil {
		t.Fatal(err)
	}
	return wire
}

func TestWireIsTheSameOnEveryRun(t *testing.T) {
	want := jsontext.Indent(session(t))
	for run := range 200 {
		if diff := cmp.Diff(want, jsontext.Indent(session(t))); diff != "" {
			t.Fatalf("run %d differs:\n%s", run, diff)
		}
	}
}

// A synctest bubble fails if a goroutine that began in it never ends.
func TestCloseLeavesNoGoroutine(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, err := mcp.Connect("crm", numbered(1))
		if err != nil {
			t.Fatal(err)
		}
		if err := c.Close(); err != nil {
			t.Fatal(err)
		}
		if _, err := c.Menu()[0].Run(nil, json.RawMessage(`{}`)); err == nil {
			t.Error("a call went through after Close")
		}
	})
}

func BenchmarkConnectSixServers(b *testing.B) {
	tools := numbered(12)
	for b.Loop() {
		for range 6 {
			c, err := mcp.Connect("crm", tools)
			if err != nil {
				b.Fatal(err)
			}
			if err := c.Close(); err != nil {
				b.Fatal(err)
			}
		}
	}
}
