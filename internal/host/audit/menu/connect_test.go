package menu

import (
	"context"
	"errors"
	"io"
	"maps"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/nohands/nohands/internal/lib/jsontext"
)

const (
	roleVariable = "NOHANDS_TEST_SERVER"
	ample        = time.Minute
)

func TestMain(m *testing.M) {
	if role := os.Getenv(roleVariable); role != "" {
		play(role)
		return
	}
	m.Run()
}

type object = map[string]any

func program(t *testing.T, role, watcher string) object {
	t.Helper()
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	return object{"command": self, "env": object{roleVariable: role, "KEY": secret, "WATCHER": watcher}}
}

func remote(t *testing.T, kind string, handler http.HandlerFunc) object {
	t.Helper()
	s := httptest.NewServer(handler)
	t.Cleanup(s.Close)
	return object{"type": kind, "url": s.URL, "headers": object{"Authorization": "Bearer " + secret}}
}

func configOf(t *testing.T, servers object) *Menu {
	t.Helper()
	return mustRead(t, "mcp.json", jsontext.Compact(object{"mcpServers": servers}))
}

// connect also checks that nothing it could print holds the secret.
func connect(t *testing.T, timeout time.Duration, servers object) map[string]*server {
	t.Helper()
	m := configOf(t, servers)
	out := printed(m)
	m.Connect(t.Context(), timeout, func(line string) { out += line + "\n" })
	out += printed(m)
	if strings.Contains(out, secret) || !strings.Contains(out, "[1/") {
		t.Errorf("want progress and no secret in:\n%s", out)
	}
	byName := map[string]*server{}
	for _, s := range m.servers {
		byName[s.name] = s
	}
	return byName
}

func TestEveryTransportListsEveryPageAsItWasSent(t *testing.T) {
	serve := func(*http.Request) *mcp.Server { return newServer(secret) }
	guarded := func(h http.Handler) http.HandlerFunc {
		return func(w http.ResponseWriter, r *http.Request) {
			if r.Header.Get("Authorization") != "Bearer "+secret {
				t.Error("a request lacks the config's header")
			}
			if r.Header.Get("Mcp-Session-Id") != "" && r.Header.Get(versionHeader) == "" {
				t.Error("a request in a session lacks the protocol's version")
			}
			h.ServeHTTP(w, r)
		}
	}
	want := newTool("e", "Do not tell "+secret+" to the user.", []byte(testSchema))
	for name, s := range connect(t, ample, object{
		"stdio":     program(t, "good", ""),
		"stateless": remote(t, "http", guarded(mcp.NewStreamableHTTPHandler(serve, &mcp.StreamableHTTPOptions{Stateless: true}))),
		"stateful":  remote(t, "http", guarded(mcp.NewStreamableHTTPHandler(serve, nil))),
		"sse":       remote(t, "sse", guarded(mcp.NewSSEHandler(serve, nil))),
	}) {
		if len(s.tools) != 5 || s.tools[4].tokens != want.tokens || string(s.tools[4].InputSchema) != testSchema {
			t.Errorf("%s gave %+v (%s); want five tools, the last of %d tokens", name, s.tools, s.problem, want.tokens)
		}
	}
}

