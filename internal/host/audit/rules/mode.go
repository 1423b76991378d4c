package rules

import (
	"fmt"
	"slices"

	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/sim/gate"
)

// Claude Code's permission modes.
const (
	defaultMode = "default"
	acceptEdits = "acceptEdits"
	planMode    = "plan"
	autoMode    = "auto"
	dontAsk     = "dontAsk"
	bypassMode  = "bypassPermissions"
)

var modes = []string{defaultMode, acceptEdits, planMode, autoMode, dontAsk, bypassMode}

func modeNamed(name string) (string, error) {
	switch {
	case name == "manual":
		return defaultMode, nil
	case slices.Contains(modes, name):
		return name, nil
	}
	return "", phrase.Unknown("mode", name, modes)
}

const (
	noModeNote = "No mode is named, so this is judged as default (Manual) mode. " +
		"A session in the terminal starts in auto mode: to see that, add --mode auto."
	ignoredBypassNote = " names bypassPermissions mode, which Claude Code ignores in a project's file, " +
		"so this is judged as default (Manual) mode. To see the other, add --mode bypassPermissions."
)

// chooseMode works out the mode that a session would start in, and says why.
func (a *Auditor) chooseMode(asked string) (mode, why string) {
	mode, why = defaultMode, noModeNote
	for _, file := range a.files {
		switch {
		case file.mode == "":
		case file.mode == bypassMode && file.inProject():
			mode, why = defaultMode, file.name+ignoredBypassNote
		default:
			mode, why = file.mode, fmt.Sprintf("This is judged in %s mode, which %s names.", file.mode, file.name)
		}
	}
	if asked != "" {
		mode, why = asked, fmt.Sprintf("This is judged in %s mode.", asked)
	}
	if mode == bypassMode && a.isOn(noBypass, false) || mode == autoMode && !a.hasAuto() {
		return defaultMode, fmt.Sprintf("The settings disable %s mode, so this is judged as default (Manual) mode.", mode)
	}
	return mode, why
}

func (a *Auditor) hasAuto() bool { return !a.isOn(noAuto, false) && !a.isOn(noAutoAtTop, false) }

// gateMode says what the mode does to the gate's questions.
func (a *Auditor) gateMode() gate.Mode {
	switch a.mode {
	case acceptEdits:
		return gate.Mode{AcceptEdits: true}
	case planMode:
		return gate.Mode{NoAllowRules: true, Classifier: a.hasAuto() && a.isOn(autoDuringPlan, true)}
	case autoMode:
		return gate.Mode{NoAllowRules: a.isOn(classifyAll, false), Classifier: true}
	case dontAsk:
		return gate.Mode{DontAsk: true}
	case bypassMode:
		return gate.Mode{Bypass: true}
	}
	return gate.Mode{}
}

// sandbox answers for the person except in the modes that have a classifier.
func (a *Auditor) sandbox() gate.Sandbox {
	modeAllows := a.mode != planMode && a.mode != autoMode
	s := gate.Sandbox{AutoAllow: a.isOn(sandboxOn, false) && a.isOn(sandboxAllows, true) && modeAllows}
	for _, file := range a.files {
		s.Excluded = append(s.Excluded, file.excluded...)
	}
	return s
}

const sandboxNote = "The sandbox is on. A command in it can still change the project, " +
	"and read nearly every file that no rule denies. " +
	"Writes elsewhere fail, and a host that you have not allowed asks first."
