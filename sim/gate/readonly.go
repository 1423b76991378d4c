package gate

import (
	"regexp"
	"slices"
	"strings"
)

// alwaysReadOnly lists the programs that have no way to change anything.
var alwaysReadOnly = strings.Fields(`basename cat cd cmp column comm cut df diff dirname du echo egrep false fgrep
	grep head id ls nl paste pwd readlink realpath rev seq stat tac tail tr true uname wc which whoami`)

// isReadOnly reports whether c is on the built-in list of commands that only
// look. Redirects are judged separately.
func (c command) isReadOnly() bool {
	if len(c.unsafeEnv) > 0 || c.needsExactRule() {
		return false
	}
	if slices.Contains(alwaysReadOnly, c.name()) {
		return true
	}
	// The rest have options that write or run, and a glob could turn into one.
	if slices.ContainsFunc(c.args(), func(w word) bool { return !w.literal() }) {
		return false
	}
	switch c.name() {
	case "find":
		return true
	case "git":
		return c.gitOnlyReads()
	case "sed":
		return c.sedOnlyPrints()
	case "sort":
		return !c.hasOption("o", "--output", "--compress-program")
	case "uniq": // writes to its second file
		return len(c.files()) < 2
	case "rg":
		return !c.hasOption("z", "--pre", "--search-zip", "--hostname-bin")
	case "file":
		return !c.hasOption("Cfm", "--compile", "--files-from", "--magic-file")
	case "ps":
		return c.psHidesEnvironment()
	case "docker":
		return slices.Contains(readOnlyDocker, c.subcommand()) && !c.hasOption("H", "--host", "--context")
	}
	return false
}

func (c command) subcommand() string {
	if len(c.words) < 2 {
		return ""
	}
	return c.words[1].text
}

var (
	readOnlyDocker = strings.Fields("ps images logs inspect")
	readOnlyGit    = strings.Fields("status log diff show blame shortlog describe rev-parse rev-list ls-files ls-tree " +
		"cat-file merge-base")
	// These git commands list things when given no name, and change them
	// when given one.
	listingGit     = strings.Fields("branch tag remote reflog")
	listingOptions = strings.Fields("-a --all -r --remotes -v -vv --verbose -l --list --show-current")
)

func (c command) gitOnlyReads() bool {
	switch verb := c.subcommand(); {
	case slices.Contains(listingGit, verb):
		return !slices.ContainsFunc(c.words[2:], func(w word) bool { return !slices.Contains(listingOptions, w.text) })
	case verb == "stash" || verb == "worktree":
		return len(c.words) == 3 && c.words[2].text == "list"
	case verb == "grep":
		return !c.hasOption("O", "--open-files-in-pager")
	default: // Even "git diff" can write a file or start another program.
		return slices.Contains(readOnlyGit, verb) && !c.hasOption("", "--output", "--ext-diff")
	}
}

// A sed script can write files and run programs, so only these shapes are trusted.
var (
	sedAddress = `(\d+|\$|/[^/]*/)`
	sedLines   = `(` + sedAddress + `(,` + sedAddress + `)?)?`
	sedPrints  = regexp.MustCompile(`^(` + sedLines + `p;?\s*)+$`)
	sedEdits   = regexp.MustCompile(`^` + sedLines + `(d|s(/([^/\\]|\\.)*){2}/[gpiI\d]*|s(\|[^|\\]*){2}\|[gpiI\d]*)$`)
)

func (c command) sedScriptIs(shape *regexp.Regexp) bool {
	// On macOS, -i takes an empty word.
	operands := slices.DeleteFunc(c.operands(), func(w word) bool { return w.text == "" })
	return len(operands) > 0 && shape.MatchString(operands[0].text) && !c.hasOption("ef", "--expression", "--file")
}

func (c command) sedOnlyPrints() bool {
	return c.sedScriptIs(sedPrints) && !c.hasOption("i", "--in-place")
}

// psHidesEnvironment looks for the e of "ps auxe", which "ps -ef" does not have.
func (c command) psHidesEnvironment() bool {
	hasE := func(w word) bool { return strings.Contains(w.text, "e") }
	bare := c.operandsBesides("CoOpuU")
	return len(bare) == 0 || !slices.ContainsFunc(bare, hasE) && !c.hasOption("e")
}

// onlyEditsFiles reports whether c is a file command that acceptEdits mode knows.
func (c command) onlyEditsFiles() bool {
	if len(c.unsafeEnv) > 0 || c.hasOption("", "--target-directory") {
		return false
	}
	if c.name() == "sed" {
		return c.sedScriptIs(sedEdits)
	}
	return c.name() == "cp" || fileCommands[c.name()].edits
}
