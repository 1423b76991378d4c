package visit

import (
	"fmt"
	"time"

	"github.com/nohands/nohands/internal/course/workshop"
	"github.com/nohands/nohands/internal/pages/views"
	"github.com/nohands/nohands/internal/term/console"
	"github.com/nohands/nohands/internal/term/ink"
	"github.com/nohands/nohands/lessons"
)

const (
	notesPace  = 200 * time.Millisecond
	clockGrain = time.Second
)

// Notes follows a presentation in another terminal, by reading the file in
// which it keeps its place.
func (u *UI) Notes(plan *workshop.Plan) console.Screen {
	return console.Func(func() console.Page {
		show, at, started := plan.LastShow(u.can.Shows)
		p := console.Page{ID: show.Page, Title: "Notes: " + plan.Title, Timer: &console.Timer{After: notesPace, Do: func() {}}}
		if u.Linear {
			p.Keys = []console.Key{console.On("enter", "catch up", func() {})}
		}
		filled, err := plan.Pages[at].Fill()
		if err != nil {
			p.Text = broken("", err).Text
			return p
		}
		if p.Corner = ink.Faint.Of("waiting for: nohands present " + plan.ID); started {
			p.Corner = pace(plan, at, u.store.Now().Sub(show.Started).Minutes())
		}
		heading := fmt.Sprintf("%s  %s (%g min, until %s)", plan.Code(at), filled.Title, filled.Minutes, clock(plan.Due(at+1)))
		p.Text = ink.Stack(ink.Accent.Para(heading), labelled("Next: ", ink.Strong, whatIsNext(plan, filled, show.Step)), SpeakerNotes(filled), answerKey(plan, filled, show.Step))
		return p
	})
}

func pace(plan *workshop.Plan, at int, elapsed float64) ink.Line {
	if at == 0 {
		elapsed = 0
	}
	line := ink.Join(ink.Strong.Of(clock(max(elapsed, 0))), ink.Faint.Fmt(" of %d:00  ", plan.Minutes))
	switch late, early := elapsed-plan.Due(at+1), plan.Due(at)-elapsed; {
	case late >= 1:
		return ink.Join(line, ink.Bad.Fmt("%.0f min late", late))
	case early >= 1:
		return ink.Join(line, ink.Good.Fmt("%.0f min in hand", early))
	}
	return ink.Join(line, ink.Good.Of("on time"))
}

func whatIsNext(plan *workshop.Plan, s *lessons.Sheet, step int) string {
	if scene := s.Scene; scene != nil && s.Play == "" && step < scene.To {
		if s.By == "lap" {
			return "the next lap."
		}
		return views.Tell(scene.Run.Trace, max(step, scene.From)+1).Sentence
	}
	if s.Index+1 == len(plan.Pages) {
		return "the end."
	}
	return plan.Code(s.Index+1) + ", " + plan.Pages[s.Index+1].Title
}

// SpeakerNotes sets out what a plan tells the instructor about a page.
func SpeakerNotes(s *lessons.Sheet) ink.Block {
	answer := ""
	if s.Guess != nil {
		answer = fmt.Sprintf("%d. %s", s.Guess.Right+1, s.Guess.Options[s.Guess.Right])
	}
	return ink.Stack(ink.Markdown(s.Notes), labelled("The answer: ", ink.Good, answer), labelled("Expect: ", ink.Warn, s.Expect), labelled("If you are late: ", ink.Bad, s.Late))
}

func answerKey(plan *workshop.Plan, s *lessons.Sheet, at int) ink.Block {
	questions, _, _ := plan.Questions(s.Page) // the projector shows the error
	if at < 0 || at >= len(questions) {
		return nil
	}
	posed, err := questions[at].Pose(0)
	if err != nil {
		return nil
	}
	right := posed.Key()[0]
	return labelled(fmt.Sprintf("Question %d: ", at+1), ink.Good, fmt.Sprintf("%d. %s", right+1, posed.Options[right].Say))
}

func labelled(label string, tone ink.Tone, text string) ink.Block {
	if text == "" {
		return nil
	}
	return ink.Join(tone.Of(label), ink.Inline(text)).Para()
}
