package handout

import (
	"cmp"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/internal/pages/views"
	"github.com/nohands/nohands/internal/term/ink"
	"github.com/nohands/nohands/lessons"
	"github.com/nohands/nohands/sim"
	"github.com/nohands/nohands/sim/bill"
)

// A scene is a stretch of a run as a flip book: a frame for each place to stop.
type scene struct {
	Frames []int      `json:"frames"`
	Start  int        `json:"start"` // the frame to open on
	ByLap  bool       `json:"byLap,omitempty"`
	View   views.Name `json:"view"`
	Tabs   []tab      `json:"tabs,omitempty"`
	Arrows []int      `json:"arrows"` // one for each step, from the run's first
	Far    string     `json:"far"`    // the name of the third lane
	Chart  int        `json:"chart"`
}

type tab struct {
	Name  views.Name `json:"name"`
	Title string     `json:"title"`
}

// An arrow is a row of the three-lane picture.
type arrow struct {
	Way   views.Way `json:"way"`
	Label string    `json:"label"`
	Note  string    `json:"note,omitempty"`
	Tone  string    `json:"tone"`
	Sub   bool      `json:"sub,omitempty"`
}

// A frame is all that is shown at one step.
type frame struct {
	Step     int                  `json:"step"`
	Lap      string               `json:"lap,omitempty"`
	Tone     string               `json:"tone,omitempty"`
	Sentence int                  `json:"sentence"` // these three are into data.Texts
	Quote    int                  `json:"quote"`
	JSON     int                  `json:"json"`
	Pictures map[views.Name]sizes `json:"pictures,omitempty"`
	Desks    []deskMeter          `json:"desks,omitempty"`
	Bill     *billMeter           `json:"bill,omitempty"`
}

// sizes are one view drawn for a laptop and for a phone, as indexes into data.Pictures.
type sizes struct {
	Wide   int `json:"wide"`
	Narrow int `json:"narrow"`
}

// A picture is a view other than the loop, as indexes into data.Lines.
type picture struct {
	Head  []int `json:"head,omitempty"`
	Rows  []int `json:"rows,omitempty"`
	Focus int   `json:"focus"`
}

const (
	columns      = 88 // the width at which views are drawn
	phoneColumns = 54
	longestText  = 4000 // characters of one quote or one step's JSON
	// Every view of every step of a long run would take megabytes, so past this
	// step a scene has only the loop and the view that it opens on.
	lastWithAllViews = 40
)

// addScene returns the scene's place in d.Scenes.
func (d *data) addScene(s lessons.Scene, byLap bool) int {
	stage, events := s.Stage, s.Run.Trace.Events
	stage.Tally = new(views.Tally)
	ledger := bill.Of(events)
	out := scene{ByLap: byLap, View: cmp.Or(stage.View, views.Loop), Arrows: []int{}, Far: views.FarLane(stage.Trace), Chart: d.Charts.add(billChart(ledger, views.Dearest(ledger)))}
	for _, e := range events[:s.To+1] {
		a := views.ArrowOf(e)
		out.Arrows = append(out.Arrows, d.Arrows.add(arrow{a.Way, ink.Safe(a.Label), a.Note, toneNames[a.Tone], e.Agent != scenario.MainAgent}))
	}
	names := []views.Name{out.View}
	for _, name := range stage.Tabs {
		if s.To <= lastWithAllViews || name == views.Loop || name == out.View {
			names, out.Tabs = append(names, name), append(out.Tabs, tab{name, name.Title()})
		}
	}
	slices.Sort(names)
	names = slices.Compact(names)
	for _, stage.Step = range stops(events, s.From, s.To, byLap) {
		out.Frames = append(out.Frames, d.Frames.add(d.frame(stage, names)))
	}
	d.Scenes = append(d.Scenes, out)
	return len(d.Scenes) - 1
}

// stops are the steps that the terminal's space bar lands on.
func stops(events []sim.Event, from, to int, byLap bool) []int {
	steps := []int{from}
	for step := from + 1; step <= to; step++ {
		if !byLap || step == to || views.EndsLap(events[step]) {
			steps = append(steps, step)
		}
	}
	return steps
}

func (d *data) frame(s views.Stage, names []views.Name) frame {
	told := s.Tell()
	var spaced []string
	for text := range strings.SplitSeq(told.JSON, "\n") {
		spaced = append(spaced, jsontext.Spaced(text))
	}
	f := frame{
		Step: s.Step, Lap: s.Lap(), Tone: toneNames[told.Tone], Pictures: map[views.Name]sizes{},
		Sentence: d.text(told.Sentence), Quote: d.text(told.Quote), JSON: d.text(strings.Join(spaced, "\n")),
	}
	if !s.NoDesk {
		f.Desks = deskMeters(s)
	}
	if !s.NoBill {
		f.Bill = billMeterAt(s)
	}
	for _, s.View = range names {
		if s.View != views.Loop {
			f.Pictures[s.View] = d.draw(s)
		}
	}
	return f
}

func (d *data) draw(s views.Stage) sizes {
	at := func(width int) int {
		p := s.Draw(ink.Canvas{Width: width})
		return d.Pictures.add(picture{d.lines(p.Head), d.lines(p.Rows), p.Focus})
	}
	wide := at(columns)
	if s.View == views.Bill {
		return sizes{wide, wide} // a narrow bill would lose its last columns, so a phone scrolls it
	}
	return sizes{wide, at(phoneColumns)}
}

func (d *data) text(text string) int {
	if letters := []rune(text); len(letters) > longestText {
		text = string(letters[:longestText]) + "… (the nohands program shows the rest)"
	}
	return d.Texts.add(ink.SafeLines(text))
}

func (d *data) lines(lines []ink.Line) (places []int) {
	for _, l := range lines {
		places = append(places, d.Lines.add(lineOf(l)))
	}
	return places
}
