package menu

import (
	"cmp"
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/nohands/nohands/internal/lib/jsontext"
)

// A section is one set of servers in a config, with what applies to them all.
type section struct {
	servers json.RawMessage
	dialect dialect
	project string // the folder that they start in
	reach   reach
	only    []string // if not nil, all others are off
	off     []string
}

// readConfig reads the JSON config of any client. They differ mostly in the key
// under which they keep their servers.
func readConfig(d document) (Menu, error) {
	sections, err := sectionsOf(d)
	if err != nil {
		return Menu{}, err
	}
	if len(sections) == 0 {
		return Menu{}, fmt.Errorf(`%s is neither an MCP config nor a list of tools: it needs "mcpServers", "servers", "context_servers", "mcp" or "tools" at its top`, d.name)
	}
	var m Menu
	for _, sec := range sections {
		if sec.reach == projectAlone {
			for _, name := range sec.off {
				m.switchedOff = append(m.switchedOff, nameIn{sec.project, name})
			}
		}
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
	top := jsontext.Fields(d.raw)
	mcp := jsontext.Fields(top.Get("mcp"))
	var sections []section
	add := func(servers json.RawMessage, in dialect) {
		if servers != nil {
			sections = append(sections, sectionOf(d.name, servers, in))
		}
	}

	common, err := commonSection(d, top.Get("mcpServers"), mcp)
	if err != nil {
		return nil, err
	}
	if common.servers != nil {
		sections = append(sections, common)
	}
	for _, key := range []string{"servers", "mcp_servers", "amp.mcpServers"} {
		add(top.Get(key), braces)
	}
	add(top.Get("context_servers"), zed)
	switch {
	case mcp.Get("servers") != nil: // inside VS Code's own settings
		add(mcp.Get("servers"), braces)
	case common.servers == nil && common.only == nil && common.off == nil:
		add(top.Get("mcp"), openCode)
	}

	projects, err := projectSections(d, top.Get("projects"))
	sections = append(sections, projects...)
	if len(sections) == 0 && isUnwrapped(d.name, top) { // a plugin's, and so loaded everywhere
		sections = append(sections, section{servers: d.raw, dialect: braces, project: projectOf(d.name)})
	}
	return sections, err
}

func sectionOf(file string, servers json.RawMessage, in dialect) section {
	return section{servers: servers, dialect: in, project: projectOf(file), reach: reachOf(file)}
}

// commonSection reads "mcpServers", which Gemini CLI filters by lists under "mcp".
func commonSection(d document, servers json.RawMessage, mcp jsontext.Object) (section, error) {
	s := sectionOf(d.name, servers, braces)
	if filepath.Base(d.name) == "settings.json" || filepath.Base(filepath.Dir(d.name)) == ".gemini" {
		s.dialect = gemini
	}
	_, allows := jsontext.Items(mcp.Get("allowed"))
	_, excludes := jsontext.Items(mcp.Get("excluded"))
	if !allows && !excludes {
		return s, nil
	}
	s.dialect = gemini
	err := cmp.Or(decode(d, mcp.Get("allowed"), &s.only), decode(d, mcp.Get("excluded"), &s.off))
	return s, err
}

// projectSections reads the projects of ~/.claude.json.
func projectSections(d document, projects json.RawMessage) ([]section, error) {
	var sections []section
	for _, p := range jsontext.Fields(projects) {
		fields := jsontext.Fields(p.Value)
		s := section{servers: fields.Get("mcpServers"), dialect: braces, project: p.Key, reach: projectAlone}
		var shared []string
		ownErr := decode(d, fields.Get("disabledMcpServers"), &s.off)
		sharedErr := decode(d, fields.Get("disabledMcpjsonServers"), &shared)
		if err := cmp.Or(ownErr, sharedErr); err != nil {
			return nil, err
		}
		s.off = append(s.off, shared...)
		if s.servers != nil || s.off != nil {
			sections = append(sections, s)
		}
	}
	return sections, nil
}

// isUnwrapped reports whether a file's top level is itself the servers.
func isUnwrapped(file string, top jsontext.Object) bool {
	name := filepath.Base(file)
	if len(top) == 0 {
		return top != nil && strings.Contains(name, "mcp")
	}
	found := false
	for _, f := range top {
		server := jsontext.Fields(f.Value)
		if server == nil && !isRemark(f) {
			return false
		}
		found = found || server.Get("command") != nil || server.Get("url") != nil
	}
	return found && !strings.Contains(name, "settings") // whose status line has a command too
}

// isRemark reports whether a field is text such as "$schema" or "_comment".
func isRemark(f jsontext.Field) bool {
	return f.Value[0] == '"' && strings.IndexAny(f.Key, "$_/") == 0
}

func (sec section) read(d document) ([]*server, error) {
	entries := jsontext.Fields(sec.servers)
	if entries == nil && sec.servers != nil && string(sec.servers) != "null" {
		return nil, d.placeOf(sec.servers).Errorf(`the servers should be an object in { }, as in {"notes": {"command": "notes-mcp"}}`)
	}
	var servers []*server
	seen := map[string]int{}
	for _, field := range entries {
		if isRemark(field) {
			continue
		}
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
