package views

import (
	"slices"

	"github.com/nohands/nohands/sim"
)

// Lanes are the Loop view: the model, the harness and the files, with the arrows between them.
type Lanes struct {
	// Far names the third lane, which is more than files if there are MCP servers.
	Far string
	// Second names the lane of the agents other than the main one, if there are any.
	Second string
	// Arrows are the latest steps. The last is the current one.
	Arrows []Arrow
	// Request is the latest that the agent at work has sent.
	Request sim.Piles
}

// maxArrows is more than a screen shows, and keeps a step as cheap late in a run as early.
const maxArrows = 200

func (c Cursor) loop() Picture { return Picture{Lanes: c.Lanes(maxArrows)} }

// Lanes has arrows for at most so many steps.
func (c Cursor) Lanes(steps int) *Lanes {
	events := c.Trace.Events
	lanes := &Lanes{Far: "Files"}
	if slices.ContainsFunc(events, func(e sim.Event) bool { return !isMain(e) }) {
		lanes.Second = others(c.Trace, "Sub-agent")
	}
	if len(events) > 0 && is[sim.Connected](events[0]) {
		lanes.Far = "Tools"
	}
	sent, _ := latest[sim.Sent](c.Trace, c.agent(), c.Step)
	lanes.Request = sent.Piles
	for _, e := range c.past()[max(c.Step+1-steps, 0):] {
		arrow := c.Arrow(e)
		if result, ok := e.What.(sim.Returned); ok && fromTranscript(c.Trace) {
			arrow.Label = guessedLabel(result)
		}
		lanes.Arrows = append(lanes.Arrows, arrow)
	}
	return lanes
}

func is[H sim.Happening](e sim.Event) bool {
	_, ok := e.What.(H)
	return ok
}
