package mcp

import (
	"context"
	"encoding/json"
	"strings"
	"sync"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/nohands/nohands/sim"
)

// A tap sits on the client's end of the link and notes every message.
type tap struct {
	transport sdk.Transport
	sdk.Connection

	mu    sync.Mutex // the client reads on a goroutine of its own
	noted []sim.RPC
}

// Connect implements [sdk.Transport].
func (t *tap) Connect(ctx context.Context) (sdk.Connection, error) {
	var err error
	t.Connection, err = t.transport.Connect(ctx)
	return t, err
}

// Write notes a message before it sends it, or the reply could be noted first.
func (t *tap) Write(ctx context.Context, message jsonrpc.Message) error {
	if err := t.note(message, true); err != nil {
		return err
	}
	return t.Connection.Write(ctx, message)
}

// Read notes a message before the client can act on it.
func (t *tap) Read(ctx context.Context) (jsonrpc.Message, error) {
	message, err := t.Connection.Read(ctx)
	if err != nil {
		return nil, err
	}
	return message, t.note(message, false)
}

func (t *tap) note(message jsonrpc.Message, toServer bool) error {
	raw, err := jsonrpc.EncodeMessage(message)
	if err != nil {
		return err
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	t.noted = append(t.noted, sim.RPC{ToServer: toServer, Message: unescape(raw)})
	return nil
}

// take returns the messages noted since it was last called.
func (t *tap) take() []sim.RPC {
	t.mu.Lock()
	defer t.mu.Unlock()
	noted := t.noted
	t.noted = nil
	return noted
}

// The first pair steps over an escaped backslash, so that what follows it is
// not mistaken for an escape.
var htmlEscapes = strings.NewReplacer(`\\`, `\\`, `\u003c`, "<", `\u003e`, ">", `\u0026`, "&")

// unescape undoes the HTML escaping of Go's JSON encoder. It means the same,
// but is harder to read and costs more tokens.
func unescape(raw []byte) json.RawMessage {
	return json.RawMessage(htmlEscapes.Replace(string(raw)))
}
