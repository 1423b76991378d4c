package main

import (
	"errors"
	"io/fs"
	"math"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/nohands/nohands/internal/course/workshop"
	"github.com/nohands/nohands/internal/lib/textfile"
	"github.com/nohands/nohands/internal/term/draw"
)

func classCommand(e *env) *cobra.Command {
	var out format
	cmd := &cobra.Command{
		Use:   "class FILE...",
		Short: "Sum up the attendees' exported results",
		Long: "Merge the files that attendees made with `progress export`, or saved from an\n" +
			"exported page. A folder stands for the files in it, at any depth.",
		Example: "  nohands class results/*.json\n  nohands class results --csv > class.csv",
		Args:    takes(1, math.MaxInt),
		RunE: func(cmd *cobra.Command, args []string) error {
			course, err := e.course()
			if err != nil {
				return err
			}
			var class workshop.Class
			for _, path := range resultFiles(args) {
				if err := addResults(&class, path); err != nil {
					say(cmd, "Skipped %v", err)
				}
			}
			results := class.Results(workshop.Pairs(course))
			results.Word(course)
			switch {
			case len(results.Learners) == 0:
				return errors.New("no file could be read: each attendee makes one with `nohands progress export " +
					"> NAME.json`")
			case out.csv:
				for _, note := range results.Notes {
					say(cmd, "%s", note)
				}
				return printCSV(cmd, results.Rows())
			case out.json:
				return printJSON(cmd, results)
			}
			return printLines(cmd, draw.Class(results)(linear))
		},
	}
	out.addTo(cmd)
	return cmd
}

func addResults(class *workshop.Class, path string) error {
	text, err := textfile.ReadPath(path)
	if err != nil {
		return err
	}
	return class.Add(path, text)
}

// resultFiles opens folders and, since a Windows shell does not, patterns.
func resultFiles(args []string) (paths []string) {
	for _, arg := range args {
		var found []string
		if info, err := os.Stat(arg); err != nil {
			found, _ = filepath.Glob(arg) // a bad pattern is reported as a missing file
		} else if info.IsDir() {
			found = filesUnder(arg)
		}
		if len(found) == 0 {
			found = []string{arg}
		}
		paths = append(paths, found...)
	}
	return paths
}

// filesUnder goes by no file's ending: mail programs and editors change those.
func filesUnder(dir string) (paths []string) {
	_ = fs.WalkDir(os.DirFS(dir), ".", func(name string, e fs.DirEntry, err error) error {
		hidden := name != "." && strings.HasPrefix(path.Base(name), ".")
		switch {
		case err == nil && hidden && e.IsDir():
			return fs.SkipDir
		case err != nil, !hidden && (e.Type().IsRegular() || e.Type() == fs.ModeSymlink):
			paths = append(paths, filepath.Join(dir, name)) // what cannot be read is reported then
		}
		return nil
	})
	return paths
}
