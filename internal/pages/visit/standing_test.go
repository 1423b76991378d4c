package visit

import (
	"os"
	"testing"

	"github.com/nohands/nohands/exercises"
	"github.com/nohands/nohands/internal/course/progress"
	"github.com/nohands/nohands/internal/engine/pack"
	"github.com/nohands/nohands/internal/host/home"
	"github.com/nohands/nohands/internal/host/testkit"
	"github.com/nohands/nohands/lessons"
)

func (l *learner) status(lesson *lessons.Lesson) string {
	return standingIn(lesson, testkit.Must(home.Open(l.dir, "")).Record).Status
}

// sit takes a lesson's quiz, and gets only the first few right.
func (l *learner) sit(lesson *lessons.Lesson, right int) []*lessons.Question {
	l.store.Visit(lesson.ID, quizPage)
	l.start(Lesson(lesson))
	questions := testkit.Must(lesson.Questions())
	for i, q := range questions {
		l.answer(q, i < right)
		l.press("enter")
	}
	return questions
}

func TestAFailedLessonIsReadUntilReviewPassesIt(t *testing.T) {
	inBoth(t, func(l *learner) {
		lesson := firstLesson()
		short := progress.PassMark(len(testkit.Must(lesson.Questions()))) - 1
		questions := l.sit(lesson, short)
		l.wants("You have read lesson 1. To pass it, get 1 more question right")
		l.start(Map).wants("0 of 9 lessons done", "read, ", "Next up: lesson 2")
		if got := l.status(lesson); got != "read" {
			t.Errorf("after a failed quiz it is %s", got)
		}

		l.start(Review)
		for i, q := range questions[short:] {
			l.answer(q, i == 0)
			l.press("enter")
		}
		l.wants("That is lesson 1 done", "due again now")
		l.start(Map).wants("1 of 9 lessons done")
		l.sit(lesson, 0)
		if got := l.status(lesson); got != "done" {
			t.Errorf("after review and a second failure it is %s", got)
		}
	})
}

func TestAQuizAlonePassesNoLesson(t *testing.T) {
	l := newLearner(t, true).start(Quiz(firstLesson()))
	for _, q := range testkit.Must(firstLesson().Questions()) {
		l.answer(q, true)
		l.press("enter")
	}
	if got := l.status(firstLesson()); got != "started" {
		t.Errorf("it is %s", got)
	}
}

func TestReleasedProgressResumesAndStaysFinished(t *testing.T) {
	stored := string(testkit.Must(os.ReadFile("../../course/progress/testdata/version-1.json")))
	l := learnerAt(t, testkit.Course(), testkit.Write(t, t.TempDir(), map[string]string{"progress.json": stored}))
	l.start(Map).wants("1 of 9 lessons done", "Next up: lesson 3").press("enter")
	if at := l.stack[len(l.stack)-1].screen.(*book); at.pages[at.at].ID != "a-rule-of-thumb" {
		t.Errorf("it resumed at %s", at.pages[at.at].ID)
	}
	if got := l.status(firstLesson()); got != "done" {
		t.Errorf("a lesson that was stored as finished, with its quiz failed, is %s", got)
	}
}

func TestAGuessAtOldWordingIsNotCalledWrong(t *testing.T) {
	l := newLearner(t, false)
	written := testkit.Must(firstLesson().Pages())
	l.store.Guess(firstLesson().ID, written[0].ID, "Words that have since been changed")
	for _, p := range written {
		if p.Reveal {
			if l.start(lessonAt(firstLesson(), p.Index)).press("e").wants("In fact").sees("You guessed") {
				t.Errorf("it is shown as a miss:\n%s", l.shown)
			}
			return
		}
	}
	t.Error("no page reveals the guess")
}

func TestTheRoutes(t *testing.T) {
	l := newLearner(t, true).start(Map).wants("[Essentials").press("r").wants("[Business").press("r").wants("[Engineer", "0 of 29")
	l.press("r").store.Visit("caching", "in-real-tools")
	l.start(Map).wants("[Essentials", "From other routes", "Next up: lesson 6")
	l.store.ChooseRoute("everything")
	l.start(Map).wants("[Engineer")
}

func TestAPacksLessonsAndRoutesAreOnTheMap(t *testing.T) {
	course := testkit.Must(testkit.Open(testkit.Write(t, t.TempDir(), map[string]string{
		"ours/lesson.md": "---\ntitle: Our own\nabout: x\nminutes: 1\n---\n## One\n",
		"course.yaml":    "routes: {engineer: {title: Our engineers, lessons: [ours]}}",
	})))
	l := learnerAt(t, course, t.TempDir()).using(true).start(Map).wants("[Essentials", "Our own")
	l.press("r", "r").wants("[Our engineers").press("r").wants("[Everything", "0 of 30")
}

func TestEssentialsLeadsToNothingThatNeedsCode(t *testing.T) {
	l := newLearner(t, true)
	needsMore := map[string]bool{}
	for _, x := range testkit.Must(exercises.All(l.course)) {
		if needsMore["Exercise: "+x.Title] = x.For != pack.Anyone; x.For == "" {
			t.Errorf("%s does not say whom it is for", x.ID)
		}
	}
	for _, ch := range testkit.Must(l.course.Challenges()) {
		needsMore["Challenge: "+ch.Title] = ch.For != pack.Anyone
	}
	offered := func() (n int) {
		for _, lesson := range l.course.Route("essentials").Lessons {
			if lesson.For != pack.Anyone {
				t.Errorf("%s is for %q", lesson.ID, lesson.For)
			}
			for _, o := range l.lessonEnd(lesson, new(quiz)).page().Menu.Options {
				if needsMore[o.Label[0].Words] {
					n++
				}
			}
		}
		return n
	}
	onEssentials := offered()
	l.store.ChooseRoute("engineer")
	if onEngineer := offered(); onEssentials > 0 || onEngineer == 0 {
		t.Errorf("%d are offered on essentials, and %d to engineers", onEssentials, onEngineer)
	}
}
