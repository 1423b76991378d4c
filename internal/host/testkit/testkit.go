// Package testkit holds what the tests of several packages need.
package testkit

import (
	"encoding/binary"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"unicode/utf16"

	"github.com/nohands/nohands/internal/engine/pack"
	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/lessons"
)

// Must returns the value of a call that should not fail. It panics, since a
// second argument could not be passed along with a call's results.
func Must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// Open loads the built-in course and some packs.
func Open(packs ...string) (*lessons.Course, error) {
	shelf, err := pack.Open(packs...)
	if err != nil {
		return nil, err
	}
	lib, err := scenario.NewLibrary(shelf, "")
	if err != nil {
		return nil, err
	}
	return lessons.Load(lib)
}

// Course is the built-in course, shared so that its runs are made once.
var Course = sync.OnceValue(func() *lessons.Course { return Must(Open()) })

// Run runs a built-in scenario with some settings.
func Run(id string, settings ...string) *scenario.Run {
	return Must(Must(Course().Library.Load(id)).Run(Must(scenario.ParseSpec(settings))))
}

// Write puts files, named by slash paths, under a folder.
func Write(t testing.TB, dir string, files map[string]string) string {
	t.Helper()
	for name, text := range files {
		path := filepath.Join(dir, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

// WantError fails unless err says each of some things.
func WantError(t testing.TB, err error, parts ...string) {
	t.Helper()
	if err == nil {
		t.Fatalf("got no error, want one that says %q", parts)
	}
	WantText(t, err.Error(), parts...)
}

// WantText fails unless text holds each of some parts.
func WantText(t testing.TB, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is missing from:\n%s", part, text)
		}
	}
}

// SavedForms is one text as different editors save it.
func SavedForms(text string) map[string]string {
	crlf := strings.ReplaceAll(text, "\n", "\r\n")
	wide := func(order binary.AppendByteOrder) string {
		var raw []byte
		for _, unit := range utf16.Encode([]rune("\uFEFF" + crlf)) {
			raw = order.AppendUint16(raw, unit)
		}
		return string(raw)
	}
	return map[string]string{
		"byte-order mark": "\uFEFF" + text,
		"CRLF":            crlf,
		"UTF-16":          wide(binary.LittleEndian),
		"UTF-16 BE":       wide(binary.BigEndian),
		"trailing blanks": strings.ReplaceAll(text, "\n", " \t\n") + "\n\n",
		"no last newline": strings.TrimRight(text, "\n"),
	}
}

// Slow skips a test under -short, which is how the race detector is run.
func Slow(t testing.TB) {
	t.Helper()
	if testing.Short() {
		t.Skip("this goes through all the content")
	}
}

// Samples is the folder of real configs and transcripts. With none, the test is skipped.
func Samples(t testing.TB) string {
	t.Helper()
	dir := os.Getenv("NOHANDS_SAMPLES")
	if dir == "" {
		t.Skip("NOHANDS_SAMPLES is not set")
	}
	return dir
}

// Endless writes a scenario that counts, a lap at a time, until it is stopped. It returns the folder.
func Endless(t testing.TB) string {
	const scenario = `
title: Counting
story: It never ends.
task: Go.
goal: {that: x, holds: 'True'}
claim: 'False'
permissions: {allow: [Bash]}
tools: [run_command]
set: {window: 8000, max_laps: 1000}
`
	const script = `
rules:
  - name: count
    why: w
    when: {last: {matches: '^(?P<n>\d+)'}}
    call: {tool: run_command, input: {command: 'echo {{int(n) + 1}} {{"and some more words " * 20}}'}}
  - {name: start, why: w, call: {tool: run_command, input: {command: echo 1}}}
`
	return Write(t, t.TempDir(), map[string]string{"scenario.yaml": scenario, "script.yaml": script})
}
