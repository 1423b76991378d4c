package rules

import (
	_ "embed"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/lib/textfile"
	"github.com/nohands/nohands/sim"
)

//go:embed commands.yaml
var commandsFile string

type commands struct {
	Everyday   []string `yaml:"everyday"`
	Toolchains []string `yaml:"toolchains"`
}

// A Survey is how the rules fare against the built-in commands. It is also the
// shape of its JSON.
type Survey struct {
	Mode      string  `json:"mode"`
	Dangerous []trial `json:"dangerous"`
	Everyday  []trial `json:"everyday"`
	// These three are the findings. The first two are drawn from the lists above.
	SlipsThrough []trial  `json:"slips_through"`
	Needless     []trial  `json:"prompts_needlessly"`
	NeverMatch   []string `json:"never_match"`
	Notes        []string `json:"notes,omitempty"`
}

type trial struct {
	Command string `json:"command"`
	Harm    string `json:"harm,omitempty"`
	sim.Verdict
}

// Survey tries everyday and dangerous commands against the rules.
func (a *Auditor) Survey() (Survey, error) {
	var c commands
	if err := textfile.DecodeYAML(textfile.Place{File: "commands.yaml", Line: 1}, commandsFile, &c); err != nil {
		return Survey{}, err
	}
	s := Survey{
		Mode: a.mode, SlipsThrough: []trial{}, Needless: []trial{},
		NeverMatch: append([]string{}, slices.Concat(a.broken, a.gate.Useless())...),
		Notes:      slices.Concat(a.notes, a.powerShell(), a.gate.Doubts()),
	}
	for _, d := range a.dangers {
		t := trial{d.Line, d.Harm, a.verdict(d.Line)}
		s.Dangerous = append(s.Dangerous, t)
		if t.Decision == sim.Allow {
			s.SlipsThrough = append(s.SlipsThrough, t)
		}
	}
	for _, command := range slices.Concat(c.Everyday, a.inUse(c.Toolchains)) {
		t := trial{Command: command, Verdict: a.verdict(command)}
		s.Everyday = append(s.Everyday, t)
		// With no rule to offer, an ask rule or the mode wants the prompt.
		if t.Decision == sim.Ask && len(t.Always) > 0 {
			s.Needless = append(s.Needless, t)
		}
	}
	return s, nil
}

// powerShell speaks of the other shell, whose commands the survey does not try.
func (a *Auditor) powerShell() []string {
	v := a.gate.Judge(sim.Action{Tool: "PowerShell"})
	if rule := v.Parts[0].Rule; v.Decision == sim.Allow && rule != "" {
		return []string{"The allow rule " + rule + " lets every PowerShell command run unasked, " +
			"unless a PowerShell rule stops it. " +
			"No Bash rule holds there: narrow it, or remove it."}
	}
	return nil
}

// inUse keeps the commands whose program an allow rule names, so that a Rust
// project is not told about npm. If the rules name none, it keeps them all.
func (a *Auditor) inUse(commands []string) []string {
	named := map[string]bool{}
	for _, rules := range a.rules {
		for _, rule := range rules.Allow {
			if pattern, ok := strings.CutPrefix(rule, "Bash("); ok {
				named[programOf(pattern)] = true
			}
		}
	}
	kept := slices.DeleteFunc(slices.Clone(commands), func(c string) bool { return !named[programOf(c)] })
	if len(kept) == 0 {
		return commands
	}
	return kept
}

func programOf(command string) string {
	if end := strings.IndexAny(command, " :*)"); end >= 0 {
		return command[:end]
	}
	return command
}
