package gate

import (
	"slices"
	"strings"

	"github.com/nohands/nohands/sim"
)

// A Mode is one of Claude Code's permission modes. The zero Mode is its
// default, in which the person answers every question.
type Mode struct {
	// AcceptEdits lets files in the working directories change without a rule.
	AcceptEdits bool
	// Classifier hands most questions to a second model, and suspends the allow
	// rules that would run any code.
	Classifier bool
	// NoAllowRules suspends them all.
	NoAllowRules bool
	// DontAsk answers every question with no, and Bypass most with yes.
	DontAsk, Bypass bool
}

// Unknown is the decision that is left to the classifier, which no rule foretells.
const Unknown sim.Decision = "unknown"

// A ground is why the gate asks. The firmer it is, the fewer modes can answer.
type ground int

const (
	noRule ground = iota
	protectedPath
	criticalPath
	personsWish // an ask rule, or a setting
)

// answer settles a question that the mode keeps from the person.
func (m Mode) answer(f finding) finding {
	switch {
	case f.Decision != sim.Ask:
	case m.DontAsk:
		f.Decision, f.Reason = sim.Deny, f.Reason+", and dontAsk mode denies whatever would ask"
	case m.Bypass && f.ground < criticalPath:
		return f.waived("allowed in bypassPermissions mode")
	case m.Classifier && f.ground < personsWish:
		f.Decision, f.Reason = Unknown, f.Reason+", so the classifier decides, which cannot be known offline"
		f.remedies = nil
	}
	return f
}

// anyCode lists the programs that run whatever their arguments say.
var anyCode = slices.Concat(shells,
	strings.Fields("python python2 python3 node deno tsx ruby perl php lua fish npx bunx exec env xargs sudo ssh"),
	[]string{"npm run", "yarn run", "pnpm run", "bun run"})

// suspends reports whether the mode sets an allow rule aside.
func (m Mode) suspends(r rule) bool {
	switch {
	case r.decision != sim.Allow || r.tool == string(sim.Read):
		return false
	case m.NoAllowRules:
		return true
	case !m.Classifier || r.tool != string(sim.Bash) && r.tool != "PowerShell":
		return false
	}
	fixed, _, starred := strings.Cut(r.pattern, "*")
	program, _, _ := strings.Cut(strings.TrimSpace(fixed), " -")
	return program == "" || starred && slices.Contains(anyCode, program)
}

// A Sandbox limits where a command can write and connect, so the gate lets it
// start without asking. It can still read nearly everything, and wreck the project.
type Sandbox struct {
	AutoAllow bool
	// Excluded are the patterns of commands that run outside it.
	Excluded []string
}

// sandboxes reports whether the sandbox answers for a line.
func (g *Gate) sandboxes(steps []step) bool {
	staysInside := func(s step) bool {
		return s.command == nil || !slices.ContainsFunc(g.excluded, func(r rule) bool {
			return r.pattern == "" || r.coversCommand(*s.command)
		})
	}
	return g.options.Sandbox.AutoAllow && slices.ContainsFunc(steps, staysInside)
}
