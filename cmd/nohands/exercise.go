package main

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/nohands/nohands/exercises"
	"github.com/nohands/nohands/internal/engine/pack"
	"github.com/nohands/nohands/internal/host/home"
	"github.com/nohands/nohands/internal/host/workroom"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/pages"
	"github.com/nohands/nohands/internal/pages/tone"
	"github.com/nohands/nohands/internal/pages/visit"
)

// A workbench is one exercise command at work.
type workbench struct {
	*env
	workroom.Folder
	cmd      *cobra.Command
	progress *home.Home
	own      []string // the learner's command, from after "--"
}

func exerciseCommand(e *env) *cobra.Command {
	var dir, lang string
	sub := func(name, short string, do func(workbench) error) *cobra.Command {
		return &cobra.Command{
			Use: name + " [ID|DIR]", Short: short, Example: fmt.Sprintf("  nohands exercise %s allow-list", name),
			Args: takes(0, 1), ValidArgsFunction: e.completeIDs(pack.Exercise),
			RunE: func(cmd *cobra.Command, args []string) error {
				named, own := aroundDash(cmd, args)
				w, err := e.workbench(cmd, strings.Join(named, ""), dir, lang)
				if err != nil {
					return err
				}
				w.own = own
				defer tellNotices(cmd, w.progress)
				return do(w)
			},
		}
	}
	var apply, asJSON, show bool
	check := sub("check", "Grade your files", func(w workbench) error { return w.check(asJSON, show) })
	check.Flags().BoolVar(&asJSON, "json", false, "print the verdict as JSON")
	check.Flags().BoolVar(&show, "show", false, "then open the run at the step where it went wrong")
	solution := sub("solution", "Show an answer, and why it works", func(w workbench) error { return w.solution(apply) })
	solution.Flags().BoolVar(&apply, "apply", false, "write it into the folder, keeping a backup of your files")

	start := sub("start", "Write the task and the starter files, never over your work", workbench.start)
	watch := sub("watch", "Grade your files each time you save", workbench.watch)
	reset := sub("reset", "Go back to the starter, keeping a backup of your files", workbench.reset)
	for _, c := range []*cobra.Command{start, solution, reset} {
		c.Flags().StringVar(&lang, "lang", "", "the `LANGUAGE` of a program: "+phrase.List(exercises.LanguageNames(), "or"))
		complete(c, "lang", cobra.FixedCompletions(exercises.LanguageNames(), cobra.ShellCompDirectiveNoFileComp))
	}
	for _, c := range []*cobra.Command{check, watch} {
		c.Example += fmt.Sprintf("\n  nohands exercise %s own-loop -- python3 agent.py", c.Name())
		c.Use, c.Args = c.Use+" [-- COMMAND...]", takesIDAndCommand
	}

	cmd := group("exercise", "Edit a file, and let the simulator judge it",
		"  nohands list exercises\n  nohands exercise start allow-list\n  nohands exercise watch allow-list",
		start, check, watch, sub("hint", "Show the next of three hints", workbench.hint), solution, reset)
	cmd.PersistentFlags().StringVar(&dir, "dir", "", "work in `DIR`; otherwise, in a folder named after the exercise")
	return cmd
}

func takesIDAndCommand(cmd *cobra.Command, args []string) error {
	named, _ := aroundDash(cmd, args)
	return takes(0, 1)(cmd, named)
}

func aroundDash(cmd *cobra.Command, args []string) (before, after []string) {
	if dash := cmd.ArgsLenAtDash(); dash >= 0 {
		return args[:dash], args[dash:]
	}
	return args, nil
}

// whichExercise reads an id, or the path of an exercise's folder or of a file in
// it. With no name, it is the exercise of --dir or of the current folder.
func whichExercise(name, dir string, ids []string) (id, folder string, err error) {
	if slices.Contains(ids, name) {
		if around, here, ok := workroom.Around("."); ok && around == name && dir == "" {
			return name, here, nil
		}
		return name, dir, nil
	}
	if id, found, ok := workroom.Around(cmp.Or(name, dir, ".")); ok {
		return id, cmp.Or(dir, found), nil
	}
	if name == "" {
		return "", "", errors.New("this folder is no exercise's: go into one, or name one from `nohands list exercises`")
	}
	return filepath.Base(name), dir, nil
}

func (e *env) workbench(cmd *cobra.Command, name, dir, lang string) (w workbench, err error) {
	course, err := e.course()
	if err != nil {
		return w, err
	}
	id, dir, err := whichExercise(name, dir, course.Library.Shelf.IDs(pack.Exercise))
	if err != nil {
		return w, err
	}
	x, err := exercises.Load(course, id)
	if err != nil {
		return w, err
	}
	store, err := e.home()
	if err != nil {
		return w, err
	}
	folder := workroom.Find(x, store.Workroom(id), id)
	folder.Dir = cmp.Or(dir, folder.Dir)
	folder, err = folder.In(lang)
	return workbench{env: e, Folder: folder, cmd: cmd, progress: store}, err
}

func (w workbench) start() error {
	from, err := w.CarryOver()
	if err != nil {
		return err
	}
	kept, err := w.Start()
	if err != nil {
		return err
	}
	task, err := w.Brief()
	if err != nil {
		return err
	}
	if err := printBlocks(w.cmd, pages.Say(tone.Strong, w.Title), pages.Prose(task)); err != nil {
		return err
	}
	if from != "" {
		say(w.cmd, "\nYou begin from your own program, copied from %s.", from)
	} else if len(kept) > 0 {
		say(w.cmd, "\nLeft as you had them: %s.", phrase.List(kept, "and"))
	}
	starter, err := w.Starter()
	say(w.cmd, "")
	for _, name := range slices.Sorted(maps.Keys(starter)) {
		verb := "Read"
		if slices.Contains(w.Edit.Keys(), name) {
			verb = "Edit"
		}
		say(w.cmd, "%s %s", verb, w.Path(name))
	}
	say(w.cmd, "To be graded at each save: %s", w.command("watch"))
	return err
}

// command is what to type next, with the flags that it will need again.
func (w workbench) command(name string) string {
	text := fmt.Sprintf("nohands exercise %s %s", name, w.ID)
	if w.cmd.Flags().Changed("dir") || w.Dir != workroom.Find(w.Exercise, w.progress.Workroom(w.ID), w.ID).Dir {
		text += fmt.Sprintf(" --dir %q", w.Dir)
	}
	for _, dir := range w.packs {
		text += fmt.Sprintf(" --pack %q", dir)
	}
	return text
}

func (w workbench) hint() error {
	hints, last := visit.NextHint(w.Exercise, w.progress.Store)
	err := printBlocks(w.cmd, hints...)
	if last {
		say(w.cmd, "\nThat was the last. The answer: %s", w.command("solution"))
	}
	return err
}

func (w workbench) solution(apply bool) error {
	solution, err := visit.Solution(w.Exercise)
	if err != nil {
		return err
	}
	if err := printBlocks(w.cmd, solution...); err != nil || !apply {
		return err
	}
	return w.replace(w.Solution)
}

func (w workbench) reset() error { return w.replace(w.Starter) }

func (w workbench) replace(with func() (exercises.Files, error)) error {
	files, err := with()
	if err != nil {
		return err
	}
	backup, err := w.Replace(files)
	if backup != "" {
		say(w.cmd, "Your own version is kept in %s.", backup)
	}
	if err == nil {
		say(w.cmd, "Wrote %s in %s.", phrase.List(slices.Sorted(maps.Keys(files)), "and"), w.Dir)
	}
	return err
}
