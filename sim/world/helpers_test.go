package world_test

import (
	"strings"
	"testing"

	"github.com/nohands/nohands/sim/world"
)

const megabyte = 1 << 20

func newWorkspace(t *testing.T, files map[string]string) *world.Workspace {
	t.Helper()
	w, err := world.New(files)
	if err != nil {
		t.Fatal(err)
	}
	return w
}

func sample(t *testing.T) *world.Workspace {
	t.Helper()
	return newWorkspace(t, map[string]string{
		".env":          "KEY=secret\n",
		".gitignore":    "# local\n.env\nbuild/\n",
		"a.txt":         "one\ntwo\nthree\n",
		"b.txt":         "10 b\n9 a\n9 a\n",
		"build/out.bin": "x",
		"src/lib/x.go":  "package lib\n",
		"src/main.go":   "package main\nfunc Main() {}\n",
	})
}

// A step is a command line and all that it should print.
type step struct {
	line, want string
	exit       int
}

// play runs steps in order, in one workspace.
func play(t *testing.T, w *world.Workspace, steps ...step) {
	t.Helper()
	for _, s := range steps {
		if got, exit := w.Run(s.line); got != s.want || exit != s.exit {
			t.Errorf("$ %s\ngot  exit %d: %q\nwant exit %d: %q", s.line, exit, got, s.exit, s.want)
		}
	}
}

// each runs every step in a fresh sample.
func each(t *testing.T, steps []step) {
	t.Helper()
	for _, s := range steps {
		play(t, sample(t), s)
	}
}

func wantError(t *testing.T, err error, part string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), part) {
		t.Errorf("got error %v, want one with %q", err, part)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
