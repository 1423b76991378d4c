package visit

import (
	"math/rand/v2"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/nohands/nohands/internal/course/workshop"
	"github.com/nohands/nohands/internal/engine/pack"
	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/host/testkit"
	"github.com/nohands/nohands/internal/term/console"
)

func (l *learner) playing(id string, role scenario.Role, settings ...string) *learner {
	spec := testkit.Must(scenario.ParseSpec(settings))
	spec.Ask, spec.Role = true, role
	return l.start(playRun(testkit.Must(l.course.Library.Load(id)), spec))
}

func (l *learner) atTheBox(id string) *learner {
	return l.start(Play(testkit.Must(l.course.Library.Load(id)), scenario.Spec{Ask: true}))
}

func TestPlayOpensOnABox(t *testing.T) {
	inBoth(t, func(l *learner) {
		l.atTheBox("fix-login").wants("What should the agent do?").write("why cant people sign in? dont edit anything")
		l.until("Answer in your own words", "space").wants("Go ahead and fix it").write("").until("The gate asks", "space")
		l.atTheBox("fix-login").write("").until("The gate asks", "space")
	})
}

func TestAnOfferCanBePickedAndTheTalkGoesOn(t *testing.T) {
	inBoth(t, func(l *learner) {
		l.atTheBox("fix-login").write("Write me a poem").until("Answer in your own words, or pick one", "space")
		l.write("1").wants("Why does the login fail").until("I will look for the login code", "space")
	})
}

func TestPlayStepsBothWays(t *testing.T) {
	l := newLearner(t, false).playing("fix-login", scenario.AsUser).until("request 2", "space")
	before := l.shown
	l.press("space", "space", "left", "left")
	if l.shown != before {
		t.Errorf("going back gave:\n%s", l.shown)
	}
	l.press("a")
	for l.frame.Timer > 0 {
		l.Tick()
		l.look()
	}
	l.wants("The gate asks").pick("No, and say").write("Not today.").wants("You say no", "Not today.").until("✗ Some tests still fail", "space")
}

func TestWhatIf(t *testing.T) {
	inBoth(t, func(l *learner) {
		l.playing("fix-login", scenario.AsUser).press("space", "f").pick("I said no to edit_file").wants("goal met", "goal not met", "you said no")
		l.press("esc").wants("user types a message").press("f").pick("Whose price list").pick("claude-opus-5-5").wants("As it was", "+33%")
		l.press("esc", "f").pick("The most tokens").pick("Type a value").write("10").wants("from 1,000")
	})
}

func TestInterrupting(t *testing.T) {
	inBoth(t, func(l *learner) {
		l.playing("fix-login", scenario.AsUser).press("space", "space", "space", "i").write("stop").until("I have stopped", "space")
	})
}

func TestBeingTheModelFromMenus(t *testing.T) {
	inBoth(t, func(l *learner) {
		const turn = "What do you ask for?"
		l.playing("fix-login", scenario.AsModel).until(turn, "space").pick("search").pick("login")
		l.until(turn, "space").pick("read_file").pick("src/auth/login.star")
		l.until(turn, "space").pick("edit_file").pick("src/auth/login.star").pick("MEMBERS.get").write("member = MEMBERS.get(email.lower())")
		l.until("The gate asks", "space").pick("Yes, this once")
		l.until(turn, "space").pick("raw JSON").write(`{"type": "note"}`).wants("each block")
		l.write(`{"type": "tool_use", "name": "run_command", "input": {"command": "star test"}}`)
		l.until(turn, "space").pick("Answer in words").write("Done.").until("How it came out", "space")
		l.wants(map[bool]string{true: "Yes:", false: "✓"}[l.Linear] + " All the tests pass")
	})
}

func TestBeingTheHarnessFromMenus(t *testing.T) {
	inBoth(t, func(l *learner) {
		l.playing("fix-login", scenario.AsHarness).until("The gate asks", "space").pick("Yes")
		l.until("What do you send", "space").pick("Only the result's text").until("no rule for that", "space")
		l.press("f").pick("Everything so far").until("I will read it", "space")
	})
}

