package english

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

var (
	opensAsFailure = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^\W{0,8}([A-Z]\w+(Error|Exception)|` +
			`(?i:((an?|there was an?|unexpected|internal|tool|execution|call|request|command) )*` +
			`(error|exception|traceback|failed|fatal:|denied|permission denied|not run|unable to|could not|enoent)\b))`)
	})
	countsNoFailure = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)^\W*(error|failed)"?\s*[:=]\s*(null|none|false|""|0\b)`)
	})
	// A program puts its own name, or the file's, before these.
	complaints = []string{"no such file", "command not found", "file not found", ": permission denied", ": is a directory"}
)

// SoundsFailed reports whether a tool's result opens as an error does. It is for results that have no flag to say so.
func SoundsFailed(result string) bool {
	opening, _, _ := strings.Cut(strings.TrimSpace(result[:min(len(result), 160)]), "\n")
	if opensAsFailure().MatchString(opening) {
		return !countsNoFailure().MatchString(opening)
	}
	lower := strings.ToLower(opening)
	return slices.ContainsFunc(complaints, func(complaint string) bool { return strings.Contains(lower, complaint) })
}
