package visit

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/nohands/nohands/internal/course/progress"
	"github.com/nohands/nohands/internal/course/workshop"
	"github.com/nohands/nohands/internal/pages"
	"github.com/nohands/nohands/internal/pages/tone"
	"github.com/nohands/nohands/lessons"
)

// A quiz asks some questions in turn, and records each answer as it is given.
type quiz struct {
	*Visit
	title     string
	address   string
	questions []*lessons.Question
	during    progress.Occasion
	// finish makes the screen that follows. enough, if set, can end the quiz early.
	finish func() Screen
	enough func() bool
	// back, if set, leads off the first question.
	back func()
	// asProjected keeps the options in the order that a room sees.
	asProjected bool

	at    int
	right []bool // for each question so far

	posed    *lessons.Posed
	fault    error // why it could not be posed
	pointer  *stepper
	feedback pages.Blocks // once it is answered
}

func (v *Visit) newQuiz(title string, questions []*lessons.Question, during progress.Occasion) *quiz {
	return &quiz{Visit: v, title: title, questions: questions, during: during}
}

// isSecret is for a workshop's opening questions, which give no feedback.
func (q *quiz) isSecret() bool { return q.during == progress.Before }

func (q *quiz) skipAnswered(since time.Time) {
	answers := q.store.Record.Answers
	for _, question := range q.questions {
		i := slices.IndexFunc(answers, func(a progress.Answer) bool {
			return a.Question == question.ID && a.At.After(since)
		})
		if i < 0 {
			return
		}
		q.right = append(q.right, answers[i].Right)
		q.at++
	}
}

func (q *quiz) isOver() bool { return q.at == len(q.questions) || q.enough != nil && q.enough() }

// begin returns the first screen, which is the last if there is nothing to ask.
func (q *quiz) begin() Screen {
	if q.isOver() {
		return q.finish()
	}
	q.pose()
	return q
}

func (q *quiz) next() {
	if q.fault != nil {
		q.right = append(q.right, true) // a broken question is not held against the learner
	}
	q.at++
	if q.isOver() {
		q.replace(q.finish())
		return
	}
	q.pose()
}

func (q *quiz) pose() {
	question, attempt := q.questions[q.at], 0
	if !q.asProjected {
		attempt = q.store.Record.Attempts(question.ID)
	}
	q.posed, q.fault = question.Pose(attempt)
	q.pointer, q.feedback = nil, nil
	if q.fault == nil && q.posed.Form == lessons.AtStep {
		q.pointer = q.sceneStepper(q.title, q.posed.Scene)
	}
}

func (q *quiz) page() *page {
	var p *page
	switch {
	case q.fault != nil:
		p = broken(q.title, q.fault)
		p.offer(pages.Next, "skip it", q.next)
		return p
	case q.feedback != nil:
		p = q.feedbackPage()
	case q.posed.Form == lessons.Number:
		p = q.numberPage()
	case q.posed.Form == lessons.AtStep:
		p = q.pointerPage()
	default:
		p = q.optionsPage()
	}
	p.ID, p.Title = fmt.Sprint(q.at, q.feedback != nil, p.ID), q.title
	p.Address = q.address
	p.Corner = placeIn("question", q.at, len(q.questions))
	p.Text = prose(q.posed.Ask)
	return p
}

func (q *quiz) numberPage() *page {
	posed := q.posed
	advice := "Type a number."
	if posed.TakesAnEstimate() {
		advice += " Near enough is right."
	}
	p := new(page)
	p.Ask = paragraph(tone.Faint, advice)
	p.setField(q.wordsField("", pages.Word, func(text string) {
		if x, err := lessons.ParseNumber(text, posed.Unit, posed.Answer); !q.failed(err) {
			q.mark(posed.MarkNumber(x), "You said "+posed.Unit.Exactly(x)+".")
		}
	}))
	return p
}

func (q *quiz) optionsPage() *page {
	p := new(page)
	var menu pages.Menu
	switch q.posed.Form {
	case lessons.Several:
		menu.Picks = pages.PickSeveral
		p.Ask = paragraph(tone.Faint, "Choose all that are true.")
	case lessons.InOrder:
		menu.Picks = pages.PickInOrder
		p.Ask = paragraph(tone.Faint, "Put these in order, first to last.")
	default:
		menu.Confirm = true
	}
	for _, o := range q.posed.Options {
		menu.Options = append(menu.Options, pages.Option{Label: pages.Inline(tone.Plain, o.Say)})
	}
	p.setPicker(menu, func(picks []int) { q.mark(q.posed.MarkPicks(picks), "") })
	if q.at == 0 && q.back != nil {
		p.offer(pages.Back, "back", q.back)
	}
	return p
}

func (q *quiz) pointerPage() *page {
	s := q.pointer
	p := s.stagePage()
	s.offerMoves(p)
	s.offerViews(p)
	p.offerMain(pages.Point, "this is the step", func() {
		step := s.cursor.Step
		label := s.cursor.Arrow(s.run.Trace.Events[step]).Label
		if s.cursor.InWords {
			label, _, _ = strings.Cut(strings.TrimSuffix(s.cursor.Tell().Sentence, "."), ". ")
		}
		given := fmt.Sprintf("You pointed at step %d: %s.", step+1, label)
		q.mark(q.posed.MarkStep(step), given)
	})
	p.putFirst(pages.Next, pages.Point)
	return p
}

func (q *quiz) mark(m lessons.Mark, given string) {
	q.store.Answer(workshop.AnswerOf(q.posed, q.during, m))
	q.passIfDue(q.posed.Lesson)
	q.right = append(q.right, m.Right)
	q.feedback = feedback(q.posed, m, given)
	if q.isSecret() {
		q.next()
	}
}

func (q *quiz) feedbackPage() *page {
	label := "next question"
	if q.at+1 == len(q.questions) {
		label = "finish"
	}
	p := new(page)
	p.Body = slices.Clip(q.feedback)
	p.offer(pages.Next, label, q.next)
	see := q.posed.See
	if see == nil {
		return p
	}
	p.offer(pages.See, "show me the step", func() { q.push(q.sideTrip("The step that shows why", see)) })
	if !q.right[q.at] {
		p.Body = append(p.Body, pages.Inline(tone.Accent, "Press "+pages.See.Mention()+" to see the step that shows why."))
	}
	return p
}

func (q *quiz) missed() (missed []*lessons.Question) {
	for i, right := range q.right {
		if !right {
			missed = append(missed, q.questions[i])
		}
	}
	return missed
}

func (q *quiz) score() pages.Blocks {
	asked, missed := len(q.right), len(q.missed())
	got := fmt.Sprintf("You got %d of %d right.", asked-missed, asked)
	switch {
	case asked == 0:
		return nil
	case missed == 0:
		return paragraph(tone.Good, got)
	}
	return paragraph(tone.Plain, got+" What you missed will come back in review.")
}
