//go:build js

// Command engine is the course as WebAssembly. It runs in the live page's worker.
package main

import (
	"archive/zip"
	"bytes"
	"context"
	"encoding/json"
	"runtime/debug"
	"syscall/js"

	"github.com/nohands/nohands/internal/engine/pack"
	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/web/live/locker"
	"github.com/nohands/nohands/internal/web/tab"
	"github.com/nohands/nohands/lessons"
	"github.com/nohands/nohands/sim/tokens"
)

// A letter is a request, with what has changed in the browser's storage since the last. Both are JSON.
type letter struct{ request, changed string }

func main() {
	// There is one thread, so the learner waits for each collection. They are rare until a phone would feel it.
	debug.SetGCPercent(400)
	debug.SetMemoryLimit(160 << 20)
	worker := js.Global()
	stored := locker.New()
	course, err := load(worker.Get("packs"))
	if err != nil {
		panic(err) // export has loaded these same files
	}
	t := stored.Site(course, worker.Get("start").String()).NewTab()

	letters := make(chan letter, 1) // the page waits for each reply before it sends more
	worker.Call("ready", js.FuncOf(func(_ js.Value, args []js.Value) any {
		letters <- letter{args[0].String(), args[1].String()}
		return nil
	}))
	for l := range letters {
		worker.Call("postMessage", answer(t, stored, l))
		tokens.Count("warm") // the vocabulary loads while the first page is read
	}
}

func load(packs js.Value) (*lessons.Course, error) {
	zipped := make([]byte, packs.Length())
	js.CopyBytesToGo(zipped, packs)
	files, err := zip.NewReader(bytes.NewReader(zipped), int64(len(zipped)))
	if err != nil {
		return nil, err
	}
	shelf, err := pack.OpenCarried(files)
	if err != nil {
		return nil, err
	}
	library, err := scenario.NewLibrary(shelf, "")
	if err != nil {
		return nil, err
	}
	return lessons.Load(library)
}

func answer(t *tab.Tab, stored *locker.Locker, l letter) string {
	var changed map[string]string
	if err := json.Unmarshal([]byte(l.changed), &changed); err != nil {
		panic(err) // the page's own script wrote it
	}
	stored.Receive(changed)
	reply := t.Answer(context.Background(), []byte(l.request))
	text, err := json.Marshal(struct {
		Reply   tab.Reply
		Written map[string]string
	}{reply, stored.Written()})
	if err != nil {
		panic(err) // it is all text and whole numbers
	}
	return string(text)
}
