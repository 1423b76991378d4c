package visit

import (
	"fmt"
	"slices"

	"github.com/nohands/nohands/internal/course/progress"
	"github.com/nohands/nohands/internal/term/console"
	"github.com/nohands/nohands/internal/term/ink"
	"github.com/nohands/nohands/lessons"
)

// quizPage is where a learner is, in their progress, once the pages are read.
const quizPage = "(quiz)"

// Lesson opens a lesson at the page where the learner left it.
func (u *UI) Lesson(l *lessons.Lesson) (console.Screen, error) {
	pages, err := l.Pages()
	if err != nil {
		return nil, err
	}
	place := u.store.Record.Lessons[l.ID].Page
	if place == quizPage {
		return u.lessonQuiz(l, len(pages)-1)
	}
	return u.lessonAt(l, max(slices.IndexFunc(pages, func(p *lessons.Page) bool { return p.ID == place }), 0))
}

func (u *UI) lessonAt(l *lessons.Lesson, page int) (console.Screen, error) {
	pages, err := l.Pages()
	if err != nil {
		return nil, err
	}
	b := &book{UI: u, pages: pages, lastLabel: "on to the quiz", pager: pager{
		title:   l.Heading(),
		guessed: func(page string) string { return u.store.Record.Lessons[l.ID].Guesses[page] },
		guess:   func(page, words string) { u.store.Guess(l.ID, page, words) },
	}}
	b.turned = func(p *lessons.Page) { u.store.Visit(l.ID, p.ID) }
	b.finish = func() {
		u.store.Visit(l.ID, quizPage)
		u.swap(u.lessonQuiz(l, len(pages)-1))
	}
	b.turnTo(page)
	return b, nil
}

// lessonQuiz asks the lesson's questions, but not those answered since it began.
func (u *UI) lessonQuiz(l *lessons.Lesson, lastPage int) (console.Screen, error) {
	questions, err := l.Questions()
	if err != nil {
		return nil, err
	}
	q := u.newQuiz(l.Heading(), questions, progress.InLesson)
	q.finish = func() console.Screen {
		u.store.Finish(l.ID)
		return u.lessonEnd(l, q)
	}
	q.leaveBack = func() { u.swap(u.lessonAt(l, lastPage)) }
	if q.skipAnswered(u.store.Record.Lessons[l.ID].Seen); q.at == len(questions) {
		return q.finish(), nil
	}
	return q, nil
}

// lessonEnd gives the score and the ways on.
func (u *UI) lessonEnd(l *lessons.Lesson, q *quiz) console.Screen {
	var options []console.Option
	route := u.course.Route(u.store.Record.Route).Lessons
	if i := slices.IndexFunc(route, func(other *lessons.Lesson) bool { return other.Number > l.Number }); i >= 0 {
		options = append(options, console.Choice("Next lesson: "+route[i].Title, func() { u.swap(u.Lesson(route[i])) }))
	} else {
		options = append(options, console.Choice("Take the final check", func() { u.open(u.Check(true)) }))
	}
	options = append(options, u.exercisesOf(l)...)
	if missed := q.missed(); len(missed) > 0 {
		options = append(options, console.Choice("Try the missed questions again", func() {
			again := u.newQuiz(l.Heading(), missed, progress.InLesson)
			again.finish = func() console.Screen { return u.lessonEnd(l, again) }
			u.Replace(again)
		}))
	}
	options = append(options, console.Choice("Back to the course map", func() {
		if u.Pop(); u.Done() {
			u.Push(u.Map())
		}
	}))
	text := ink.Stack(ink.Accent.Para(fmt.Sprintf("That is lesson %d done.", l.Number)), q.score())
	return choose(l.Heading(), text, options)
}
