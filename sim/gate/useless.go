package gate

import (
	"fmt"
	"path"
	"strings"

	"github.com/nohands/nohands/sim"
)

// Useless returns a sentence for each rule that is well formed but can never
// match, or never decide. Such rules are dangerous because they look as if
// they work.
func (g *Gate) Useless() []string {
	g.mu.RLock()
	defer g.mu.RUnlock()
	guards := newIndex(g.rules[sim.Deny], g.rules[sim.Ask])
	return g.describe(func(r rule) string {
		if m, found := g.mistakeIn(r); found {
			return m.String()
		}
		if r.negated {
			return idleException(r, guards)
		}
		return shadow(r, guards)
	})
}

// Doubts returns a sentence for each rule that works, but perhaps not as was meant.
func (g *Gate) Doubts() []string {
	g.mu.RLock()
	defer g.mu.RUnlock()
	return g.describe(func(r rule) string {
		doubt := g.doubtAbout(r)
		if doubt != "" && g.firstMistake(r).because != "" {
			return "" // Useless has more to say
		}
		return doubt
	})
}

func (g *Gate) doubtAbout(r rule) string {
	switch {
	case r.suspended && !g.options.Mode.NoAllowRules:
		return "could run any code, so auto mode sets it aside"
	case r.takesPath() && systemPath.MatchString(r.pattern):
		return fmt.Sprintf("%s: if you meant the disk, write %s(/%s)", g.oneSlash(r), r.tool, r.pattern)
	case r.decision != sim.Allow && !isKnownTool(r.tool):
		return "names no tool that is known here: check it against Claude Code's list of tools"
	}
	return ""
}

// describe makes a sentence of each remark, once.
func (g *Gate) describe(remark func(rule) string) []string {
	var sentences []string
	said := map[string]bool{}
	for _, decision := range strictestFirst {
		for _, r := range g.rules[decision] {
			text := remark(r)
			if text == "" {
				continue
			}
			sentence := fmt.Sprintf("The %s rule %s %s.", decision, r.text, text)
			if !said[sentence] {
				said[sentence] = true
				sentences = append(sentences, sentence)
			}
		}
	}
	return sentences
}

// shadow names a stricter rule that always wins over r, or returns "".
func shadow(r rule, guards *index) string {
	if r.decision == sim.Deny {
		return ""
	}
	stem := r.path.stem()
	winner, found := guards.first(r, stem, func(broad rule) bool {
		return broad.decision != r.decision && r.within(broad, stem)
	})
	if !found {
		return ""
	}
	return fmt.Sprintf("never decides, because the %s rule %s is checked first: remove one of them",
		winner.decision, winner.text)
}

// within reports whether broad is sure to match all that r does. It is how an
// exception to a deny rule is found out: no narrower allow rule can make one.
func (r rule) within(broad rule, stem string) bool {
	switch access := sim.Access(r.tool); {
	case broad.sameAs(r) && len(broad.exceptions) == 0, broad.coversTool(r.tool, access):
		return true
	case r.governs(sim.Bash):
		// A star in r can only be matched by a star in broad.
		return broad.governs(sim.Bash) && broad.matchesText(r.pattern) &&
			broad.matchesText(strings.TrimSuffix(r.pattern, " *"))
	case r.takesPath():
		return broad.coversFile(access, stem)
	}
	return false
}

// idleException says why a "!" rule frees nothing, or returns "".
func idleException(r rule, guards *index) string {
	if !r.carves {
		return "frees nothing, because an exception reaches only earlier rules in its own list and file, " +
			"and none that starts with / or ~: move it after one"
	}
	stem := r.path.stem()
	blocker, found := guards.first(r, stem, func(broad rule) bool {
		sameKind := broad.tool == r.tool && broad.decision == r.decision
		return sameKind && stem != r.path.base && broad.coversFile(sim.Access(r.tool), path.Dir(stem))
	})
	if !found {
		return ""
	}
	return fmt.Sprintf("frees nothing, because %s covers the folder above it whole: name what is in that folder instead",
		blocker.text)
}

// stem is the deepest path that all of the pattern's matches lie in.
func (p pathPattern) stem() string {
	stem := []string{p.base}
	for _, segment := range p.segments {
		if strings.ContainsAny(segment, `*?[\`) {
			break
		}
		stem = append(stem, segment)
	}
	return path.Join(stem...)
}
