package locker

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/nohands/nohands/exercises"
	"github.com/nohands/nohands/internal/course/progress"
	"github.com/nohands/nohands/internal/host/testkit"
)

func holding(texts map[string]string) *Locker {
	l := New()
	l.Receive(texts)
	return l
}

func TestATabThatWasWrittenOverPutsItsWorkBack(t *testing.T) {
	first, second := New(), New()
	ours, theirs := first.store(""), second.store("")
	ours.Answer(progress.Answer{Question: "a/one"})
	theirs.Answer(progress.Answer{Question: "b/two"})
	first.Written() // the second tab's write replaced it
	first.Receive(second.Written())
	ours.Sync()
	mended := first.Written()
	if n := len(holding(mended).store("").Record.Answers); n != 2 {
		t.Errorf("%d answers are stored", n)
	}
	second.Receive(mended)
	if theirs.Sync(); len(second.Written()) > 0 || len(theirs.Record.Answers) != 2 {
		t.Error("the tabs have not come to agree")
	}
}

func TestWhatCannotBeReadIsNotLost(t *testing.T) {
	l := holding(map[string]string{records: "{broken"})
	testkit.WantText(t, strings.Join(l.store("").Notices(), ""), "damaged", "set aside")
	if l.Written()[damaged] != "{broken" {
		t.Error("the damaged text is gone")
	}

	l = holding(map[string]string{records: `{"nohands_progress": 99}`})
	store := l.store("")
	store.Visit("tokens", "one")
	testkit.WantError(t, store.Unsaved(), "left alone", "newer")
	if written := l.Written(); len(written) > 0 {
		t.Errorf("it wrote %v", written)
	}
}

func TestAHandoutsAnswersGoToOnePersonOnly(t *testing.T) {
	const stored = `{"record":{"nohands_progress":1,"learner":"00ff00ff00ff00ff","lessons":{},"exercises":{},"answers":[
		{"id":"1","at":"2026-12-26T10:00:00.000Z","question":"no-hands/who-sends","during":"lesson","right":true,"held":[],"cleared":[]}],
		"name":"Ada"},"given":{}}`
	l := holding(map[string]string{handoutKey: stored})
	if other := l.store("bo").Record; !other.IsEmpty() {
		t.Errorf("someone else has %+v", other)
	}
	for range 2 {
		if r := l.store("").Record; len(r.Answers) != 1 || r.Name != "Ada" || r.Learner != "00ff00ff00ff00ff" {
			t.Errorf("the record is %+v", r)
		}
	}
	if _, written := l.Written()[handoutKey]; written {
		t.Error("the handout's own record was written to")
	}
}

func TestNoTextOfAnExerciseIsWrittenOver(t *testing.T) {
	room := workroom{New(), "ada/first-note/"}
	here, there := exercises.OpenDraft(room.File("a.txt"), "starter"), exercises.OpenDraft(room.File("a.txt"), "starter")
	there.Edit("from the other tab")
	here.Edit("")
	testkit.WantText(t, here.News, "Earlier versions")
	if again := exercises.OpenDraft(room.File("a.txt"), "starter"); again.Text != "" {
		t.Errorf("an emptied file opens as %q", again.Text)
	}
	here.Edit("mine")
	testkit.WantText(t, testkit.Must(room.Replace(exercises.Files{"a.txt": "starter"})), "Earlier versions")
	if diff := cmp.Diff(exercises.Files{"version 1: a.txt": "from the other tab", "version 2: a.txt": "mine"}, room.Backups()); diff != "" {
		t.Error(diff)
	}
	if here.Sync(); here.Text != "starter" {
		t.Errorf("after a reset it holds %q", here.Text)
	}
}
