package handout

import (
	"regexp"
	"slices"

	"github.com/nohands/nohands/exercises"
	"github.com/nohands/nohands/internal/pages"
	"github.com/nohands/nohands/internal/pages/views"
	"github.com/nohands/nohands/internal/pages/visit"
	"github.com/nohands/nohands/lessons"
	"github.com/nohands/nohands/sim"
)

// A sheet is a filled page, with its exhibits ready for the templates.
type sheet struct {
	*lessons.Sheet
	Stage       *int // into data.Scenes
	Comparisons []comparison
	Exhibits    pages.Blocks
	Worked      string // the calculator's result, in Markdown
	Task        *task
	// Limits say, in Markdown, what the program does here that a page cannot.
	Limits []string
	Cue    *cue
}

// A comparison is one "what if" beside the run that it changed, and what to make of it.
type comparison struct {
	views.Comparison
	Then string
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
	s := &sheet{Sheet: filled, Exhibits: visit.Exhibits(filled), Limits: limits(filled)}
	if s.Scene != nil {
		stretch := *s.Scene
		if s.Play != "" {
			stretch.From, stretch.Step = -1, -1 // a part is played from the start
		}
		if s.Stage, err = b.Data.addScene(stretch, s.By == "lap"); err != nil {
			return nil, err
		}
	}
	for _, c := range s.Changes {
		s.Comparisons = append(s.Comparisons, comparison{views.Compare(c.Pair), c.Then})
	}
	if s.Playground != nil {
		tokens, err := views.Playground(*s.Playground, b.course.Library)
		if err != nil {
			return nil, err
		}
		s.Exhibits = append(s.Exhibits, tokens)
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
