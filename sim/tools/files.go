package tools

import (
	"fmt"
	"strings"

	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/sim"
	"github.com/nohands/nohands/sim/world"
)

// ReadFile is the read_file tool.
func ReadFile(w *world.Workspace) sim.Tool {
	type input struct {
		Path          string
		Offset, Limit int
	}
	return sim.Tool{
		Entry: entry("read_file",
			"Read a text file in the workspace and return its contents. Read a file before you edit it. "+
				"For a long file, give offset and limit to read only the lines you need.",
			`{"type": "object", "properties": {
				"path": {"type": "string", "description": "Path from the top of the workspace, such as src/main.star"},
				"offset": {"type": "integer", "minimum": 1, "description": "First line to return"},
				"limit": {"type": "integer", "minimum": 1, "description": "How many lines to return"}
			}, "required": ["path"], "additionalProperties": false}`),
		Access: sim.Read,
		Target: target(func(in input) string { return in.Path }),
		Run: simple(func(in input) (string, error) {
			text, err := w.Read(in.Path)
			if err != nil {
				return "", err
			}
			if text == "" {
				return "(The file is empty.)", nil
			}
			lines := strings.SplitAfter(strings.TrimSuffix(text, "\n"), "\n")
			if in.Offset > len(lines) {
				return "", fmt.Errorf("%s has only %s", in.Path, phrase.Count(len(lines), "line"))
			}
			lines = lines[max(in.Offset-1, 0):]
			if in.Limit > 0 && in.Limit < len(lines) {
				lines = lines[:in.Limit]
			}
			return strings.TrimSuffix(strings.Join(lines, ""), "\n") + "\n", nil
		}),
	}
}

// EditFile is the edit_file tool.
func EditFile(w *world.Workspace) sim.Tool {
	type input struct {
		Path, Old, New string
		All            bool
	}
	return sim.Tool{
		Entry: entry("edit_file",
			"Change part of a file by replacing one piece of text with another. "+
				"The old text must match the file exactly, blanks included, "+
				"and must appear only once unless all is true. Prefer this to rewriting a whole file.",
			`{"type": "object", "properties": {
				"path": {"type": "string", "description": "The file to change"},
				"old": {"type": "string", "minLength": 1, "description": "The exact text to replace"},
				"new": {"type": "string", "description": "What to put in its place"},
				"all": {"type": "boolean", "description": "Replace every occurrence"}
			}, "required": ["path", "old", "new"], "additionalProperties": false}`),
		Access: sim.Edit,
		Target: target(func(in input) string { return in.Path }),
		Run: simple(func(in input) (string, error) {
			text, err := w.Read(in.Path)
			if err != nil {
				return "", err
			}
			n := strings.Count(text, in.Old)
			switch {
			case n == 0:
				return "", fmt.Errorf("the old text is not in %s: read the file and copy the text exactly", in.Path)
			case n > 1 && !in.All:
				return "", fmt.Errorf("the old text is in %s %d times: include more of what is around it, or set all",
					in.Path, n)
			case n*len(in.New) > maxGrowth:
				return "", fmt.Errorf("the edit would add over %d MB, more than the workspace may hold", maxGrowth>>20)
			}
			report := fmt.Sprintf("Edited %s in %s.", in.Path, phrase.Count(n, "place"))
			return report, w.Write(in.Path, strings.ReplaceAll(text, in.Old, in.New))
		}),
	}
}

const maxGrowth = 64 << 20

// WriteFile is the write_file tool.
func WriteFile(w *world.Workspace) sim.Tool {
	type input struct{ Path, Content string }
	return sim.Tool{
		Entry: entry("write_file",
			"Create a file, or replace all of an existing one. Missing folders are created. "+
				"To change a few lines, use edit_file.",
			`{"type": "object", "properties": {
				"path": {"type": "string", "description": "The file to write"},
				"content": {"type": "string", "description": "The whole text of the file"}
			}, "required": ["path", "content"], "additionalProperties": false}`),
		Access: sim.Edit,
		Target: target(func(in input) string { return in.Path }),
		Run: simple(func(in input) (string, error) {
			lines := len(strings.Split(strings.TrimSuffix(in.Content, "\n"), "\n"))
			return fmt.Sprintf("Wrote %s to %s.", phrase.Count(lines, "line"), in.Path), w.Write(in.Path, in.Content)
		}),
	}
}
