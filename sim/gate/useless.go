package gate

import (
	"fmt"
	"strings"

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
	case r.governs(sim.Bash) && strings.Contains(r.pattern, ":*"):
		return "looks for a real colon, because :* is special only at the end: write a space and * instead"
	}
	winner, found := g.first(func(other rule) bool {
		return other.sameAs(r) || other.tool == r.tool && other.pattern == ""
	})
	if found && winner.decision != r.decision {
		return fmt.Sprintf("never decides, because the %s rule %s is checked first: remove one of them", winner.decision, winner.text)
	}
	return ""
}
