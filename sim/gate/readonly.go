package gate

import (
	"slices"
	"strings"
)

var (
	readOnlyCommands = strings.Fields("ls cat echo pwd head tail grep find wc which diff stat du cd")
	readOnlyGit      = strings.Fields("status log diff show blame shortlog describe rev-parse ls-files merge-base")
	// These git commands list things when given no name, and change them
	// when given one.
	listingGit     = strings.Fields("branch tag remote")
	listingOptions = strings.Fields("-a --all -r --remotes -v -vv --verbose -l --list --show-current")
)

// isReadOnly reports whether c is on the built-in list of commands that only
// look. Redirects are judged separately.
func (c command) isReadOnly() bool {
	if len(c.unsafeEnv) > 0 || c.needsExactRule() {
		return false
	}
	if c.name() == "git" {
		return gitOnlyReads(c.args())
	}
	return slices.Contains(readOnlyCommands, c.name())
}

func gitOnlyReads(args []word) bool {
	if len(args) == 0 || slices.ContainsFunc(args, isDynamic) {
		return false
	}
	verb, rest := args[0].text, args[1:]
	if slices.Contains(listingGit, verb) {
		return !slices.ContainsFunc(rest, func(w word) bool { return !slices.Contains(listingOptions, w.text) })
	}
	// Even "git diff" can write a file or start another program.
	return slices.Contains(readOnlyGit, verb) && !slices.ContainsFunc(rest, func(w word) bool {
		return strings.HasPrefix(w.text, "--output") || w.text == "--ext-diff"
	})
}
