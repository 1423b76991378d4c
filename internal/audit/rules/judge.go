package rules

import (
	"slices"

	"github.com/nohands/nohands/sim"
	"github.com/nohands/nohands/sim/gate"
)

// An Auditor puts commands to a gate that has a person's rules.
type Auditor struct {
	settings Settings
	gate     *gate.Gate
}

// NewAuditor builds the gate. Root and home are as in [gate.Options].
func NewAuditor(s Settings, root, home string) (*Auditor, error) {
	// Like the real tool, it lets read-only commands through without a rule.
	g, err := gate.New(s.rules, gate.Options{Root: root, Home: home, ReadOnly: true})
	if err != nil {
		return nil, err
	}
	return &Auditor{s, g}, nil
}

// A Judgement is the gate's answer to one command line.
type Judgement struct {
	sim.Verdict
	Command string   `json:"command"`
	Notes   []string `json:"notes,omitempty"` // on the files, not the command
}

// Judge rules on a command line.
func (a *Auditor) Judge(command string) Judgement {
	return Judgement{a.verdict(command), command, slices.Concat(a.settings.broken, a.settings.notes)}
}

func (a *Auditor) verdict(command string) sim.Verdict {
	return a.gate.Judge(sim.Action{Tool: string(sim.Bash), Access: sim.Bash, Target: command})
}
