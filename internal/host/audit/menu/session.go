package menu

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/nohands/nohands/internal/lib/jsontext"
)

const (
	maxPages = 1000
	maxBytes = 32 << 20 // in one message, and in one server's list
)

var errEndless = problem(fmt.Sprintf("Its list of tools goes round in a circle, or past the limit of %d pages or %d MB: "+
	"report that to its makers.", maxPages, maxBytes>>20))

// listTools holds the whole conversation: a greeting, then tools/list page by page.
func listTools(ctx context.Context, t *tap) ([]tool, error) {
	client := mcp.NewClient(&mcp.Implementation{Name: "nohands", Version: "1"}, nil)
	client.AddSendingMiddleware(hurryDiscovery)
	session, err := client.Connect(ctx, t, nil)
	if err != nil {
		return nil, refusal(err)
	}
	defer session.Close()
	offers := session.InitializeResult().Capabilities

	var tools []tool
	cursor, seen, size := "", map[string]bool{}, 0
	for !seen[cursor] && len(seen) < maxPages && size <= maxBytes {
		seen[cursor] = true
		if _, err := session.ListTools(ctx, &mcp.ListToolsParams{Cursor: cursor}); err != nil {
			if (offers == nil || offers.Tools == nil) && codeOf(err) == jsonrpc.CodeMethodNotFound {
				return nil, nil // It offers only resources or prompts.
			}
			return nil, refusal(err)
		}
		raw := *t.latest.Load()
		page, next, err := readPage(document{raw: raw}, raw)
		if err != nil {
			return nil, problem(`Its list is malformed, as each tool needs a "name" and an "inputSchema": report that to its makers.`)
		}
		tools = append(tools, page...)
		if next == "" {
			return tools, nil
		}
		cursor, size = next, size+len(raw)
	}
	return nil, errEndless
}

// hurryDiscovery keeps half of the time for the older greeting, initialize,
// since some servers meet the newer one with silence.
func hurryDiscovery(send mcp.MethodHandler) mcp.MethodHandler {
	return func(ctx context.Context, method string, request mcp.Request) (mcp.Result, error) {
		if deadline, ok := ctx.Deadline(); ok && method == "server/discover" {
			sooner, cancel := context.WithTimeout(ctx, time.Until(deadline)/2)
			defer cancel()
			return send(sooner, method, request)
		}
		return send(ctx, method, request)
	}
}

func codeOf(err error) int64 {
	if refused, ok := errors.AsType[*jsonrpc.Error](err); ok {
		return refused.Code
	}
	return 0
}

// refusal words an error that the server sent, by its code alone.
func refusal(err error) error {
	if code := codeOf(err); code != 0 && code <= jsonrpc.CodeInvalidRequest {
		return problem(fmt.Sprintf("It answered with error %d: check its settings, and that it works in its own client.",
			code))
	}
	return err
}

// A tap keeps the latest result as it came off the wire. The MCP library decodes
// schemas into maps, which would sort their keys and so change the count.
type tap struct {
	transport mcp.Transport
	mcp.Connection
	latest  atomic.Pointer[json.RawMessage]
	version atomic.Pointer[string] // of the protocol, if initialize agreed on one
}

func (t *tap) Connect(ctx context.Context) (mcp.Connection, error) {
	var err error
	t.Connection, err = t.transport.Connect(ctx)
	return t, err
}

func (t *tap) Read(ctx context.Context) (jsonrpc.Message, error) {
	message, err := t.Connection.Read(ctx)
	if response, ok := message.(*jsonrpc.Response); ok && response.Error == nil {
		t.latest.Store(&response.Result)
		if version := jsontext.Fields(response.Result).Get("protocolVersion"); version != nil {
			t.version.Store(new(jsontext.Text(version)))
		}
	}
	return message, err
}
