package visit

import (
	"fmt"
	"slices"
	"time"

	"github.com/nohands/nohands/internal/course/progress"
	"github.com/nohands/nohands/internal/pages/views"
	"github.com/nohands/nohands/internal/term/console"
	"github.com/nohands/nohands/internal/term/ink"
	"github.com/nohands/nohands/lessons"
)

// A quiz asks some questions in turn, and records each answer as it is given.
type quiz struct {
	*UI
	title     string
	questions []*lessons.Question
	during    progress.Occasion
	// finish makes the screen that follows. enough, if set, can end the quiz early.
	finish    func() console.Screen
	enough    func() bool
	leaveBack func()
	// asProjected keeps the options in the order that a room sees. secret gives no feedback.
	asProjected, secret bool

	at      int
	right   []bool // for each question so far
	posed   *lessons.Posed
	pointer *stepper
	marked  ink.Block // the feedback, once answered
}

func (u *UI) newQuiz(title string, questions []*lessons.Question, during progress.Occasion) *quiz {
	return &quiz{UI: u, title: title, questions: questions, during: during}
}

func (q *quiz) skipAnswered(since time.Time) {
	for q.at < len(q.questions) {
		answers := q.store.Record.Answers
		i := slices.IndexFunc(answers, func(a progress.Answer) bool { return a.Question == q.questions[q.at].ID && a.At.After(since) })
		if i < 0 {
			return
		}
		q.at, q.right = q.at+1, append(q.right, answers[i].Right)
	}
}

func (q *quiz) next() {
	if len(q.right) == q.at {
		q.right = append(q.right, true) // a broken question is not held against the learner
	}
	q.at, q.posed, q.pointer, q.marked = q.at+1, nil, nil, nil
	if q.at == len(q.questions) || q.enough != nil && q.enough() {
		q.Replace(q.finish())
	}
}

// Page implements console.Screen.
func (q *quiz) Page() console.Page {
	if q.posed == nil {
		question := q.questions[q.at]
		attempt := q.store.Record.Attempts(question.ID)
		if q.asProjected {
			attempt = 0
		}
		posed, err := question.Pose(attempt)
		if err != nil {
			p := broken(q.title, err)
			p.Keys = []console.Key{console.On("space enter", "skip it", q.next)}
			return p
		}
		q.posed = posed
	}
	p := console.Page{Text: ink.Markdown(q.posed.Ask)}
	if q.marked != nil {
		q.addFeedback(&p)
	} else {
		q.addQuestion(&p)
	}
	p.ID, p.Title, p.Corner = fmt.Sprint(q.at, q.marked != nil, p.ID), q.title, dots("question", q.at, len(q.questions))
	return p
}

func (q *quiz) addQuestion(p *console.Page) {
	posed := q.posed
	pick := func(picks []int) { q.mark(posed.MarkPicks(picks), "") }
	switch posed.Form {
	case lessons.Number:
		advice := "Type a number."
		if posed.Within >= 1 || posed.Unit == "dollars" {
			advice += " Near enough is right."
		}
		p.Ask, p.Field = ink.Faint.Para(advice), q.field("", 1, func(text string) {
			if x, err := lessons.ParseNumber(text, posed.Unit, posed.Answer); !q.Failed(err) {
				q.mark(posed.MarkNumber(x), "You said "+posed.Unit.Exactly(x)+".")
			}
		})
		return
	case lessons.AtStep:
		q.addPointer(p)
		return
	case lessons.Several:
		p.Ask, p.Menu = ink.Faint.Para("Choose all that are true."), &console.Menu{Picked: pick}
	case lessons.InOrder:
		p.Ask, p.Menu = ink.Faint.Para("Put these in order, first to last."), &console.Menu{Picked: pick, InOrder: true}
	default:
		p.Menu = &console.Menu{Confirm: true}
	}
	for i, o := range posed.Options {
		p.Menu.Options = append(p.Menu.Options, console.Option{Label: ink.Inline(o.Say), Do: func() { pick([]int{i}) }})
	}
	if q.at == 0 && q.leaveBack != nil {
		p.Keys = append(p.Keys, console.On("left b", "back", q.leaveBack))
	}
}

