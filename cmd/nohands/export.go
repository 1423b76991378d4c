package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/nohands/nohands/internal/engine/pack"
	"github.com/nohands/nohands/internal/lib/textfile"
	"github.com/nohands/nohands/internal/web/handout"
	"github.com/nohands/nohands/internal/web/live"
	"github.com/nohands/nohands/lessons"
)

func exportCommand(e *env) *cobra.Command {
	var out string
	var key, isLive bool
	cmd := &cobra.Command{
		Use:   "export LESSON|PLAN|all --out FILE.html",
		Short: "Write lessons or a plan as one web page",
		Long: `Write one web page that needs no network and no program: the text, the runs to
step through, and working quizzes. It takes page codes, saves a result file that
"nohands class" reads, and prints as a handout.

With --live the page holds the whole simulator instead, so that a learner can also
decide, type, play and do the exercises. It opens at the lesson or the plan.`,
		Example: "  nohands export all --out nohands.html\n" +
			"  nohands export workshop-60 --key --out instructor.html\n" +
			"  nohands export workshop-60 --live --out attendees.html",
		Args:              takes(1, 1),
		ValidArgsFunction: e.completeIDs(pack.Lesson, pack.Plan),
		RunE: func(cmd *cobra.Command, args []string) error {
			given := len(e.packs)
			name := e.named(args[0])
			if out == "" {
				return fmt.Errorf("there is no file to write to: add `--out %s.html`", name)
			}
			if key && isLive {
				return errors.New("a live page is for learners, and has no key: export it without --key, " +
					"and the key without --live")
			}
			if err := mayReplace(cmd, outfile{out, "a page that nohands exported", isExported}); err != nil {
				return err
			}
			course, err := e.course()
			if err != nil {
				return err
			}
			done := e.begin("Exporting")
			var page string
			if isLive {
				page, err = livePage(cmd, course, name, len(e.packs) > given)
			} else {
				page, err = handout.HTML(course, name, key)
			}
			done()
			if err != nil {
				return err
			}
			if err := textfile.Save(out, page); err != nil {
				return err
			}
			say(cmd, "Wrote %s. Open it in a web browser.", out)
			return nil
		},
	}
	cmd.Flags().StringVar(&out, "out", "", "write the page to `FILE`")
	cmd.Flags().BoolVar(&key, "key", false, "add the answers and the instructor's notes")
	cmd.Flags().BoolVar(&isLive, "live", false, "put the simulator in the page, which is then about 12 MB")
	addForce(cmd)
	return cmd
}

// livePage takes alone for an item that was named by its folder: its neighbours were not asked for, and may be private.
func livePage(cmd *cobra.Command, course *lessons.Course, name string, alone bool) (string, error) {
	engine, err := liveEngine()
	if err != nil {
		return "", err
	}
	return engine.HTML(cmd.Context(), course, name, alone)
}

func isExported(path string) bool {
	text, err := textfile.ReadPath(path)
	return err == nil && (handout.Is(text) || live.Is(text))
}
