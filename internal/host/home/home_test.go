package home_test

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/nohands/nohands/internal/course/progress"
	"github.com/nohands/nohands/internal/host/home"
	"github.com/nohands/nohands/internal/host/testkit"
)

// TestMain doubles as a learner who answers for ever, and prints each answer once it is saved.
func TestMain(m *testing.M) {
	dir := os.Getenv("ANSWER_INTO")
	if dir == "" {
		os.Exit(m.Run())
	}
	s := testkit.Must(home.Open(dir, ""))
	for n := 0; ; n++ {
		question := fmt.Sprintf("%s/%d", os.Getenv("ANSWER_AS"), n)
		s.Answer(progress.Answer{Question: question})
		if len(s.Notices()) > 0 {
			os.Exit(1)
		}
		fmt.Println(question)
	}
}

// killed starts a learner, kills it in mid-flow, and returns what it had acknowledged.
func killed(t *testing.T, dir, name string, after time.Duration) (acknowledged []string) {
	cmd := exec.Command(os.Args[0])
	cmd.Env = append(os.Environ(), "ANSWER_INTO="+dir, "ANSWER_AS="+name)
	lines := bufio.NewScanner(testkit.Must(cmd.StdoutPipe()))
	if err := cmd.Start(); err != nil {
		t.Error(err)
		return nil
	}
	for lines.Scan() {
		acknowledged = append(acknowledged, lines.Text())
		if len(acknowledged) == 1 {
			time.AfterFunc(after, func() { _ = cmd.Process.Kill() })
		}
	}
	_ = cmd.Wait()
	if len(acknowledged) == 0 {
		t.Errorf("%s could not save", name)
	}
	return acknowledged
}

func TestKillsAndTwoCopiesLoseNoAcknowledgedAnswer(t *testing.T) {
	testkit.Slow(t)
	dir := t.TempDir()
	var acknowledged [2][]string
	var copies sync.WaitGroup
	for c := range acknowledged {
		copies.Go(func() {
			random := rand.New(rand.NewPCG(uint64(c), 0))
			for kill := range 100 {
				acknowledged[c] = append(acknowledged[c], killed(t, dir, fmt.Sprint(c, "-", kill), time.Duration(random.IntN(8000))*time.Microsecond)...)
			}
		})
	}
	copies.Wait()
	s := testkit.Must(home.Open(dir, ""))
	for _, question := range append(acknowledged[0], acknowledged[1]...) {
		if s.Record.Attempts(question) != 1 {
			t.Fatalf("%s is in the file %d times", question, s.Record.Attempts(question))
		}
	}
	s.ChooseRoute("essentials")
	if left := testkit.Must(os.ReadDir(dir)); len(left) != 2 || len(s.Notices()) > 0 {
		t.Errorf("the folder should hold the file and its lock, and holds %v", left)
	}
}

func TestADamagedFileIsKeptAside(t *testing.T) {
	for _, damaged := range []string{"", versionOne()[:300], "\x00\x00\x00", `{"other":"file"}`, strings.Repeat("[", 200)} {
		dir := testkit.Write(t, t.TempDir(), map[string]string{"progress.json": damaged})
		s := testkit.Must(home.Open(dir, ""))
		s.Answer(progress.Answer{Question: "a/b"})
		kept := testkit.Must(filepath.Glob(filepath.Join(dir, "*damaged*")))
		if len(kept) != 1 || string(testkit.Must(os.ReadFile(kept[0]))) != damaged {
			t.Fatalf("%q: kept %v", damaged, kept)
		}
		testkit.WantText(t, fmt.Sprint(s.Notices()), "damaged", kept[0])
		if testkit.Must(home.Open(dir, "")).Record.Attempts("a/b") != 1 {
			t.Error("the new answer was not saved")
		}
	}
}

func TestANewerFileIsLeftAlone(t *testing.T) {
	const newer = `{"nohands_progress": 2, "answers": "kept some other way"}`
	dir := testkit.Write(t, t.TempDir(), map[string]string{"progress.json": newer})
	s := testkit.Must(home.Open(dir, ""))
	s.Answer(progress.Answer{Question: "a/b"})
	_, err := s.Reset()
	testkit.WantError(t, err, "newer nohands")
	testkit.WantText(t, fmt.Sprint(s.Notices()), "cannot be saved", "newer nohands")
	if got := string(testkit.Must(os.ReadFile(filepath.Join(dir, "progress.json")))); got != newer || s.Record.Attempts("a/b") != 1 {
		t.Errorf("the file is now %s", got)
	}
}

func TestWithNowhereToSaveTheCourseGoesOnAndCatchesUp(t *testing.T) {
	// A file in the folder's way stops even root, whom permissions do not.
	top := testkit.Write(t, t.TempDir(), map[string]string{"home": ""})
	dir := filepath.Join(top, "home", "nohands")
	s := testkit.Must(home.Open(dir, ""))
	s.Answer(progress.Answer{Question: "a/1"})
	s.Answer(progress.Answer{Question: "a/2"})
	if notices := s.Notices(); len(notices) != 1 || !strings.Contains(notices[0], "NOHANDS_HOME") {
		t.Errorf("got %q", notices)
	}
	if err := os.Remove(filepath.Join(top, "home")); err != nil {
		t.Fatal(err)
	}
	s.Answer(progress.Answer{Question: "a/3"})
	if len(testkit.Must(home.Open(dir, "")).Record.Answers) != 3 {
		t.Error("the earlier answers were not saved with the third")
	}
}

func TestProfilesAndSavedForms(t *testing.T) {
	dir := t.TempDir()
	for name, text := range testkit.SavedForms(versionOne()) {
		testkit.Write(t, dir, map[string]string{"progress-zoë.json": text})
		if got := testkit.Must(testkit.Must(home.Open(dir, "Zoë")).Record.Text()); got != versionOne() {
			t.Errorf("%s reads as %s", name, got)
		}
	}
	if len(testkit.Must(home.Open(dir, "")).Record.Answers) != 0 {
		t.Error("one profile sees another's answers")
	}
	for _, name := range []string{"../up", "a/b", ".hidden", strings.Repeat("x", 41)} {
		_, err := home.Open(dir, name)
		testkit.WantError(t, err, "profile's name")
	}
}

func TestARecordThatCannotBeWrittenLeavesTheFileWhole(t *testing.T) {
	dir := testkit.Write(t, t.TempDir(), map[string]string{"progress.json": versionOne()})
	s := testkit.Must(home.Open(dir, ""))
	s.Now = func() time.Time { return time.Date(10_000, 1, 1, 0, 0, 0, 0, time.UTC) }
	s.Visit("tokens", "any")
	testkit.WantText(t, fmt.Sprint(s.Notices()), "cannot be saved")
	if diff := cmp.Diff(versionOne(), string(testkit.Must(os.ReadFile(filepath.Join(dir, "progress.json"))))); diff != "" {
		t.Error(diff)
	}
}

func versionOne() string {
	return string(testkit.Must(os.ReadFile("../../course/progress/testdata/version-1.json")))
}
