package world

import (
	"path"
	"slices"
	"strings"
)

// ls prints a name to a line, as the real one does when it is not on a terminal.
func ls(p *process) error {
	operands := slices.Sorted(slices.Values(p.operands))
	if len(operands) == 0 {
		operands = []string{"."}
	}
	l := lister{process: p, titled: len(operands) > 1 || p.has("R")}
	var folders []entry
	for _, operand := range operands {
		switch name, err := p.locate(operand); {
		case err != nil:
			p.code = exitUsage
			p.cannot("access", operand, err)
		case p.w.disk.isFolder(name) && !p.has("d"):
			folders = append(folders, entry{name, operand})
		default:
			l.line(entry{name, operand})
		}
	}
	for _, folder := range folders {
		l.folder(folder)
	}
	return nil
}

// An entry is a clean path and the way to show it.
type entry struct{ name, label string }

type lister struct {
	*process
	titled  bool
	started bool
}

func (l *lister) folder(folder entry) {
	if l.titled {
		if l.started {
			l.stdout.print("\n")
		}
		l.stdout.print(folder.label + ":\n")
		l.started = true
	}
	if l.has("a") {
		l.line(entry{folder.name, "."})
		l.line(entry{folder.name, ".."})
	}
	var below []entry
	for _, child := range l.w.disk.list(folder.name) {
		if strings.HasPrefix(child, ".") && !l.has("a") && !l.has("A") {
			continue
		}
		name := path.Join(folder.name, child)
		l.line(entry{name, child})
		if l.has("R") && l.w.disk.isFolder(name) {
			below = append(below, entry{name, rebase(name, folder.name, folder.label)})
		}
	}
	for _, next := range below {
		l.folder(next)
	}
}

// line leaves the date out of a long listing: this world has no clock.
func (l *lister) line(e entry) {
	l.started = true
	if l.has("l") {
		mode, size := "-rw-r--r--", len(l.w.disk.files[e.name])
		if l.w.disk.isFolder(e.name) {
			mode, size = "drwxr-xr-x", 4096
		}
		l.stdout.printf("%s 1 %s %s %6d ", mode, gitUser, gitUser, size)
	}
	l.stdout.print(e.label + "\n")
}
