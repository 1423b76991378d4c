package views

import (
	"fmt"
	"strings"

	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/pages/tone"
	"github.com/nohands/nohands/lessons"
	"github.com/nohands/nohands/sim"
)

// A Cursor is a place in a trace, and a way of looking at it.
type Cursor struct {
	Trace *sim.Trace
	Step  int
	View  Name
	// Tabs are the views on offer. A first lesson starts with none, and with no meters.
	Tabs           []Name
	NoDesk, NoBill bool
	Look

	tally *tally
}

// A Look is how runs are shown to someone.
type Look struct {
	// Large is for a projector, which has room only for a sentence.
	Large bool
	// InWords puts words in place of JSON, code and the gate's syntax. A step's details still have them.
	InWords bool
	// NoFigures keeps the cost to one line, for where it is not the point.
	NoFigures bool
}

// NewCursor stands before a trace's first step, with every view on offer.
func NewCursor(t *sim.Trace) Cursor {
	return Cursor{Trace: t, Step: -1, View: Loop, Tabs: Names(), tally: new(tally)}
}

// CursorIn stands where a scene opens.
func CursorIn(scene *lessons.Scene) Cursor {
	c := NewCursor(scene.Run.Trace)
	c.Step, c.View = scene.Step, Name(scene.View).view().name
	c.NoDesk, c.NoBill = scene.HideDesk, scene.HideBill
	c.Look = Look{InWords: !scene.For.ReadsCode(), NoFigures: scene.HideFigures}
	if scene.HideViews {
		c.Tabs = nil
	}
	return c
}

// Stage works out all that is shown.
func (c Cursor) Stage() Stage {
	return Stage{
		Step: c.Step, Steps: len(c.Trace.Events), Lap: c.Lap(), View: c.View, Tabs: c.Tabs, Large: c.Large,
		Picture: c.Picture(), Telling: c.Tell(), Meters: c.Meters(),
	}
}

// Picture works out the current view.
func (c Cursor) Picture() Picture {
	if fromTranscript(c.Trace) {
		return c.transcriptPicture()
	}
	return c.View.view().picture(c)
}

// Tell puts the current step into words.
func (c Cursor) Tell() Telling {
	told := c.tellInFull()
	told.Quote = phrase.Start(told.Quote, longestText)
	told.JSON = phrase.Start(told.JSON, longestText)
	told.Gist = phrase.Start(told.Gist, longestText)
	return told
}

func (c Cursor) tellInFull() Telling {
	if c.Step < 0 {
		return Telling{Tone: tone.Faint, Sentence: "Nothing has happened yet."}
	}
	told := Tell(c.Trace, c.Step)
	if c.InWords {
		told = tellInWords(c.Trace, c.Step)
	}
	if len(c.Tabs) == 0 {
		told.Sentence = strings.Replace(told.Sentence, seeOutbox, "", 1)
	}
	if c.Large {
		told.JSON, told.Gist = "", c.subjects(c.Trace.Events[c.Step])
	}
	if fromTranscript(c.Trace) {
		return retell(c.Trace, c.Step, told)
	}
	if c.Trace.Watched {
		return retellWatched(c.Trace, c.Step, told)
	}
	return told
}

// subjects words a reply's notes without their JSON.
func (look Look) subjects(e sim.Event) string {
	reply, _ := e.What.(sim.Replied)
	var notes []string
	for _, call := range reply.Response.Content.Of(sim.ToolUse) {
		notes = append(notes, look.Subject(call))
	}
	return strings.Join(notes, ", ")
}

// Lap words the current lap, once there is one and the tabs are shown.
func (c Cursor) Lap() string {
	if c.Step < 0 || len(c.Tabs) == 0 {
		return ""
	}
	e := c.Trace.Events[c.Step]
	switch {
	case e.Lap == 0:
		return ""
	case isAside(e.Agent):
		return "on the side"
	case isOther(e.Agent):
		return fmt.Sprintf("lap %d of %s", e.Lap, e.Agent)
	case !isMain(e):
		return fmt.Sprintf("sub-agent's lap %d", e.Lap)
	}
	return fmt.Sprintf("lap %d", e.Lap)
}

// EndsLap reports whether going a lap at a time stops here: at a reply, when
// both the desk and the bill have moved, or at anything out of the ordinary.
func EndsLap(e sim.Event) bool {
	switch e.What.(type) {
	case sim.Replied, sim.Compacted, sim.Flagged, sim.Said, sim.Rewound:
		return true
	}
	return false
}

func (c Cursor) past() []sim.Event { return c.Trace.Events[:c.Step+1] }

// agent is whose desk is in use.
func (c Cursor) agent() string {
	if c.Step < 0 {
		return scenario.MainAgent
	}
	return c.Trace.Events[c.Step].Agent
}

// latest finds the newest event of a type at or before a step. An agent of ""
// means any.
func latest[H sim.Happening](t *sim.Trace, agent string, step int) (what H, at int) {
	for at = step; at >= 0; at-- {
		e := &t.Events[at]
		if what, ok := e.What.(H); ok && (agent == "" || e.Agent == agent) {
			return what, at
		}
	}
	return what, -1
}

// onDesk finds the request that shows an agent's desk now. Right after a
// compaction that is the next one, since the last one's desk is gone.
func (c Cursor) onDesk(agent string) (sim.Sent, int) {
	_, compacted := latest[sim.Compacted](c.Trace, agent, c.Step)
	if compacted >= 0 && compacted == c.Step && compacted+1 < len(c.Trace.Events) {
		return latest[sim.Sent](c.Trace, agent, compacted+1)
	}
	return standingRequest(c.Trace, agent, c.Step)
}
