package visit

import (
	"errors"
	"fmt"
	"slices"

	"github.com/nohands/nohands/internal/course/progress"
	"github.com/nohands/nohands/lessons"
)

// missesToPlace ends a placement check: by then it is clear where to start.
const missesToPlace = 3

// Quiz asks one lesson's questions.
func Quiz(l *lessons.Lesson) Opening {
	return func(v *Visit) (Screen, error) {
		questions, err := l.Questions()
		if err != nil {
			return nil, err
		}
		if len(questions) == 0 {
			return nil, fmt.Errorf("lesson %s has no questions: add a quiz.yaml beside its lesson.md", l.ID)
		}
		q := v.newQuiz(l.Heading(), questions, progress.InLesson)
		q.finish = func() Screen { return v.reader(l.Heading(), q.score()...) }
		return q.begin(), nil
	}
}

// Check is the placement check or, once the learner is ready for it, the final one.
func Check(v *Visit) (Screen, error) {
	if v.readyForFinal() {
		return FinalCheck(v)
	}
	return PlacementCheck(v)
}

// readyForFinal reports whether the learner has read half of their route, or its last lesson.
func (v *Visit) readyForFinal() bool {
	route := v.route().Lessons
	return len(route) > 0 && (2*countOf(route, v.read) >= len(route) || v.read(route[len(route)-1]))
}

// FinalCheck asks one question from each lesson of the learner's route.
func FinalCheck(v *Visit) (Screen, error) {
	questions, err := v.oneFromEachLesson(func(all []*lessons.Question) []*lessons.Question {
		slices.Reverse(all) // so that it is not the one that the placement check asked
		return all
	})
	if err != nil {
		return nil, err
	}
	q := v.newQuiz("Final check", questions, progress.Final)
	q.address = "final"
	q.finish = func() Screen { return v.advice(q) }
	return q.begin(), nil
}

// PlacementCheck is like FinalCheck, but stops early, and says where to start.
func PlacementCheck(v *Visit) (Screen, error) {
	questions, err := v.oneFromEachLesson(func(all []*lessons.Question) []*lessons.Question {
		// Someone who has not had the lesson cannot be asked to read its runs.
		return slices.DeleteFunc(all, func(q *lessons.Question) bool { return q.Form != lessons.OneChoice })
	})
	if err != nil {
		return nil, err
	}
	q := v.newQuiz("Where should I start?", questions, progress.Placement)
	q.address = "placement"
	q.enough = func() bool { return len(q.missed()) == missesToPlace }
	q.finish = func() Screen { return v.advice(q) }
	return q.begin(), nil
}

// oneFromEachLesson takes the least asked of each lesson's candidates.
func (v *Visit) oneFromEachLesson(candidates func([]*lessons.Question) []*lessons.Question) ([]*lessons.Question, error) {
	byAttempts := func(a, b *lessons.Question) int {
		return v.store.Record.Attempts(a.ID) - v.store.Record.Attempts(b.ID)
	}
	var picked []*lessons.Question
	for _, l := range v.route().Lessons {
		all, err := l.Questions()
		if err != nil {
			return nil, err
		}
		if some := candidates(slices.Clone(all)); len(some) > 0 {
			picked = append(picked, slices.MinFunc(some, byAttempts))
		}
	}
	if len(picked) == 0 {
		return nil, errors.New("the lessons of this route have no questions: choose another on the course map")
	}
	return picked, nil
}

func (v *Visit) advice(q *quiz) Screen {
	missed := q.missed()
	text := "You answered a question from every lesson. Try the exercises, or the simulator."
	first, others := "Open", "Open"
	switch {
	case len(missed) == 0:
	case q.during == progress.Final:
		text = "These lessons are worth another look."
	default:
		l := missed[0].Lesson
		text = fmt.Sprintf("A good place to start is lesson %d, %s. Nothing is locked, so go wherever you like.",
			l.Number, l.Title)
		first, others = "Start at", "Or at"
	}
	var options []option
	verb := first
	for _, question := range missed {
		l := question.Lesson
		options = append(options, choice(verb+" lesson "+l.Heading(), func() { v.swap(Lesson(l)) }))
		verb = others
	}
	options = append(options, choice("Done", v.pop))
	return chooser(q.title, append(q.score(), plain(text)), options...)
}
