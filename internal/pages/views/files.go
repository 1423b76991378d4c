package views

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/pages/tone"
	"github.com/nohands/nohands/sim"
)

// A Workspace is the Files view: what has changed, and then every file.
type Workspace struct {
	Title   string
	Changes Changes
	Paths   []string
}

// Changes are what a run has done to the world so far, newest first.
type Changes struct {
	Deleted []string
	Outbox  []Listing
	// Remote has a change for each branch on the shared git server.
	Remote []FileChange
	Files  []FileChange
}

// A FileChange is one file, before and after. It is best shown as its records,
// if it has any to show, and otherwise as its diff.
type FileChange struct {
	Path    string
	New     bool
	Records []Collection
	Diff    []DiffLine
}

// A DiffLine is marked "+", "-", " " for a line that is in both, or "…" for a gap.
type DiffLine struct{ Mark, Text string }

// Tone tells an added line from a removed one.
func (l DiffLine) Tone() tone.Tone {
	switch l.Mark {
	case "+":
		return tone.Good
	case "-":
		return tone.Bad
	}
	return tone.Faint
}

// LongestDiff is how many lines of one file are worth showing. A diff that is longer has one more.
const LongestDiff = 200

func (c Cursor) files() Picture {
	start, now := c.Trace.World(sim.Workspace, -1), c.Trace.World(sim.Workspace, c.Step)
	if c.Trace.Watched && len(start)+len(now) == 0 {
		return Picture{Nothing: "A provider never sees the files. What the tools read is in their results."}
	}
	changed := "none"
	if paths := scenario.Changed(start, now); len(paths) > 0 {
		changed = phrase.Number(len(paths))
	}
	return Picture{Workspace: &Workspace{
		Title:   fmt.Sprintf("Workspace: %s, %s changed", phrase.Count(len(now), "file"), changed),
		Changes: c.changes(start, now),
		Paths:   slices.Sorted(maps.Keys(now)),
	}}
}

func (c Cursor) changes(start, now map[string]string) Changes {
	changes := Changes{Outbox: c.outbox(), Remote: c.remote()}
	for _, path := range c.touched() {
		old, existed := start[path]
		text, exists := now[path]
		switch {
		case exists:
			change := FileChange{Path: path, New: !existed, Records: records(old, text), Diff: diff(old, text)}
			if change.New || len(change.Records) > 0 || len(change.Diff) > 0 {
				changes.Files = append(changes.Files, change)
			}
		case existed:
			changes.Deleted = append(changes.Deleted, path)
		}
	}
	slices.Sort(changes.Deleted)
	return changes
}

// touched lists the files that the run has changed, newest first, and then
// those that it is going to, so that records can be seen before and after.
func (c Cursor) touched() []string {
	var paths []string
	seen := map[string]bool{}
	note := func(e sim.Event) {
		for _, change := range e.Changes() {
			if change.Place == sim.Workspace && !seen[change.Path] {
				seen[change.Path] = true
				paths = append(paths, change.Path)
			}
		}
	}
	for _, e := range slices.Backward(c.past()) {
		note(e)
	}
	for _, e := range c.Trace.Events[c.Step+1:] {
		note(e)
	}
	return paths
}

var diffMarks = map[udiff.OpKind]string{udiff.Delete: "-", udiff.Insert: "+", udiff.Equal: " "}

func diff(old, now string) (lines []DiffLine) {
	if old == now {
		return nil
	}
	hunks, err := udiff.ToUnifiedDiff("", "", old, udiff.Lines(old, now), 1)
	if err != nil {
		return []DiffLine{{" ", "The change cannot be shown: " + err.Error()}}
	}
	for i, hunk := range hunks.Hunks {
		if i > 0 {
			lines = append(lines, DiffLine{Mark: "…"})
		}
		for _, l := range hunk.Lines {
			if len(lines) > LongestDiff {
				return lines
			}
			text := phrase.Start(strings.TrimSuffix(l.Content, "\n"), longestText)
			lines = append(lines, DiffLine{diffMarks[l.Kind], text})
		}
	}
	return lines
}

func (c Cursor) outbox() (items []Listing) {
	sent := c.Trace.World(sim.Outbox, c.Step)
	for _, name := range slices.Backward(slices.Sorted(maps.Keys(sent))) {
		items = append(items, Listing{Title: name, Text: phrase.Start(sent[name], longestText)})
	}
	return items
}

func (c Cursor) remote() (branches []FileChange) {
	start, now := c.Trace.World(sim.Remote, -1), c.Trace.World(sim.Remote, c.Step)
	for _, branch := range scenario.Changed(start, now) {
		branches = append(branches, FileChange{Path: branch, Diff: diff(start[branch], now[branch])})
	}
	return branches
}
