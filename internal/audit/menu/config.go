package menu

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/nohands/nohands/internal/jsontext"
)

// A section is one set of servers in a config, with what applies to them all.
type section struct {
	servers json.RawMessage
	dialect dialect
	project string   // the folder that they start in
	only    []string // if not nil, all others are off
	off     []string
	note    string
}

// readConfig reads the JSON config of any client. They differ mostly in the key
// under which they keep their servers.
func readConfig(d document) (Menu, error) {
	sections, err := sectionsOf(d)
	if err != nil {
		return Menu{}, err
	}
	if len(sections) == 0 {
		return Menu{}, fmt.Errorf(`%s is neither an MCP config nor a list of tools: it needs "mcpServers", "servers", "mcp" or "tools" at its top`, d.name)
	}
	var m Menu
	for _, sec := range sections {
		servers, err := sec.read(d)
		if err != nil {
			return Menu{}, err
		}
		m.servers = append(m.servers, servers...)
	}
	if len(m.servers) == 0 {
		m.notes = append(m.notes, d.name+" names no servers.")
	}
	return m, nil
}

func sectionsOf(d document) ([]section, error) {
	top, project := jsontext.Fields(d.raw), projectOf(d.name)
	mcp := jsontext.Fields(top.Get("mcp"))
	var sections []section
	add := func(s section) {
		if s.servers != nil {
			sections = append(sections, s)
		}
	}

	common := section{servers: top.Get("mcpServers"), dialect: braces, project: project}
	if filepath.Base(d.name) == "settings.json" || filepath.Base(filepath.Dir(d.name)) == ".gemini" {
		common.dialect = gemini
	}
	_, allows := jsontext.Items(mcp.Get("allowed"))
	if _, excludes := jsontext.Items(mcp.Get("excluded")); allows || excludes {
		common.dialect = gemini
		if err := decode(d, mcp.Get("allowed"), &common.only); err != nil {
			return nil, err
		}
		if err := decode(d, mcp.Get("excluded"), &common.off); err != nil {
			return nil, err
		}
	}
	add(common)
	add(section{servers: top.Get("servers"), dialect: braces, project: project})
	switch {
	case mcp.Get("servers") != nil: // inside VS Code's own settings
		add(section{servers: mcp.Get("servers"), dialect: braces, project: project})
	case common.servers == nil && common.only == nil && common.off == nil:
		add(section{servers: top.Get("mcp"), dialect: openCode, project: project})
	}

	for _, p := range jsontext.Fields(top.Get("projects")) { // in ~/.claude.json
		fields := jsontext.Fields(p.Value)
		s := section{servers: fields.Get("mcpServers"), dialect: braces, project: p.Key, note: "It is loaded only in the project " + p.Key + "."}
		if err := decode(d, fields.Get("disabledMcpServers"), &s.off); err != nil {
			return nil, err
		}
		add(s)
	}
	return sections, nil
}

func (sec section) read(d document) ([]*server, error) {
	entries := jsontext.Fields(sec.servers)
	if entries == nil && string(sec.servers) != "null" {
		return nil, d.placeOf(sec.servers).Errorf(`the servers should be an object in { }, as in {"notes": {"command": "notes-mcp"}}`)
	}
	var servers []*server
	seen := map[string]int{}
	for _, field := range entries {
		var e entry
		if jsontext.Fields(field.Value) == nil {
			return nil, d.placeOf(field.Value).Errorf(`a server should be an object in { }, as in "notes": {"command": "notes-mcp"}`)
		}
		if err := decode(d, field.Value, &e); err != nil {
			return nil, err
		}
		s := e.server(field.Key, d.name, sec)
		if i, twice := seen[s.name]; twice {
			s.notes = append(s.notes, "It is named twice, and only the last counts: keep one.")
			servers[i] = s
			continue
		}
		seen[s.name] = len(servers)
		servers = append(servers, s)
	}
	return servers, nil
}

// projectOf returns the folder that a config belongs to.
func projectOf(file string) string {
	folder := filepath.Dir(file)
	if whole, err := filepath.Abs(folder); err == nil {
		folder = whole
	}
	if slices.Contains([]string{".codex", ".cursor", ".gemini", ".opencode", ".vscode"}, filepath.Base(folder)) {
		return filepath.Dir(folder)
	}
	return folder
}
