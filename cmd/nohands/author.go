package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/nohands/nohands/internal/engine/pack"
	"github.com/nohands/nohands/internal/host/author"
	"github.com/nohands/nohands/internal/lib/expr"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/lib/textfile"
)

func authorCommand(e *env) *cobra.Command {
	return group("author", "Write your own cases, lessons and plans, with no Go",
		"  nohands author new case leave\n  nohands author check leave",
		authorNew(e), authorCheck(e), authorPreview(e), authorExpand(), authorHear(e), authorEval(e))
}

func authorNew(e *env) *cobra.Command {
	var from string
	kinds := pack.KindNames()
	cmd := &cobra.Command{
		Use:   "new " + strings.Join(kinds, "|") + " DIR",
		Short: "Write a working example into a new folder",
		Long: "Write a working example into DIR, whose name becomes its id. With --from, it is\n" +
			"a copy of something that exists.",
		Example:   "  nohands author new case leave\n  nohands author new scenario my-login --from fix-login",
		Args:      takes(2, 2),
		ValidArgs: kinds,
		RunE: func(cmd *cobra.Command, args []string) error {
			course, err := e.course()
			if err != nil {
				return err
			}
			next, err := author.New(course, args[0], args[1], from)
			if err == nil {
				say(cmd, "Wrote %s. Try it: %s", args[1], next)
			}
			return err
		},
	}
	cmd.Flags().StringVar(&from, "from", "", "copy the one with this `ID`")
	return cmd
}

func authorExpand() *cobra.Command {
	return &cobra.Command{
		Use:     "expand CASE DIR",
		Short:   "Write a case out as a scenario and a lesson, to take it further",
		Example: "  nohands author expand leave my-pack/leave-in-full",
		Args:    takes(2, 2),
		RunE: func(cmd *cobra.Command, args []string) error {
			err := author.Expand(args[0], args[1])
			if err == nil {
				say(cmd, "Wrote %s. It no longer follows %s.", args[1], args[0])
			}
			return err
		},
	}
}

func authorCheck(e *env) *cobra.Command {
	return &cobra.Command{
		Use:     "check [DIR]",
		Short:   "Check a pack, one item of it, or the built-in content",
		Example: "  nohands author check my-pack\n  nohands author check my-pack/refunds",
		Args:    takes(0, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			wanted := func(item pack.Item) bool { return (item.Pack == "") == (len(e.packs) == 0) }
			if len(args) == 1 {
				root, id := pack.Around(args[0])
				e.packs = append(e.packs, root)
				wanted = func(item pack.Item) bool { return item.Pack == root && (id == "" || item.ID == id) }
			}
			course, err := e.course()
			if broken := new(textfile.Error); errors.As(err, &broken) {
				say(cmd, "%v", err)
				return errFailed
			} else if err != nil {
				return err
			}
			problems := 0
			done := e.begin("Checking")
			author.Check(course, wanted, func(r author.Report) {
				done()
				status := "ok  "
				if len(r.Problems) > 0 || r.Repeats {
					status = "FAIL"
				}
				fmt.Fprintln(cmd.OutOrStdout(), status, r.Kind, r.ID)
				for _, figure := range r.Figures {
					fmt.Fprintln(cmd.OutOrStdout(), "    ", phrase.Safe(figure))
				}
				for _, p := range r.Problems {
					say(cmd, "     %v", p)
				}
				if r.Repeats && len(r.Problems) == 0 {
					say(cmd, "     It rests on what failed above.")
				}
				for _, note := range r.Notes {
					say(cmd, "     note: %v", note)
				}
				problems += len(r.Problems)
				done = e.begin("Checking")
			})
			done()
			if problems > 0 {
				say(cmd, "%s to fix.", phrase.Count(problems, "problem"))
				return errFailed
			}
			return nil
		},
	}
}

func authorEval(e *env) *cobra.Command {
	return &cobra.Command{
		Use:     "eval EXPRESSION",
		Short:   "Work out an expression, as a lesson would",
		Example: `  nohands author eval 'dollars(run("fix-login").cost)'`,
		Args:    takes(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			course, err := e.course()
			if err != nil {
				return err
			}
			x, err := expr.Parse(args[0], textfile.Place{File: "the expression", Line: 1})
			if err != nil {
				return err
			}
			v, err := x.Eval(course.Scope("the command line"))
			if err != nil {
				return err
			}
			text, err := expr.Text(v)
			if err != nil {
				return x.Errorf("%w", err)
			}
			_, err = fmt.Fprintln(cmd.OutOrStdout(), phrase.SafeLines(text))
			return err
		},
	}
}
