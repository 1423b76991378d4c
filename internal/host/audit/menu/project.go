package menu

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// A reach says where a server is loaded. Of two with one name, the narrower wins.
type reach int

const (
	everywhere    reach = iota
	projectShared       // from a file in the project
	projectAlone        // from the person's own entry for the project
)

var clientFolders = []string{".codex", ".cursor", ".gemini", ".opencode", ".roo", ".vscode", ".zed"}

// projectOf returns the folder that a config belongs to.
func projectOf(file string) string {
	folder := folderOf(file)
	if slices.Contains(clientFolders, filepath.Base(folder)) {
		return filepath.Dir(folder)
	}
	return folder
}

func folderOf(file string) string {
	if whole, err := filepath.Abs(filepath.Dir(file)); err == nil {
		return whole
	}
	return filepath.Dir(file)
}

// reachOf tells a project's config from the person's own, by where it lies.
func reachOf(file string) reach {
	project, name := projectOf(file), filepath.Base(file)
	home, err := os.UserHomeDir()
	if err == nil && (project == filepath.Clean(home) || project == filepath.Join(home, ".config", "opencode")) {
		return everywhere
	}
	if strings.Contains(filepath.ToSlash(project), "/.claude/plugins/") {
		return everywhere
	}
	if project != folderOf(file) || name == ".mcp.json" || name == "opencode.json" || name == "opencode.jsonc" {
		return projectShared
	}
	return everywhere
}

type nameIn struct{ project, name string }

// A project is the servers that one session loads.
type project struct {
	path    string
	servers []*server
}

// projects returns each project with all that it loads, and the servers that
// are loaded outside them.
func (m *Menu) projects() (all []project, shared []*server) {
	own, narrowest := map[string][]*server{}, map[nameIn]reach{}
	var paths []string
	for _, s := range m.servers {
		if s.reach == everywhere {
			shared = append(shared, s)
			continue
		}
		if own[s.project] == nil {
			paths = append(paths, s.project)
		}
		own[s.project] = append(own[s.project], s)
		key := nameIn{s.project, s.name}
		narrowest[key] = max(narrowest[key], s.reach)
	}
	off := map[nameIn]bool{}
	for _, key := range m.switchedOff {
		off[key] = true
		_, listed := own[key.project]
		if !listed && slices.ContainsFunc(shared, func(s *server) bool { return s.name == key.name }) {
			paths = append(paths, key.project)
			own[key.project] = nil
		}
	}
	for _, path := range paths {
		loaded := slices.DeleteFunc(slices.Concat(shared, own[path]), func(s *server) bool {
			key := nameIn{path, s.name}
			return s.off || off[key] || s.reach < narrowest[key]
		})
		all = append(all, project{path, loaded})
	}
	return all, shared
}

// meets reports whether two servers can be on one menu.
func (s *server) meets(other *server) bool {
	if s.name == other.name && s.reach != other.reach {
		return false
	}
	return s.reach == everywhere || other.reach == everywhere || s.project == other.project
}
