package gate

import (
	"errors"
	"path"
	"slices"
	"strings"

	"github.com/nohands/nohands/sim"
)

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
	case name == "":
		base = p.base // One leading slash is not the top of the disk.
	case name == "." || name == "..":
		// Pinned to the project.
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
			_, err := path.Match(last, "")
			if err != nil && decision == sim.Allow {
				return pathPattern{}, errors.New(`has a broken path pattern: close each [ with ], or write \[ for a real bracket`)
			}
			if err != nil { // It still guards the very name.
				last = globEscaper.Replace(segment)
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
	names := slices.AppendSeq(make([]string, 0, 16), strings.FieldsFuncSeq(rest, func(r rune) bool { return r == '/' }))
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
