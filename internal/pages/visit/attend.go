package visit

import (
	"slices"

	"github.com/nohands/nohands/exercises"
	"github.com/nohands/nohands/internal/course/progress"
	"github.com/nohands/nohands/internal/course/workshop"
	"github.com/nohands/nohands/internal/pages"
	"github.com/nohands/nohands/internal/pages/tone"
	"github.com/nohands/nohands/lessons"
)

// An attendee has a plan's pages on their own laptop, as if it were a lesson.
type attendee struct {
	*Visit
	plan *workshop.Plan
	book *book
}

// At opens the page that a code names.
func At(code string) Opening {
	return func(v *Visit) (Screen, error) {
		spot, err := workshop.Find(v.course, code)
		switch {
		case err != nil:
			return nil, err
		case spot.Lesson != nil:
			return lessonAt(spot.Lesson, spot.Page)(v)
		}
		return v.attend(spot.Plan, spot.Page), nil
	}
}

func (v *Visit) attend(plan *workshop.Plan, index int) Screen {
	b := &book{Visit: v, title: plan.Title, pages: plan.Pages, lastLabel: "finish"}
	b.turned = func(*lessons.Page) { v.workshopCode = plan.Code(b.at) }
	b.finish = func() {
		v.workshopCode = ""
		v.pop()
	}
	b.address = joinAddress("plan", plan.ID)
	b.guessed = func(page string) string { return v.planGuesses[joinAddress(plan.ID, page)] }
	b.guess = func(page, words string) { v.planGuesses[joinAddress(plan.ID, page)] = words }
	b.turnTo(index)
	return &attendee{v, plan, b}
}

// askForCode opens a page over the course map, whatever was open before.
func (v *Visit) askForCode() {
	const question = "Type the code from the top right of the projector, such as W7."
	v.push(v.asker("Join a workshop", question, "", func(code string) {
		if s, err := At(code)(v); !v.failed(err) {
			v.stack = slices.DeleteFunc(v.stack, func(l level) bool {
				_, isMap := l.screen.(*courseMap)
				return !isMap
			})
			v.push(s)
		}
	}))
}

func (a *attendee) page() *page {
	p := a.book.page()
	p.Corner = note(tone.Faint, "page")
	p.Corner.Code = a.plan.Code(a.book.at)
	p.offer(pages.TypeCode, "type a code", a.askForCode)
	return a.withTask(p)
}

// withTask offers the page's quiz or exercise.
func (a *attendee) withTask(p *page) *page {
	var task option
	switch written := a.book.pages[a.book.at]; {
	case written.Quiz != "":
		task = choice("Answer the questions", func() { a.startQuiz(written) })
		if written.Quiz == "closing" {
			p.Under = append(p.Under, a.resultCode()...)
		}
	case written.Exercise != "" && a.can.Workroom != nil:
		task = choice("Open the exercise", func() { a.startExercise(written.Exercise) })
		if !a.store.Record.Exercises[written.Exercise].Passed.IsZero() {
			task.Aside = pages.Say(tone.Good, "passed")
		}
	default:
		return p
	}
	p.withdraw(pages.Next)
	p.setMenu(pages.Menu{}, task, choice("Go on", a.book.next))
	return p
}

func (a *attendee) startExercise(id string) {
	if x, err := exercises.Load(a.course, id); !a.failed(err) {
		a.open(workOn(x))
	}
}

func (a *attendee) startQuiz(written *lessons.Page) {
	questions, during, err := a.plan.Questions(written)
	if a.failed(err) {
		return
	}
	q := a.newQuiz(a.plan.Title, questions, during)
	q.asProjected = true
	q.finish = func() Screen {
		a.book.next()
		if q.isSecret() {
			return a.reader(a.plan.Title, plain("Thank you. The answers are what the workshop is about, "+
				"so they are coming."))
		}
		return a.reader(a.plan.Title, slices.Concat(q.score(), pages.Blocks{a.howToHandIn()}, a.resultCode())...)
	}
	a.push(q.begin())
}

// resultCode is shown once there is a closing answer in it.
func (a *attendee) resultCode() pages.Blocks {
	record := a.store.Record
	isClosing := func(answer progress.Answer) bool {
		return answer.During == progress.After && slices.Contains(a.plan.Closing, answer.Question)
	}
	code, err := a.plan.ResultCode(record)
	if err != nil || !slices.ContainsFunc(record.Answers, isClosing) {
		return nil
	}
	return pages.Blocks{plain("If you cannot send a file, give your name and this result code: ").Then(pages.Say(tone.Strong, code))}
}

func (a *attendee) howToHandIn() pages.Prose {
	if a.can.HandIn != "" {
		return pages.Prose(a.can.HandIn)
	}
	command := "nohands progress export"
	if name := a.store.Profile(); name != "" {
		command += ` --profile "` + name + `"`
	}
	return pages.Prose("To hand in your results, quit and run:\n\n    " + command + " > my-name.json")
}