func (q *quiz) addPointer(p *console.Page) {
	if q.pointer == nil {
		q.pointer = q.sceneStepper(q.title, q.posed.Scene)
		q.pointer.from = 0
	}
	s, text := q.pointer, p.Text
	*p = s.Page()
	p.Text, p.Timer = text, nil
	moves := s.moveKeys()
	moves[0].Names = []string{"space", "right"}
	point := console.On("x enter", "this is the step", func() {
		q.mark(q.posed.MarkStep(s.stage.Step), fmt.Sprintf("You pointed at step %d: %s.", s.stage.Step+1, views.ArrowOf(s.run.Trace.Events[s.stage.Step]).Label))
	})
	if !q.Linear {
		point.Names = []string{"enter", "x"}
	}
	p.Keys = slices.Concat(moves[:1], []console.Key{point}, moves[1:], s.viewKeys())
}

func (q *quiz) mark(m lessons.Mark, given string) {
	answer := progress.Answer{Question: q.posed.ID, During: q.during, Right: m.Right, Held: m.Held()}
	if m.Right {
		answer.Cleared = q.posed.Targets()
	}
	q.store.Answer(answer)
	q.right, q.marked = append(q.right, m.Right), feedback(q.posed, m, given)
	if q.secret {
		q.next()
	}
}

func (q *quiz) addFeedback(p *console.Page) {
	label := "next question"
	if q.at+1 == len(q.questions) {
		label = "finish"
	}
	p.Body, p.Keys = q.marked, []console.Key{console.On("space enter right", label, q.next)}
	if see := q.posed.See; see != nil {
		p.Keys = append(p.Keys, console.On("s", "show me the step", func() {
			s := q.sceneStepper("The step that shows why", see)
			s.from, s.onward, s.onwardLabel = -1, q.Pop, "return"
			q.Push(s)
		}))
		if !q.right[q.at] {
			p.Body = ink.Stack(q.marked, ink.Accent.Para("Press s to see the step that shows why."))
		}
	}
}

// feedback speaks to the answer that was given, and then gives the right one.
func feedback(posed *lessons.Posed, m lessons.Mark, given string) ink.Block {
	verdict := func(c ink.Canvas) []ink.Line {
		words := ink.Bad.Of("Not quite. ")
		if m.Right {
			words = ink.Good.Of("Right. ")
		}
		if !c.Linear {
			words = ink.Join(views.Tick(m.Right, c), words)
		}
		return ink.Join(words, ink.Plain.Of(given)).Wrap(c.Width)
	}
	entry := func(lead ink.Line, o lessons.Option) ink.Block {
		if o.Say == "" {
			return ink.Inline(o.Feedback).Para()
		}
		return lines(ink.Join(lead, ink.Inline(o.Say).In(ink.Strong)).Para(), func(c ink.Canvas) []ink.Line {
			return ink.Labelled(ink.Gap(2), ink.Inline(o.Feedback), c.Width)
		})
	}
	var faults, truth []ink.Block
	for _, o := range m.Faults {
		lead := ink.Bad.Of("You chose: ")
		if posed.Form == lessons.InOrder {
			lead = ink.Bad.Of("Out of place: ")
		} else if o.Right {
			lead = ink.Warn.Of("You missed: ")
		}
		faults = append(faults, entry(lead, o))
	}
	for n, i := range posed.Key() {
		switch o := posed.Options[i]; {
		case posed.Form == lessons.InOrder:
			truth = append(truth, ink.Join(ink.Good.Fmt("%d. ", n+1), ink.Inline(o.Say)).Para())
		case posed.Form == lessons.AtStep && posed.Feedback != "":
		case m.Right:
			truth = append(truth, entry(nil, o))
		case posed.Form != lessons.Several:
			truth = append(truth, entry(ink.Good.Of("The answer: "), o))
		}
	}
	if posed.Form == lessons.Number {
		truth = append(truth, ink.Good.Para("The answer is "+posed.Unit.Show(posed.Answer)+"."))
	}
	return ink.Stack(verdict, lines(faults...), lines(truth...), ink.Markdown(posed.Feedback))
}

func (q *quiz) missed() (missed []*lessons.Question) {
	for i, right := range q.right {
		if !right {
			missed = append(missed, q.questions[i])
		}
	}
	return missed
}

func (q *quiz) score() ink.Block {
	asked, missed := len(q.right), len(q.missed())
	switch {
	case asked == 0:
		return nil
	case missed == 0:
		return ink.Good.Para(fmt.Sprintf("You got %d of %d right.", asked, asked))
	}
	return ink.Plain.Para(fmt.Sprintf("You got %d of %d right. What you missed will come back in review.", asked-missed, asked))
}
