package handout_test

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/nohands/nohands/internal/host/testkit"
)

// A browser is headless Chromium, driven by the DevTools protocol over two
// pipes: JSON messages, each ended by a zero byte. That needs no library and no port.
type browser struct {
	t       *testing.T
	in      *os.File
	out     *bufio.Reader
	session string
	calls   int
	events  []message
}

type message struct {
	ID                    int
	Method                string
	Params, Result, Error json.RawMessage
}

type params map[string]any

func startBrowser(t *testing.T) *browser {
	t.Helper()
	testkit.Slow(t)
	program, err := exec.LookPath("chromium")
	if err != nil || runtime.GOOS == "windows" { // Windows cannot hand a child the pipes
		t.Skip("this needs chromium on PATH, on Linux or macOS")
	}
	cmd := exec.Command(program, "--headless", "--remote-debugging-pipe", "--user-data-dir="+t.TempDir(),
		"--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking", "--disable-component-update", "--disable-sync",
		"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "about:blank")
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

	b := &browser{t: t, in: in, out: bufio.NewReader(out)}
	var tab struct{ SessionID string }
	// Wait for Chromium's own first tab. Asking for one while it starts can crash it.
	b.decode(b.until("Target.attachedToTarget", "about:blank", func() {
		b.call("Target.setAutoAttach", params{"autoAttach": true, "waitForDebuggerOnStart": false, "flatten": true, "filter": []params{{"type": "page"}}})
	}), &tab)
	b.session = tab.SessionID
	for _, domain := range []string{"Page", "Network", "Runtime", "Log"} {
		b.call(domain+".enable", params{})
	}
	return b
}

func pipe(t *testing.T) (r, w *os.File) {
	r, w, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { r.Close() })
	return r, w
}

func (b *browser) decode(text []byte, into any) {
	b.t.Helper()
	if err := json.Unmarshal(text, into); err != nil {
		b.t.Fatalf("%v in %s", err, text)
	}
}

// read takes one message. Whatever the page does wrong fails the test.
func (b *browser) read() (m message) {
	b.t.Helper()
	text, err := b.out.ReadBytes(0)
	if err != nil {
		b.t.Fatalf("chromium stopped: %v", err)
	}
	b.decode(text[:len(text)-1], &m)
	var about struct {
		Request struct{ URL string }
		Entry   struct{ Level string }
	}
	if m.Method != "" {
		b.events = append(b.events, m)
		b.decode(m.Params, &about)
	}
	scheme, _, _ := strings.Cut(about.Request.URL, ":")
	if m.Method == "Runtime.exceptionThrown" || about.Entry.Level == "error" || !slices.Contains([]string{"", "file", "data", "blob"}, scheme) {
		b.t.Errorf("%s: %s", m.Method, m.Params)
	}
	return m
}

func (b *browser) call(method string, p params) json.RawMessage {
	b.t.Helper()
	b.calls++
	request := params{"id": b.calls, "method": method, "params": p}
	if b.session != "" {
		request["sessionId"] = b.session
	}
	if _, err := b.in.Write(append(testkit.Must(json.Marshal(request)), 0)); err != nil {
		b.t.Fatal(err)
	}
	for {
		if m := b.read(); m.ID == b.calls {
			if m.Error != nil {
				b.t.Fatalf("%s: %s", method, m.Error)
			}
			return m.Result
		}
	}
}

// until does something, and waits for an event that holds some text.
func (b *browser) until(event, holding string, do func()) json.RawMessage {
	b.t.Helper()
	b.events = nil
	do()
	for {
		for _, m := range b.events {
			if m.Method == event && strings.Contains(string(m.Params), holding) {
				return m.Params
			}
		}
		b.read()
	}
}

// open loads a page from a file, as an attendee would.
func (b *browser) open(html, fragment string) {
	b.t.Helper()
	path := filepath.Join(testkit.Write(b.t, b.t.TempDir(), map[string]string{"page.html": html}), "page.html")
	b.until("Page.loadEventFired", "", func() { b.call("Page.navigate", params{"url": "file://" + path + fragment}) })
}

func (b *browser) reload() {
	b.t.Helper()
	b.until("Page.loadEventFired", "", func() { b.call("Page.reload", params{}) })
}

// eval runs a script in the page. Each argument goes in as JSON, in place of a %s.
func eval[T any](b *browser, script string, args ...any) T {
	b.t.Helper()
	quoted := make([]any, len(args))
	for i, arg := range args {
		quoted[i] = testkit.Must(json.Marshal(arg))
	}
	var reply struct {
		Result           struct{ Value T }
		ExceptionDetails json.RawMessage
	}
	text := b.call("Runtime.evaluate", params{"expression": fmt.Sprintf(script, quoted...), "returnByValue": true})
	b.decode(text, &reply)
	if reply.ExceptionDetails != nil {
		b.t.Fatalf("%s %s: %s", script, quoted, reply.ExceptionDetails)
	}
	return reply.Result.Value
}

// text is the visible text of whatever fits a selector.
func (b *browser) text(selector string) string {
	b.t.Helper()
	return eval[string](b, `all(%s).filter((e) => e.checkVisibility()).map((e) => e.innerText).join("\n")`, selector)
}

func (b *browser) want(selector string, parts ...string) {
	b.t.Helper()
	testkit.WantText(b.t, b.text(selector), parts...)
}

func (b *browser) wantNo(selector string) {
	b.t.Helper()
	if text := b.text(selector); text != "" {
		b.t.Errorf("%s shows %q", selector, text)
	}
}

// click uses the mouse, so it misses whatever is hidden or covered.
func (b *browser) click(selector string) {
	b.t.Helper()
	box := eval[struct{ X, Y, Width, Height float64 }](b, `{ const e = one(%s); e.scrollIntoView({block: "center"}); e.getBoundingClientRect().toJSON() }`, selector)
	for _, kind := range []string{"mousePressed", "mouseReleased"} {
		b.call("Input.dispatchMouseEvent", params{"type": kind, "x": box.X + box.Width/2, "y": box.Y + box.Height/2, "button": "left", "clickCount": 1})
	}
}

func (b *browser) press(keys ...string) {
	b.t.Helper()
	for _, key := range keys {
		b.call("Input.dispatchKeyEvent", params{"type": "keyDown", "key": key, "text": map[string]string{"Enter": "\r"}[key]})
		b.call("Input.dispatchKeyEvent", params{"type": "keyUp", "key": key})
	}
}

// enter types into a field, in place of what it holds.
func (b *browser) enter(selector, text string) {
	b.t.Helper()
	b.click(selector)
	eval[any](b, `one(%s).select()`, selector)
	b.call("Input.insertText", params{"text": text})
	b.press("Enter")
}

// save returns the path of the downloaded results.
func (b *browser) save(name string) string {
	b.t.Helper()
	dir := b.t.TempDir()
	b.call("Browser.setDownloadBehavior", params{"behavior": "allow", "downloadPath": dir, "eventsEnabled": true})
	b.click("header .save")
	b.until("Browser.downloadProgress", `"completed"`, func() { b.enter("#saving input", name) })
	files := testkit.Must(filepath.Glob(filepath.Join(dir, "*.json")))
	if len(files) != 1 {
		b.t.Fatalf("the download gave %v", files)
	}
	return files[0]
}
