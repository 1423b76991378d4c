package main

import (
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/nohands/nohands/internal/course/class"
	"github.com/nohands/nohands/internal/engine/pack"
	"github.com/nohands/nohands/internal/lib/textfile"
	"github.com/nohands/nohands/internal/term/draw"
	"github.com/nohands/nohands/internal/web/report"
)

func classCommand(e *env) *cobra.Command {
	var out format
	var people bool
	var page, roster string
	cmd := &cobra.Command{
		Use:   "class FILE|PLAN...",
		Short: "Sum up what a workshop's attendees answered",
		Long: `Sum up a workshop. Each FILE is an attendee's saved results, a room's file, or a list
with a name and a result code on each line. A folder stands for the files in it, at any
depth. A PLAN stands for its latest room on this computer, and your own tallies.`,
		Example: "  nohands class office-60 --people --roster names.csv\n  nohands class office-60 --html report.html\n" +
			"  nohands class results codes.txt --csv > class.csv",
		Args: takes(1, math.MaxInt),
		RunE: func(cmd *cobra.Command, args []string) error {
			results, err := e.classResults(cmd, args, roster)
			if err != nil {
				return err
			}
			if out.csv || page != "" {
				for _, note := range results.Notes {
					say(cmd, "%s", note)
				}
			}
			if page != "" {
				err = saveReport(cmd, results, page)
			}
			switch {
			case err != nil:
				return err
			case out.json:
				return printJSON(cmd, results)
			case out.csv && people:
				return printCSV(cmd, results.PeopleRows())
			case out.csv:
				return printCSV(cmd, results.Rows())
			case people:
				return printLines(cmd, draw.People(results)(e.canvas()))
			case page != "":
				return nil
			}
			return printLines(cmd, draw.Class(results)(linear))
		},
	}
	out.addTo(cmd)
	cmd.Flags().BoolVar(&people, "people", false, "give a row to each person, and a column to each idea")
	cmd.Flags().StringVar(&page, "html", "", "write a report to print, as `FILE`")
	cmd.Flags().StringVar(&roster, "roster", "", "show who is missing from the names in `FILE`, a list or a spreadsheet")
	addForce(cmd)
	return cmd
}

func (e *env) classResults(cmd *cobra.Command, args []string, roster string) (results class.Results, err error) {
	paths, err := e.resultFiles(args)
	if err != nil {
		return results, err
	}
	course, err := e.course()
	if err != nil {
		return results, err
	}
	c := class.New(course)
	if roster != "" {
		text, err := textfile.ReadPath(roster)
		if err == nil {
			err = c.SetRoster(roster, text)
		}
		if err != nil {
			return results, err
		}
	}
	for _, path := range paths {
		for _, err := range addResults(c, path, roster) {
			say(cmd, "Skipped %v", err)
		}
	}
	results = c.Results()
	if len(results.Learners) == 0 && !results.HasHands() {
		return results, errors.New("no file could be read that has any answers: each attendee makes one with " +
			"`nohands progress export > NAME.json`, or joins a room")
	}
	return results, nil
}

// addResults passes over the roster and an earlier report, which tend to lie among the results.
func addResults(c *class.Class, path, roster string) (skipped []error) {
	text, err := textfile.ReadPath(path)
	switch {
	case err != nil:
		return []error{err}
	case filepath.Clean(path) == filepath.Clean(roster), report.Is(text):
		return nil
	}
	return c.Add(path, text)
}

func saveReport(cmd *cobra.Command, results class.Results, path string) error {
	isReport := func(path string) bool {
		text, err := textfile.ReadPath(path)
		return err == nil && report.Is(text)
	}
	if err := mayReplace(cmd, outfile{path, "a class's report", isReport}); err != nil {
		return err
	}
	html, err := report.HTML(results, time.Now())
	if err == nil {
		err = textfile.Save(path, html)
	}
	if err != nil {
		return err
	}
	say(cmd, "Wrote %s. Open it in a web browser to print it.", path)
	return nil
}

// resultFiles opens plans, folders and, since a Windows shell does not, patterns.
func (e *env) resultFiles(args []string) (paths []string, err error) {
	for _, arg := range args {
		var found []string
		info, missing := os.Stat(arg)
		_, notAPlan := os.Stat(filepath.Join(arg, pack.Plan.File))
		switch {
		case notAPlan == nil:
			found, err = e.filesOfPlan(arg)
		case missing != nil && e.hasPlan(arg):
			found, err = e.presented(arg)
		case missing != nil:
			found, _ = filepath.Glob(arg) // a bad pattern is reported as a missing file
		case info.IsDir():
			found = filesUnder(arg)
		}
		if err != nil {
			return nil, err
		}
		if len(found) == 0 {
			found = []string{arg}
		}
		paths = append(paths, found...)
	}
	return paths, nil
}

// filesOfPlan takes too whatever results were put in a plan's own folder.
func (e *env) filesOfPlan(dir string) ([]string, error) {
	plan := filepath.Join(dir, pack.Plan.File)
	beside := slices.DeleteFunc(filesUnder(dir), func(path string) bool { return path == plan })
	presented, err := e.presented(e.named(dir))
	if err != nil && len(beside) == 0 {
		return nil, err
	}
	return append(presented, beside...), nil
}

// hasPlan is true too of a pack's plan that has been presented here, so its room can be read without the pack.
func (e *env) hasPlan(id string) bool {
	if _, err := e.presented(id); err == nil {
		return true
	}
	shelf, err := pack.Open(e.packs...)
	return err == nil && slices.Contains(shelf.IDs(pack.Plan), id)
}

// presented are the files that a plan's latest presentation left.
func (e *env) presented(plan string) ([]string, error) {
	h, err := e.home()
	if err != nil {
		return nil, err
	}
	switch show := h.LoadShow(plan); {
	case show.Page == "":
		return nil, fmt.Errorf("%s has not been presented on this computer: give the attendees' files, or a room's", plan)
	case show.Room != "":
		return []string{h.ShowFile(plan), h.RoomFile(show.Room)}, nil
	}
	return []string{h.ShowFile(plan)}, nil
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
