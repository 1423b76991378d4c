package gate

import (
	"errors"
	"path"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/lib/glob"
	"github.com/nohands/nohands/sim"
)

// A pathPattern is a pattern in the style of .gitignore, tied to a folder.
type pathPattern struct {
	base     string
	segments []string // one for each name; "**" is any number of names
	whole    glob.Pattern
}

func parsePathPattern(text string, decision sim.Decision, p places) (pathPattern, error) {
	base, written := p.root, text
	name, tail, _ := strings.Cut(text, "/")
	switch {
	case strings.HasPrefix(text, "//"):
		base = "/"
	case name == "~":
		base, written = p.home, tail
	case name == "":
		base = p.base // One leading slash is not the top of the disk.
	case name == "." || name == "..":
		// Pinned to the project.
	case tail == "", tail == "**" && decision != sim.Allow:
		// A lone name matches at any depth. So does "src/**", but only where
		// matching too much is the safe mistake.
		written = "**/" + text
	}

	pattern := pathPattern{base: base}
	last := ""
	for segment := range strings.SplitSeq(path.Clean("./"+written), "/") {
		switch segment {
		case ".":
		case "..":
			pattern.base = path.Dir(pattern.base)
		default:
			last = segment
			valid := glob.New(segment).Valid()
			if !valid && decision == sim.Allow {
				return pathPattern{}, errors.New(`has a broken path pattern: close each [ with ], or write \[ for a real bracket`)
			}
			if !valid { // It still guards the very name.
				last = globEscaper.Replace(segment)
			}
			pattern.segments = append(pattern.segments, last)
		}
	}
	// Naming a folder covers what is in it, but allowing "src/*" stops there.
	if decision != sim.Allow || !strings.Contains(last, "*") {
		pattern.segments = append(pattern.segments, "**")
	}
	pattern.whole = glob.New(strings.Join(pattern.segments, "/"))
	return pattern, nil
}

func (p pathPattern) matches(file string) bool {
	rest, ok := below(p.base, file)
	if !ok {
		return false
	}
	rest = strings.Trim(rest, "/")
	if rest == "" { // the folder itself has no name for a * to match
		return !slices.ContainsFunc(p.segments, func(segment string) bool { return segment != "**" })
	}
	return p.whole.Matches(rest)
}

// isAnchored reports whether a pattern is measured from somewhere other than
// the working directory.
func isAnchored(pattern string) bool {
	return strings.HasPrefix(pattern, "/") || strings.HasPrefix(pattern, "~")
}

// linkExceptions gives each rule in one list of one file the "!" rules after it.
func linkExceptions(list []rule) {
	later := map[string][]pathPattern{} // by tool
	for i, r := range slices.Backward(list) {
		switch {
		case r.negated:
			later[r.tool] = append(later[r.tool], r.path)
		case r.takesExceptions():
			list[i].exceptions = later[r.tool]
		}
	}
	open := map[string]bool{}
	for i, r := range list {
		list[i].carves = r.negated && open[r.tool]
		open[r.tool] = open[r.tool] || r.takesExceptions()
	}
}

func (r rule) takesExceptions() bool {
	return r.decision != sim.Allow && r.pattern != "" && !r.negated && !isAnchored(r.pattern)
}

// excepts reports whether an exception frees a file that r's pattern matches.
// As in .gitignore, none reaches into a folder that is matched whole.
func (r rule) excepts(file string) bool {
	if len(r.exceptions) == 0 {
		return false
	}
	top := r.path.topMatch(file)
	return slices.ContainsFunc(r.exceptions, func(p pathPattern) bool { return p.matches(top) })
}

// topMatch returns the highest folder above a matching file that matches too, or the file.
func (p pathPattern) topMatch(file string) string {
	for parent := path.Dir(file); parent != file && parent != p.base && p.matches(parent); parent = path.Dir(file) {
		file = parent
	}
	return file
}
