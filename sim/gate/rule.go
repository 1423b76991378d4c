package gate

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/nohands/nohands/sim"
)

// A rule is one entry in a list: a tool, and perhaps a pattern in brackets.
type rule struct {
	text     string // as the person wrote it
	decision sim.Decision
	tool     string
	pattern  string      // empty in a bare rule, which covers the whole tool
	path     pathPattern // the pattern of a Read or Edit rule, taken apart

	negated    bool          // it starts with "!", and is an exception to earlier rules
	carves     bool          // it is negated, and there is such a rule
	exceptions []pathPattern // of later rules
	suspended  bool          // by the mode
}

var (
	toolName = regexp.MustCompile(`^[\pL\pN_.*-]+$`)
	// twoRules matches "Read(a), Read(b)", whose last bracket seems to close it.
	twoRules = regexp.MustCompile(`^\w+\([^()]*\)[,;\s]*\w+\(`)
)

// parseRule reads one rule. Its errors continue a sentence that quotes it.
func parseRule(text string, decision sim.Decision, p places) (rule, error) {
	text = strings.TrimSpace(text)
	tool, rest, bracketed := strings.Cut(text, "(")
	pattern, closed := strings.CutSuffix(rest, ")")
	r := rule{text: text, decision: decision, tool: tool, pattern: strings.TrimSpace(pattern)}
	switch {
	case text == "":
		return rule{}, errors.New("is empty: remove it, or name a tool, as in Read(src/**)")
	case !toolName.MatchString(tool):
		return rule{}, errors.New("is not in the form Tool or Tool(pattern): write it like Bash(git push *)")
	case !bracketed:
		return r, nil
	case twoRules.MatchString(text), !closed && strings.Count(rest, ")") > strings.Count(rest, "("):
		return rule{}, errors.New("goes on after its closing bracket: give each rule an entry of its own")
	case !closed:
		return rule{}, fmt.Errorf("has no closing bracket: write %s)", text)
	case r.pattern == "":
		return rule{}, fmt.Errorf("has empty brackets: put a pattern in them, or write %s to cover every use", tool)
	}

	if prefix, ok := strings.CutSuffix(r.pattern, ":*"); ok && tool == string(sim.Bash) {
		r.pattern = strings.TrimSpace(prefix) + " *"
	}
	if r.pattern == "*" && !strings.HasPrefix(tool, "mcp__") {
		r.pattern = ""
	}
	if !r.takesPath() {
		return r, nil
	}
	glob, negated := strings.CutPrefix(r.pattern, "!")
	if negated && isAnchored(glob) { // An exception is always measured from the working directory.
		glob = "./" + glob
	}
	var err error
	r.negated = negated
	r.path, err = parsePathPattern(glob, decision, p)
	return r, err
}

func (r rule) sameAs(other rule) bool { return r.tool == other.tool && r.pattern == other.pattern }

// governs reports whether r has a pattern for this family of actions.
func (r rule) governs(access sim.Access) bool { return r.pattern != "" && r.tool == string(access) }

func (r rule) takesPath() bool { return r.governs(sim.Read) || r.governs(sim.Edit) }

// coversTool reports whether r is a bare rule for the tool or its family.
func (r rule) coversTool(tool string, access sim.Access) bool {
	if r.pattern != "" || r.allowsUnnamedTools() {
		return false
	}
	if r.tool == string(access) && (access == sim.Bash || access == sim.Read || access == sim.Edit) {
		return true
	}
	if server, ok := strings.CutPrefix(r.tool, "mcp__"); ok && !strings.Contains(server, "__") {
		return wildcard(r.tool, tool) || wildcard(r.tool+"__*", tool)
	}
	return wildcard(r.tool, tool)
}

// allowsUnnamedTools spots rules such as mcp__* under allow. They are ignored,
// or any server added later would be trusted unseen.
func (r rule) allowsUnnamedTools() bool {
	fixed, _, starred := strings.Cut(r.tool, "*")
	server, isMCP := strings.CutPrefix(fixed, "mcp__")
	namesServer := isMCP && strings.Contains(server, "__")
	return r.decision == sim.Allow && starred && !namesServer
}

// matchesText reports whether a Bash rule's pattern matches one spelling of a
// command. As a courtesy, "ls *" also matches a lone "ls".
func (r rule) matchesText(text string) bool {
	if prefix, ok := strings.CutSuffix(r.pattern, " *"); ok && prefix == text && !strings.Contains(prefix, "*") {
		return true
	}
	return wildcard(r.pattern, text)
}

// wildcard matches text against a pattern in which * stands for anything.
// The earliest place for each piece is always the best, so it never backtracks.
func wildcard(pattern, text string) bool {
	piece, pattern, starred := strings.Cut(pattern, "*")
	if !starred {
		return piece == text
	}
	text, ok := strings.CutPrefix(text, piece)
	for ok {
		piece, pattern, starred = strings.Cut(pattern, "*")
		if !starred {
			return strings.HasSuffix(text, piece)
		}
		_, text, ok = strings.Cut(text, piece)
	}
	return false
}
