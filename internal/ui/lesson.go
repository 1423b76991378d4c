package ui

import (
	"fmt"
	"slices"

	"github.com/nohands/nohands/internal/ink"
	"github.com/nohands/nohands/internal/lessons"
	"github.com/nohands/nohands/internal/progress"
	"github.com/nohands/nohands/internal/screen"
)

// A lesson turns the pages of one lesson, and then starts its quiz.
type lesson struct {
	*UI
	*lessons.Lesson
	pages []*lessons.Page
	at    int
	// The page is filled when it is first drawn, so opening a lesson never waits for a run.
	sheet    *sheet
	backward bool // it was reached from the page after it
}

// quizPage is where a learner is, in their progress, once the pages are read.
const quizPage = "(quiz)"

// Lesson opens a lesson at the page where the learner left it.
func (u *UI) Lesson(l *lessons.Lesson) (screen.Screen, error) {
	pages, err := l.Pages()
	if err != nil {
		return nil, err
	}
	s := &lesson{UI: u, Lesson: l, pages: pages}
	place := u.store.Record.Lessons[l.ID].Page
	if place == quizPage {
		return s.quiz(true)
	}
	s.turnTo(max(slices.IndexFunc(pages, func(p *lessons.Page) bool { return p.ID == place }), 0))
	return s, nil
}

func (u *UI) openLesson(l *lessons.Lesson, show func(screen.Screen)) {
	if s, err := u.Lesson(l); !u.Failed(err) {
		show(s)
	}
}

func (l *lesson) turnTo(page int) {
	l.at, l.backward, l.sheet = page, page < l.at, nil
	l.store.Visit(l.ID, l.pages[page].ID)
}

func (l *lesson) next() {
	if l.at+1 < len(l.pages) {
		l.turnTo(l.at + 1)
	} else if q, err := l.quiz(false); !l.Failed(err) {
		l.Replace(q)
	}
}

func (l *lesson) back() {
	if l.at > 0 {
		l.turnTo(l.at - 1)
	}
}

// Page implements screen.Screen.
func (l *lesson) Page() screen.Page {
	if l.sheet == nil {
		filled, err := l.pages[l.at].Fill()
		if err != nil {
			p := broken(l.Heading(), err)
			p.Keys = []screen.Key{screen.On("space right enter n", "next page", l.next), screen.On("left b p", "back", l.back)}
			return p
		}
		label := "next page"
		if l.at+1 == len(l.pages) {
			label = "on to the quiz"
		}
		l.sheet = l.newSheet(filled, pager{
			title: l.Heading(), next: l.next, back: l.back, nextLabel: label,
			guessed: func(page string) string { return l.store.Record.Lessons[l.ID].Guesses[page] },
			guess:   func(page, words string) { l.store.Guess(l.ID, page, words) },
		})
		if s := l.sheet.stepper; s != nil && l.backward {
			s.stage.Step = s.last()
		}
	}
	p := l.sheet.page()
	p.Corner = dots("page", l.at, len(l.pages))
	return p
}

// quiz asks the lesson's questions. Resumed, it skips those answered since it began.
func (l *lesson) quiz(resumed bool) (screen.Screen, error) {
	questions, err := l.Questions()
	if err != nil {
		return nil, err
	}
	if !resumed {
		l.store.Visit(l.ID, quizPage)
	}
	q := l.newQuiz(l.Heading(), questions, progress.InLesson)
	q.finish = func() screen.Screen {
		l.store.Finish(l.ID)
		return l.lessonEnd(l.Lesson, q)
	}
	q.leaveBack = func() {
		l.turnTo(len(l.pages) - 1)
		l.Replace(l)
	}
	q.skipAnswered(l.store.Record.Lessons[l.ID].Seen)
	if q.at == len(questions) {
		return q.finish(), nil
	}
	return q, nil
}

// lessonEnd gives the score and the ways on.
func (u *UI) lessonEnd(l *lessons.Lesson, q *quiz) screen.Screen {
	var options []screen.Option
	route := u.course.Route(u.store.Record.Route).Lessons
	if i := slices.IndexFunc(route, func(other *lessons.Lesson) bool { return other.Number > l.Number }); i >= 0 {
		options = append(options, screen.Choice("Next lesson: "+route[i].Title, func() { u.openLesson(route[i], u.Replace) }))
	} else {
		options = append(options, screen.Choice("Take the final check", func() { u.open(u.Check(true)) }))
	}
	options = append(options, u.exercisesOf(l)...)
	if missed := q.missed(); len(missed) > 0 {
		options = append(options, screen.Choice("Try the missed questions again", func() {
			again := u.newQuiz(l.Heading(), missed, progress.InLesson)
			again.finish = func() screen.Screen { return u.lessonEnd(l, again) }
			u.Replace(again)
		}))
	}
	options = append(options, screen.Choice("Back to the course map", func() {
		if u.Pop(); u.Done() {
			u.Push(u.Map())
		}
	}))
	text := ink.Stack(ink.Accent.Para(fmt.Sprintf("That is lesson %d done.", l.Number)), q.score())
	return choose(l.Heading(), text, options)
}

func (u *UI) open(s screen.Screen, err error) {
	if !u.Failed(err) {
		u.Push(s)
	}
}
