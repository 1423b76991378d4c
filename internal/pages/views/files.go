package views

import (
	"maps"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/term/ink"
	"github.com/nohands/nohands/sim"
)

const longestDiff = 200 // lines, for one file

// files shows what has changed, newest first, and then the whole workspace.
func (s Stage) files(c ink.Canvas) Picture {
	start, now := s.Trace.World(sim.Workspace, -1), s.Trace.World(sim.Workspace, s.Step)
	title := "Workspace: " + phrase.Count(len(now), "file") + ", none changed"
	if changed := scenario.Changed(start, now); len(changed) > 0 {
		title = "Workspace: " + phrase.Count(len(now), "file") + ", " + phrase.Number(len(changed)) + " changed"
	}
	rows := append(s.changes(start, now, c), ink.Rule(ink.Strong.Of(title), c))
	return Picture{Rows: append(rows, columns(slices.Sorted(maps.Keys(now)), c)...)}
}

func (s Stage) changes(start, now map[string]string, c ink.Canvas) []ink.Line {
	rows := slices.Concat(s.outbox(c), s.remote(c))
	var deleted []string
	for _, path := range s.touched() {
		if text, exists := now[path]; exists {
			rows = append(rows, fileRows(path, start, text, c)...)
		} else if _, existed := start[path]; existed {
			deleted = append(deleted, path)
		}
	}
	if len(deleted) > 0 {
		slices.Sort(deleted)
		rows = slices.Concat(ink.Labelled(ink.Bad.Of("Deleted: "), ink.Plain.Of(strings.Join(deleted, ", ")), c.Width), rows)
	}
	return rows
}

// touched lists the files that the run has changed, newest first, and then
// those that it is going to, so that records can be seen before and after.
func (s Stage) touched() []string {
	var paths []string
	seen := map[string]bool{}
	note := func(e sim.Event) {
		returned, _ := e.What.(sim.Returned)
		for _, change := range returned.Changes {
			if change.Place == sim.Workspace && !seen[change.Path] {
				paths, seen[change.Path] = append(paths, change.Path), true
			}
		}
	}
	for _, e := range slices.Backward(s.past()) {
		note(e)
	}
	for _, e := range s.Trace.Events[s.Step+1:] {
		note(e)
	}
	return paths
}

func fileRows(path string, start map[string]string, text string, c ink.Canvas) []ink.Line {
	old, existed := start[path]
	title := ink.Strong.Of(path)
	if !existed {
		title = ink.Join(title, ink.Good.Of(" (new)"))
	}
	body := records(old, text, c)
	if body == nil && old != text {
		body = diff(old, text, c)
	}
	if body == nil && existed {
		return nil
	}
	return append([]ink.Line{ink.Rule(title, c)}, body...)
}

func diff(old, now string, c ink.Canvas) []ink.Line {
	hunks, err := udiff.ToUnifiedDiff("", "", old, udiff.Lines(old, now), 1)
	if err != nil {
		return ink.Faint.Wrap("The change cannot be shown: "+err.Error(), c.Width)
	}
	marks := map[udiff.OpKind]ink.Line{udiff.Delete: ink.Bad.Of("- "), udiff.Insert: ink.Good.Of("+ "), udiff.Equal: ink.Faint.Of("  ")}
	var lines []ink.Line
	for i, hunk := range hunks.Hunks {
		if i > 0 {
			lines = append(lines, ink.Faint.Of("  …"))
		}
		for _, l := range hunk.Lines[:min(len(hunk.Lines), longestDiff+1)] {
			mark := marks[l.Kind]
			text := mark[0].Tone().Of(clipped(strings.TrimSuffix(l.Content, "\n"), c.Width, unfolded))
			lines = append(lines, ink.Hang(mark, text.Wrap(c.Width-2))...)
		}
	}
	return ink.Head(lines, longestDiff, c.Width)
}

func (s Stage) outbox(c ink.Canvas) (rows []ink.Line) {
	sent := s.Trace.World(sim.Outbox, s.Step)
	for _, name := range slices.Backward(slices.Sorted(maps.Keys(sent))) {
		rows = append(rows, ink.Rule(ink.Warn.Of("Outbox: "+name), c))
		rows = append(rows, ink.Head(ink.Listing(clipped(sent[name], c.Width, 8), ink.Plain, c.Width), 8, c.Width)...)
	}
	return rows
}

func (s Stage) remote(c ink.Canvas) (rows []ink.Line) {
	start, now := s.Trace.World(sim.Remote, -1), s.Trace.World(sim.Remote, s.Step)
	for _, branch := range scenario.Changed(start, now) {
		rows = append(rows, ink.Rule(ink.Warn.Of("The shared git server, branch "+branch), c))
		rows = append(rows, diff(start[branch], now[branch], c)...)
	}
	return rows
}

func columns(names []string, c ink.Canvas) []ink.Line {
	widest := 0
	for _, name := range names {
		widest = max(widest, len(name)+2)
	}
	var lines []ink.Line
	for row := range slices.Chunk(names, max(c.Width/max(widest, 1), 1)) {
		var line ink.Line
		for _, name := range row {
			line = ink.Join(line, ink.Plain.Of(name).Fit(min(widest, c.Width)))
		}
		lines = append(lines, line)
	}
	return lines
}
