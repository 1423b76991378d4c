package visit

import (
	"cmp"
	"fmt"

	"github.com/nohands/nohands/internal/course/progress"
	"github.com/nohands/nohands/internal/course/workshop"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/pages"
	"github.com/nohands/nohands/lessons"
)

// A Shot is one page of a lesson, a plan or a challenge, for its author to look over.
type Shot struct {
	Page pages.Page
	// Errorf words a problem with the page.
	Errorf func(problem string) error
	// MayScroll is set for a page that need not fit the window.
	MayScroll bool
}

// A camera goes through pages with progress that is kept nowhere.
type camera struct {
	*Visit
	shots []Shot
	// everyStep takes each step of a run, and not only the last.
	everyStep bool
}

func newCamera(course *lessons.Course, everyStep bool) (*camera, error) {
	v, err := Start(course, Capabilities{Store: progress.InMemory()}, Map)
	return &camera{Visit: v, everyStep: everyStep}, err
}

func (c *camera) shoot(s Screen, errorf func(string) error) *Shot {
	c.push(s)
	c.show()
	c.pop()
	c.shots = append(c.shots, Shot{Page: c.Page(), Errorf: errorf})
	return &c.shots[len(c.shots)-1]
}

func (c *camera) shootSheet(s Screen, filled *lessons.Sheet) *Shot {
	shot := c.shoot(s, func(problem string) error { return filled.Errorf("%s", problem) })
	shot.MayScroll = filled.Code != nil && !c.lookFor(filled.For).InWords || filled.Included // its lesson answers for it
	return shot
}

// Preview has each page of a lesson, each comparison and turn of a dial, and each question with its
// longest feedback. Of a page's steps it has only the last, unless everyStep is set.
func Preview(course *lessons.Course, l *lessons.Lesson, everyStep bool) ([]Shot, error) {
	written, err := l.Pages()
	if err != nil {
		return nil, err
	}
	questions, err := l.Questions()
	if err != nil {
		return nil, err
	}
	c, err := newCamera(course, everyStep)
	if err != nil {
		return nil, err
	}
	for _, p := range written {
		filled, err := p.Fill()
		if err != nil {
			return nil, err
		}
		if err := c.shootPage(filled, l.Heading(), placeIn("page", p.Index, len(written))); err != nil {
			return nil, err
		}
	}
	for i := range questions {
		c.shootQuestion(l.Heading(), questions, i)
	}
	return c.shots, nil
}

// Rehearse goes through a whole plan as a clicker would. It returns each page that
// the room would see, or only the last of a page's steps unless everyStep is set.
func Rehearse(course *lessons.Course, plan *workshop.Plan, everyStep bool) ([]Shot, error) {
	c, err := newCamera(course, everyStep)
	if err != nil {
		return nil, err
	}
	p := c.presentFromTheTop(plan, workshop.Show{})
	for p.fault == nil {
		if everyStep || !p.sheet.hasStepsLeft() {
			c.shootSheet(p, p.sheet.filled)
		}
		if err := cmp.Or(c.shootTrials(p.sheet.filled), c.shootGame(p.sheet.filled)); err != nil {
			return nil, err
		}
		if p.onLastPage() && p.atEndOfPage() {
			return c.shots, nil
		}
		p.advance()
	}
	return nil, p.fault
}

// PreviewChallenge has a level as it starts, after each turn of a dial, and as its author wins it.
func PreviewChallenge(course *lessons.Course, ch *lessons.Challenge) ([]Shot, error) {
	c, err := newCamera(course, false)
	if err != nil {
		return nil, err
	}
	s, err := Challenge(ch)(c.Visit)
	if err != nil {
		return nil, err
	}
	a := s.(*attempt)
	errorf := func(problem string) error { return ch.At.Errorf("%s", problem) }
	c.shoot(a, errorf)
	if err := c.shootTurns(a.tuner, func() *Shot { return c.shoot(a, errorf) }); err != nil {
		return nil, err
	}
	a.now, err = a.board.Solved()
	if err != nil {
		return nil, err
	}
	c.shoot(a, errorf)
	c.shoot(a.victory(), errorf)
	return c.shots, nil
}

func (c *camera) shootPage(filled *lessons.Sheet, title string, corner pages.Corner) error {
	in := pager{title: title, nextLabel: "next page", next: func() {}}
	in.guessed = func(string) string { return wrongGuess(filled.Settled) }
	s := c.newSheet(filled, in)
	shown := screenFunc(func() *page {
		p := s.page()
		p.Corner = corner
		return p
	})
	for c.everyStep && s.hasStepsLeft() {
		c.shootSheet(shown, filled).MayScroll = true
		if s.stepper.prompt != nil {
			s.stepper.prompt = nil
			s.stepper.cursor.Step++
			continue
		}
		s.stepper.step()
	}
	if s.stepper != nil {
		s.stepper.goToEnd()
	}
	if s.stepper != nil && filled.Guess != nil {
		c.shootSheet(shown, filled).MayScroll = true // as any step is, that does not end its page
		s.guessing = true
	}
	c.shootSheet(shown, filled)
	for i, change := range filled.Changes {
		s.change = i
		c.shoot(shown, func(problem string) error { return filled.Errorf("what follows %q: %s", change.NameB, problem) })
	}
	if s.tuner != nil {
		return c.shootTurns(s.tuner, func() *Shot { return c.shootSheet(shown, filled) })
	}
	if err := c.shootTrials(filled); err != nil {
		return err
	}
	return c.shootGame(filled)
}

func (c *camera) shootTrials(filled *lessons.Sheet) error {
	for _, x := range filled.Experiments {
		t := c.newTrials(filled.Title, x, c.lookFor(filled.For))
		if err := t.fillTo(x.Runs); err != nil {
			return err
		}
		c.shoot(t, func(problem string) error { return filled.Errorf("what follows %q: %s", x.Say, problem) })
	}
	return nil
}

func (c *camera) shootTurns(t *tuner, shoot func() *Shot) (err error) {
	t.touched = true
	for _, turn := range t.panel.Turns() {
		t.now, err = t.panel.After(turn)
		if err != nil {
			return err
		}
		dial, shot := t.panel.Dials[turn.Dial], shoot()
		errorf := shot.Errorf
		shot.Errorf = func(problem string) error {
			return errorf(fmt.Sprintf("with %s=%s, %s", dial.Key, phrase.Brief(dial.Values[turn.Value].Setting, 40), problem))
		}
	}
	return nil
}

func (c *camera) shootGame(filled *lessons.Sheet) error {
	if filled.Game == nil {
		return nil
	}
	p, err := c.predictOn(filled)
	for round := 0; err == nil && round < filled.Game.Rounds; round++ {
		c.shootSheet(p, filled)
		p.answer(0)
		c.shootSheet(p, filled)
		err = p.deal()
	}
	return err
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
