package handout

import (
	"regexp"
	"slices"

	"github.com/nohands/nohands/exercises"
	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/pages/views"
	"github.com/nohands/nohands/internal/term/ink"
	"github.com/nohands/nohands/lessons"
	"github.com/nohands/nohands/sim"
)

// A sheet is a filled page, with its exhibits ready for the templates.
type sheet struct {
	*lessons.Sheet
	Stage       *int // into data.Scenes
	Comparisons []comparison
	Chart       []bar
	Priced      []ink.Line // the playground's count and price
	Worked      string     // the calculator's result, in Markdown
	Task        *task
	// Limits say, in Markdown, what the program does here that a page cannot.
	Limits []string
	Cue    *cue
}

// A bar is a row of a chart, with its length as a percentage of the longest.
type bar struct {
	views.Bar
	Length float64
}

// A task is what an exercise asks for.
type task struct{ Title, Brief string }

// A cue is what a plan tells its instructor about a page.
type cue struct {
	Due, Minutes        float64
	Notes, Expect, Late string
}

func (b *book) sheet(p *lessons.Page) (*sheet, error) {
	filled, err := p.Fill()
	if err != nil {
		return nil, err
	}
	s := &sheet{Sheet: filled, Chart: chart(filled.Bars), Limits: limits(filled)}
	if s.Scene != nil {
		stretch := *s.Scene
		if s.Play != "" {
			stretch.From = -1 // a part is played from the start
		}
		s.Stage = new(b.Data.addScene(stretch, s.By == "lap"))
	}
	for _, c := range s.Changes {
		s.Comparisons = append(s.Comparisons, b.Data.compare(c))
	}
	if s.Playground != nil {
		if s.Priced, err = b.priced(*s.Playground); err != nil {
			return nil, err
		}
	}
	if s.Calculator != nil {
		if s.Worked, err = s.Calculator.Result(); err != nil {
			return nil, err
		}
	}
	if s.Exercise != "" {
		if s.Task, err = b.task(s.Exercise); err != nil {
			return nil, p.Errorf("%w", err)
		}
	}
	return s, nil
}

func chart(bars []views.Bar) (rows []bar) {
	most := 0.0
	for _, b := range bars {
		most = max(most, b.Value)
	}
	for _, b := range bars {
		rows = append(rows, bar{b, percent(b.Value, most)})
	}
	return rows
}

// priced is the terminal's playground down to its blank line. The pieces follow that.
func (b *book) priced(text string) ([]ink.Line, error) {
	prices, err := b.course.Library.Prices.Find(scenario.DefaultPrice)
	if err != nil {
		return nil, err
	}
	lines := views.Playground(text, prices)(ink.Canvas{Width: 2 * columns})
	return lines[:max(slices.IndexFunc(lines, func(l ink.Line) bool { return len(l) == 0 }), 0)], nil
}

func (b *book) task(id string) (*task, error) {
	x, err := exercises.Load(b.course, id)
	if err != nil {
		return nil, err
	}
	brief, err := x.Brief()
	return &task{x.Title, brief}, err
}

// Lessons are written for the terminal, and name its keys.
var (
	forkKey = regexp.MustCompile("(?i)\\bpress [*`]*[fix]\\b")
	viewKey = regexp.MustCompile("(?i)\\bpress [*`]*tab\\b")
)

func limits(s *lessons.Sheet) (notes []string) {
	note := func(applies bool, text string) {
		if applies {
			notes = append(notes, text)
		}
	}
	note(s.Playground != nil, "This is the example text. To type your own, you need the nohands program.")
	note(s.Calculator != nil, "These are the example numbers. To change them, you need the nohands program.")
	note(s.Play != "", "This is the run as it goes by itself. To be the "+string(s.Play)+", you need the nohands program.")
	note(s.Exercise != "", "To do this exercise and have it checked, you need the nohands program. Without it, work it out on paper or join a neighbour.")
	note(forkKey.MatchString(s.Text), "This is a recording. To change the run, you need the nohands program.")
	note(s.Play == "" && asksAtGate(s.Scene), "The answers at the gate are recorded. To give your own, you need the nohands program.")
	note(viewKey.MatchString(s.Text), "Here, choose a view above the picture, or press **v**.")
	return notes
}

func asksAtGate(s *lessons.Scene) bool {
	return s != nil && slices.ContainsFunc(s.Run.Trace.Events[s.From+1:s.To+1], func(e sim.Event) bool {
		gated, ok := e.What.(sim.Gated)
		return ok && gated.Asked()
	})
}
