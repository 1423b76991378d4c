package progress_test

import (
	"fmt"
	"os"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/nohands/nohands/internal/course/progress"
	"github.com/nohands/nohands/internal/host/testkit"
)

// Never change this file: every later release has to open it whole.
func versionOne() string { return string(testkit.Must(os.ReadFile("testdata/version-1.json"))) }

func TestVersionOneOpensWhole(t *testing.T) {
	r := testkit.Must(progress.Parse(versionOne()))
	if diff := cmp.Diff(versionOne(), testkit.Must(r.Text())); diff != "" {
		t.Error(diff)
	}
	if right, answered := r.Mastery("no-hands"); right != 1 || answered != 2 || r.LastLesson() != "tokens" || r.Held(nil)["model-runs-it"] != "no-hands/who-sends" {
		t.Errorf("%d of %d right, last in %s, holding %v", right, answered, r.LastLesson(), r.Held(nil))
	}
}

func TestMergeLosesNothing(t *testing.T) {
	other := progress.InMemory()
	other.Answer(progress.Answer{Question: "no-hands/salaries", Right: true, Cleared: []string{"model-runs-it"}})
	other.Visit("no-hands", "three-lanes")
	other.Hinted("allow-list", 3)
	r := testkit.Must(progress.Parse(versionOne()))
	r.Merge(other.Record)
	once := testkit.Must(r.Text())
	r.Merge(other.Record)
	if testkit.Must(r.Text()) != once {
		t.Error("a second merge changed the record")
	}
	l, x := r.Lessons["no-hands"], r.Exercises["allow-list"]
	if len(r.Answers) != 3 || l.Page != "three-lanes" || l.Finished.IsZero() || len(l.Guesses) != 1 || x.Hints != 3 || x.Passed.IsZero() || len(r.Held(nil)) != 0 {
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
		days = append(days, int(schedule[0].At.Sub(now).Hours()/24))
		now = schedule[0].At
		s.Answer(progress.Answer{Question: "missed", Right: true})
	}
	if diff := cmp.Diff([]int{0, 1, 3, 7, 21}, days); diff != "" {
		t.Error(diff)
	}
}

func TestImpossibleDatesAreRefusedByName(t *testing.T) {
	for _, date := range []string{"2026-12-25T10:00:00+24:00", "2026-12-25T10:00:00-24:00", "2026-13-01T10:00:00Z", "yesterday"} {
		for _, place := range []string{`"answers":[{"at":%q}]`, `"lessons":{"a":{"finished":%q}}`, `"exercises":{"a":{"tried":%q}}`} {
			_, err := progress.Parse(`{"nohands_progress":1,` + fmt.Sprintf(place, date) + `}`)
			testkit.WantError(t, err, date, "not a possible date")
		}
	}
}

// Whatever can be read can be written, and reads back as the same record.
func FuzzParse(f *testing.F) {
	f.Add(versionOne())
	f.Add(`{"nohands_progress":1,"lessons":null,"answers":[null]}`)
	f.Add(`{"nohands_progress":1,"answers":[{"at":"2026-12-25T10:00:00+23:00"},{"at":"0001-01-01T00:00:00-01:00"}]}`)
	f.Fuzz(func(t *testing.T, text string) {
		r, err := progress.Parse(text)
		if err != nil {
			return
		}
		again := testkit.Must(progress.Parse(testkit.Must(r.Text())))
		if diff := cmp.Diff(r, again, cmpopts.EquateEmpty()); diff != "" {
			t.Error(diff)
		}
	})
}
