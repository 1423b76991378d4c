package workshop_test

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/nohands/nohands/internal/progress"
	"github.com/nohands/nohands/internal/testkit"
	"github.com/nohands/nohands/internal/workshop"
)

func TestTheWorkshopsAreAThirdHandsOnWithMatchedQuestions(t *testing.T) {
	for _, id := range []string{"workshop-60", "workshop-90"} {
		p := testkit.Must(workshop.Load(testkit.Course(), id))
		if 3*p.HandsOn() < float64(p.Minutes) || len(p.Opening) != 5 || len(p.Closing) != 5 {
			t.Errorf("%s: %g of %d minutes are hands-on, with %d and %d questions", id, p.HandsOn(), p.Minutes, len(p.Opening), len(p.Closing))
		}
	}
}

func TestCodes(t *testing.T) {
	for code, want := range map[string]string{"W7": "workshop-60 6", "w-7": "workshop-60 6", "T1": "talk-30 0", "5.3": "amnesia 2"} {
		spot := testkit.Must(workshop.Find(testkit.Course(), code))
		got := ""
		if spot.Plan != nil {
			got = fmt.Sprint(spot.Plan.ID, " ", spot.Page)
		} else {
			got = fmt.Sprint(spot.Lesson.ID, " ", spot.Page)
		}
		if got != want {
			t.Errorf("%q opens %s", code, got)
		}
	}
	for code, want := range map[string]string{"W0": "from 1 to", "W999": "from 1 to", "Q1": "--pack", "99.1": "unknown lesson", "seven": "such as W7"} {
		_, err := workshop.Find(testkit.Course(), code)
		testkit.WantError(t, err, want)
	}
}

func attendee(before, after bool) *progress.Store {
	s := progress.InMemory()
	s.Answer(progress.Answer{Question: "a/1", During: progress.Before, Right: before, Held: map[bool][]string{false: {"api-remembers"}}[before]})
	s.Answer(progress.Answer{Question: "a/2", During: progress.After, Right: after, Cleared: map[bool][]string{true: {"api-remembers"}}[after]})
	return s
}

func TestClass(t *testing.T) {
	twice := attendee(false, false)
	early := twice.Record.String()
	twice.Answer(progress.Answer{Question: "a/2", During: progress.After, Right: true}) // a second attempt does not score
	dir := testkit.Write(t, t.TempDir(), map[string]string{
		"1.json": attendee(false, true).Record.String(), "2.json": early, "3.json": twice.Record.String(),
		"4.json": testkit.SavedForms(attendee(true, true).Record.String())["UTF-16"], "bad.json": "{",
	})
	var class workshop.Class
	for _, name := range []string{"1", "2", "3", "4", "1"} {
		if err := class.Add(filepath.Join(dir, name+".json")); err != nil {
			t.Fatal(err)
		}
	}
	testkit.WantError(t, class.Add(filepath.Join(dir, "bad.json")), "bad.json", "line 1")
	got := class.Results()
	got.Word(testkit.Course())
	want := workshop.Results{
		Learners: got.Learners, Before: workshop.Score{Right: 1, Asked: 3}, After: workshop.Score{Right: 2, Asked: 3},
		Questions:      []workshop.Count{{ID: "a/1", Text: "a/1", Learners: 2, Of: 3}, {ID: "a/2", Text: "a/2", Learners: 1, Of: 3}},
		Misconceptions: []workshop.Count{{ID: "api-remembers", Text: "The service remembers my last message", Learners: 1, Of: 3}},
	}
	if diff := cmp.Diff(want, got); diff != "" || class.Duplicates != 2 {
		t.Error(class.Duplicates, diff)
	}
}

func BenchmarkClassOf1000(b *testing.B) {
	questions, files := testkit.Must(testkit.Course().Questions()), map[string]string{}
	for n := range 1000 {
		s := progress.InMemory()
		for i, q := range questions[:40] {
			s.Answer(progress.Answer{Question: q.ID, During: progress.Before, Right: (i+n)%3 > 0, Held: q.Targets()})
		}
		files[fmt.Sprint(n)] = s.Record.String()
	}
	dir := testkit.Write(b, b.TempDir(), files)
	for b.Loop() {
		var class workshop.Class
		for name := range files {
			if err := class.Add(filepath.Join(dir, name)); err != nil {
				b.Fatal(err)
			}
		}
		class.Results().Word(testkit.Course())
	}
}
