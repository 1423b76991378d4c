package progress_test

import (
	"os"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/nohands/nohands/internal/progress"
	"github.com/nohands/nohands/internal/testkit"
)

// Never change this file: every later release has to open it whole.
func versionOne() string { return string(testkit.Must(os.ReadFile("testdata/version-1.json"))) }

func TestVersionOneOpensWhole(t *testing.T) {
	r := testkit.Must(progress.Parse(versionOne()))
	if diff := cmp.Diff(versionOne(), r.String()); diff != "" {
		t.Error(diff)
	}
	if right, answered := r.Mastery("no-hands"); right != 1 || answered != 2 || r.LastLesson() != "tokens" || r.Held()["model-runs-it"] != "no-hands/who-sends" {
		t.Errorf("%d of %d right, last in %s, holding %v", right, answered, r.LastLesson(), r.Held())
	}
}

func TestMergeLosesNothing(t *testing.T) {
	other := progress.InMemory()
	other.Answer(progress.Answer{Question: "no-hands/salaries", Right: true, Cleared: []string{"model-runs-it"}})
	other.Visit("no-hands", "three-lanes")
	other.Hinted("allow-list", 3)
	r := testkit.Must(progress.Parse(versionOne()))
	r.Merge(other.Record)
	once := r.String()
	if r.Merge(other.Record); r.String() != once {
		t.Error("a second merge changed the record")
	}
	l, x := r.Lessons["no-hands"], r.Exercises["allow-list"]
	if len(r.Answers) != 3 || l.Page != "three-lanes" || l.Finished.IsZero() || len(l.Guesses) != 1 || x.Hints != 3 || x.Passed.IsZero() || len(r.Held()) != 0 {
		t.Errorf("got %s", once)
	}
}

func TestReviewComesAtGrowingGaps(t *testing.T) {
	s, now := progress.InMemory(), time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)
	s.Now = func() time.Time { return now }
	s.Answer(progress.Answer{Question: "known", Right: true})
	s.Answer(progress.Answer{Question: "missed"})
	var days []int
	for schedule := s.Record.Schedule(); len(schedule) == 1 && len(days) < 9; schedule = s.Record.Schedule() {
		if wait := schedule[0].At.Sub(now); wait > 0 {
			s.Answer(progress.Answer{Question: "missed", Right: true}) // too early to count
		}
		days, now = append(days, int(schedule[0].At.Sub(now).Hours()/24)), schedule[0].At
		s.Answer(progress.Answer{Question: "missed", Right: true})
	}
	if diff := cmp.Diff([]int{0, 1, 3, 7, 21}, days); diff != "" {
		t.Error(diff)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(versionOne())
	f.Add(`{"nohands_progress":1,"lessons":null,"answers":[null]}`)
	f.Fuzz(func(t *testing.T, text string) {
		if r, err := progress.Parse(text); err == nil {
			if again, err := progress.Parse(r.String()); err != nil || len(again.Answers) != len(r.Answers) {
				t.Errorf("what was read cannot be read back: %v", err)
			}
		}
	})
}
