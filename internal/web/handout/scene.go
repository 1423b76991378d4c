package handout

import (
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/pages/tone"
	"github.com/nohands/nohands/internal/pages/views"
	"github.com/nohands/nohands/internal/web/markup"
	"github.com/nohands/nohands/lessons"
	"github.com/nohands/nohands/sim"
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
	Second string     `json:"second,omitempty"`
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
	Tone  tone.Tone `json:"tone"`
	Sub   bool      `json:"sub,omitempty"`
}

// A frame is all that is shown at one step.
type frame struct {
	Step     int                `json:"step"`
	Lap      string             `json:"lap,omitempty"`
	Tone     tone.Tone          `json:"tone,omitempty"`
	Sentence int                `json:"sentence"` // these three are into data.Texts
	Quote    int                `json:"quote"`
	JSON     int                `json:"json"`
	Pictures map[views.Name]int `json:"pictures,omitempty"`
	Desks    []deskMeter        `json:"desks,omitempty"`
	Bill     *billMeter         `json:"bill,omitempty"`
}

// A picture is a view other than the loop, as HTML: each line is an index into data.Rows.
type picture struct {
	Rows       []int `json:"rows"`
	NewestLast bool  `json:"newestLast,omitempty"`
}

const (
	longestText = 4000 // characters of one quote or one step's JSON
	// Every view of every step of a long run would take megabytes, so past this
	// step a scene has only the loop and the view that it opens on.
	lastWithAllViews = 40
)

// addScene returns the scene's place in d.Scenes.
func (d *data) addScene(s lessons.Scene, byLap bool) (*int, error) {
	cursor := views.CursorIn(&s)
	cursor.Step = s.To
	lanes := cursor.Lanes(s.To + 1)
	out := scene{
		ByLap: byLap, View: cursor.View, Arrows: []int{}, Far: lanes.Far, Second: lanes.Second,
		Chart: d.Charts.add(billChart(cursor.Trace)),
	}
	for _, a := range lanes.Arrows {
		out.Arrows = append(out.Arrows, d.Arrows.add(arrow{a.Way, phrase.Safe(a.Label), a.Note, a.Tone, a.Sub}))
	}
	shown := []views.Name{out.View}
	for _, name := range cursor.Tabs {
		if s.To <= lastWithAllViews || name == views.Loop || name == out.View {
			shown = append(shown, name)
			out.Tabs = append(out.Tabs, tab{name, name.Title()})
		}
	}
	slices.Sort(shown)
	shown = slices.Compact(shown)
	for _, step := range stops(cursor.Trace.Events, s.From, s.To, byLap) {
		cursor.Step = step
		f, err := d.frame(cursor, shown)
		if err != nil {
			return nil, err
		}
		if step <= s.Step {
			out.Start = len(out.Frames)
		}
		out.Frames = append(out.Frames, d.Frames.add(f))
	}
	d.Scenes = append(d.Scenes, out)
	return new(len(d.Scenes) - 1), nil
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

func (d *data) frame(cursor views.Cursor, shown []views.Name) (frame, error) {
	told, meters := cursor.Tell(), cursor.Meters()
	raw := told.Gist
	for text := range strings.Lines(told.JSON) {
		raw += jsontext.Spaced(text)
	}
	f := frame{
		Step: cursor.Step, Lap: cursor.Lap(), Tone: told.Tone, Pictures: map[views.Name]int{},
		Sentence: d.text(told.Sentence), Quote: d.text(told.Quote), JSON: d.text(raw),
		Desks: deskMeters(meters.Desks), Bill: billMeterOf(meters.Bill),
	}
	for _, name := range shown {
		if name == views.Loop {
			continue // the script draws that, from the scene's arrows
		}
		cursor.View = name
		p, err := d.picture(cursor.Picture())
		if err != nil {
			return frame{}, err
		}
		f.Pictures[name] = d.Pictures.add(p)
	}
	return f, nil
}

func (d *data) picture(view views.Picture) (picture, error) {
	html, err := markup.Execute(d.templates, "picture", view)
	p := picture{NewestLast: view.NewestLast()}
	for row := range strings.SplitSeq(string(html), "\n") {
		p.Rows = append(p.Rows, d.Rows.add(row))
	}
	return p, err
}

func (d *data) text(text string) int {
	if letters := []rune(text); len(letters) > longestText {
		text = string(letters[:longestText]) + "… (the nohands program shows the rest)"
	}
	return d.Texts.add(phrase.SafeLines(text))
}
