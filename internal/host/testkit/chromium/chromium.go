// Package chromium drives a headless Chromium for tests, by the DevTools protocol over
// two pipes: JSON messages, each ended by a zero byte. That needs no library and no port.
package chromium

import (
	"bufio"
	"encoding/json"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/nohands/nohands/internal/host/testkit"
)

const patience = 90 * time.Second

type browser struct {
	t       testing.TB
	in, out *os.File
	reader  *bufio.Reader
	calls   int
	events  []message
	// reachable are the starts of the URLs that a page may ask for.
	reachable []string
}

// A Tab fails the test if its page throws, breaks its security policy or reaches for the network.
type Tab struct {
	*browser
	session string
	// Settle is a script whose promise is awaited after each thing that a learner does.
	Settle string
}

type message struct {
	ID                    int
	Method                string
	Params, Result, Error json.RawMessage
}

// Params are those of a command.
type Params map[string]any

// Start opens a browser with an empty profile, or skips the test if there is none.
func Start(t testing.TB) *Tab {
	t.Helper()
	testkit.Slow(t)
	program, err := exec.LookPath("chromium")
	if err != nil || runtime.GOOS == "windows" { // Windows cannot hand a child the pipes
		t.Skip("this needs chromium on PATH, on Linux or macOS")
	}
	cmd := exec.Command(program, "--headless", "--remote-debugging-pipe", "--user-data-dir="+t.TempDir(),
		"--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking", "--disable-sync",
		"--disable-component-update", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "about:blank")
	if os.Geteuid() == 0 {
		cmd.Args = append(cmd.Args, "--no-sandbox") // it will not start as root otherwise
	}
	theirIn, in := pipe(t)
	out, theirOut := pipe(t)
	cmd.ExtraFiles = []*os.File{theirIn, theirOut}
	cmd.Stderr = new(strings.Builder) // this makes Wait outlast its helpers, which write to the profile
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	theirIn.Close()
	theirOut.Close()
	t.Cleanup(func() {
		in.Close() // Chromium leaves when its pipe closes
		if err := cmd.Wait(); err != nil && t.Failed() {
			t.Logf("chromium: %v\n%s", err, cmd.Stderr)
		}
	})

	b := &browser{t: t, in: in, out: out, reader: bufio.NewReader(out), reachable: []string{"file:", "data:", "blob:"}}
	// Wait for Chromium's own first tab. Asking for one while it starts can crash it.
	return b.attach("Target.setAutoAttach",
		Params{"autoAttach": true, "waitForDebuggerOnStart": false, "flatten": true, "filter": []Params{{"type": "page"}}})
}

func pipe(t testing.TB) (r, w *os.File) {
	r, w, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { r.Close() })
	return r, w
}

func (b *browser) attach(method string, p Params) *Tab {
	b.t.Helper()
	tab := &Tab{browser: b}
	var attached struct{ SessionID string }
	b.decode(tab.Until("Target.attachedToTarget", "", func() { tab.Call(method, p) }), &attached)
	tab.session = attached.SessionID
	for _, domain := range []string{"Page", "Network", "Runtime", "Log"} {
		tab.Call(domain+".enable", Params{})
	}
	return tab
}

// Another opens one more tab, in a window of its own so that none is in the background.
func (tab *Tab) Another() *Tab {
	tab.t.Helper()
	other := tab.attach("Target.createTarget", Params{"url": "about:blank", "newWindow": true})
	other.Settle = tab.Settle
	return other
}

// Close closes the tab.
func (tab *Tab) Close() {
	tab.t.Helper()
	tab.Until("Target.detachedFromTarget", tab.session, func() { tab.Call("Page.close", Params{}) })
}

// Allow lets pages ask for what is under a URL, which must be one of the test's own servers.
func (tab *Tab) Allow(url string) { tab.reachable = append(tab.reachable, url) }

func (b *browser) decode(text []byte, into any) {
	b.t.Helper()
	if err := json.Unmarshal(text, into); err != nil {
		b.t.Fatalf("%v in %s", err, text)
	}
}

func (b *browser) read() (m message) {
	b.t.Helper()
	_ = b.out.SetReadDeadline(time.Now().Add(patience)) // without one, the test's own limit applies
	text, err := b.reader.ReadBytes(0)
	if err != nil {
		b.t.Fatalf("chromium did not answer: %v", err)
	}
	b.decode(text[:len(text)-1], &m)
	if m.Method != "" {
		b.events = append(b.events, m)
		b.judge(m)
	}
	return m
}

func (b *browser) judge(event message) {
	b.t.Helper()
	var about struct {
		Request struct{ URL string }
		Entry   struct{ Level, Source string }
	}
	b.decode(event.Params, &about)
	covers := func(start string) bool { return strings.HasPrefix(about.Request.URL, start) }
	strayed := about.Request.URL != "" && !slices.ContainsFunc(b.reachable, covers)
	complained := about.Entry.Level == "error" && about.Entry.Source != "network" // a server may refuse, or be gone
	if event.Method == "Runtime.exceptionThrown" || strayed || complained {
		b.t.Errorf("%s: %s", event.Method, event.Params)
	}
}

// Call sends a command, and returns its result.
func (tab *Tab) Call(method string, p Params) json.RawMessage {
	tab.t.Helper()
	tab.calls++
	request := Params{"id": tab.calls, "method": method, "params": p}
	if tab.session != "" {
		request["sessionId"] = tab.session
	}
	if _, err := tab.in.Write(append(testkit.Must(json.Marshal(request)), 0)); err != nil {
		tab.t.Fatal(err)
	}
	for {
		if m := tab.read(); m.ID == tab.calls {
			if m.Error != nil {
				tab.t.Fatalf("%s: %s", method, m.Error)
			}
			return m.Result
		}
	}
}

// Until does something, and waits for an event that holds some text.
func (tab *Tab) Until(event, holding string, do func()) json.RawMessage {
	tab.t.Helper()
	tab.events = nil
	do()
	for {
		for _, m := range tab.events {
			if m.Method == event && strings.Contains(string(m.Params), holding) {
				return m.Params
			}
		}
		tab.read()
	}
}
