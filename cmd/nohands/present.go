package main

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/nohands/nohands/internal/course/workshop"
	"github.com/nohands/nohands/internal/engine/pack"
	"github.com/nohands/nohands/internal/host/serve"
	"github.com/nohands/nohands/internal/pages/visit"
)

func presentCommand(e *env) *cobra.Command {
	var notes, inRoom bool
	var addr string
	cmd := &cobra.Command{
		Use:   "present PLAN",
		Short: "Show a talk or a workshop on a projector",
		Long: `Show a plan on a projector. PageDown and PageUp go through all of it, and B blanks
the screen. j jumps, a plays a run by itself, t takes a show of hands, x says no
at the gate and f asks any other "what if?"; Esc then returns.

With --room, people on the same network join on their phones. They vote, answer
and do the hands-on parts there. s shows the bars, o who has answered, and c the
QR code. It needs no internet.`,
		Example: "  nohands present office-60 --room\n  nohands present workshop-60\n" +
			"  nohands present workshop-60 --notes   (in a second terminal)",
		Args:              takes(1, 1),
		ValidArgsFunction: e.completeIDs(pack.Plan),
		RunE: func(cmd *cobra.Command, args []string) error {
			name := e.named(args[0])
			course, err := e.course()
			if err != nil {
				return err
			}
			plan, err := workshop.Load(course, name)
			switch {
			case err != nil:
				return err
			case notes: // the first terminal's command, with --notes added, must work
				return e.interact(cmd, visit.Notes(plan))
			case inRoom:
				return e.presentToRoom(cmd, course, plan, addr)
			case addr != "":
				return errors.New("--addr is where a room is served: add --room")
			}
			return e.interact(cmd, visit.Present(plan))
		},
	}
	cmd.Flags().BoolVar(&notes, "notes", false, "follow the presentation with its notes, the next step and the clock")
	cmd.Flags().BoolVar(&inRoom, "room", false, "let phones on this network join")
	addRoomAddr(cmd, &addr)
	return cmd
}

func addRoomAddr(cmd *cobra.Command, addr *string) {
	cmd.Flags().StringVar(addr, "addr", "",
		"serve the room on `HOST:PORT` (default this computer's Wi-Fi address, port "+serve.RoomPort+")")
}
