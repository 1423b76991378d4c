package tools

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"github.com/nohands/nohands/sim"
	"github.com/nohands/nohands/sim/world"
)

const maxMatches = 200

// Search is the search tool. The gate judges the folder that is searched, not
// each file in it, so a search can show lines of a file that may not be read.
func Search(w *world.Workspace) sim.Tool {
	type input struct{ Pattern, Path string }
	return sim.Tool{
		Entry: entry("search",
			"Find text in the workspace's files, ignoring case. Returns each matching line as path:line:text. "+
				"Use this first when you do not know which file to open.",
			`{"type": "object", "properties": {
				"pattern": {"type": "string", "minLength": 1, "description": "A word or a regular expression"},
				"path": {"type": "string", "description": "A folder or file to search in. Leave it out to search everything"}
			}, "required": ["pattern"], "additionalProperties": false}`),
		Access: sim.Read,
		Target: target(func(in input) string { return cmp.Or(in.Path, ".") }),
		Run:    simple(func(in input) (string, error) { return search(w, in.Pattern, cmp.Or(in.Path, ".")) }),
	}
}

func search(w *world.Workspace, pattern, under string) (string, error) {
	re, err := regexp.Compile("(?i)" + pattern)
	if err != nil {
		return "", fmt.Errorf(`%w: put \ before a bracket or other sign that should match itself`, err)
	}
	under, err = world.Clean(under)
	if err != nil {
		return "", err
	}
	var found []string
	searched := false
	for _, path := range w.Paths() {
		if under != "." && path != under && !strings.HasPrefix(path, under+"/") {
			continue
		}
		text, err := w.Read(path)
		if err != nil {
			return "", err
		}
		searched = true
		for i, line := range strings.Split(strings.TrimSuffix(text, "\n"), "\n") {
			if !re.MatchString(line) {
				continue
			}
			if len(found) == maxMatches {
				return fmt.Sprintf("%s\n[Stopped at %d matches. Narrow the search.]",
					strings.Join(found, "\n"), maxMatches), nil
			}
			found = append(found, fmt.Sprintf("%s:%d:%s", path, i+1, line))
		}
	}
	if !searched && under != "." {
		return "", fmt.Errorf("%s: no such file or folder", under)
	}
	return cmp.Or(strings.Join(found, "\n"), "No matches."), nil
}
