package visit

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/nohands/nohands/internal/course/progress"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/term/console"
	"github.com/nohands/nohands/internal/term/ink"
	"github.com/nohands/nohands/lessons"
)

// missesToPlace ends a placement check: by then it is clear where to start.
const missesToPlace = 3

// Quiz asks one lesson's questions.
func (u *UI) Quiz(l *lessons.Lesson) (console.Screen, error) {
	questions, err := l.Questions()
	if err == nil && len(questions) == 0 {
		err = fmt.Errorf("lesson %s has no questions: add a quiz.yaml beside its lesson.md", l.ID)
	}
	q := u.newQuiz(l.Heading(), questions, progress.InLesson)
	q.finish = func() console.Screen { return u.reader(l.Heading(), q.score()) }
	return q, err
}

// ReadyForFinal reports whether the learner has finished half of their route, or its last lesson.
func (u *UI) ReadyForFinal() bool {
	route := u.course.Route(u.store.Record.Route).Lessons
	left := slices.DeleteFunc(slices.Clone(route), u.finished)
	return len(route) > 0 && (2*len(left) <= len(route) || u.finished(route[len(route)-1]))
}

func (u *UI) finished(l *lessons.Lesson) bool { return !u.store.Record.Lessons[l.ID].Finished.IsZero() }

// Check asks one question from each lesson of the learner's route. A placement
// check stops early, and says where to start.
func (u *UI) Check(final bool) (console.Screen, error) {
	var picked []*lessons.Question
	for _, l := range u.course.Route(u.store.Record.Route).Lessons {
		questions, err := l.Questions()
		if err != nil {
			return nil, err
		}
		// Someone who has not had the lesson cannot be asked to read its runs.
		questions = slices.DeleteFunc(slices.Clone(questions), func(q *lessons.Question) bool { return !final && q.Form != lessons.OneChoice })
		if len(questions) > 0 {
			picked = append(picked, u.leastAsked(questions, final))
		}
	}
	if len(picked) == 0 {
		return nil, errors.New("the lessons of this route have no questions: choose another on the course map")
	}
	q := u.newQuiz("Final check", picked, progress.Final)
	if !final {
		q.title, q.during, q.enough = "Where should I start?", progress.Placement, func() bool { return len(q.missed()) == missesToPlace }
	}
	q.finish = func() console.Screen { return u.advice(q) }
	return q, nil
}

func (u *UI) leastAsked(questions []*lessons.Question, fromTheEnd bool) *lessons.Question {
	if fromTheEnd {
		slices.Reverse(questions)
	}
	return slices.MinFunc(questions, func(a, b *lessons.Question) int { return u.store.Record.Attempts(a.ID) - u.store.Record.Attempts(b.ID) })
}

func (u *UI) advice(q *quiz) console.Screen {
	text, verb := "You answered a question from every lesson. Try the exercises, or the simulator.", "Start at"
	var options []console.Option
	for i, missed := range q.missed() {
		l := missed.Lesson
		if i == 0 {
			text = fmt.Sprintf("A good place to start is lesson %d, %s. Nothing is locked, so go wherever you like.", l.Number, l.Title)
		} else {
			verb = "Or at"
		}
		if q.during == progress.Final {
			text, verb = "These lessons are worth another look.", "Open"
		}
		options = append(options, console.Choice(verb+" lesson "+l.Heading(), func() { u.swap(u.Lesson(l)) }))
	}
	return choose(q.title, ink.Stack(q.score(), ink.Plain.Para(text)), append(options, console.Choice("Done", u.Pop)))
}

// due lists the missed questions whose time has come, and words when the next one's does.
func (u *UI) due() (questions []*lessons.Question, later string) {
	for _, d := range u.store.Record.Schedule() {
		q, err := u.course.Question(d.Question)
		switch wait := d.At.Sub(u.store.Now()); {
		case err != nil: // it came from a pack that is not loaded
		case wait <= 0:
			questions = append(questions, q)
		case later == "":
			later = fmt.Sprintf("The next comes back in %s.", phrase.Count(int(math.Ceil(wait.Hours()/24)), "day"))
		}
	}
	return questions, later
}

// Review brings back missed questions. With none due, it returns words that say so.
func (u *UI) Review() (s console.Screen, nothingDue string) {
	questions, later := u.due()
	if len(questions) == 0 {
		if later == "" {
			later = "A question that you miss comes back here, at longer and longer gaps."
		}
		return nil, "Nothing is due for review. " + later
	}
	q := u.newQuiz("Review", questions, progress.Review)
	q.finish = func() console.Screen {
		_, later := u.due()
		return u.reader("Review", ink.Stack(q.score(), ink.Plain.Para(later)))
	}
	return q, ""
}
