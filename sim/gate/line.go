package gate

import (
	"errors"
	"slices"
	"strings"

	"github.com/nohands/nohands/sim"
)

var errNoCommand = errors.New("the command is empty")

// judgeLine rules on each command and redirect in a command line.
func (g *Gate) judgeLine(tool, line string) []finding {
	steps, err := split(line, g.places)
	if err == nil && len(steps) == 0 {
		err = errNoCommand
	}
	r, found := g.first(func(r rule) bool { return r.coversTool(tool, sim.Bash) })
	stopped := found && r.decision != sim.Allow
	if err != nil {
		switch {
		case g.planning:
			return []finding{frozen(line)}
		case stopped:
			return []finding{ruledBy(r, line)}
		}
		return []finding{ruled(sim.Ask, line, err.Error())}
	}

	var findings []finding
	for _, s := range steps {
		if s.command != nil {
			findings = append(findings, g.judgeCommand(tool, *s.command, s.where))
			continue
		}
		f := g.judgeFileUse(s.file, s.where)
		// A redirect needs no command beside it, but it still needs the shell.
		if stopped {
			f = strictest([]finding{f, ruledBy(r, s.file.text)})
		}
		findings = append(findings, f)
	}
	return findings
}

func (g *Gate) judgeCommand(tool string, c command, where whereabouts) finding {
	if g.planning && !c.isReadOnly() {
		return frozen(c.text)
	}
	matches := func(r rule) bool { return r.coversTool(tool, sim.Bash) || r.coversCommand(c) }
	r, found := g.first(func(r rule) bool { return matches(r) || g.guardsOperand(r, c, where) })

	var f finding
	switch {
	case found:
		f = ruledBy(r, c.text)
	case g.readOnly && c.isReadOnly():
		f = ruled(sim.Allow, c.text, "allowed as a read-only command")
	default:
		f = ruled(sim.Ask, c.text, "no rule allows "+brief(c.text))
		f.remedies = g.offer(commandRule(c), matches)
	}
	if f.Decision == sim.Deny {
		f.warnings = surprises(r, c)
	} else {
		f.warnings = g.sidesteps(c, where)
	}
	return f
}

// fileReaders are the few commands whose operands the gate knows to be files.
// Any other program can open what it likes.
var fileReaders = strings.Fields("cat head tail sed")

// guardsOperand reports whether r is a deny or ask rule for a file that c is
// known to open.
func (g *Gate) guardsOperand(r rule, c command, where whereabouts) bool {
	if r.decision == sim.Allow || !slices.Contains(fileReaders, c.name()) {
		return false
	}
	inPlace := c.name() == "sed" && slices.ContainsFunc(c.args(), func(w word) bool {
		return hasOption(w, "i", "--in-place")
	})
	return g.coversOperand(r, sim.Read, c, where) || inPlace && g.coversOperand(r, sim.Edit, c, where)
}

func (g *Gate) coversOperand(r rule, access sim.Access, c command, where whereabouts) bool {
	return r.tool == string(access) && slices.ContainsFunc(c.operands(), func(operand word) bool {
		return slices.ContainsFunc(where.resolve(g.places, operand), func(file string) bool {
			return r.coversFile(access, file)
		})
	})
}

// hasOption reports whether w is the long option, or a bundle such as -ni that
// holds one of the letters.
func hasOption(w word, letters, long string) bool {
	if strings.HasPrefix(w.text, "--") {
		return strings.HasPrefix(w.text, long)
	}
	return strings.HasPrefix(w.text, "-") && strings.ContainsAny(w.text, letters)
}

// judgeFileUse holds a redirect to the same rules as the file tools. Otherwise
// allowing echo would allow overwriting any file.
func (g *Gate) judgeFileUse(use fileUse, where whereabouts) finding {
	var candidates []finding
	if !where.knows(use.target) {
		candidates = append(candidates, ruled(sim.Ask, use.text, "cannot tell which file "+brief(use.target.source)+" is"))
	}
	for _, file := range where.resolve(g.places, use.target) {
		candidates = append(candidates, g.judgePath("", use.access, file))
	}
	f := strictest(candidates)
	f.Text, f.remedies = use.text, remedies(candidates)
	return f
}
