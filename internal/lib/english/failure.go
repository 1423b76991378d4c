package english

import (
	"regexp"
	"strings"
	"sync"
)

var failure = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)^\W{0,8}(` +
		`((an?|there was an?|unexpected|internal|tool|execution|call|request|command) )*` +
		`(\w*error|\w*exception|traceback|failed|fatal|denied|permission denied|not run|unable to|could not|cannot|enoent)\b|` +
		`[^\n]*(no such file|command not found|file not found|: permission denied|: is a directory))`)
})

var noFailure = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)^\W*(error|failed)"?\s*[:=]\s*(null|none|false|""|0\b)`)
})

// SoundsFailed reports whether a tool's result opens as an error does. It is for results that have no flag to say so.
func SoundsFailed(result string) bool {
	opening, _, _ := strings.Cut(strings.TrimSpace(result[:min(len(result), 160)]), "\n")
	lower := strings.ToLower(opening)
	for _, sign := range [...]string{"err", "exce", "trace", "fa", "denied", "no", "unable", "directory"} {
		if strings.Contains(lower, sign) { // most results have none, and the pattern is slow
			return failure().MatchString(opening) && !noFailure().MatchString(opening)
		}
	}
	return false
}
