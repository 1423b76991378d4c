package chromium

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"

	"github.com/nohands/nohands/internal/host/testkit"
)

// Eval runs a script in the page, and awaits its value. Each argument goes in as JSON, in place of a %s.
func Eval[T any](tab *Tab, script string, args ...any) T {
	tab.t.Helper()
	quoted := make([]any, len(args))
	for i, arg := range args {
		quoted[i] = testkit.Must(json.Marshal(arg))
	}
	if len(args) > 0 {
		script = fmt.Sprintf(script, quoted...)
	}
	var reply struct {
		Result           struct{ Value T }
		ExceptionDetails json.RawMessage
	}
	tab.decode(tab.Call("Runtime.evaluate", Params{"expression": script, "returnByValue": true, "awaitPromise": true}), &reply)
	if reply.ExceptionDetails != nil {
		tab.t.Fatalf("%.400s: %s", script, reply.ExceptionDetails)
	}
	return reply.Result.Value
}

// Run is Eval for a script that stands for something a learner does.
func (tab *Tab) Run(script string, args ...any) {
	tab.t.Helper()
	Eval[json.RawMessage](tab, script, args...)
	tab.settle()
}

func (tab *Tab) settle() {
	tab.t.Helper()
	if tab.Settle != "" {
		Eval[json.RawMessage](tab, tab.Settle)
	}
}

// Await waits until an expression is true, and fails if that takes a minute.
func (tab *Tab) Await(expression string) {
	tab.t.Helper()
	tab.Run(`(async () => {
		for (const end = Date.now() + 60000; !(` + expression + `); await new Promise((go) => setTimeout(go, 10))) {
			if (Date.now() > end) throw new Error("it never came true, and the page says: " + document.body.innerText);
		}
	})()`)
}

// Load opens a URL, which must be another document than the one that is open.
func (tab *Tab) Load(url string) {
	tab.t.Helper()
	tab.Until("Page.loadEventFired", "", func() { tab.Call("Page.navigate", Params{"url": url}) })
	tab.settle()
}

// Reload is the browser's button.
func (tab *Tab) Reload() {
	tab.t.Helper()
	tab.Until("Page.loadEventFired", "", func() { tab.Call("Page.reload", Params{}) })
	tab.settle()
}

// Resize sets the window's size.
func (tab *Tab) Resize(width, height int) {
	tab.Call("Emulation.setDeviceMetricsOverride", Params{"width": width, "height": height, "deviceScaleFactor": 1, "mobile": false})
}

// Text is the visible text of whatever fits a selector.
func (tab *Tab) Text(selector string) string {
	tab.t.Helper()
	const script = `[...document.querySelectorAll(%s)].filter((e) => e.checkVisibility()).map((e) => e.innerText).join("\n")`
	return Eval[string](tab, script, selector)
}

// Want fails unless that text holds each of some parts.
func (tab *Tab) Want(selector string, parts ...string) {
	tab.t.Helper()
	testkit.WantText(tab.t, tab.Text(selector), parts...)
}

// WantNo fails if there is any.
func (tab *Tab) WantNo(selector string) {
	tab.t.Helper()
	if text := tab.Text(selector); text != "" {
		tab.t.Errorf("%s shows %q", selector, text)
	}
}

// Click uses the mouse, so it misses whatever is hidden or covered.
func (tab *Tab) Click(selector string) {
	tab.t.Helper()
	const script = `{ const e = document.querySelector(%s); e.scrollIntoView({block: "center"}); e.getBoundingClientRect().toJSON() }`
	box := Eval[struct{ X, Y, Width, Height float64 }](tab, script, selector)
	for _, kind := range []string{"mousePressed", "mouseReleased"} {
		tab.Call("Input.dispatchMouseEvent",
			Params{"type": kind, "x": box.X + box.Width/2, "y": box.Y + box.Height/2, "button": "left", "clickCount": 1})
	}
	tab.settle()
}

// A key does what the browser has it do only if it comes with its code.
var keyCodes = map[string]int{"Tab": 9, "Enter": 13, "Escape": 27, " ": 32, "ArrowLeft": 37, "ArrowRight": 39}

// Press takes keys by their names in the DOM.
func (tab *Tab) Press(keys ...string) {
	tab.t.Helper()
	for _, key := range keys {
		text := map[string]string{"Enter": "\r"}[key]
		tab.Call("Input.dispatchKeyEvent", Params{"type": "keyDown", "key": key, "windowsVirtualKeyCode": keyCodes[key], "text": text})
		tab.Call("Input.dispatchKeyEvent", Params{"type": "keyUp", "key": key, "windowsVirtualKeyCode": keyCodes[key]})
		tab.settle()
	}
}

// Fill types into a field, in place of what it holds.
func (tab *Tab) Fill(selector, text string) {
	tab.t.Helper()
	tab.Click(selector)
	tab.Run(`document.querySelector(%s).select()`, selector)
	tab.Call("Input.insertText", Params{"text": text})
	tab.settle()
}

// Enter fills a field, and presses Enter.
func (tab *Tab) Enter(selector, text string) {
	tab.t.Helper()
	tab.Fill(selector, text)
	tab.Press("Enter")
}

// Download does something, and returns the path of the one file that it saves.
func (tab *Tab) Download(do func()) string {
	tab.t.Helper()
	dir := tab.t.TempDir()
	tab.Call("Browser.setDownloadBehavior", Params{"behavior": "allow", "downloadPath": dir, "eventsEnabled": true})
	tab.Until("Browser.downloadProgress", `"completed"`, do)
	files := testkit.Must(filepath.Glob(filepath.Join(dir, "*.json")))
	if len(files) != 1 {
		tab.t.Fatalf("the download gave %v", files)
	}
	return files[0]
}

// Screenshot saves the window as a PNG.
func (tab *Tab) Screenshot(path string) {
	tab.t.Helper()
	var picture struct{ Data []byte }
	tab.decode(tab.Call("Page.captureScreenshot", Params{}), &picture)
	if err := os.WriteFile(path, picture.Data, 0o644); err != nil {
		tab.t.Fatal(err)
	}
}

// Upload chooses a file for an input.
func (tab *Tab) Upload(selector, path string) {
	tab.t.Helper()
	var found struct{ Result struct{ ObjectID string } }
	tab.decode(tab.Call("Runtime.evaluate", Params{"expression": fmt.Sprintf("document.querySelector(%q)", selector)}), &found)
	tab.Call("DOM.setFileInputFiles", Params{"objectId": found.Result.ObjectID, "files": []string{path}})
}
