package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/nohands/nohands/internal/lib/phrase"
)

// An outfile is somewhere that a flag says to write.
type outfile struct {
	path string
	// kind words what is written there, and isKind knows one when it sees it.
	kind   string
	isKind func(path string) bool
}

func addForce(cmd *cobra.Command) {
	cmd.Flags().Bool("force", false, "replace a file of another kind without asking")
}

// mayReplace lets a file give way unasked only to one of its own kind. So a
// slip of the tab key cannot put a trace in place of someone's progress.
func mayReplace(cmd *cobra.Command, files ...outfile) error {
	if force, err := cmd.Flags().GetBool("force"); force || err != nil {
		return err
	}
	for _, f := range files {
		info, err := os.Stat(f.path)
		nothingToLose := err != nil || !info.Mode().IsRegular() || info.Size() == 0
		if nothingToLose || f.isKind(f.path) {
			continue
		}
		problem := fmt.Sprintf("%s is already there, and is not %s", f.path, f.kind)
		if !isTerminal(os.Stdin) || !confirm(cmd, phrase.Safe(problem)+". Replace it?") {
			return fmt.Errorf("%s, so nothing was written: choose another name, or add --force to replace it", problem)
		}
	}
	return nil
}
