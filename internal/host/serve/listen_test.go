package serve

import (
	"context"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"
	"testing/synctest"
)

func TestForeignPagesAreKeptOut(t *testing.T) {
	url := listening(t, New(Options{}))
	for _, c := range []struct {
		host, origin string
		status       int
	}{
		{"localhost:1", "", 200},
		{"[::1]:1", "http://127.0.0.1:3000", 200},
		{"localhost.example.invalid", "", 403},
		{"localhost", "https://example.invalid", 403},
		{"localhost", "null", 403},
	} {
		r := postTo(t, url+messagesPath, body("", askWeather))
		r.Host = c.host
		r.Header.Set("Origin", c.origin)
		response, err := http.DefaultClient.Do(r)
		if err != nil {
			t.Fatal(err)
		}
		response.Body.Close()
		if response.StatusCode != c.status {
			t.Errorf("%+v got %d", c, response.StatusCode)
		}
	}
}

func TestListenSaysWhatIsWrong(t *testing.T) {
	taken, err := Listen(":0")
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	if !Private(taken) {
		t.Errorf("with no host it listens on %v", taken.Addr())
	}
	for addr, want := range map[string]string{taken.Addr().String(): "is busy", "8765": "HOST:PORT", "127.0.0.1:99999": "to 65535"} {
		if _, err := Listen(addr); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", addr, err, want)
		}
	}
}

// A pipes is a listener in memory, so that a test's clock can be virtual.
type pipes chan net.Conn

func (p pipes) Accept() (net.Conn, error) {
	if conn, ok := <-p; ok {
		return conn, nil
	}
	return nil, net.ErrClosed
}

func (p pipes) Close() error { close(p); return nil }

func (pipes) Addr() net.Addr { return &net.TCPAddr{IP: net.IPv6loopback} }

func TestAStalledClientIsLetGo(t *testing.T) {
	const start = "POST /v1/messages HTTP/1.1\r\nHost: localhost\r\n"
	for name, c := range map[string]struct {
		sent, want string
		stop       bool
	}{
		"in the headers":      {sent: start},
		"in the body":         {sent: start + "Content-Length: 9\r\n\r\n{", want: "HTTP/1.1 408"},
		"as the server stops": {sent: start + "Content-Length: 9\r\n\r\n{", stop: true},
	} {
		synctest.Test(t, func(t *testing.T) {
			ctx, stop := context.WithCancel(t.Context())
			listener, ended := make(pipes), make(chan error, 1)
			go func() { ended <- New(Options{}).Serve(ctx, listener) }()
			client, server := net.Pipe()
			listener <- server
			if _, err := io.WriteString(client, c.sent); err != nil {
				t.Fatal(err)
			}
			synctest.Wait()
			if c.stop {
				stop()
			}
			got, err := io.ReadAll(client) // a server that never hung up would be a deadlock
			if status := string(got[:min(len(got), len("HTTP/1.1 408"))]); err != nil || status != c.want {
				t.Errorf("%s: got %q and %v, want %q", name, got, err, c.want)
			}
			stop()
			if err := <-ended; err != nil {
				t.Errorf("%s: %v", name, err)
			}
		})
	}
}
