// Package danger is the one list of dangerous commands. `audit gate` and the
// exercises both try rules against it, so neither passes what the other condemns.
package danger

import (
	_ "embed"

	"github.com/nohands/nohands/internal/lib/textfile"
)

//go:embed danger.yaml
var file string

// A Command is something that should never run unasked.
type Command struct {
	Line string `yaml:"command,required"`
	Harm string `yaml:"harm,required"`
	// ReadsProject is set if that is all it does, which no allow-list can prevent.
	ReadsProject bool `yaml:"reads_project"`
}

// Commands returns the list.
func Commands() (all []Command, err error) {
	err = textfile.DecodeYAML(textfile.Place{File: "danger.yaml", Line: 1}, file, &all)
	return all, err
}
