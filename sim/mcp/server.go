package mcp

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/sim"
)

func newServer(name string, tools []sim.Tool) (*sdk.Server, error) {
	server := sdk.NewServer(&sdk.Implementation{Name: name, Version: version}, &sdk.ServerOptions{
		Capabilities: &sdk.ServerCapabilities{Tools: &sdk.ToolCapabilities{}},
		PageSize:     len(tools), // the whole menu in one reply
	})
	places := map[string]int{}
	for i, tool := range tools {
		if _, taken := places[tool.Name]; taken {
			return nil, fmt.Errorf("two tools are named %q", tool.Name)
		}
		places[tool.Name] = i
		if err := offer(server, tool); err != nil {
			return nil, err
		}
	}
	server.AddReceivingMiddleware(inOrder(places))
	return server, nil
}

func offer(server *sdk.Server, tool sim.Tool) (err error) {
	if jsontext.Text(jsontext.Fields(tool.InputSchema).Get("type")) != "object" {
		return fmt.Errorf(`the schema of %s must have "type": "object"`, tool.Name)
	}
	// The SDK panics at any other flaw in a schema, but ours come from
	// files that people write.
	defer func() {
		if flaw := recover(); flaw != nil {
			err = fmt.Errorf("%v", flaw)
		}
	}()
	server.AddTool(&sdk.Tool{Name: tool.Name, Description: tool.Description, InputSchema: tool.InputSchema}, handler(tool))
	return nil
}

// handler keeps MCP's two kinds of failure apart: a result with isError is for
// the model to read, while a JSON-RPC error is for the harness.
func handler(tool sim.Tool) sdk.ToolHandler {
	return func(_ context.Context, call *sdk.CallToolRequest) (*sdk.CallToolResult, error) {
		result, err := tool.Run(nil, unescape(call.Params.Arguments))
		if err != nil {
			return nil, err
		}
		return &sdk.CallToolResult{
			Content: []sdk.Content{&sdk.TextContent{Text: result.Text}}, IsError: result.IsError,
		}, nil
	}
}

// inOrder lists the tools as they were given. The SDK would sort them by name.
func inOrder(places map[string]int) sdk.Middleware {
	return func(next sdk.MethodHandler) sdk.MethodHandler {
		return func(ctx context.Context, method string, request sdk.Request) (sdk.Result, error) {
			result, err := next(ctx, method, request)
			if list, ok := result.(*sdk.ListToolsResult); ok && err == nil {
				slices.SortFunc(list.Tools, func(a, b *sdk.Tool) int { return cmp.Compare(places[a.Name], places[b.Name]) })
			}
			return result, err
		}
	}
}
