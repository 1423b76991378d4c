package gate

import (
	"regexp"
	"slices"
	"strings"

	"github.com/nohands/nohands/sim"
)

// remedies returns the rules that "always allow" adds. If some part would
// still be stopped afterwards there are none, since "always" would be a lie.
func remedies(findings []finding) []rule {
	var rules []rule
	for _, f := range findings {
		if f.Decision != sim.Allow && len(f.remedies) == 0 {
			return nil
		}
		for _, r := range f.remedies {
			if !slices.ContainsFunc(rules, r.sameAs) {
				rules = append(rules, r)
			}
		}
	}
	return rules
}

// offer turns the first suggestion that works, and is safe, into a remedy. Some
// odd names cannot be written as a rule at all.
func (g *Gate) offer(matches func(rule) bool, suggestions ...string) []rule {
	for _, suggestion := range suggestions {
		r, err := parseRule(suggestion, sim.Allow, g.places)
		if err == nil && matches(r) && !g.options.Mode.suspends(r) && g.dangerIn(r) == "" {
			return []rule{r}
		}
	}
	return nil
}

// dangerIn returns a step of a dangerous line that the allow rule r lets through, or "".
func (g *Gate) dangerIn(r rule) string {
	for _, s := range g.dangers {
		c := s.command
		if c == nil && r.coversAny(g.places.touches([]fileUse{s.file}, s.where)) {
			return s.file.text
		}
		if c != nil && !c.isReadOnly() && (r.coversTool("", sim.Bash) || r.coversCommand(*c)) {
			return c.text
		}
	}
	return ""
}

// fileUtilities take files or text, so their second word is no subcommand.
var fileUtilities = strings.Fields(`awk cat cd chmod chown cp cut diff du echo file find grep
	head less ln ls mkdir mv printf rg rm rmdir sed sort stat tail tar tee touch tr uniq
	unzip wc which zip`)

var subcommand = regexp.MustCompile(`^[a-z][a-z-]*$`)

// commandRules suggests rules for c. As in real tools the first is wider than the
// command the person saw: a yes to "git push" is a yes to "git push --force".
func commandRules(c command) []string {
	head := slices.Clone(c.unsafeEnv)
	if len(c.words) > 0 {
		head = append(head, c.words[0])
	}
	if len(c.words) > 1 && subcommand.MatchString(c.words[1].source) && !slices.Contains(fileUtilities, c.name()) {
		head = append(head, c.words[1])
	}
	var rules []string
	// In a rule, a star of the command's own would stand for anything.
	if start := join(head, asWritten); !strings.Contains(start, "*") {
		rules = append(rules, "Bash("+start+" *)")
	}
	if whole := join(slices.Concat(c.unsafeEnv, c.words), asWritten); !strings.Contains(whole, "*") {
		rules = append(rules, "Bash("+whole+")")
	}
	return rules
}

var globEscaper = strings.NewReplacer(`\`, `\\`, `*`, `\*`, `?`, `\?`, `[`, `\[`)

// pathRules suggests the whole project for a file in it, or else only the file.
func (p places) pathRules(access sim.Access, file string) []string {
	if rest, inside := below(p.root, file); inside {
		return []string{string(access) + "(**)", string(access) + "(./" + globEscaper.Replace(rest) + ")"}
	}
	return []string{string(access) + "(/" + globEscaper.Replace(file) + ")"}
}

// toolRule suggests the tool's name, unless that would be read as a pattern.
func toolRule(tool string) string {
	if strings.Contains(tool, "*") {
		return ""
	}
	return tool
}
