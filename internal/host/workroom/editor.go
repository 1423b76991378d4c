package workroom

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"

	"mvdan.cc/sh/v3/shell"
)

// Editor is the command that opens a file in the learner's own editor.
func Editor(path string) (*exec.Cmd, error) {
	program := cmp.Or(os.Getenv("VISUAL"), os.Getenv("EDITOR"))
	if _, err := exec.LookPath(program); err == nil {
		return exec.Command(program, path), nil
	}
	words, _ := shell.Fields(program, nil) // it may have arguments, as in "code --wait"
	if len(words) == 0 {
		return nil, fmt.Errorf("EDITOR is not set. Open this file in any editor, then check it here: %s", path)
	}
	return exec.Command(words[0], append(words[1:], path)...), nil
}
