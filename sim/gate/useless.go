package gate

import (
	"fmt"
	"path"
	"strings"
	"unicode"

	"mvdan.cc/sh/v3/syntax"

	"github.com/nohands/nohands/sim"
)

// Useless returns a sentence for each rule that is well formed but can never
// match, or never decide. Such rules are dangerous because they look as if
// they work.
func (g *Gate) Useless() []string {
	g.mu.RLock()
	defer g.mu.RUnlock()
	var sentences []string
	for _, decision := range strictestFirst {
		for _, r := range g.rules[decision] {
			if flaw := g.flaw(r); flaw != "" {
				sentences = appendNew(sentences, fmt.Sprintf("The %s rule %s %s.", decision, r.text, flaw))
			}
		}
	}
	return sentences
}

// pathFamily maps tools that take a path to the rules that govern it.
var pathFamily = map[string]sim.Access{"Write": sim.Edit, "Grep": sim.Read, "Glob": sim.Read}

// flaw says what is wrong with r, or returns "".
func (g *Gate) flaw(r rule) string {
	family, takesPath := pathFamily[r.tool]
	switch {
	case takesPath && r.pattern != "":
		return fmt.Sprintf("never matches, because only Read and Edit rules take a path: write %s(%s)", family, r.pattern)
	case r.allowsUnnamedTools():
		return "never matches, because an allow rule must name its tool or server: write it like mcp__server__*"
	case strings.HasPrefix(r.tool, "mcp__") && r.pattern != "":
		return "never matches, because MCP rules take no brackets: write " + r.tool
	case r.pattern != "" && unicode.IsLower(rune(r.tool[0])):
		// Claude Code has more families, such as WebFetch, but all have a capital.
		return "never matches, because a pattern goes with a family, not a tool's name: start it with Bash, Read or Edit"
	case r.governs(sim.Bash) && strings.Contains(r.pattern, ":*"):
		return "looks for a real colon, because :* is special only at the end: write a space and * instead"
	case r.governs(sim.Bash) && isCompound(r.pattern):
		return "never sees such a line, because each command and redirect is judged alone: write a rule for each part"
	}
	if winner, found := g.first(r.within); found && winner.decision != r.decision {
		return fmt.Sprintf("never decides, because the %s rule %s is checked first: remove one of them", winner.decision, winner.text)
	}
	return ""
}

// isCompound reports whether a pattern, such as "curl * | sh", is more than
// one command.
func isCompound(pattern string) bool {
	tree, err := syntax.NewParser().Parse(strings.NewReader(pattern), "")
	if err != nil || len(tree.Stmts) == 0 {
		return false
	}
	first := tree.Stmts[0]
	_, joined := first.Cmd.(*syntax.BinaryCmd)
	return joined || len(tree.Stmts) > 1 || len(first.Redirs) > 0
}

// within reports whether broad is sure to match all that r does. It is how an
// exception to a deny rule is found out: no narrower allow rule can make one.
func (r rule) within(broad rule) bool {
	switch access := sim.Access(r.tool); {
	case broad.sameAs(r), broad.coversTool(r.tool, access):
		return true
	case r.governs(sim.Bash):
		// A star in r can only be matched by a star in broad.
		return broad.governs(sim.Bash) && broad.matchesText(r.pattern) && broad.matchesText(strings.TrimSuffix(r.pattern, " *"))
	case r.governs(sim.Read), r.governs(sim.Edit):
		return broad.coversFile(access, r.path.stem())
	}
	return false
}

// stem is the deepest path that all of the pattern's matches lie in.
func (p pathPattern) stem() string {
	stem := p.base
	for _, segment := range p.segments {
		if strings.ContainsAny(segment, `*?[\`) {
			break
		}
		stem = path.Join(stem, segment)
	}
	return stem
}
