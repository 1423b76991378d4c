package draw

import (
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/pages/views"
	"github.com/nohands/nohands/internal/term/ink"
)

func workspace(w views.Workspace, c ink.Canvas) Pane {
	rows := append(changes(w.Changes, c), ink.Rule(ink.Strong.Of(w.Title), c))
	return Pane{Rows: append(rows, columns(w.Paths, c.Width)...)}
}

func changes(all views.Changes, c ink.Canvas) (rows []ink.Line) {
	if len(all.Deleted) > 0 {
		rows = ink.Labelled(ink.Bad.Of("Deleted: "), ink.Plain.Of(strings.Join(all.Deleted, ", ")), c.Width)
	}
	for _, sent := range all.Outbox {
		const most = 8
		rows = append(rows, ink.Rule(ink.Warn.Of("Outbox: "+sent.Title), c))
		text := ink.Listing(start(sent.Text, c.Width, most), ink.Plain, c.Width)
		rows = append(rows, ink.Head(text, most, c.Width)...)
	}
	for _, branch := range all.Remote {
		rows = append(rows, ink.Rule(ink.Warn.Of("The shared git server, branch "+branch.Path), c))
		rows = append(rows, diff(branch.Diff, c.Width)...)
	}
	for _, file := range all.Files {
		rows = append(rows, fileChange(file, c)...)
	}
	return rows
}

func fileChange(f views.FileChange, c ink.Canvas) []ink.Line {
	var body []ink.Line
	for _, collection := range f.Records {
		body = append(body, records(collection, c)...)
	}
	if len(body) == 0 {
		body = diff(f.Diff, c.Width)
	}
	title := ink.Strong.Of(f.Path)
	switch {
	case f.New:
		title = ink.Join(title, ink.Good.Of(" (new)"))
	case len(body) == 0:
		return nil
	}
	return append([]ink.Line{ink.Rule(title, c)}, body...)
}

func diff(all []views.DiffLine, width int) (lines []ink.Line) {
	for _, l := range all {
		if l.Mark == "…" {
			lines = append(lines, ink.Faint.Of("  …"))
			continue
		}
		t := ink.Tone(l.Tone())
		lines = append(lines, ink.Labelled(t.Of(l.Mark+" "), t.Of(start(l.Text, width, unfolded)), width)...)
	}
	return ink.Head(lines, views.LongestDiff, width)
}

// records are a table if that fits, and otherwise cards.
func records(collection views.Collection, c ink.Canvas) (lines []ink.Line) {
	table := ink.Table{Head: append([]string{""}, collection.Keys...)}
	for _, row := range collection.Rows {
		cells := []ink.Line{ink.Tone(row.Tone()).Of(row.Mark)}
		for _, field := range row.Cells {
			cells = append(cells, value(field))
		}
		table.Rows = append(table.Rows, cells)
	}
	if len(table.Rows) > 0 && table.Width() <= c.Width {
		lines = table.Draw(c)
	} else {
		lines = cards(collection.Cards, c)
	}
	for _, name := range collection.Gone {
		lines = append(lines, ink.Bad.Of("- "+name+" is gone").Clip(c.Width))
	}
	return lines
}

func cards(all [][]views.Cell, c ink.Canvas) (lines []ink.Line) {
	edge := ink.Accent.Of("▎")
	if c.Linear {
		edge = nil
	}
	for i, fields := range all {
		var card ink.Table
		for _, field := range fields {
			var quote ink.Line
			if field.Quote != "" {
				quote = ink.Slanted.Of("“" + field.Quote + "”")
			}
			card.Rows = append(card.Rows, []ink.Line{ink.Faint.Of(field.Key), value(field), quote})
		}
		if i > 0 {
			lines = append(lines, nil)
		}
		for _, line := range card.Draw(ink.Canvas{Width: c.Width - 1}) {
			lines = append(lines, ink.Join(edge, line))
		}
	}
	return lines
}

func value(field views.Cell) ink.Line {
	if !field.Changed {
		return ink.Plain.Of(field.Value)
	}
	return ink.Join(ink.Faint.Of(field.Was+" → "), ink.Warn.Of(field.Value))
}

func columns(names []string, width int) (lines []ink.Line) {
	widest := 1
	for _, name := range names {
		widest = max(widest, len(name)+2)
	}
	for row := range slices.Chunk(names, max(width/widest, 1)) {
		var line ink.Line
		for _, name := range row {
			line = append(line, ink.Plain.Of(name).Fit(min(widest, width))...)
		}
		lines = append(lines, line)
	}
	return lines
}
