package visit

import (
	"github.com/nohands/nohands/internal/course/progress"
	"github.com/nohands/nohands/internal/course/workshop"
	"github.com/nohands/nohands/internal/pages"
	"github.com/nohands/nohands/lessons"
)

// A Shot is one page of a lesson or a plan, for its author to look over.
type Shot struct {
	Page pages.Page
	// IfTooLong words the problem, should the page not fit. It is nil for one that is meant to be scrolled.
	IfTooLong func(problem string) error
}

// A camera goes through pages with progress that is kept nowhere.
type camera struct {
	*Visit
	shots []Shot
}

func newCamera(course *lessons.Course) (*camera, error) {
	v, err := Start(course, Capabilities{Store: progress.InMemory()}, Map)
	return &camera{Visit: v}, err
}

func (c *camera) shoot(s Screen, ifTooLong func(string) error) {
	c.push(s)
	c.show()
	c.pop()
	c.shots = append(c.shots, Shot{c.Page(), ifTooLong})
}

func (c *camera) shootSheet(s Screen, filled *lessons.Sheet) {
	if filled.Code != nil {
		c.shoot(s, nil)
		return
	}
	c.shoot(s, func(problem string) error { return filled.Errorf("%s", problem) })
}

// Preview has each page of a lesson as it looks when it has been stepped
// through, each comparison, and each question with its longest feedback.
func Preview(course *lessons.Course, l *lessons.Lesson) ([]Shot, error) {
	written, err := l.Pages()
	if err != nil {
		return nil, err
	}
	questions, err := l.Questions()
	if err != nil {
		return nil, err
	}
	c, err := newCamera(course)
	if err != nil {
		return nil, err
	}
	for _, p := range written {
		filled, err := p.Fill()
		if err != nil {
			return nil, err
		}
		c.shootPage(filled, l.Heading(), placeIn("page", p.Index, len(written)))
	}
	for i := range questions {
		c.shootQuestion(l.Heading(), questions, i)
	}
	return c.shots, nil
}

// Rehearse goes through a whole plan as a clicker would. It returns each page that
// the room would see, or only the last of a page's steps unless everyStep is set.
func Rehearse(course *lessons.Course, plan *workshop.Plan, everyStep bool) ([]Shot, error) {
	c, err := newCamera(course)
	if err != nil {
		return nil, err
	}
	p := c.presentFromTheTop(plan, nil)
	for p.fault == nil {
		if everyStep || !p.sheet.hasStepsLeft() {
			c.shootSheet(p, p.sheet.filled)
		}
		if p.onLastPage() && p.atEndOfPage() {
			return c.shots, nil
		}
		p.advance()
	}
	return nil, p.fault
}

func (c *camera) shootPage(filled *lessons.Sheet, title string, corner pages.Corner) {
	in := pager{title: title, nextLabel: "next page", next: func() {}}
	in.guessed = func(string) string { return wrongGuess(filled.Settled) }
	s := c.newSheet(filled, in)
	if s.stepper != nil {
		s.stepper.goToEnd()
	}
	shown := screenFunc(func() *page {
		p := s.page()
		p.Corner = corner
		return p
	})
	c.shootSheet(shown, filled)
	for i, change := range filled.Changes {
		s.change = i
		c.shoot(shown, func(problem string) error { return filled.Errorf("what follows %q: %s", change.NameB, problem) })
	}
}

// wrongGuess takes more room than a right one.
func wrongGuess(g *lessons.Guess) string {
	if g == nil {
		return ""
	}
	return g.Options[(g.Right+1)%len(g.Options)]
}

func (c *camera) shootQuestion(title string, questions []*lessons.Question, i int) {
	at := questions[i].At
	q := c.newQuiz(title, questions, progress.InLesson)
	q.at = i
	q.pose()
	c.shoot(q, func(problem string) error { return at.Errorf("%s", problem) })
	if q.fault != nil {
		return
	}
	q.right = make([]bool, i+1)
	q.feedback = feedback(q.posed, longestMark(q.posed), "")
	c.shoot(q, func(problem string) error { return at.Errorf("with its feedback, %s", problem) })
}

// longestMark is the wrong answer whose feedback takes the most room.
func longestMark(posed *lessons.Posed) (worst lessons.Mark) {
	if posed.Form == lessons.Several {
		return lessons.Mark{Faults: posed.Options[:min(len(posed.Options), 3)]}
	}
	for _, o := range posed.Options {
		if !o.Right && (worst.Faults == nil || len(o.Feedback) > len(worst.Faults[0].Feedback)) {
			worst.Faults = []lessons.Option{o}
		}
	}
	return worst
}
