package live

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/nohands/nohands/internal/course/workshop"
	"github.com/nohands/nohands/internal/engine/pack"
	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/host/author"
	"github.com/nohands/nohands/internal/host/testkit"
	"github.com/nohands/nohands/lessons"
)

func TestPacksAndPricesTravelAndNothingElseDoes(t *testing.T) {
	home := testkit.Write(t, t.TempDir(), map[string]string{"prices.yaml": "teaching: {input: 7, output: 9}\n"})
	private := map[string]string{"results/ada.json": "PRIVATE", ".env": "PRIVATE"}
	dir := testkit.Write(t, t.TempDir(), private)
	for kind, id := range map[string]string{"scenario": "mine", "lesson": "a-lesson", "exercise": "a-task", "plan": "a-plan"} {
		testkit.Must(author.New(testkit.Course(), kind, dir+"/"+id, ""))
	}
	testkit.Write(t, dir, map[string]string{"mine/notes.txt": "PRIVATE"})
	here := testkit.Must(scenario.NewLibrary(testkit.Must(pack.Open(dir)), home))

	zipped := testkit.Must(zipPacks(testkit.Must(lessons.Load(here)), ""))
	files := testkit.Must(zip.NewReader(bytes.NewReader(zipped), int64(len(zipped))))
	for _, f := range files.File {
		if strings.Contains(string(testkit.Must(fs.ReadFile(files, f.Name))), "PRIVATE") {
			t.Errorf("%s is in the page", f.Name)
		}
	}
	there := testkit.Must(scenario.NewLibrary(testkit.Must(pack.OpenCarried(files)), ""))
	for _, kind := range pack.Kinds {
		if diff := cmp.Diff(here.Shelf.IDs(kind), there.Shelf.IDs(kind)); diff != "" {
			t.Error(diff)
		}
	}
	summary := func(l *scenario.Library) scenario.Summary {
		return testkit.Must(testkit.Must(l.Load("mine")).Run(scenario.Spec{})).Summary()
	}
	if diff := cmp.Diff(summary(here), summary(there)); diff != "" {
		t.Error(diff)
	}
}

func TestThePageHasTextBeforeItsEngine(t *testing.T) {
	for name, heading := range map[string]string{"all": "Start lesson 1", "3": "What am I paying for?", "workshop-60": "Get your laptop ready"} {
		page := testkit.Must(Engine{Wasm: "engine"}.HTML(t.Context(), testkit.Course(), name, false))
		before, _, _ := strings.Cut(page, "<script")
		if testkit.WantText(t, before, heading); !Is(page) {
			t.Error("it does not know its own page")
		}
	}
}

func TestAttendeesGetNoNotesAndNoNeighbours(t *testing.T) {
	dir := t.TempDir()
	for _, id := range []string{"ours", "theirs"} {
		testkit.Must(author.New(testkit.Course(), "case", dir+"/"+id, ""))
	}
	testkit.Write(t, dir, map[string]string{"ours/files/unused.md": "PRIVATE", "day/plan.md": `---
title: A day # PRIVATE
about: Ours, and not theirs
minutes: 2
code: Q
---
## One
Theirs is a word, as in theirs too. <!-- PRIVATE -->
~~~page
{minutes: 1, notes: PRIVATE, expect: PRIVATE}
~~~
## Two
~~~page
include: ours # PRIVATE
minutes: 1
late: |
  PRIVATE
~~~
`})
	here := testkit.Must(testkit.Open(dir))
	zipped := testkit.Must(zipPacks(here, "day"))
	files := testkit.Must(zip.NewReader(bytes.NewReader(zipped), int64(len(zipped))))
	for _, f := range files.File {
		if strings.Contains(string(testkit.Must(fs.ReadFile(files, f.Name))), "PRIVATE") || strings.Contains(f.Name, "theirs") {
			t.Errorf("%s is in the page", f.Name)
		}
	}
	there := testkit.Must(lessons.Load(testkit.Must(scenario.NewLibrary(testkit.Must(pack.OpenCarried(files)), ""))))
	if plan := testkit.Must(workshop.Load(there, "day")); len(plan.Check()) > 0 || len(plan.Pages) != 8 {
		t.Error(plan.Check(), len(plan.Pages))
	}
}

func TestAPlanLosesOnlyItsNotes(t *testing.T) {
	for _, item := range testkit.Course().Library.Shelf.Items(pack.Plan) {
		public := testkit.Must(lessons.WithoutNotes("plan.md", testkit.Must(item.Read("plan.md"))))
		course := testkit.Must(testkit.Open(testkit.Write(t, t.TempDir(), map[string]string{"copy/plan.md": public})))
		whole, stripped := testkit.Must(workshop.Load(course, item.ID)), testkit.Must(workshop.Load(course, "copy"))
		for i, page := range whole.Pages {
			want, got := testkit.Must(page.Fill()), testkit.Must(stripped.Pages[i].Fill())
			if got.Notes+got.Expect+got.Late != "" || got.Text != want.Text || got.ID != want.ID || !cmp.Equal(got.Guess, want.Guess) {
				t.Errorf("%s: %+v", whole.Code(i), got)
			}
		}
	}
}
