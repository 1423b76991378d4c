package main

import (
	"bufio"
	"fmt"
	"os"
	"slices"

	"github.com/charmbracelet/x/term"
	"github.com/spf13/cobra"

	"github.com/nohands/nohands/internal/course/workshop"
	"github.com/nohands/nohands/internal/engine/pack"
	"github.com/nohands/nohands/internal/host/author"
	"github.com/nohands/nohands/internal/host/doctor"
	"github.com/nohands/nohands/internal/host/home"
	"github.com/nohands/nohands/internal/host/serve"
	"github.com/nohands/nohands/internal/term/ink"
)

func doctorCommand(e *env) *cobra.Command {
	var tryRoom bool
	var addr string
	cmd := &cobra.Command{
		Use:   "doctor [PLAN]",
		Short: "Check this computer, and rehearse a plan",
		Long: "Check the terminal and the progress folder, and run a scenario against its known\n" +
			"result. Say what a room of phones would get. With a plan, also go through every\n" +
			"step of it.",
		Example:           "  nohands doctor\n  nohands doctor office-60 --room",
		Args:              takes(0, 1),
		ValidArgsFunction: e.completeIDs(pack.Plan),
		RunE: func(cmd *cobra.Command, args []string) error {
			store, err := e.home()
			if err != nil {
				return err
			}
			width, height, _ := term.GetSize(os.Stdout.Fd()) // no terminal has no size
			found := doctor.Terminal(width, height, os.Getenv)
			found = append(found, doctor.Folder(home.Dir(), store.Store)...)
			found = append(found, doctor.Simulator())
			_, noEngine := liveEngine()
			found = append(found, doctor.Room(serve.Networks(), noEngine == nil)...)
			if tryRoom || addr != "" {
				found = append(found, doctor.Port(cmd.Context(), addr, serve.Networks(), func(address string) {
					if isTerminal(os.Stdin) {
						say(cmd, "On a phone, open http://%s. Then press Enter here.", address)
						_, _ = bufio.NewReader(cmd.InOrStdin()).ReadString('\n') // any end will do
					}
				})...)
			}
			for _, plan := range args {
				more, err := e.rehearse(e.named(plan))
				if err != nil {
					return err
				}
				found = append(found, more...)
			}
			var lines []ink.Line
			for _, f := range found {
				level := ink.Plain.Of(string(f.Level)).Fit(6)
				lines = append(lines, ink.Labelled(level, ink.Plain.Of(f.Text), textWidth)...)
			}
			err = printLines(cmd, lines)
			failed := slices.ContainsFunc(found, func(f doctor.Finding) bool { return f.Level == doctor.Failed })
			if err == nil && failed {
				return errFailed
			}
			return err
		},
	}
	cmd.Flags().BoolVar(&tryRoom, "room", false, "open the room's port, so that a phone can try it")
	addRoomAddr(cmd, &addr)
	return cmd
}

func (e *env) rehearse(plan string) (found []doctor.Finding, err error) {
	course, err := e.course()
	if err == nil {
		_, err = course.Library.Shelf.Find(pack.Plan, plan)
	}
	if err != nil {
		return nil, err
	}
	defer e.begin("Rehearsing")()
	for _, problem := range author.CheckPlan(course, plan) {
		found = append(found, doctor.Finding{Level: doctor.Failed, Text: problem.Error()})
	}
	if found == nil {
		found = append(found, doctor.Finding{
			Level: doctor.OK, Text: fmt.Sprintf("Every step of %s plays, and fits 80 by 24.", plan),
		})
	}
	if loaded, err := workshop.Load(course, plan); err == nil { // or else it is reported above
		found = append(found, doctor.Phones(course, loaded)...)
	}
	return found, nil
}
