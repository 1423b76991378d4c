// Package bare speaks MCP as package mcp does, byte for byte, without the SDK.
// The SDK brings an HTTP and TLS stack, which would be a quarter of the live page.
package bare

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/sim"
)

const (
	clientMeta = `"_meta":{"io.modelcontextprotocol/clientCapabilities":{},` +
		`"io.modelcontextprotocol/clientInfo":{"name":"nohands","version":"1.0.0"},` +
		`"io.modelcontextprotocol/protocolVersion":"2026-07-28"}`
	serverMeta = `"_meta":{"io.modelcontextprotocol/serverInfo":{"name":%s,"version":"1.0.0"}}`
	cacheable  = `"result":{"resultType":"complete",%s,"ttlMs":0,"cacheScope":"public",%s}`
	discovered = `"supportedVersions":["2026-07-28","2025-11-25","2025-06-18","2025-03-26","2024-11-05"],` +
		`"capabilities":{"tools":{}}`
)

// A Connection is both ends of the link to one server.
type Connection struct {
	name     string
	meta     string
	requests int
	menu     []sim.Tool
	greeting []sim.RPC
}

type listedTool struct {
	Description string          `json:"description,omitempty"`
	InputSchema json.RawMessage `json:"inputSchema"`
	Name        string          `json:"name"`
}

// Connect greets a server that offers tools, and lists the menu.
func Connect(server string, tools []sim.Tool) (*Connection, error) {
	c := &Connection{name: server, meta: fmt.Sprintf(serverMeta, jsontext.Compact(server))}
	listed := []listedTool{}
	for _, tool := range tools {
		if slices.ContainsFunc(listed, func(t listedTool) bool { return t.Name == tool.Name }) {
			return nil, fmt.Errorf("MCP server %s: two tools are named %q", server, tool.Name)
		}
		if jsontext.Text(jsontext.Fields(tool.InputSchema).Get("type")) != "object" {
			return nil, fmt.Errorf(`MCP server %s: the schema of %s must have "type": "object"`, server, tool.Name)
		}
		schema := jsontext.Raw(tool.InputSchema)
		listed = append(listed, listedTool{tool.Description, schema, tool.Name})
		c.menu = append(c.menu, sim.Tool{
			Entry:  sim.Entry{Name: "mcp__" + server + "__" + tool.Name, Description: tool.Description, InputSchema: schema},
			Server: server,
			Run:    func(_ *sim.Agent, input json.RawMessage) (sim.Result, error) { return c.call(tool, input) },
		})
	}
	c.greeting = slices.Concat(
		c.exchange("server/discover", "", fmt.Sprintf(cacheable, c.meta, discovered)),
		c.exchange("tools/list", "", fmt.Sprintf(cacheable, c.meta, `"tools":`+jsontext.Compact(listed))))
	return c, nil
}

// exchange writes out a request and its reply.
func (c *Connection) exchange(method, params, reply string) []sim.RPC {
	c.requests++
	head := fmt.Sprintf(`{"jsonrpc":"2.0","id":%d,`, c.requests)
	return []sim.RPC{
		{ToServer: true, Message: fmt.Appendf(nil, `%s"method":%q,"params":{%s%s}}`, head, method, clientMeta, params)},
		{Message: fmt.Appendf(nil, `%s%s}`, head, reply)},
	}
}

func (c *Connection) call(tool sim.Tool, input json.RawMessage) (sim.Result, error) {
	arguments, err := jsontext.Encode(input)
	if err != nil {
		return sim.Result{}, fmt.Errorf("MCP server %s: %w", c.name, err)
	}
	params := fmt.Sprintf(`,"name":%s,"arguments":%s`, jsontext.Compact(tool.Name), arguments)
	result, err := tool.Run(nil, json.RawMessage(arguments))
	if err != nil {
		wire := c.exchange("tools/call", params, `"error":{"code":0,"message":`+jsontext.Compact(err.Error())+`}`)
		return sim.Result{Wire: wire}, fmt.Errorf(`MCP server %s: calling "tools/call": %w`, c.name, err)
	}
	failed := ""
	if result.IsError {
		failed = `"isError":true,`
	}
	reply := fmt.Sprintf(`"result":{%s,"content":[{"type":"text","text":%s}],%s"resultType":"complete"}`,
		c.meta, jsontext.Compact(result.Text), failed)
	wire := c.exchange("tools/call", params, reply)
	return sim.Result{Output: sim.Output{Text: result.Text}, IsError: result.IsError, Wire: wire}, nil
}

// Menu returns the tools that the server listed, each named mcp__SERVER__TOOL.
func (c *Connection) Menu() []sim.Tool { return slices.Clone(c.menu) }

// Greeting returns the opening messages, and what the menu adds to every request.
func (c *Connection) Greeting() sim.Connected { return sim.NewConnected(c.name, c.menu, c.greeting) }

// Close has nothing to stop.
func (c *Connection) Close() error { return nil }
