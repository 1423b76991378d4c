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

// offer turns a suggestion into a remedy, provided that it works. Some odd
// names cannot be written as a rule at all.
func (g *Gate) offer(suggestion string, matches func(rule) bool) []rule {
	r, err := parseRule(suggestion, sim.Allow, g.places)
	if err != nil || !matches(r) {
		return nil
	}
	return []rule{r}
}

// fileUtilities take files or text, so their second word is no subcommand.
var fileUtilities = strings.Fields(`awk cat cd chmod chown cp cut diff du echo file find grep
	head less ln ls mkdir mv printf rg rm rmdir sed sort stat tail tar tee touch tr uniq
	unzip wc which zip`)

var subcommand = regexp.MustCompile(`^[a-z][a-z-]*$`)

// commandRule suggests a rule for c. As in real tools it is wider than the
// command the person saw: a yes to "git push" is a yes to "git push --force".
func commandRule(c command) string {
	head := slices.Clone(c.unsafeEnv)
	if len(c.words) > 0 {
		head = append(head, c.words[0])
	}
	if strings.Contains(join(head, asWritten), "*") {
		return "" // In a rule, that star would stand for any program.
	}
	if c.needsExactRule() {
		return "Bash(" + join(slices.Concat(c.unsafeEnv, c.words), asWritten) + ")"
	}
	if len(c.words) > 1 && subcommand.MatchString(c.words[1].text) && !slices.Contains(fileUtilities, c.name()) {
		head = append(head, c.words[1])
	}
	return "Bash(" + join(head, tidied) + " *)"
}

var globEscaper = strings.NewReplacer(`\`, `\\`, `*`, `\*`, `?`, `\?`, `[`, `\[`)

// pathRule suggests the whole project for a file in it, and otherwise only
// the file.
func (p places) pathRule(access sim.Access, file string) string {
	if _, inside := below(p.root, file); inside {
		return string(access) + "(**)"
	}
	return string(access) + "(/" + globEscaper.Replace(file) + ")"
}

// toolRule suggests the tool's name, unless that would be read as a pattern.
func toolRule(tool string) string {
	if strings.Contains(tool, "*") {
		return ""
	}
	return tool
}
