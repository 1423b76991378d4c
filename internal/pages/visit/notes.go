package visit

import (
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/nohands/nohands/internal/course/workshop"
	"github.com/nohands/nohands/internal/pages"
	"github.com/nohands/nohands/internal/pages/tone"
	"github.com/nohands/nohands/internal/pages/views"
	"github.com/nohands/nohands/lessons"
)

const notesPace = 200 * time.Millisecond

// notes follow a presentation in another window, by reading where it keeps its place.
type notes struct {
	*Visit
	plan *workshop.Plan

	show    workshop.Show
	started bool
	elapsed time.Duration
	at      int
	filled  *lessons.Sheet
	fault   error
}

// Notes are an instructor's, with the next step and the clock.
func Notes(plan *workshop.Plan) Opening {
	return func(v *Visit) (Screen, error) {
		if v.can.Shows == nil {
			return nil, errors.New("a presentation cannot be followed from here")
		}
		n := &notes{Visit: v, plan: plan}
		n.catchUp()
		return n, nil
	}
}

func (n *notes) catchUp() {
	n.show, n.at, n.started = n.plan.LastShow(n.can.Shows)
	n.elapsed = n.store.Now().Sub(n.show.Started)
	n.filled, n.fault = n.plan.Pages[n.at].Fill()
}

func (n *notes) page() *page {
	p := n.content()
	p.ID, p.Title = n.show.Page, "Notes: "+n.plan.Title
	p.offer(pages.Refresh, "catch up", n.catchUp)
	p.after(notesPace, n.catchUp)
	return p
}

func (n *notes) content() *page {
	if n.fault != nil {
		return broken("", n.fault)
	}
	p := new(page)
	p.Corner = note(tone.Faint, "waiting for: nohands present "+n.plan.ID)
	if n.started {
		p.Corner = n.pace()
	}
	s := n.filled
	until := clock(n.plan.Due(n.at + 1))
	heading := fmt.Sprintf("%s: %s (%g min, until %s)", n.plan.Code(n.at), s.Title, tenths(s.Minutes), until)
	p.Text = paragraph(tone.Accent, heading)
	add := func(t tone.Tone, label, markdown string) {
		if markdown != "" {
			p.Text = append(p.Text, labelled(t, label, markdown))
		}
	}
	add(tone.Strong, "Next: ", n.whatIsNext())
	p.Text = append(p.Text, pages.Prose(s.Notes))
	if g := s.Guess; g != nil {
		add(tone.Good, "The answer: ", fmt.Sprintf("%d. %s", g.Right+1, g.Options[g.Right]))
	}
	add(tone.Warn, "Expect: ", s.Expect)
	add(tone.Bad, "If you are late: ", s.Late)
	add(tone.Good, fmt.Sprintf("Question %d: ", n.show.Step+1), n.answerKey())
	return p
}

func (n *notes) pace() pages.Corner {
	elapsed := n.elapsed.Minutes()
	if n.at == 0 {
		elapsed = 0
	}
	late, early := elapsed-n.plan.Due(n.at+1), n.plan.Due(n.at)-elapsed
	verdict := pages.Say(tone.Good, "on time")
	switch {
	case late >= 1:
		verdict = pages.Sayf(tone.Bad, "%.0f min late", late)
	case early >= 1:
		verdict = pages.Sayf(tone.Good, "%.0f min in hand", early)
	}
	soFar := pages.Say(tone.Strong, clock(max(elapsed, 0))).Then(pages.Sayf(tone.Faint, " of %d:00", n.plan.Minutes))
	return pages.Corner{Notes: []pages.Text{soFar, verdict}}
}

func (n *notes) whatIsNext() string {
	scene := n.filled.Scene
	stepsLeft := scene != nil && n.filled.Play == "" && n.show.Step < scene.To
	switch {
	case stepsLeft && n.filled.By == "lap":
		return "the next lap."
	case stepsLeft:
		return views.Tell(scene.Run.Trace, max(n.show.Step, scene.From)+1).Sentence
	case n.at+1 == len(n.plan.Pages):
		return "the end."
	}
	return n.plan.Code(n.at+1) + ", " + n.plan.Pages[n.at+1].Title
}

// answerKey is for the question that the room is being asked, if there is one.
func (n *notes) answerKey() string {
	questions, _, _ := n.plan.Questions(n.filled.Page) // the projector shows the error
	if n.show.Step < 0 || n.show.Step >= len(questions) {
		return ""
	}
	posed, err := questions[n.show.Step].Pose(0)
	if err != nil {
		return ""
	}
	right := posed.Key()[0]
	return fmt.Sprintf("%d. %s", right+1, posed.Options[right].Say)
}

// tenths is for included pages, which share their minutes evenly.
func tenths(minutes float64) float64 { return math.Round(10*minutes) / 10 }

func clock(minutes float64) string {
	seconds := int(minutes*60 + 0.5)
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
