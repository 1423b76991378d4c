// Package glob matches paths as a shell and .gitignore do: with *, ?, [a-z] and,
// for any number of folders, **. Neither knows {a,b}, so braces stand for themselves.
package glob

import (
	"regexp"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

// A Pattern is ready to match.
type Pattern struct {
	text  string
	valid bool
}

// end follows both the pattern and the path. Without it, the library does not
// see that ".env*/**" matches ".env", where both its wildcards stand for nothing.
const end = "/$"

var (
	literalBraces = strings.NewReplacer(`\\`, `\\`, `\{`, `\{`, `\}`, `\}`, `{`, `\{`, `}`, `\}`)
	escapeOrNot   = regexp.MustCompile(`\\.|\[[!^](?:\\.|[^]\\])*(?:\\.|[^]\\-])\]`)
)

// New prepares a pattern.
func New(text string) Pattern {
	text = literalBraces.Replace(text)
	if strings.Contains(text, "[") {
		text = escapeOrNot.ReplaceAllStringFunc(text, excludeSlash)
	}
	return Pattern{text + end, doublestar.ValidatePattern(text)}
}

// excludeSlash keeps [!a] within one name.
func excludeSlash(found string) string {
	if found[0] == '\\' {
		return found
	}
	return strings.TrimSuffix(found, "]") + "/]"
}

// Valid reports whether each bracket and backslash is complete. A pattern that is not valid matches nothing.
func (p Pattern) Valid() bool { return p.valid }

// Matches takes a path with slashes.
func (p Pattern) Matches(path string) bool {
	return p.valid && doublestar.MatchUnvalidated(p.text, path+end)
}
