// Package gate decides whether an agent's tool call may run.
//
// A person writes three lists of rules, in Claude Code's syntax. The gate
// looks for a deny rule, then an ask rule, then an allow rule, and the first
// it finds decides. A narrow rule does not outrank a broad one. When nothing
// matches, the gate asks.
//
// A command line is parsed as a shell would parse it, and each command and
// redirect in it is judged alone, so "make test && rm -rf src" cannot ride in
// on a rule for make.
//
// Rules match what a command says, not what it does: denying "rm *" does not
// stop "/bin/rm". Real gates have the same gaps, so this one keeps them and
// points them out in warnings. Closing them is the job of a sandbox.
//
// The package works on text alone and never looks at the disk, so unlike a
// real gate it does not follow symbolic links.
package gate

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"sync"

	"github.com/nohands/nohands/sim"
)

// Rules are the three lists under "permissions" in a settings file.
type Rules struct {
	Allow []string `json:"allow"`
	Ask   []string `json:"ask"`
	Deny  []string `json:"deny"`
}

// Options say where the gate stands and how it starts.
type Options struct {
	// Root is the project, which is also the working directory, and Home is
	// the home folder. Both are absolute slash paths. They default to
	// "/project" and "/home/you".
	Root, Home string
	// ReadOnly lets the built-in read-only commands, and reads inside Root,
	// through without a rule.
	ReadOnly bool
	// Plan starts the gate in plan mode, where nothing may change until the
	// person approves a plan.
	Plan bool
}

// A Gate judges actions by a set of rules. It is safe for concurrent use.
type Gate struct {
	places   places
	readOnly bool

	mu       sync.RWMutex
	rules    map[sim.Decision][]rule
	planning bool
}

var _ sim.Gate = (*Gate)(nil)

// strictestFirst is the order in which the lists are consulted.
var strictestFirst = []sim.Decision{sim.Deny, sim.Ask, sim.Allow}

// New returns a gate that enforces rules. A malformed rule is an error,
// because skipping it would leave a hole nobody knows about.
func New(rules Rules, options Options) (*Gate, error) {
	root, home := cmp.Or(options.Root, "/project"), cmp.Or(options.Home, "/home/you")
	for _, folder := range []string{root, home} {
		if !path.IsAbs(folder) {
			return nil, fmt.Errorf("folder %q is not absolute: start it with /", folder)
		}
	}
	g := &Gate{
		places:   places{root: path.Clean(root), home: path.Clean(home)},
		readOnly: options.ReadOnly,
		rules:    map[sim.Decision][]rule{},
		planning: options.Plan,
	}
	lists := map[sim.Decision][]string{sim.Deny: rules.Deny, sim.Ask: rules.Ask, sim.Allow: rules.Allow}
	for _, decision := range strictestFirst {
		for _, text := range lists[decision] {
			r, err := parseRule(text, decision, g.places)
			if err != nil {
				return nil, fmt.Errorf("%s rule %q %w", decision, text, err)
			}
			g.rules[decision] = append(g.rules[decision], r)
		}
	}
	return g, nil
}

// Judge rules on an action and changes nothing.
func (g *Gate) Judge(action sim.Action) sim.Verdict {
	g.mu.RLock()
	defer g.mu.RUnlock()
	return verdict(g.judge(action))
}

// Answered records the person's choice. Approving a plan ends plan mode, and
// "always" adds the rules that the verdict offered.
func (g *Gate) Answered(action sim.Action, choice sim.Choice) {
	g.mu.Lock()
	defer g.mu.Unlock()
	switch {
	case action.Access == sim.Plan && (choice == sim.Once || choice == sim.Always):
		g.planning = false
	case choice == sim.Always:
		g.rules[sim.Allow] = append(g.rules[sim.Allow], remedies(g.judge(action))...)
	}
}

// Hides reports whether a deny rule covers the whole tool. Such a tool is left
// off the menu, so the model never learns that it exists.
func (g *Gate) Hides(tool string, access sim.Access) bool {
	g.mu.RLock()
	defer g.mu.RUnlock()
	return slices.ContainsFunc(g.rules[sim.Deny], func(r rule) bool { return r.coversTool(tool, access) })
}

func (g *Gate) judge(action sim.Action) []finding {
	switch action.Access {
	case sim.Bash:
		return g.judgeLine(action.Tool, action.Target)
	case sim.Read, sim.Edit:
		file := g.places.resolve(g.places.root, action.Target)
		return []finding{g.judgePath(action.Tool, action.Access, file)}
	default:
		return []finding{g.judgeTool(action.Tool, action.Access)}
	}
}

// judgeTool rules on a tool that is known only by its name.
func (g *Gate) judgeTool(tool string, access sim.Access) finding {
	if g.planning && access != sim.Plan && access != sim.Look {
		return frozen(tool)
	}
	matches := func(r rule) bool { return r.coversTool(tool, access) }
	r, found := g.first(matches)
	switch {
	case found && r.decision == sim.Deny:
		return ruledBy(r, tool)
	case access == sim.Plan && g.planning:
		return ruled(sim.Ask, tool, "plan mode: you approve the plan")
	case found && r.decision == sim.Ask:
		return ruledBy(r, tool)
	case access == sim.Plan, access == sim.Look:
		return ruled(sim.Allow, tool, "needs no permission")
	case found:
		return ruledBy(r, tool)
	}
	f := ruled(sim.Ask, tool, "no rule allows "+brief(tool))
	f.remedies = g.offer(toolRule(tool), matches)
	return f
}

// first returns the rule that decides: the first match in the strictest list.
func (g *Gate) first(matches func(rule) bool) (rule, bool) {
	for _, decision := range strictestFirst {
		if i := slices.IndexFunc(g.rules[decision], matches); i >= 0 {
			return g.rules[decision][i], true
		}
	}
	return rule{}, false
}
