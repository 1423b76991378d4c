package gate

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/nohands/nohands/sim"
)

// judgePath rules on reading or editing file, a clean absolute path.
func (g *Gate) judgePath(tool string, access sim.Access, file string) finding {
	shown := g.places.show(file)
	if g.planning && access == sim.Edit {
		return frozen(shown)
	}
	matches := func(r rule) bool { return r.coversTool(tool, access) || r.coversFile(access, file) }
	r, found := g.first(matches)
	inside := g.places.inside(file)
	switch {
	case found && r.decision != sim.Allow:
		return ruledBy(r, shown)
	case access == sim.Edit && isProtected(file):
		return g.places.protectedWrite(shown, file)
	case access == sim.Read && !inside && g.options.Confined:
		return g.places.confinedRead(shown, file)
	case found:
		return ruledBy(r, shown)
	case access == sim.Read && inside && g.options.ReadOnly:
		return ruled(sim.Allow, shown, "allowed as a read inside the project")
	case access == sim.Edit && inside && g.options.Mode.AcceptEdits:
		return ruled(sim.Allow, shown, acceptedEdit)
	}
	verb := "reading "
	if access == sim.Edit {
		verb = "editing "
	}
	f := asks(noRule, shown, "no rule allows "+verb+brief(shown))
	f.remedies = g.offer(matches, g.places.pathRules(access, file)...)
	return f
}

func (p places) confinedRead(text, file string) finding {
	return asks(personsWish, text,
		brief(p.show(file))+" is outside the working directories, where the settings block reads")
}

// coversFile reports whether r is a Read or Edit rule that reaches file.
// What may not be read may not be edited either.
func (r rule) coversFile(access sim.Access, file string) bool {
	applies := r.tool == string(access) || r.tool == string(sim.Read) && r.decision == sim.Deny
	return applies && (r.pattern == "" || !r.negated && r.path.matches(file) && !r.excepts(file))
}

// places are the folders that paths are measured from.
type places struct {
	root, home string
	base       string   // of a rule that starts with one slash
	folders    []string // the working directories, root first
	unplaced   bool     // root is a stand-in, so how deep it lies is not known
}

func newPlaces(options Options) (places, error) {
	root, home := cmp.Or(options.Root, "/project"), cmp.Or(options.Home, "/home/you")
	for _, folder := range []string{root, home} {
		if !path.IsAbs(folder) {
			return places{}, fmt.Errorf("folder %q is not absolute: start it with /", folder)
		}
	}
	p := places{root: path.Clean(root), home: path.Clean(home), unplaced: options.Root == ""}
	p.base, p.folders = p.root, []string{p.root}
	for _, folder := range options.Folders {
		p.folders = append(p.folders, p.resolve(p.root, folder))
	}
	return p, nil
}

// inside reports whether file is in a working directory.
func (p places) inside(file string) bool {
	return slices.ContainsFunc(p.folders, func(folder string) bool {
		_, ok := below(folder, file)
		return ok
	})
}

// resolve gives a path its one true spelling, so that "src/../.env" meets the
// same rules as ".env".
func (p places) resolve(folder, target string) string {
	switch {
	case target == "~" || strings.HasPrefix(target, "~/"):
		return path.Join(p.home, target[1:])
	case path.IsAbs(target):
		return path.Clean(target)
	}
	return path.Join(folder, target)
}

// show spells a resolved path the way a person would.
func (p places) show(file string) string {
	if rest, ok := below(p.root, file); ok {
		return path.Clean(rest)
	}
	if rest, ok := below(p.home, file); ok {
		return path.Join("~", rest)
	}
	return file
}

// below returns the rest of file's path, if it is folder or lies within it.
func below(folder, file string) (rest string, ok bool) {
	if file == folder {
		return "", true
	}
	rest, ok = strings.CutPrefix(file, strings.TrimSuffix(folder, "/"))
	if !ok {
		return "", false
	}
	return strings.CutPrefix(rest, "/")
}

var windowsDrive = regexp.MustCompile(`^[A-Za-z]:([\\/]|$)`)

// Slashed spells a Windows path as the gate does: C:\Users is /c/Users. It leaves any other be.
func Slashed(file string) string {
	if !windowsDrive.MatchString(file) {
		return file
	}
	return "/" + strings.ToLower(file[:1]) + strings.ReplaceAll(file[2:], `\`, "/")
}
