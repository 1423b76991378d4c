package visit

import (
	"github.com/nohands/nohands/internal/course/progress"
	"github.com/nohands/nohands/internal/course/workshop"
	"github.com/nohands/nohands/internal/term/console"
	"github.com/nohands/nohands/internal/term/ink"
	"github.com/nohands/nohands/lessons"
)

// A Shot is one screen of a lesson in the smallest window.
type Shot struct {
	Lines []ink.Line
	// Problem says so if text that should be seen at once does not fit.
	Problem error
}

// A camera draws screens for an author, with progress that is kept nowhere.
type camera struct {
	*UI
	shots []Shot
}

func newCamera(course *lessons.Course) *camera {
	u := New(course, Capabilities{Store: progress.InMemory()})
	u.Push(u.Map())
	return &camera{UI: u}
}

func (c *camera) shoot(s console.Screen, ifCramped error) {
	c.Push(s)
	frame := c.Draw(console.LeastWidth, console.LeastHeight)
	c.Pop()
	if !frame.Cramped {
		ifCramped = nil
	}
	c.shots = append(c.shots, Shot{frame.Lines, ifCramped})
}

const doesNotFit = "this does not fit a window of 80 by 24: shorten it"

// Preview draws each page of a lesson as it looks when it has been stepped
// through, each comparison, and each question with its longest feedback.
func Preview(course *lessons.Course, l *lessons.Lesson) ([]Shot, error) {
	pages, err := l.Pages()
	if err != nil {
		return nil, err
	}
	questions, err := l.Questions()
	if err != nil {
		return nil, err
	}
	c := newCamera(course)
	for _, p := range pages {
		if err := c.shootPage(p, l.Heading(), dots("page", p.Index, len(pages))); err != nil {
			return nil, err
		}
	}
	for i := range questions {
		c.shootQuestion(l.Heading(), questions, i)
	}
	return c.shots, nil
}

// Rehearse presses a clicker through a whole plan. It returns each screen that
// the room would see, or only the last of a page's steps unless everyStep is set.
func Rehearse(course *lessons.Course, plan *workshop.Plan, everyStep bool) ([]Shot, error) {
	c := newCamera(course)
	p := &presenter{UI: c.UI, plan: plan, saved: new(workshop.Show)}
	for page := range plan.Pages {
		for p.turnTo(page, -1); p.at == page; p.forward() {
			if p.fault != nil {
				return nil, p.fault
			}
			s := p.sheet
			if everyStep || s.stepper == nil || s.stepper.atEnd() {
				problem := s.Errorf(doesNotFit)
				if s.Code != nil {
					problem = nil
				}
				c.shoot(p, problem)
			}
			if page+1 == len(plan.Pages) && p.atEndOfPage() {
				break
			}
		}
	}
	return c.shots, nil
}

func (c *camera) shootPage(p *lessons.Page, title string, corner ink.Line) error {
	filled, err := p.Fill()
	if err != nil {
		return err
	}
	wrongGuess := func(string) string {
		if g := filled.Settled; g != nil {
			return g.Options[(g.Right+1)%len(g.Options)]
		}
		return ""
	}
	s := c.newSheet(filled, pager{title: title, nextLabel: "next page", next: func() {}, guessed: wrongGuess})
	shown := console.Func(func() console.Page {
		page := s.page()
		page.Corner = corner
		return page
	})
	if s.stepper != nil {
		s.stepper.stage.Step = s.stepper.last()
	}
	problem := p.Errorf(doesNotFit)
	if filled.Code != nil {
		problem = nil // source is meant to be scrolled
	}
	c.shoot(shown, problem)
	for s.change = 0; s.change < len(filled.Changes); s.change++ {
		c.shoot(shown, p.Errorf("what follows %q: %s", filled.Changes[s.change].NameB, doesNotFit))
	}
	return nil
}

func (c *camera) shootQuestion(title string, questions []*lessons.Question, i int) {
	q := c.newQuiz(title, questions, progress.InLesson)
	q.at, q.right = i, make([]bool, i+1)
	c.shoot(q, questions[i].At.Errorf(doesNotFit))
	if q.posed == nil {
		return
	}
	var worst lessons.Mark
	for n, o := range q.posed.Options {
		switch {
		case q.posed.Form == lessons.Several && n < 3:
			worst.Faults = append(worst.Faults, o)
		case q.posed.Form != lessons.Several && !o.Right && (worst.Faults == nil || len(o.Feedback) > len(worst.Faults[0].Feedback)):
			worst.Faults = []lessons.Option{o}
		}
	}
	q.marked = feedback(q.posed, worst, "")
	c.shoot(q, questions[i].At.Errorf("with its feedback, %s", doesNotFit))
}
