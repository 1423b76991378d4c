package class_test

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/nohands/nohands/internal/course/class"
	"github.com/nohands/nohands/internal/course/progress"
	"github.com/nohands/nohands/internal/course/workshop"
	"github.com/nohands/nohands/internal/host/testkit"
	"github.com/nohands/nohands/internal/lib/textfile"
	"github.com/nohands/nohands/internal/term/draw"
	"github.com/nohands/nohands/internal/term/ink"
)

func attendee(before, after bool) *progress.Store {
	s := progress.InMemory()
	s.Answer(progress.Answer{Question: "a/1", During: progress.Before, Right: before, Held: map[bool][]string{false: {"api-remembers"}}[before]})
	s.Answer(progress.Answer{Question: "a/2", During: progress.After, Right: after, Cleared: map[bool][]string{true: {"api-remembers"}}[after]})
	return s
}

func TestClass(t *testing.T) {
	twice := attendee(false, false)
	early := testkit.Must(twice.Record.Text())
	twice.Answer(progress.Answer{Question: "a/2", During: progress.After, Right: true}) // a second attempt does not score
	dir := testkit.Write(t, t.TempDir(), map[string]string{
		"1.json": testkit.Must(attendee(false, true).Record.Text()), "2.json": early, "3.json": testkit.Must(twice.Record.Text()),
		"4.json": testkit.SavedForms(testkit.Must(attendee(true, true).Record.Text()))["UTF-16"], "bad.json": "{",
	})
	c := class.New(testkit.Course())
	for _, name := range []string{"1", "2", "3", "4", "1"} {
		if err := add(c, filepath.Join(dir, name+".json")); err != nil {
			t.Fatal(err)
		}
	}
	testkit.WantError(t, add(c, filepath.Join(dir, "bad.json")), "bad.json", "line 1")
	got := c.Results()
	change := class.Change{Before: class.Score{Right: 1, Asked: 3}, After: class.Score{Right: 2, Asked: 3}}
	want := class.Results{
		Notes: got.Notes, Learners: got.Learners, Missing: []string{}, TeachAgain: []class.Revisit{},
		Change: change, Gain: class.Gain{Learners: 3, Change: change}, Ideas: []class.Idea{{ID: "a", Name: "a", Lesson: "a", Change: change}},
		Questions:      []class.Count{{ID: "a/1", Text: "a/1", Learners: 2, Of: 3}, {ID: "a/2", Text: "a/2", Learners: 1, Of: 3}},
		Misconceptions: []class.Count{{ID: "api-remembers", Text: "The model remembers my last message", Learners: 1, Of: 3}},
	}
	if diff := cmp.Diff(want, got); diff != "" || len(got.Notes) != 1 {
		t.Fatal(got.Notes, diff)
	}
	testkit.WantText(t, got.Notes[0], "Counted once", "2.json", "3.json")
}

func resultsOf(t *testing.T, paths ...string) class.Results {
	t.Helper()
	c := class.New(testkit.Course())
	for _, path := range paths {
		if err := add(c, path); err != nil {
			t.Fatal(err)
		}
	}
	return c.Results()
}

func handIn(t *testing.T, dir, file, name string, s *progress.Store) string {
	s.Record.Name = name
	return filepath.Join(testkit.Write(t, dir, map[string]string{file: testkit.Must(s.Record.Text())}), file)
}

func TestNobodyIsDroppedOrMergedInSilence(t *testing.T) {
	dir, laptop := t.TempDir(), attendee(false, true)
	paths := []string{
		handIn(t, dir, "a.json", "Ana", laptop), handIn(t, dir, "b.json", "Ben", laptop), handIn(t, dir, "c.json", " ben ", laptop),
		handIn(t, dir, "d.json", "Ana", attendee(true, true)),
	}
	got := resultsOf(t, paths...)
	var names []string
	for _, l := range got.Learners {
		names = append(names, l.Name)
	}
	if fmt.Sprint(names) != "[Ana Ben Ana]" || len(got.Notes) != 3 {
		t.Fatalf("got %v, with the notes %q", names, got.Notes)
	}
	testkit.WantText(t, got.Notes[0], "Counted once, as Ben", "b.json", "c.json")
	testkit.WantText(t, got.Notes[1], "Ana (", "Ben (", "different names")
	testkit.WantText(t, got.Notes[2], "a.json", "d.json", "separate records")

	slices.Reverse(paths)
	if diff := cmp.Diff(got, resultsOf(t, paths...)); diff != "" {
		t.Errorf("the order of the files matters:\n%s", diff)
	}
}

func TestWhoStillHoldsAMisconception(t *testing.T) {
	plan, dir := testkit.Must(workshop.Load(testkit.Course(), "workshop-60")), t.TempDir()
	mistaken := func(file string, closing ...progress.Answer) string {
		s := progress.InMemory()
		s.Answer(progress.Answer{Question: plan.Opening[0], During: progress.Before, Held: []string{"a-belief"}})
		for _, a := range closing {
			s.Answer(a)
		}
		return handIn(t, dir, file, file, s)
	}
	got := resultsOf(t,
		mistaken("learnt", progress.Answer{Question: plan.Closing[0], During: progress.After, Right: true}),
		mistaken("learnt something else", progress.Answer{Question: plan.Closing[1], During: progress.After, Right: true}),
		mistaken("left early"))
	if diff := cmp.Diff([]class.Count{{ID: "a-belief", Text: "a-belief", Learners: 1, Of: 2}}, got.Misconceptions); diff != "" {
		t.Error(diff)
	}
}

func TestRealResults(t *testing.T) {
	dir := filepath.Join(testkit.Samples(t), "reports", "class")
	if got := resultsOf(t, filepath.Join(dir, "five-of-five.json")); got.After.Right != 5 || len(got.Misconceptions) > 0 {
		t.Errorf("five of five gives %+v", got)
	}
	got := resultsOf(t, testkit.Must(filepath.Glob(filepath.Join(dir, "one-laptop-*")))...)
	testkit.WantText(t, ink.Text(draw.Class(got)(ink.Canvas{Width: 400})), "2 learners", "Learner B (", "Learner C (", "different names")
}

func BenchmarkClassOf1000(b *testing.B) {
	questions, files := testkit.Must(testkit.Course().Questions()), map[string]string{}
	for n := range 1000 {
		s := progress.InMemory()
		for i, q := range questions[:40] {
			s.Answer(progress.Answer{Question: q.ID, During: progress.Before, Right: (i+n)%3 > 0, Held: q.Targets()})
		}
		files[fmt.Sprint(n)] = testkit.Must(s.Record.Text())
	}
	dir := testkit.Write(b, b.TempDir(), files)
	for b.Loop() {
		c := class.New(testkit.Course())
		for name := range files {
			if err := add(c, filepath.Join(dir, name)); err != nil {
				b.Fatal(err)
			}
		}
		c.Results()
	}
}

func add(c *class.Class, path string) error {
	return errors.Join(c.Add(path, testkit.Must(textfile.ReadPath(path)))...)
}
