package visit

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/nohands/nohands/internal/course/progress"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/pages"
	"github.com/nohands/nohands/internal/pages/tone"
	"github.com/nohands/nohands/lessons"
)

// NothingDue is the error for a review that has no questions. It is news, and no fault.
type NothingDue string

func (words NothingDue) Error() string { return string(words) }

// Review brings back missed questions.
func Review(v *Visit) (Screen, error) {
	questions, later := v.due()
	if len(questions) == 0 {
		later = cmp.Or(later, "A question that you miss comes back here, at longer and longer gaps.")
		return nil, NothingDue("Nothing is due for review. " + later)
	}
	q := v.newQuiz("Review", questions, progress.Review)
	q.address = "review"
	unpassed := slices.DeleteFunc(slices.Clone(v.course.Lessons), v.passed)
	q.finish = func() Screen {
		again, later := v.due()
		if len(again) > 0 {
			later = "What you missed this time is due again now."
		}
		blocks := q.score()
		for _, l := range unpassed {
			if v.passed(l) {
				blocks = append(blocks, pages.Sayf(tone.Good, "That is lesson %d done.", l.Number))
			}
		}
		return v.reader("Review", append(blocks, plain(later))...)
	}
	return q.begin(), nil
}

func (v *Visit) openReview() {
	s, err := Review(v)
	if err != nil {
		v.notify(err.Error())
		return
	}
	v.push(s)
}

// due lists the missed questions whose time has come, and words when the next one's does.
func (v *Visit) due() (questions []*lessons.Question, later string) {
	for _, d := range v.store.Record.Schedule() {
		q, err := v.course.Question(d.Question)
		wait := d.At.Sub(v.store.Now())
		switch {
		case err != nil: // it came from a pack that is not loaded
		case wait <= 0:
			questions = append(questions, q)
		case later == "":
			days := int(math.Ceil(wait.Hours() / 24))
			later = fmt.Sprintf("The next comes back in %s.", phrase.Count(days, "day"))
		}
	}
	return questions, later
}
