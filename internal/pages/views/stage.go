package views

import (
	"fmt"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/internal/term/ink"
	"github.com/nohands/nohands/sim"
)

// A Name is one of the six views.
type Name string

// The views.
const (
	Loop  Name = "loop"
	Wire  Name = "wire"
	Desk  Name = "desk"
	Bill  Name = "bill"
	Files Name = "files"
	Why   Name = "why"
)

type kind struct {
	name  Name
	about string
	draw  func(Stage, ink.Canvas) Picture
}

var kinds = []kind{
	{Loop, "who sends what to whom", Stage.loop},
	{Wire, "the exact request and reply", Stage.wire},
	{Desk, "what the model has in front of it", Stage.desk},
	{Bill, "what each call cost", Stage.bill},
	{Files, "what has changed on your computer", Stage.files},
	{Why, "what made the model write that", Stage.why},
}

// Names lists the views in the order of their tabs.
func Names() []Name {
	names := make([]Name, len(kinds))
	for i, k := range kinds {
		names[i] = k.name
	}
	return names
}

func (n Name) kind() kind { return kinds[max(slices.Index(Names(), n), 0)] }

// Title is the view's name on its tab.
func (n Name) Title() string {
	name := string(n.kind().name)
	return strings.ToUpper(name[:1]) + name[1:]
}

// About says in a few words what the view shows.
func (n Name) About() string { return n.kind().about }

// A Picture is a drawn view. Head stays in place while Rows scroll. If the rows
// do not fit, the one at Focus is kept in sight.
type Picture struct {
	Head, Rows []ink.Line
	Focus      int
}

// A Stage is a trace seen at one step. Step -1 is before the first.
type Stage struct {
	Trace *sim.Trace
	Step  int
	View  Name
	// Tabs are the views on offer. A first lesson starts with none, and with no meters.
	Tabs           []Name
	NoDesk, NoBill bool
	// Large leaves out the bytes and enlarges the counters, for a projector.
	Large bool
	// Tally saves work from one frame to the next. It may be nil.
	Tally *Tally
}

// Draw draws the current view.
func (s Stage) Draw(c ink.Canvas) Picture {
	if fromTranscript(s.Trace) {
		return s.drawTranscript(c)
	}
	return s.View.kind().draw(s, c)
}

// Tell puts the current step into words.
func (s Stage) Tell() Telling {
	if s.Step < 0 {
		return Telling{Tone: ink.Faint, Sentence: "Nothing has happened yet."}
	}
	told := Tell(s.Trace, s.Step)
	if s.Large {
		told.JSON = subjects(s.Trace.Events[s.Step])
	}
	if fromTranscript(s.Trace) {
		return retell(s.Trace, s.Step, told)
	}
	return told
}

// subjects words a reply's notes without their JSON.
func subjects(e sim.Event) string {
	reply, _ := e.What.(sim.Replied)
	var notes []string
	for _, call := range reply.Response.Content.Of(sim.ToolUse) {
		notes = append(notes, Subject(call))
	}
	return strings.Join(notes, ", ")
}

// TabBar names the views, with the current one in brackets.
func (s Stage) TabBar(width int) ink.Line {
	bar := ink.Faint.Of("─")
	for _, n := range s.Tabs {
		if n == s.View.kind().name {
			bar = ink.Join(bar, ink.Chosen.Of("["+n.Title()+"]"), ink.Faint.Of("──"))
		} else {
			bar = ink.Join(bar, ink.Plain.Of(" "+n.Title()+" "), ink.Faint.Of("──"))
		}
	}
	var lap ink.Line
	if s.Lap() != "" {
		lap = ink.Plain.Of(" " + s.Lap() + " ")
	}
	return ink.Join(bar, ink.Faint.Repeat("─", width-bar.Width()-lap.Width()-1), lap, ink.Faint.Of("─")).Clip(width)
}

// Lap words the current lap, once there is one and the tabs are shown.
func (s Stage) Lap() string {
	switch {
	case s.Step < 0 || s.Trace.Events[s.Step].Lap == 0 || len(s.Tabs) == 0:
		return ""
	case s.agent() != scenario.MainAgent:
		return fmt.Sprintf("sub-agent's lap %d", s.Trace.Events[s.Step].Lap)
	}
	return fmt.Sprintf("lap %d", s.Trace.Events[s.Step].Lap)
}

// EndsLap reports whether going a lap at a time stops here: at a reply, when
// both the desk and the bill have moved, or at anything out of the ordinary.
func EndsLap(e sim.Event) bool {
	switch e.What.(type) {
	case sim.Replied, sim.Compacted, sim.Flagged, sim.Said:
		return true
	}
	return false
}

func (s Stage) past() []sim.Event { return s.Trace.Events[:s.Step+1] }

// agent is whose desk is in use.
func (s Stage) agent() string {
	if s.Step < 0 {
		return scenario.MainAgent
	}
	return s.Trace.Events[s.Step].Agent
}

// latest finds the newest event of a type at or before a step. An agent of ""
// means any.
func latest[H sim.Happening](t *sim.Trace, agent string, step int) (what H, at int) {
	for at = step; at >= 0; at-- {
		if e := &t.Events[at]; agent == "" || e.Agent == agent {
			if what, ok := e.What.(H); ok {
				return what, at
			}
		}
	}
	return what, -1
}

// onDesk finds the request that shows an agent's desk now. Right after a
// compaction that is the next one, since the last one's desk is gone.
func (s Stage) onDesk(agent string) (sim.Sent, int) {
	if _, at := latest[sim.Compacted](s.Trace, agent, s.Step); at == s.Step && at >= 0 && at+1 < len(s.Trace.Events) {
		return latest[sim.Sent](s.Trace, agent, at+1)
	}
	return latest[sim.Sent](s.Trace, agent, s.Step)
}

func notYet(text string, c ink.Canvas) Picture {
	return Picture{Rows: append([]ink.Line{nil}, ink.Faint.Wrap(text, c.Width)...)}
}

// Details is everything about the current step, with nothing cut.
func (s Stage) Details() ink.Block {
	told := s.Tell()
	told.JSON = ""
	blocks := []ink.Block{func(c ink.Canvas) []ink.Line { return told.Draw(c.Width, 0) }}
	add := func(title, text string) {
		blocks = append(blocks, func(c ink.Canvas) []ink.Line {
			return append([]ink.Line{ink.Rule(ink.Strong.Of(title), c)}, ink.Listing(text, ink.Code, c.Width)...)
		})
	}
	if s.Step < 0 {
		return blocks[0]
	}
	var wire []sim.RPC
	switch what := s.Trace.Events[s.Step].What.(type) {
	case sim.Sent:
		add(s.requestInFull())
	case sim.Replied:
		add("The whole reply", jsontext.Indent(what.Response))
	case sim.Gated:
		add("The note", jsontext.Indent(what.Call))
		add("The verdict", jsontext.Indent(what.Verdict))
	case sim.Called:
		add("The input", jsontext.Indent(what.Call.Input))
	case sim.Returned:
		add("The result", what.Result.Content.String())
		add("As it will be sent", jsontext.Indent(what.Result))
		wire = what.Wire
	case sim.Connected:
		wire = what.Wire
	case sim.Faulted:
		add("The error", what.Error.Error())
	}
	for _, rpc := range wire {
		add(fmt.Sprintf("MCP, %s", direction(rpc)), jsontext.Indent(rpc.Message))
	}
	return ink.Stack(blocks...)
}
