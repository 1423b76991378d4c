package visit

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/nohands/nohands/exercises"
	"github.com/nohands/nohands/internal/host/home"
	"github.com/nohands/nohands/internal/host/runner"
	"github.com/nohands/nohands/internal/host/testkit"
	"github.com/nohands/nohands/internal/host/workroom"
	"github.com/nohands/nohands/internal/term/console"
	"github.com/nohands/nohands/internal/term/ink"
	"github.com/nohands/nohands/lessons"
)

// A learner uses the app as a person would: by what it shows, in either interface.
type learner struct {
	*Visit
	*console.Console
	Linear bool
	t      testing.TB
	home   *home.Home
	dir    string
	shown  string // the screen, or in plain text all that has been printed since the last input
	frame  console.Frame
}

func newLearner(t testing.TB, linear bool) *learner {
	return learnerAt(t, testkit.Course(), t.TempDir()).using(linear)
}

func learnerAt(t testing.TB, course *lessons.Course, dir string) *learner {
	h := testkit.Must(home.Open(dir, ""))
	can := Capabilities{Store: h.Store, Shows: h, RunProgram: runner.Grade}
	can.Workroom = func(x *exercises.Exercise) (*exercises.Exercise, exercises.Workroom) {
		return workroom.InCourse(x, h.Workroom(x.ID))
	}
	can.Edit = func(string) error { return errors.New("there is no editor in a test") }
	l := &learner{Visit: testkit.Must(Start(course, can)), t: t, home: h, dir: dir}
	return l.using(false)
}

func (l *learner) using(linear bool) *learner {
	l.Linear, l.Console = linear, console.New(l.Visit, linear)
	return l
}

func (l *learner) start(opening Opening) *learner {
	l.t.Helper()
	s, err := opening(l.Visit)
	if err != nil {
		l.t.Fatal(err)
	}
	return l.startAt(s)
}

func (l *learner) startAt(s Screen) *learner {
	l.t.Helper()
	l.push(s)
	l.show()
	l.look()
	return l
}

var (
	unfilled = regexp.MustCompile(`\{\{\s*\w+[.(\[]|%!\w\(|cannot be shown|NaN`)
	drawn    = regexp.MustCompile(`[\x{2500}-\x{25FF}]`)
)

func (l *learner) look() {
	l.t.Helper()
	switch {
	case l.Done():
		l.shown = ""
	case l.Linear:
		l.shown = l.Say()
		if drawn.MatchString(l.shown) {
			l.t.Fatalf("plain text has drawing in it:\n%s", l.shown)
		}
	default:
		l.frame = l.Draw(console.LeastWidth, console.LeastHeight)
		l.shown = ink.Text(l.frame.Lines)
	}
	if bad := unfilled.FindString(l.shown); bad != "" {
		l.t.Fatalf("%q is on the screen:\n%s", bad, l.shown)
	}
}

// press takes keys by name. In plain text it types what the help says stands for them.
func (l *learner) press(keys ...string) *learner {
	l.t.Helper()
	for _, key := range keys {
		typed, differs := map[string]string{"space": "", "enter": "", "left": "b", "esc": "u"}[key]
		switch {
		case !l.Linear:
			l.Press(key)
		case differs:
			l.Enter(typed)
		default:
			l.Enter(key)
		}
		l.look()
	}
	return l
}

func (l *learner) write(text string) *learner {
	l.t.Helper()
	if l.Linear {
		l.Enter(text)
	} else {
		l.Type(text)
		l.Press("enter")
	}
	l.look()
	return l
}

// pick chooses the option that says some words, by moving to it.
func (l *learner) pick(words string) *learner {
	l.t.Helper()
	if l.Linear {
		number := regexp.MustCompile(`(?m)^ *(\d+)\. .*` + regexp.QuoteMeta(words)).FindStringSubmatch(l.shown)
		if number == nil {
			l.t.Fatalf("no option says %q:\n%s", words, l.shown)
		}
		return l.press(number[1])
	}
	under := regexp.MustCompile(`(?m)^ ▶ .*` + regexp.QuoteMeta(words))
	for range 60 {
		if under.MatchString(l.shown) {
			return l.press("enter")
		}
		l.press("down")
	}
	l.t.Fatalf("no option says %q:\n%s", words, l.shown)
	return l
}

func (l *learner) sees(words string) bool {
	return strings.Contains(strings.Join(strings.Fields(l.shown), " "), words)
}

func (l *learner) wants(parts ...string) *learner {
	l.t.Helper()
	for _, part := range parts {
		if !l.sees(part) {
			l.t.Fatalf("%q is not on the screen:\n%s", part, l.shown)
		}
	}
	return l
}

// until presses a key until some words are shown.
func (l *learner) until(words, key string) *learner {
	l.t.Helper()
	for i := 0; !l.sees(words) && i < 600; i++ {
		l.press(key)
	}
	return l.wants(words)
}

// answer gives the right answer to the question on the screen, or a wrong one.
func (l *learner) answer(q *lessons.Question, right bool) {
	l.t.Helper()
	posed := testkit.Must(q.Pose(l.store.Record.Attempts(q.ID)))
	switch picks := posed.Key(); {
	case q.Form == lessons.Number && right:
		l.write(q.Unit.Show(posed.Answer))
	case q.Form == lessons.Number:
		l.write(fmt.Sprint(int(posed.Answer*3 + 7)))
	case q.Form == lessons.AtStep:
		l.press("s")
		for step := 0; posed.MarkStep(step).Right != right; step++ {
			l.press("space")
		}
		l.press("x")
	default:
		if !right {
			picks = wrongPicks(posed)
		}
		l.choose(picks)
	}
	l.wants(map[bool]string{true: "Right.", false: "Not quite."}[right])
}

func wrongPicks(posed *lessons.Posed) []int {
	picks := posed.Key()
	if posed.Form == lessons.InOrder {
		picks[0], picks[1] = picks[1], picks[0]
		return picks
	}
	for i, o := range posed.Options {
		if !o.Right {
			return []int{i}
		}
	}
	return picks[:1]
}

func (l *learner) choose(picks []int) {
	var numbers []string
	for _, i := range picks {
		numbers = append(numbers, fmt.Sprint(i+1))
	}
	if l.Linear {
		l.press(strings.Join(numbers, " "))
	} else {
		l.press(numbers...).press("enter")
	}
}

func inBoth(t *testing.T, test func(*learner)) {
	t.Run("screen", func(t *testing.T) { test(newLearner(t, false)) })
	t.Run("plain", func(t *testing.T) { test(newLearner(t, true)) })
}
