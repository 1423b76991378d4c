package visit

import (
	"github.com/nohands/nohands/exercises"
	"github.com/nohands/nohands/internal/course/progress"
	"github.com/nohands/nohands/internal/course/workshop"
	"github.com/nohands/nohands/internal/term/console"
	"github.com/nohands/nohands/internal/term/ink"
	"github.com/nohands/nohands/lessons"
)

// An attendee has a plan's pages on their own laptop, as if it were a lesson.
type attendee struct {
	*UI
	plan    *workshop.Plan
	book    *book
	guesses map[string]string
}

// At opens the page that a code names.
func (u *UI) At(spot workshop.Spot) (console.Screen, error) {
	if spot.Lesson != nil {
		return u.lessonAt(spot.Lesson, spot.Page)
	}
	a := &attendee{UI: u, plan: spot.Plan, guesses: map[string]string{}}
	a.book = &book{UI: u, pages: spot.Plan.Pages, at: spot.Page, lastLabel: "finish", finish: u.Pop, pager: pager{
		title:   spot.Plan.Title,
		guessed: func(page string) string { return a.guesses[page] },
		guess:   func(page, words string) { a.guesses[page] = words },
	}}
	return a, nil
}

func (u *UI) askForCode() {
	u.Push(u.askFor("Join a workshop", "Type the code from the top right of the projector, such as W7.", "", func(code string) {
		if spot, err := workshop.Find(u.course, code); !u.Failed(err) {
			u.swap(u.At(spot))
		}
	}))
}

// Page implements console.Screen.
func (a *attendee) Page() console.Page {
	p, page := a.book.Page(), a.plan.Pages[a.book.at]
	p.Corner = ink.Join(ink.Faint.Of("page "), ink.Chosen.Of(" "+a.plan.Code(a.book.at)+" "))
	var task console.Option
	switch {
	case page.Quiz != "":
		task = console.Choice("Answer the questions", func() { a.open(a.quiz(page)) })
	case page.Exercise != "":
		task = console.Choice("Open the exercise", func() {
			if x, err := exercises.Load(a.course, page.Exercise); !a.Failed(err) {
				a.open(a.workOn(x))
			}
		})
	default:
		return p
	}
	p.Menu, p.Keys = &console.Menu{Options: []console.Option{task, console.Choice("Go on", a.book.next)}}, p.Keys[1:]
	return p
}

func (a *attendee) quiz(page *lessons.Page) (console.Screen, error) {
	questions, during, err := a.plan.Questions(page)
	q := a.newQuiz(a.plan.Title, questions, during)
	q.asProjected, q.secret = true, during == progress.Before
	q.finish = func() console.Screen {
		a.book.next()
		if q.secret {
			return a.reader(a.plan.Title, ink.Plain.Para("Thank you. The answers are what the workshop is about, so they are coming."))
		}
		export := "nohands progress export > my-name.json"
		if name := a.store.Profile(); name != "" {
			export = "nohands progress export --profile \"" + name + "\" > my-name.json"
		}
		return a.reader(a.plan.Title, ink.Stack(q.score(), ink.Markdown("To hand in your results, quit and run:\n\n    "+export)))
	}
	return q, err
}