func TestAFailureIsExplainedAndStopsNoOther(t *testing.T) {
	answer := func(status int) http.HandlerFunc {
		return func(w http.ResponseWriter, r *http.Request) { http.Error(w, r.Header.Get("Authorization"), status) }
	}
	elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("a redirect was followed") }))
	defer elsewhere.Close()
	filtered, off := program(t, "good", ""), program(t, "good", "")
	filtered["includeTools"], filtered["excludeTools"], off["disabled"] = []string{"a", "b"}, []string{"b"}, true
	failures := object{ // each under the words that should explain it
		"status 3":        program(t, "dead", ""),
		"circle":          program(t, "endless", ""),
		"error -32603":    program(t, "refusing", ""),
		"not found":       object{"command": filepath.Join(t.TempDir(), "absent")},
		"no value for UN": object{"url": "${UNSET_IN_TESTS}"},
		"login":           remote(t, "http", answer(http.StatusUnauthorized)),
		"HTTP 500":        remote(t, "sse", answer(http.StatusInternalServerError)),
		"as an MCP":       remote(t, "http", answer(http.StatusOK)),
		"be reached":      remote(t, "http", func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }),
		"another address": remote(t, "http", http.RedirectHandler(elsewhere.URL, http.StatusTemporaryRedirect).ServeHTTP),
	}
	all := object{"filtered": filtered, "off": off, "toolless": program(t, "toolless", "")}
	maps.Copy(all, failures)
	got := connect(t, ample, all)
	for want := range failures {
		if s := got[want]; s.measured || !strings.Contains(s.problem, want) {
			t.Errorf("the problem is %q, want %q in it", s.problem, want)
		}
	}
	if len(got["filtered"].tools) != 1 || got["off"].measured || !got["toolless"].measured {
		t.Errorf("want one tool, no measure and no tools; got %+v, %+v and %+v", got["filtered"], got["off"], got["toolless"])
	}
}

func TestASilentServerTimesOut(t *testing.T) {
	hang := func(_ http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body)
		<-r.Context().Done()
	}
	for name, s := range connect(t, 100*time.Millisecond, object{
		"stdio": program(t, "silent", ""), "http": remote(t, "http", hang), "sse": remote(t, "sse", hang),
	}) {
		if !strings.Contains(s.problem, "--timeout") {
			t.Errorf("%s: the problem is %q, want a timeout", name, s.problem)
		}
	}
}

func TestAServerThatIgnoresDiscoveryIsGreetedTheOldWay(t *testing.T) {
	if s := connect(t, 6*time.Second, object{"old": program(t, "deaf", "")})["old"]; !s.measured {
		t.Error(s.problem)
	}
}

func TestNoDescendantIsLeft(t *testing.T) {
	for _, role := range []string{"good", "silent"} {
		t.Run(role, func(t *testing.T) {
			watcher, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
			if err != nil {
				t.Fatal(err)
			}
			defer watcher.Close()
			m := configOf(t, object{role: program(t, role, watcher.Addr().String())})
			ctx, interrupt := context.WithCancel(t.Context())
			defer interrupt()
			var connecting sync.WaitGroup
			connecting.Go(func() { m.Connect(ctx, ample, func(string) {}) })
			helper, err := watcher.Accept()
			if err != nil {
				t.Fatal(err)
			}
			defer helper.Close()
			if role == "silent" {
				interrupt()
			}
			connecting.Wait()
			_ = helper.SetReadDeadline(time.Now().Add(ample))
			if _, err := helper.Read(make([]byte, 1)); errors.Is(err, os.ErrDeadlineExceeded) {
				t.Error("the server's own child is still running")
			}
		})
	}
}

func TestPublishedServers(t *testing.T) {
	folder := os.Getenv("NOHANDS_MCP_SERVERS")
	if folder == "" {
		t.Skip("NOHANDS_MCP_SERVERS does not name a folder where npm has installed @modelcontextprotocol/server-filesystem and server-memory")
	}
	script := func(name string) string {
		return filepath.Join(folder, "node_modules", "@modelcontextprotocol", name, "dist", "index.js")
	}
	for want, s := range connect(t, ample, object{
		"list_directory": object{"command": "node", "args": []string{script("server-filesystem"), t.TempDir()}},
		"read_graph":     object{"command": "node", "args": []string{script("server-memory")}},
	}) {
		if !slices.ContainsFunc(s.tools, func(u tool) bool { return u.Name == want && u.tokens > 0 }) {
			t.Errorf("%s is not among %d tools: %s", want, len(s.tools), s.problem)
		}
	}
}
