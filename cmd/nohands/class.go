package main

import (
	"errors"
	"math"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/nohands/nohands/internal/phrase"
	"github.com/nohands/nohands/internal/workshop"
)

func classCommand(e *env) *cobra.Command {
	var out format
	cmd := &cobra.Command{
		Use:     "class FILE...",
		Short:   "Sum up the attendees' exported results",
		Long:    "Merge the files that attendees made with `progress export`, or saved from an\nexported page. A folder stands for the .json files in it.",
		Example: "  nohands class results/*.json\n  nohands class results --csv > class.csv",
		Args:    takes(1, math.MaxInt),
		RunE: func(cmd *cobra.Command, args []string) error {
			course, err := e.course()
			if err != nil {
				return err
			}
			var class workshop.Class
			for _, path := range jsonFiles(args) {
				if err := class.Add(path); err != nil {
					say(cmd, "Skipped %v", err)
				}
			}
			if class.Duplicates > 0 {
				say(cmd, "Counted once: %s of a learner already read.", phrase.Count(class.Duplicates, "further file"))
			}
			results := class.Results()
			switch results.Word(course); {
			case len(results.Learners) == 0:
				return errors.New("no file could be read: each attendee makes one with `nohands progress export > NAME.json`")
			case out.csv:
				return printCSV(cmd, results.Rows())
			case out.json:
				return printJSON(cmd, results)
			}
			return printLines(cmd, results.Draw(linear))
		},
	}
	out.addTo(cmd)
	return cmd
}

// jsonFiles opens folders and, since a Windows shell does not, patterns.
func jsonFiles(args []string) (paths []string) {
	for _, arg := range args {
		var found []string
		if entries, err := os.ReadDir(arg); err == nil {
			for _, e := range entries {
				if filepath.Ext(e.Name()) == ".json" && e.Name()[0] != '.' {
					found = append(found, filepath.Join(arg, e.Name()))
				}
			}
		} else if _, err := os.Stat(arg); err != nil {
			found, _ = filepath.Glob(arg) // a bad pattern is reported as a missing file
		}
		if len(found) == 0 {
			found = []string{arg}
		}
		paths = append(paths, found...)
	}
	return paths
}
