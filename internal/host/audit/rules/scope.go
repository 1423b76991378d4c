package rules

import (
	"path"
	"path/filepath"

	"github.com/nohands/nohands/sim/gate"
)

// A scope is where a settings file lies. Where files disagree, the higher wins.
type scope int

const (
	userScope scope = iota
	projectScope
	localScope
	unknownScope // as one given to Claude Code with --settings
	managedScope
)

// A placed file is one whose scope is known.
type placed struct {
	Settings
	scope scope
	owner string // the folder that holds its .claude, if it is in one
}

func place(s Settings, home string) placed {
	full, err := filepath.Abs(s.name)
	if err != nil {
		full = s.name
	}
	full = gate.Slashed(full)
	folder, name := path.Dir(full), path.Base(full)
	owner := path.Dir(folder)
	switch {
	case name == "managed-settings.json" || path.Base(folder) == "managed-settings.d":
		return placed{s, managedScope, ""}
	case path.Base(folder) != ".claude":
		return placed{s, unknownScope, ""}
	case name == "settings.local.json":
		return placed{s, localScope, owner}
	case name != "settings.json":
		return placed{s, unknownScope, ""}
	case owner == path.Clean(home):
		return placed{s, userScope, owner}
	}
	return placed{s, projectScope, owner}
}

// inProject reports whether the file comes with a project, which anyone may have written.
func (p placed) inProject() bool { return p.scope == projectScope || p.scope == localScope }
