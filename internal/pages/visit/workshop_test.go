package visit

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/nohands/nohands/exercises"
	"github.com/nohands/nohands/internal/course/progress"
	"github.com/nohands/nohands/internal/course/workshop"
	"github.com/nohands/nohands/internal/host/testkit"
)

const smallPlan = "---\ntitle: Small\nabout: a\nminutes: 4\ncode: S\nopening: [no-hands/who-sends]\nclosing: [no-hands/no-tool-ran]\nlet: {r: run(\"fix-login\")}\n---\n" +
	"## Hello\n```page\nminutes: 1\nquiz: opening\n```\n" +
	"## Guess\n```page\nminutes: 1\npredict: {ask: 'Fixed?', options: [{say: Aye, if: r.goal_met}, {say: Nay, if: not r.goal_met}]}\n```\n" +
	"## Watch\n```page\nminutes: 1\nrun: r\nnotes: Point at the gate.\nlate: Skip it.\n```\n" +
	"## Result\n```page\nminutes: 1\nreveal: true\n```\n" +
	"## Goodbye\n```page\nquiz: closing\n```\n"

func withSmallPlan(t *testing.T, home string) (*learner, *workshop.Plan) {
	course := testkit.Must(testkit.Open(testkit.Write(t, t.TempDir(), map[string]string{"small/plan.md": smallPlan})))
	return learnerAt(t, course, home), testkit.Must(workshop.Load(course, "small"))
}

func TestPresenting(t *testing.T) {
	home := t.TempDir()
	l, plan := withSmallPlan(t, home)
	notes, _ := withSmallPlan(t, home)
	notes.start(Notes(plan)).wants("waiting for")

	l.start(Present(plan)).until("Hands up", "pgdown").wants("S2").press("t").write("3").wants("1 numbers for 2").write("3 12").wants("█ 12").press("r").wants("✓ 1 Aye")
	l.press("b")
	if l.shown != "" {
		t.Errorf("the blank screen shows:\n%s", l.shown)
	}
	l.press("b").until("edit_file", "pgdown").wants("DESK", "BILL", "The gate asks: may edit_file run?")
	notes.Tick()
	notes.look()
	notes.wants("S3", "Point at the gate.", "If you are late: Skip it.", "Next: The gate asks about", "of 4:00")

	before := l.shown
	l.press("x").until("goal not met", "pgdown").press("esc")
	if l.shown != before {
		t.Errorf("one key should return to:\n%s\nand gave:\n%s", before, l.shown)
	}
	again, _ := withSmallPlan(t, home)
	again.start(Present(plan)).pick("Resume at S3")
	if again.shown != before {
		t.Errorf("resuming gave:\n%s", again.shown)
	}
	l.press("j").pick("Result").wants("✓ 1 Aye", "█ 12").until("That is the end", "pgdown").wants("✓")

	// The tallies outlast starting over, and being closed on the first page. Only a new room clears them.
	for _, c := range []struct {
		choice string
		kept   bool
	}{{"Start over", true}, {"Start over", true}, {"A new room", false}} {
		again, _ := withSmallPlan(t, home)
		again.start(Present(plan)).pick(c.choice).until("Hands up", "pgdown")
		if again.sees("█ 12") != c.kept {
			t.Errorf("after %q:\n%s", c.choice, again.shown)
		}
		again.press("p")
	}
}

func TestAnAttendeeJoinsByCode(t *testing.T) {
	l, _ := withSmallPlan(t, t.TempDir())
	l.start(Map).press("m").pick("Join a workshop").write("s1").pick("Answer the questions").press("1", "enter").wants("Thank you").press("enter").wants("S2")
	l.until("Goodbye", "n").pick("Answer the questions").press("1", "enter", "enter").wants("progress export")
	var occasions []progress.Occasion
	for _, a := range l.store.Record.Answers {
		occasions = append(occasions, a.During)
	}
	if !slices.Equal(occasions, []progress.Occasion{progress.Before, progress.After}) {
		t.Errorf("the answers were recorded as %v", occasions)
	}
}

func TestAnExerciseWithNoOtherTool(t *testing.T) {
	x := testkit.Must(exercises.Load(testkit.Course(), "allow-list"))
	solution := testkit.Must(x.Solution())["settings.json"]
	inBoth(t, func(l *learner) {
		lesson := testkit.Must(l.course.Lesson(x.Lesson))
		l.store.ChooseRoute("engineer")
		l.startAt(l.lessonEnd(lesson, l.newQuiz("", nil, progress.InLesson))).pick("Exercise: " + x.Title)
		l.press("c").wants("was held up").press("s").wants("The gate asks about").press("esc", "t").wants("Hint 1 of 3").press("esc", "esc", "e")
		if l.Linear {
			l.press(solution, ".", "/c")
		} else {
			l.Type(solution)
			l.press("ctrl+s")
		}
		l.wants("Passed.")
		saved := testkit.Must(os.ReadFile(filepath.Join(l.home.Workroom(x.ID), "settings.json")))
		testkit.WantText(t, string(saved), solution)
		if l.store.Record.Exercises[x.ID].Passed.IsZero() {
			t.Error("the pass is not in the record")
		}
	})
}

func TestEnterOnTheMapDoesNotRejoinAWorkshop(t *testing.T) {
	newLearner(t, true).start(Map).start(At("W1")).press("esc", "enter").wants("That does nothing here")
}
