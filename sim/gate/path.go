package gate

import (
	"errors"
	"path"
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
	if r, ok := g.first(matches); ok {
		return ruledBy(r, shown)
	}
	if _, inside := below(g.places.root, file); inside && access == sim.Read && g.readOnly {
		return ruled(sim.Allow, shown, "allowed as a read inside the project")
	}
	verb := "reading "
	if access == sim.Edit {
		verb = "editing "
	}
	f := ruled(sim.Ask, shown, "no rule allows "+verb+brief(shown))
	f.remedies = g.offer(g.places.pathRule(access, file), matches)
	return f
}

// coversFile reports whether r is a Read or Edit rule that reaches file.
// What may not be read may not be edited either.
func (r rule) coversFile(access sim.Access, file string) bool {
	applies := r.tool == string(access) || r.tool == string(sim.Read) && r.decision == sim.Deny
	return applies && (r.pattern == "" || r.path.matches(file))
}

// places are the two folders that paths are measured from.
type places struct{ root, home string }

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
	return strings.CutPrefix(file, strings.TrimSuffix(folder, "/")+"/")
}

// A pathPattern is a pattern in the style of .gitignore, tied to a folder.
type pathPattern struct {
	base     string
	segments []string // one glob for each name; "**" is any number of names
}

func parsePathPattern(text string, decision sim.Decision, p places) (pathPattern, error) {
	base, glob := p.root, text
	name, tail, _ := strings.Cut(text, "/")
	switch {
	case strings.HasPrefix(text, "//"):
		base = "/"
	case name == "~":
		base, glob = p.home, tail
	case name == "" || name == "." || name == "..":
		// Pinned to the project. One leading slash is not the top of the disk.
	case tail == "", tail == "**" && decision != sim.Allow:
		// A lone name matches at any depth. So does "src/**", but only where
		// matching too much is the safe mistake.
		glob = "**/" + text
	}

	pattern := pathPattern{base: base}
	last := ""
	for segment := range strings.SplitSeq(path.Clean("./"+glob), "/") {
		switch segment {
		case ".":
		case "..":
			pattern.base = path.Dir(pattern.base)
		default:
			last = negateClasses.Replace(segment)
			if _, err := path.Match(last, ""); err != nil {
				return pathPattern{}, errors.New(`has a broken path pattern: close each [ with ], or write \[ for a real bracket`)
			}
			pattern.segments = append(pattern.segments, last)
		}
	}
	// Naming a folder covers what is in it, but allowing "src/*" stops there.
	if decision != sim.Allow || !strings.Contains(last, "*") {
		pattern.segments = append(pattern.segments, "**")
	}
	return pattern, nil
}

// negateClasses rewrites .gitignore's [!a] as Go's [^a], and leaves escapes be.
var negateClasses = strings.NewReplacer(`\\`, `\\`, `\[`, `\[`, `[!`, `[^`)

// matches only ever backs up to the latest "**", so a pattern full of them
// costs no more than its length times the path's.
func (p pathPattern) matches(file string) bool {
	rest, ok := below(p.base, file)
	if !ok {
		return false
	}
	names := strings.FieldsFunc(rest, func(r rune) bool { return r == '/' })
	s, n := 0, 0
	star, swallowed := -1, 0
	for n < len(names) {
		switch {
		case s < len(p.segments) && p.segments[s] == "**":
			star, swallowed = s, n
			s++
		case s < len(p.segments) && matchName(p.segments[s], names[n]):
			s++
			n++
		case star >= 0:
			swallowed++
			s, n = star+1, swallowed
		default:
			return false
		}
	}
	for s < len(p.segments) && p.segments[s] == "**" {
		s++
	}
	return s == len(p.segments)
}

func matchName(glob, name string) bool {
	ok, err := path.Match(glob, name)
	return ok && err == nil
}
