package visit

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/nohands/nohands/exercises"
	"github.com/nohands/nohands/internal/host/testkit"
	"github.com/nohands/nohands/internal/lib/textfile"
	"github.com/nohands/nohands/internal/term/ink"
)

// editing opens the built-in editor on a file that holds some text, and returns its path.
func (l *learner) editing(text string) string {
	x := testkit.Must(exercises.Load(l.course, "allow-list"))
	dir := testkit.Write(l.t, l.home.Workroom(x.ID), map[string]string{"settings.json": text})
	l.start(Map).start(workOn(x)).press("e")
	return filepath.Join(dir, "settings.json")
}

func (l *learner) types(text string) *learner {
	l.Insert(text)
	l.look()
	return l
}

func (l *learner) wantsFile(path, want string) {
	l.t.Helper()
	if got := string(testkit.Must(os.ReadFile(path))); got != want {
		l.t.Fatalf("%s holds %q, want %q", filepath.Base(path), got, want)
	}
}

func writeFile(t testing.TB, path, text string) {
	testkit.Write(t, filepath.Dir(path), map[string]string{filepath.Base(path): text})
}

var editorRow = regexp.MustCompile(`(?m)^ *▌ [ \d]{4} ?(.*)$`)

func TestAfterAnyKeysTheFileIsTheTextOnTheScreen(t *testing.T) {
	keys := strings.Fields("enter tab shift+tab backspace delete left right up down home end shift+left shift+down shift+home ctrl+g ctrl+k ctrl+u ctrl+x ctrl+v ctrl+z ctrl+y")
	texts := []string{"a", "b", " ", "é", "日本", "x\ty", "one\rtwo"}
	starts := []string{"", "func f() {\n\tx \n}", "one\r\n  two\r\n"}
	for seed := range uint64(12) {
		random := rand.New(rand.NewPCG(seed, 0))
		l := newLearner(t, false)
		path := l.editing(starts[seed%3])
		for range 40 {
			for range 1 + random.IntN(3) { // a burst, with no drawing in between
				if random.IntN(2) == 0 {
					l.Insert(texts[random.IntN(len(texts))])
				} else {
					l.Press(keys[random.IntN(len(keys))])
				}
			}
			l.look()
			if random.IntN(8) == 0 {
				writeFile(t, path, starts[random.IntN(len(starts))]+"outside")
				l.Tick()
			}
			var shown []string
			for _, row := range editorRow.FindAllStringSubmatch(ink.Text(l.Draw(100, 200).Lines), -1) {
				shown = append(shown, row[1])
			}
			saved := string(testkit.Must(os.ReadFile(path)))
			if got, want := inked(strings.Join(shown, "\n")), inked(saved); got != want {
				t.Fatalf("seed %d: the screen has %q, and the file %q", seed, got, saved)
			}
		}
	}
}

// inked leaves out what a screen cannot tell apart: the kinds of blank, and of line end.
func inked(text string) string {
	return regexp.MustCompile(`[ \t]+`).ReplaceAllString(textfile.Tidy(text), " ")
}

func TestLookingAtAFileDoesNotSaveIt(t *testing.T) {
	const text = "\uFEFF{\r\n\t\"a\": 1 \r\n}"
	l := newLearner(t, false)
	path := l.editing(text)
	l.press("down", "shift+end", "ctrl+z", "ctrl+s").wantsFile(path, text)
	l.press("enter", "ctrl+end").types("!").wantsFile(path, "{\r\n\t\"a\": 1 \r\n}!")
}

func TestAnOutsideEditSurvives(t *testing.T) {
	l := newLearner(t, false)
	path := l.editing("mine\n")
	l.press("end").types("!")
	writeFile(t, path, "theirs\nmine!\n")
	l.types("?").wants("theirs", "Another program").wantsFile(path, "theirs\nmine!?\n")

	// One that lands in the middle of a burst is kept beside the file.
	l.Insert("1")
	writeFile(t, path, "theirs again")
	l.types("2").wants("is kept in").wantsFile(path, "theirs\nmine!?12\n")
	l.wantsFile(filepath.Join(path, "..", "backup-1", "settings.json"), "theirs again")

	// What is graded is what is then on the screen.
	writeFile(t, path, testkit.Must(testkit.Must(exercises.Load(l.course, "allow-list")).Solution())["settings.json"])
	l.press("ctrl+s").wants("Passed").press("enter").wants("Bash(git status *)")
	writeFile(t, path, "caf\xe9")
	l.press("ctrl+s").wants("not UTF-8")
	l.press("esc", "enter").wants("Exercise:", "not UTF-8").wantsFile(path, "caf\xe9")
}

func TestAFailedSaveSaysWhyTriesAgainAndAsks(t *testing.T) {
	l := newLearner(t, false)
	path := l.editing("")
	block := func() {
		if err := cmp.Or(os.Remove(path), os.Mkdir(path, 0o777)); err != nil {
			t.Fatal(err)
		}
	}
	block()
	l.types("one").press("left", "right").wants("not saved", "is a folder")
	_ = os.Remove(path)
	l.Tick()
	l.look()
	l.wants("saved as you type").wantsFile(path, "one")

	block()
	l.types(" two").press("esc").wants("Not saved").press("esc", "q").wants("Quit without saving?", "is a folder")
	l.press("enter", "q").wants("Quit without saving?")
	testkit.WantText(t, fmt.Sprint(Rescue(l.Visit)), "one two")
	_ = os.Remove(path)
	l.pick("Try to save again")
	if !l.Done() {
		t.Error("it did not quit")
	}
	l.wantsFile(path, "one two")
}

func TestTheEditorsLimit(t *testing.T) {
	l := newLearner(t, false)
	path := l.editing("mine")
	l.types(strings.Repeat("x\r", 12_000)).wants("limit of 1,000 lines").wantsFile(path, "mine")
	l = newLearner(t, false)
	l.editing(strings.Repeat("x\n", 1001))
	l.wants("limit of 1,000 lines", "your own editor")
}

func TestPlainModeKeepsEachLine(t *testing.T) {
	l := newLearner(t, true)
	path := l.editing("old\r\n")
	l.write("").wantsFile(path, "old\r\n")
	l.write("//").write("").write("\t{}").wantsFile(path, "//\r\n\r\n\t{}\r\n")
	l.write("/c").wants("Verdict").press("enter").write("/z").wantsFile(path, "old\r\n")
	l.write("new").write(".").wants("It now says: new").wantsFile(path, "new\r\n")
}

func TestCapsLockAndOtherAlphabets(t *testing.T) {
	l := newLearner(t, false)
	l.start(Map).press("ь").wants("“ь” does nothing here", "switch your keyboard").press("M").wants("More", "1 Where should I start?")
}

func TestAScoredAnswerIsChosenAndThenConfirmed(t *testing.T) {
	l := newLearner(t, false)
	l.start(Quiz(testkit.Must(l.course.Lesson("no-hands")))).press("2", "1").wants("enter answer")
	l.press("enter").wants("question 1 of")
	if len(l.store.Record.Answers) != 1 {
		t.Errorf("the answers are %+v", l.store.Record.Answers)
	}
}
