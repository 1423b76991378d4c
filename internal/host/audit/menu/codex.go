package menu

import (
	"errors"
	"regexp"
	"strings"

	"github.com/BurntSushi/toml"

	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/internal/lib/textfile"
)

// readCodex reads config.toml. Each server goes by way of JSON, so that one
// reader serves every client.
func readCodex(name, text string) (Menu, error) {
	if line := tooDeepTOML(text); line > 0 {
		return Menu{}, textfile.Place{File: name, Line: line}.Errorf("values nest deeper than the limit of %d: flatten them", textfile.MaxNesting)
	}
	var config map[string]any
	meta, err := toml.Decode(text, &config)
	if err != nil {
		return Menu{}, tomlError(name, text, err)
	}
	var m Menu
	sec := sectionOf(name, nil, codex)
	tables, _ := config["mcp_servers"].(map[string]any)
	seen := map[string]bool{}
	for _, key := range meta.Keys() { // in their written order, unlike the map
		if len(key) < 2 || key[0] != "mcp_servers" || seen[key[1]] {
			continue
		}
		seen[key[1]] = true
		table, ok := tables[key[1]].(map[string]any)
		if !ok {
			return Menu{}, textfile.PlaceOf(name, text, "mcp_servers").Errorf("each server should be a table of its own: " +
				"start it with [mcp_servers.NAME]")
		}
		mistake := func(what string) error {
			return textfile.PlaceOf(name, text, key[:2].String()).Errorf("in the server %s, %s", key[1], what)
		}
		asJSON, err := jsontext.Encode(table)
		if err != nil {
			return Menu{}, mistake("a value is inf, nan or an impossible date: put it in quotes, or take it out")
		}
		var e entry
		if fault, ok := errors.AsType[*jsontext.Fault](jsontext.Decode(asJSON, &e)); ok {
			return Menu{}, mistake(fault.Message)
		}
		m.servers = append(m.servers, e.server(key[1], name, sec))
	}
	if len(m.servers) == 0 {
		m.notes = append(m.notes, name+" names no servers: Codex keeps each under [mcp_servers.NAME].")
	}
	return m, nil
}

// tomlError keeps only the line of the parser's error, whose words quote the file.
func tomlError(name, text string, err error) error {
	bad, _ := errors.AsType[toml.ParseError](err)
	lines := strings.Split(text, "\n")
	line := min(max(bad.Position.Line, 1), len(lines))
	fix := `write key = "value", and close each quote and bracket`
	switch at := lines[line-1]; {
	case strings.ContainsAny(at, "“”‘’"):
		fix = `this line has curly quotes, as a word processor writes them: use straight ones (")`
	case strings.Contains(at, "\u00A0"):
		fix = "this line has a no-break space, as copied from a web page: retype its blanks"
	case strings.HasPrefix(at, "```"):
		fix = "this line is a Markdown fence, copied along with the TOML: remove it"
	case strings.Contains(bad.Message, "already"):
		fix = "this key or table is given twice: keep one"
	case strings.Contains(at, `\`):
		fix = `write each \ as \\, or put the text in 'single quotes'`
	}
	return textfile.Place{File: name, Line: line}.Errorf("this is not valid TOML: %s", fix)
}

var tomlProse = regexp.MustCompile(`(?s)"""(\\.|[^\\])*?"{3,5}|'''.*?'{3,5}|"(\\.|[^"\\\n])*"|'[^'\n]*'|#[^\n]*`)

// tooDeepTOML returns the line on which brackets or a dotted key nest past the
// limit, or 0. The parser has no limit of its own.
func tooDeepTOML(text string) int {
	bare := tomlProse.ReplaceAllStringFunc(text, func(prose string) string {
		return strings.Repeat("\n", strings.Count(prose, "\n"))
	})
	line, depth, dots := 1, 0, 0
	for _, c := range bare {
		switch c {
		case '\n':
			line, dots = line+1, 0
		case ',':
			dots = 0
		case '.':
			dots++
		case '[', '{':
			depth++
		case ']', '}':
			depth--
		}
		if max(depth, dots) > textfile.MaxNesting {
			return line
		}
	}
	return 0
}
