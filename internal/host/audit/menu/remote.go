package menu

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"sync/atomic"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

const versionHeader = "Mcp-Protocol-Version"

// askRemote talks to a server over HTTP.
func askRemote(ctx context.Context, r resolved) ([]tool, error) {
	address, err := url.Parse(r.url)
	if err != nil || address.Host == "" || address.Scheme != "http" && address.Scheme != "https" {
		return nil, problem(`Its "url" is not one that can be asked: start it with https:// or http://.`)
	}
	t := new(tap)
	c := &courier{origin: address, headers: r.headers, tap: t}
	client := &http.Client{Transport: c}
	t.transport = &mcp.StreamableClientTransport{
		Endpoint: r.url, HTTPClient: client, MaxRetries: -1, DisableStandaloneSSE: true,
	}
	if r.sse {
		t.transport = &mcp.SSEClientTransport{Endpoint: r.url, HTTPClient: client}
	}
	tools, err := listTools(ctx, t)
	if _, worded := errors.AsType[problem](err); err != nil && !worded && c.trouble.Load() != nil {
		return nil, *c.trouble.Load()
	}
	return tools, err
}

// A courier adds the config's headers to each request, and takes them nowhere
// but to the host that the person approved.
type courier struct {
	origin  *url.URL
	headers map[string]string
	tap     *tap
	trouble atomic.Pointer[problem] // with the latest request
}

func (c *courier) RoundTrip(request *http.Request) (*http.Response, error) {
	if request.URL.Scheme != c.origin.Scheme || request.URL.Host != c.origin.Host {
		elsewhere := problem(`It points to another address, which was not contacted: put its final address in "url".`)
		c.trouble.Store(&elsewhere)
		return nil, elsewhere
	}
	request = request.Clone(request.Context())
	for name, value := range c.headers {
		request.Header.Set(name, value)
	}
	// The library would add this itself, if the tap did not stand in its way.
	if version := c.tap.version.Load(); version != nil {
		request.Header.Set(versionHeader, *version)
	}
	response, err := http.DefaultTransport.RoundTrip(request)
	if request.Method != http.MethodDelete { // A failed goodbye explains nothing.
		c.trouble.Store(troubleWith(response, err))
	}
	if err != nil {
		return nil, err
	}
	response.Body = http.MaxBytesReader(nil, response.Body, maxBytes)
	return response, nil
}

func troubleWith(response *http.Response, err error) *problem {
	switch {
	case err != nil:
		return new(problem(`It could not be reached: check its "url", its certificate and your network, and that it is running.`))
	case response.StatusCode == http.StatusUnauthorized, response.StatusCode == http.StatusForbidden:
		return new(problem(fmt.Sprintf(`It wants a login (HTTP %d): put a valid key in "headers", or save its tools/list result from a client that can sign in.`, response.StatusCode)))
	case response.StatusCode >= http.StatusBadRequest:
		return new(problem(fmt.Sprintf(`It answered HTTP %d: check its "url" and its "type", http or sse.`,
			response.StatusCode)))
	}
	return nil
}
