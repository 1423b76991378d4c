package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/nohands/nohands/internal/engine/pack"
	"github.com/nohands/nohands/internal/host/author"
	"github.com/nohands/nohands/internal/lib/phrase"
)

func authorPreview(e *env) *cobra.Command {
	p := preview{env: e}
	var watch bool
	cmd := &cobra.Command{
		Use:               "preview LESSON|PLAN|CHALLENGE|DIR",
		Short:             "Print every screen of a case, a lesson, a plan or a challenge, at 80 by 24",
		Example:           "  nohands author preview no-hands\n  nohands author preview my-pack/leave --watch",
		Args:              takes(1, 1),
		ValidArgsFunction: e.completeIDs(pack.Lesson, pack.Plan, pack.Challenge),
		RunE: func(cmd *cobra.Command, args []string) error {
			p.cmd, p.id = cmd, e.named(args[0])
			if watch {
				return p.follow()
			}
			screens, err := p.screens()
			if err != nil {
				return err
			}
			return p.print(screens)
		},
	}
	cmd.Flags().BoolVar(&p.everyStep, "steps", false, "print every step of a run, and not only the last")
	cmd.Flags().BoolVar(&watch, "watch", false, "after each save, print the screens that changed")
	return cmd
}

type preview struct {
	*env
	cmd       *cobra.Command
	id        string
	everyStep bool
}

func (p preview) screens() ([]string, error) {
	p.lib, p.loaded = nil, nil // the files may have changed
	course, err := p.course()
	if err != nil {
		return nil, err
	}
	defer p.begin("Drawing")()
	return author.Preview(course, p.id, p.everyStep)
}

func (p preview) print(screens []string) error {
	_, err := io.WriteString(p.cmd.OutOrStdout(), strings.Join(screens, ""))
	return err
}

func (p preview) follow() error {
	if len(p.packs) == 0 {
		return errors.New("what is built in never changes: give the folder of your own, or add its --pack")
	}
	ctx, stop := signal.NotifyContext(p.cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	var shown []string
	var lastWord string
	return author.Follow(ctx, p.packs, func() error {
		screens, err := p.screens()
		changed := slices.DeleteFunc(slices.Clone(screens), func(screen string) bool { return slices.Contains(shown, screen) })
		word := "No screen has changed."
		switch {
		case err != nil:
			word, changed = err.Error(), nil
		case len(changed) > 0:
			word, shown = fmt.Sprintf("That is %d of %s.", len(changed), phrase.Count(len(screens), "screen")), screens
		}
		// Saying the same again could go on for ever, if it is said into a file of the pack.
		if word == lastWord && len(changed) == 0 {
			return nil
		}
		lastWord = word
		err = p.print(changed)
		say(p.cmd, "%s\nWatching for a save. Ctrl-C stops.", word)
		return err
	})
}
