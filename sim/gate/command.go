package gate

import (
	"regexp"
	"slices"
	"strings"

	"github.com/nohands/nohands/sim"
)

// A command is one program with its arguments.
type command struct {
	text       string // as written
	redirected string // as written with its redirects, if it has any
	unsafeEnv  []word // VAR=x prefixes that might change what the program does
	words      []word // with the wrappers peeled off
	piped      bool   // xargs will add arguments that nobody has seen

	// Deny and ask rules see every spelling. Allow rules see only the ones
	// that hide nothing. Quotes stay, so "git push *" misses git 'push'.
	spellings, faithful []string
}

// safeEnv lists variables that cannot make a program run other code, as PATH
// or LD_PRELOAD can.
var safeEnv = strings.Fields(`CGO_ENABLED CI FORCE_COLOR GOARCH GOOS LANG LC_ALL NODE_ENV
	NO_COLOR PYTHONUNBUFFERED RUST_BACKTRACE RUST_LOG TERM TZ`)

func newCommand(env, words []word) command {
	whole := slices.Concat(env, words)
	c := command{text: join(whole, asWritten), words: words}
	c.spellings = []string{c.text}
	for _, assign := range env {
		if name, _, _ := strings.Cut(assign.text, "="); len(words) == 0 || !slices.Contains(safeEnv, name) {
			c.unsafeEnv = append(c.unsafeEnv, assign)
		}
	}
	for inner := words; len(inner) > 0; inner = unwrap(inner) {
		c.piped = c.piped || c.name() == "xargs" && len(inner) < len(c.words)
		c.words = inner
		c.spellings = appendNew(c.spellings, join(inner, asWritten))
	}
	kept := slices.Concat(c.unsafeEnv, c.words)
	c.faithful = appendNew(nil, c.text, join(kept, asWritten))
	c.spellings = appendNew(c.spellings, c.faithful...)
	return c
}

// wrappers run the rest of their arguments as a command. Each is listed with
// those of its options that take a value.
var wrappers = map[string][]string{
	"timeout": {"-s", "--signal", "-k", "--kill-after"},
	"nice":    {"-n", "--adjustment"},
	"stdbuf":  {"-i", "--input", "-o", "--output", "-e", "--error"},
	"time":    nil, "nohup": nil, "command": nil, "builtin": nil, "noglob": nil, "xargs": nil,
}

// unwrap returns the command inside a wrapper, or nothing if words is not a
// wrapper that the gate fully understands.
func unwrap(words []word) []word {
	name := words[0].text
	valued, ok := wrappers[name]
	if !ok {
		return nil
	}
	i := 1
	for ; i < len(words) && strings.HasPrefix(words[i].text, "-"); i++ {
		option := words[i].text
		switch {
		case slices.Contains(valued, option):
			i++
		case name == "xargs", valued == nil && option != "-p" && option != "--":
			return nil // "command -v rm", for one, does not run rm.
		}
	}
	if name == "timeout" {
		i++ // the duration
	}
	if i >= len(words) || slices.ContainsFunc(words[:i], isDynamic) {
		return nil
	}
	return words[i:]
}

func isDynamic(w word) bool { return w.dynamic }

// name returns the program's name, or "" for a bare assignment.
func (c command) name() string {
	if len(c.words) == 0 {
		return ""
	}
	return c.words[0].text
}

// args returns the arguments, with a stand-in for those xargs will add.
func (c command) args() []word {
	args := c.words[min(1, len(c.words)):]
	if c.piped {
		return append(slices.Clip(args), word{source: "…", text: "…", dynamic: true})
	}
	return args
}

var (
	// launchers run any command they are given, so a rule such as "watch *"
	// would be a rule for everything.
	launchers   = strings.Fields("watch setsid ionice flock")
	findActions = strings.Fields("-exec -execdir -ok -okdir -delete -rm -files0-from -fls -fprint -fprint0 -fprintf")
)

// needsExactRule reports whether the start of c says too little about what it
// will do for a wildcard to allow it.
func (c command) needsExactRule() bool {
	if len(c.words) == 0 || !c.words[0].literal() || slices.Contains(launchers, c.name()) {
		return true
	}
	return c.name() == "find" && slices.ContainsFunc(c.args(), func(w word) bool {
		return w.dynamic || slices.Contains(findActions, w.text)
	})
}

// coversCommand reports whether r is a Bash rule whose pattern matches c.
func (r rule) coversCommand(c command) bool {
	switch {
	case !r.governs(sim.Bash):
		return false
	case r.pattern == c.redirected && !strings.Contains(r.pattern, "*"): // whose files are still judged
		return true
	case r.decision != sim.Allow:
		return slices.ContainsFunc(c.spellings, r.matchesText)
	case c.needsExactRule(): // and one with a star in it is not exact
		return slices.Contains(c.faithful, r.pattern) && !strings.Contains(r.pattern, "*")
	}
	return slices.ContainsFunc(c.faithful, func(text string) bool {
		// The rule must name a leading variable, or "ls*" would allow "lsx=1 rm".
		return strings.HasPrefix(r.pattern, assignment.FindString(text)) && r.matchesText(text)
	})
}

var assignment = regexp.MustCompile(`^[^ =]+=`)