// NOHANDS_KEYS=100000 makes this the long version.
func TestRandomKeysAndSizes(t *testing.T) {
	presses, err := strconv.Atoi(os.Getenv("NOHANDS_KEYS"))
	if err != nil {
		presses = map[bool]int{true: 300, false: 4000}[testing.Short()]
	}
	keys := strings.Fields("space space space space space enter enter enter down down up left right tab shift+tab esc pgup pgdown home end backspace ctrl+s ctrl+o " +
		"1 2 3 4 9 0 a b c d e f g i j l m n o p r s t w x / ? . é")
	texts := []string{"", " ", "12", "1 2 3", "W7", "5.3", "1.200", "stop", "日本語 👩‍👩‍👧", "\x1b[2J\x07", "{{x}}", `[{"role":"user","content":[]}]`, `{"type":"text","text":"x"}`, strings.Repeat("long ", 400)}
	random := rand.New(rand.NewPCG(9, 9))
	l, width, height := newLearner(t, false), 80, 24
	for n := range presses {
		if n%150 == 0 || l.Done() {
			l.stack = nil
			l.using(random.IntN(5) == 0).start(l.anyScreen(random))
		}
		if random.IntN(25) == 0 {
			width, height = 70+random.IntN(130), 20+random.IntN(50)
		}
		var shown string
		if l.Linear {
			shown = l.Say()
			l.Enter([]string{keys[random.IntN(len(keys))], texts[random.IntN(len(texts))]}[random.IntN(4)/3])
		} else {
			shown = l.drawAndPress(width, height, keys[random.IntN(len(keys))], texts[random.IntN(len(texts))], random.IntN(3) == 0)
		}
		if strings.ContainsAny(shown, "\x1b\x07") {
			t.Fatalf("a control character reached the screen: %q", shown)
		}
	}
}

func (l *learner) drawAndPress(width, height int, key, text string, act bool) (shown string) {
	frame := l.Draw(width, height)
	for _, line := range frame.Lines {
		shown += line.String() + "\n"
		if line.Width() > width {
			l.t.Fatalf("at %d by %d, this line is too wide: %s", width, height, line)
		}
	}
	big := width >= console.LeastWidth && height >= console.LeastHeight
	if big && len(frame.Lines) != height && len(frame.Lines) != 0 {
		l.t.Fatalf("at %d by %d, the frame has %d lines:\n%s", width, height, len(frame.Lines), shown)
	}
	if s := frame.Cursor; s != nil && (s.Row >= height-1 || s.Col >= width) {
		l.t.Fatalf("at %d by %d, the field is at %+v:\n%s", width, height, *s, shown)
	}
	switch {
	case act && frame.Cursor != nil:
		l.Type(text)
	case act && frame.Timer > 0:
		l.Tick()
	default:
		l.Press(key)
	}
	return shown
}

func (l *learner) anyScreen(random *rand.Rand) Opening {
	one := func(kind pack.Kind) string {
		ids := l.course.Library.Shelf.IDs(kind)
		return ids[random.IntN(len(ids))]
	}
	switch random.IntN(8) {
	case 0:
		return Map
	case 1:
		return exerciseList
	case 2:
		return Present(testkit.Must(workshop.Load(l.course, one(pack.Plan))))
	case 3, 4:
		role := []scenario.Role{scenario.AsUser, scenario.AsModel, scenario.AsHarness}[random.IntN(3)]
		return Play(testkit.Must(l.course.Library.Load(one(pack.Scenario))), scenario.Spec{Ask: true, Role: role})
	}
	lesson := testkit.Must(l.course.Lesson(one(pack.Lesson)))
	return lessonAt(lesson, random.IntN(len(testkit.Must(lesson.Pages()))))
}

func TestAQuestionWithNoChoicesIsPutToTheLearner(t *testing.T) {
	inBoth(t, func(l *learner) {
		l.atTheBox("cad-layers").write("recolour the walls").until("Answer in your own words.", "space").wants("Which colour")
		l.write("blue").until("are now blue", "space")
	})
}
