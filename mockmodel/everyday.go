package mockmodel

import (
	_ "embed"
	"slices"
	"sync"

	"github.com/nohands/nohands/internal/lib/english"
)

// Every script has the controls. They steer whatever work is in hand.
const (
	stop        = "stop"
	goOn        = "go-on"
	onlyExplain = "only-explain"
	leaveAlone  = "leave-alone"
	skip        = "skip"
	iMeant      = "i-meant"
)

// Every script can also make these remarks, which need no tool and do not hold up the work.
const (
	smallTalk  = "small-talk"
	whatICanDo = "say-what-i-can-do"
	whatIDo    = "say-what-i-am-doing"
	whatItCost = "say-what-it-costs"
)

// lookUp is the errand to which a script adds questions about its own files.
const lookUp = "answer-from-a-file"

// somethingElse has examples of what cannot be done, so that a near miss is declined.
const somethingElse = "something-else"

var (
	controls = []string{stop, goOn, onlyExplain, leaveAlone, skip, iMeant}
	remarks  = []string{smallTalk, whatICanDo, whatIDo, whatItCost}

	// errands are for a script with intents. Each needs one of its tools, and has its rules in everyday.yaml.
	errands = map[string][]string{
		"list-the-files":       {"search", "run_command"},
		"find-in-the-files":    {"search", "run_command", "read_file"},
		"read-a-file":          {"read_file"},
		"summarise-a-file":     {"read_file"},
		"describe-the-project": {"read_file"},
		lookUp:                 {"read_file"},
		"run-the-tests":        {"run_command"},
	}
)

func isErrand(name string) bool { return errands[name] != nil }

func isEveryday(name string) bool {
	return isErrand(name) || name == somethingElse || slices.Contains(controls, name) || slices.Contains(remarks, name)
}

// isJob reports whether a meaning is carried out by rules.
func isJob(name string) bool { return isErrand(name) || !isEveryday(name) }

var (
	//go:embed everyday.yaml
	everydayRules string
	//go:embed everyday.star
	everydayHelpers string

	everydayOnce   sync.Once
	everydayScript *Script
)

// everyday is the script that stands behind every other. A stock run never loads it.
func everyday() *Script {
	everydayOnce.Do(func() {
		script, err := ParseScript("everyday.yaml", everydayRules)
		if err == nil {
			everydayScript, err = script.WithHelpers("everyday.star", everydayHelpers)
		}
		if err != nil {
			panic(err) // both files are built in, and tested
		}
	})
	return everydayScript
}

var (
	everydayPoolOnce sync.Once
	fittedEveryday   *english.Pool
)

// everydayPool serves every script that has no intents.
func everydayPool() *english.Pool {
	everydayPoolOnce.Do(func() { fittedEveryday = everyday().intents.pool() })
	return fittedEveryday
}

// can reports whether a script could act on a meaning, with this menu.
func (c *conversation) can(name string) bool {
	if !isErrand(name) {
		return name != somethingElse
	}
	return c.script.listens() && slices.ContainsFunc(errands[name], func(tool string) bool {
		_, offered := c.entry(tool)
		return offered
	})
}
