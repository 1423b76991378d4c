// Package mcp puts tools behind the Model Context Protocol.
//
// MCP is spoken between the harness and a server; the model never sees it. The
// harness asks the server for its tools, adds them to the menu, and passes on
// each call. Both ends here are the official SDK's. Only the link differs from
// the usual one: it is a pipe in memory, not a child process or HTTP.
package mcp

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/nohands/nohands/sim"
)

// version is what both ends say of themselves. It is fixed, so that a new
// release of the program does not change the bytes of a run.
const version = "1.0.0"

// A Connection is the harness's link to one server. It makes one call at a time.
type Connection struct {
	name     string
	server   *sdk.ServerSession
	client   *sdk.ClientSession
	tap      *tap
	menu     []sim.Tool
	greeting []sim.RPC
}

// Connect starts a server that offers tools, connects a client, and lists the
// menu. The server runs each tool with a nil caller: it knows of no agent.
func Connect(server string, tools []sim.Tool) (*Connection, error) {
	c := &Connection{name: server}
	if err := c.open(context.Background(), tools); err != nil {
		return nil, fmt.Errorf("MCP server %s: %w", server, err)
	}
	return c, nil
}

func (c *Connection) open(ctx context.Context, tools []sim.Tool) error {
	server, err := newServer(c.name, tools)
	if err != nil {
		return err
	}
	serverEnd, clientEnd := sdk.NewInMemoryTransports()
	c.server, err = server.Connect(ctx, serverEnd, nil)
	if err != nil {
		return err
	}
	c.tap = &tap{transport: clientEnd}
	client := sdk.NewClient(
		&sdk.Implementation{Name: "nohands", Version: version},
		&sdk.ClientOptions{Capabilities: &sdk.ClientCapabilities{}},
	)
	c.client, err = client.Connect(ctx, c.tap, nil)
	if err != nil {
		return errors.Join(err, c.server.Close())
	}
	if err := c.list(ctx); err != nil {
		return errors.Join(err, c.Close())
	}
	return nil
}

// list fetches the menu. It reads the reply from the wire, because the client
// decodes schemas into maps, and another order of keys is another token count.
func (c *Connection) list(ctx context.Context) error {
	if _, err := c.client.ListTools(ctx, nil); err != nil {
		return err
	}
	c.greeting = c.tap.take()
	var reply struct {
		Result struct {
			Tools []struct {
				Name        string          `json:"name"`
				Description string          `json:"description"`
				InputSchema json.RawMessage `json:"inputSchema"`
			} `json:"tools"`
		} `json:"result"`
	}
	if err := json.Unmarshal(c.greeting[len(c.greeting)-1].Message, &reply); err != nil {
		return err
	}
	for _, t := range reply.Result.Tools {
		c.menu = append(c.menu, sim.Tool{
			// The prefix keeps apart two servers' tools of the same name.
			Entry: sim.Entry{
				Name: "mcp__" + c.name + "__" + t.Name, Description: t.Description, InputSchema: t.InputSchema,
			},
			Server: c.name,
			Run: func(_ *sim.Agent, input json.RawMessage) (sim.Result, error) {
				return c.call(t.Name, input)
			},
		})
	}
	return nil
}

func (c *Connection) call(tool string, input json.RawMessage) (sim.Result, error) {
	reply, err := c.client.CallTool(context.Background(), &sdk.CallToolParams{Name: tool, Arguments: input})
	wire := c.tap.take()
	if err != nil {
		return sim.Result{Wire: wire}, fmt.Errorf("MCP server %s: %w", c.name, err)
	}
	var text strings.Builder
	for _, content := range reply.Content {
		if t, ok := content.(*sdk.TextContent); ok {
			text.WriteString(t.Text)
		}
	}
	return sim.Result{Output: sim.Output{Text: text.String()}, IsError: reply.IsError, Wire: wire}, nil
}

// Menu returns the tools that the server listed, each named mcp__SERVER__TOOL.
// Running one sends a tools/call, whose messages come back in the result's Wire.
func (c *Connection) Menu() []sim.Tool { return slices.Clone(c.menu) }

// Greeting returns the opening messages, and what the menu adds to every request.
func (c *Connection) Greeting() sim.Connected { return sim.NewConnected(c.name, c.menu, c.greeting) }

// Close hangs up, and waits for the server to stop.
func (c *Connection) Close() error {
	return errors.Join(c.client.Close(), c.server.Wait())
}
