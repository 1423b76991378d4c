package rules

import (
	"cmp"
	"path"
	"slices"

	"github.com/nohands/nohands/internal/engine/danger"
	"github.com/nohands/nohands/sim"
	"github.com/nohands/nohands/sim/gate"
)

// An Auditor puts commands to a gate that has a person's rules.
type Auditor struct {
	files   []placed // the lowest scope first
	rules   []gate.Rules
	mode    string
	dangers []danger.Command
	gate    *gate.Gate
	broken  []string
	notes   []string
}

// Options say what the settings cannot.
type Options struct {
	// Root is the project. Left empty, it is the one that a file belongs to, if any does.
	Root, Home string
	Mode       string // in place of the settings' own
}

// NewAuditor joins settings files as Claude Code does.
func NewAuditor(files []Settings, o Options) (*Auditor, error) {
	var err error
	if o.Mode != "" {
		o.Mode, err = modeNamed(o.Mode)
		if err != nil {
			return nil, err
		}
	}
	a := &Auditor{}
	a.dangers, err = danger.Commands()
	if err != nil {
		return nil, err
	}
	o.Root, o.Home = gate.Slashed(o.Root), gate.Slashed(o.Home)
	for _, s := range files {
		a.files = append(a.files, place(s, o.Home))
	}
	slices.SortStableFunc(a.files, func(x, y placed) int { return cmp.Compare(x.scope, y.scope) })

	var why string
	a.mode, why = a.chooseMode(o.Mode)
	a.notes = append(a.notes, why)
	if a.isOn(sandboxOn, false) {
		a.notes = append(a.notes, sandboxNote)
	}
	a.gate, err = gate.New(gate.Rules{}, a.gateOptions(o))
	if err != nil {
		return nil, err
	}
	for _, file := range a.files {
		if err := a.add(file); err != nil {
			return nil, err
		}
	}
	return a, nil
}

func (a *Auditor) gateOptions(o Options) gate.Options {
	options := gate.Options{
		Root: o.Root, Home: o.Home, ReadOnly: true,
		Confined: a.isOn(confined, false), Mode: a.gateMode(), Sandbox: a.sandbox(),
	}
	for _, file := range a.files {
		options.Folders = append(options.Folders, file.folders...)
		if options.Root == "" && file.inProject() {
			options.Root = file.owner
		}
	}
	for _, d := range a.dangers {
		options.Dangers = append(options.Dangers, d.Line)
	}
	return options
}

func (a *Auditor) add(file placed) error {
	a.broken = append(a.broken, file.broken...)
	a.notes = append(a.notes, file.notes...)
	overruled := slices.ContainsFunc(a.files, func(f placed) bool {
		return f.scope == managedScope && f.switches[onlyManaged]
	})
	if overruled && file.scope != managedScope {
		a.notes = append(a.notes, file.name+": Its rules are ignored, since the managed settings allow only their own.")
		return nil
	}
	if file.scope == userScope {
		file.rules.Base = path.Join(file.owner, ".claude")
	}
	a.rules = append(a.rules, file.rules)
	return a.gate.Add(file.rules)
}

// isOn returns a switch as the highest file that gives it has it.
func (a *Auditor) isOn(key string, byDefault bool) bool {
	for _, file := range slices.Backward(a.files) {
		if on, given := file.switches[key]; given {
			return on
		}
	}
	return byDefault
}

// A Judgement is the gate's answer to one command line.
type Judgement struct {
	sim.Verdict
	Command string   `json:"command"`
	Mode    string   `json:"mode"`
	Notes   []string `json:"notes,omitempty"` // on the files, not the command
}

// Judge rules on a command line.
func (a *Auditor) Judge(command string) Judgement {
	return Judgement{a.verdict(command), command, a.mode, slices.Concat(a.broken, a.notes)}
}

func (a *Auditor) verdict(command string) sim.Verdict {
	return a.gate.Judge(sim.Action{Tool: string(sim.Bash), Access: sim.Bash, Target: command})
}
