package workroom_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/nohands/nohands/exercises"
	"github.com/nohands/nohands/internal/host/testkit"
	"github.com/nohands/nohands/internal/host/workroom"
)

func started(t testing.TB) workroom.Folder {
	f := workroom.Folder{Exercise: testkit.Must(exercises.Load(testkit.Course(), "allow-list")), Dir: t.TempDir()}
	testkit.Must(f.Start())
	return f
}

func TestUnusableFilesAreNamed(t *testing.T) {
	f := started(t)
	for text, want := range map[string]string{"\x89PNG\x00\x00\x00": "not UTF-8 text", strings.Repeat(" ", 16<<20+1): "limit of 16 MB"} {
		testkit.Write(t, f.Dir, map[string]string{"settings.json": text})
		_, err := f.Read()
		testkit.WantError(t, err, "settings.json", want)
	}
	if err := os.Rename(f.Path("settings.json"), f.Path("settings.json.txt")); err != nil {
		t.Fatal(err)
	}
	_, err := f.Read()
	testkit.WantError(t, err, "is missing", "without the .txt")
}

func TestWorkIsNeverLost(t *testing.T) {
	f := started(t)
	var backups []string
	for _, work := range []string{"first try", "second\x00try"} {
		testkit.Write(t, f.Dir, map[string]string{"settings.json": work})
		testkit.Must(f.Start())
		backups = append(backups, testkit.Must(f.Replace(testkit.Must(f.Starter()))))
		if got := testkit.Must(os.ReadFile(filepath.Join(backups[len(backups)-1], "settings.json"))); string(got) != work {
			t.Errorf("the backup holds %q", got)
		}
	}
	if again := testkit.Must(f.Replace(testkit.Must(f.Starter()))); backups[0] == backups[1] || again != "" {
		t.Errorf("the backups are %q, and then %q for no change", backups, again)
	}
}

func saveByRenaming(t testing.TB, f workroom.Folder, text string, saves <-chan struct{}) {
	testkit.Write(t, f.Dir, map[string]string{"swap": text})
	if err := os.Rename(f.Path("swap"), f.Path("settings.json")); err != nil {
		t.Fatal(err)
	}
	select {
	case <-saves:
	case <-time.After(time.Minute):
		t.Fatal("the save was not noticed")
	}
}

func TestWatchingOutlivesAnEditorsSaves(t *testing.T) {
	f := started(t)
	saves := testkit.Must(f.Saves(t.Context()))
	for _, text := range []string{"one\n", "two\n", "three\n"} {
		saveByRenaming(t, f, text, saves)
		if testkit.Must(f.Read())["settings.json"] != text {
			t.Errorf("told too early of %q", text)
		}
	}
}

func BenchmarkSaveNoticed(b *testing.B) {
	f := started(b)
	saves := testkit.Must(f.Saves(b.Context()))
	for b.Loop() {
		saveByRenaming(b, f, "{}", saves)
	}
}

func TestWithNoFolderTheWorkStaysInMemory(t *testing.T) {
	t.Chdir(t.TempDir())
	x, room := workroom.InCourse(testkit.Must(exercises.Load(testkit.Course(), "allow-list")), "")
	testkit.Must(room.Begin())
	testkit.Must(room.Replace(testkit.Must(x.Starter())))
	d := exercises.OpenDraft(room.File("settings.json"), "starter")
	if d.Text != "starter" || d.Trouble != nil || d.Path() != "" {
		t.Errorf("it opens as %+v", d)
	}
	d.Edit("mine")
	testkit.WantError(t, d.Trouble, "set NOHANDS_HOME")
	if left := testkit.Must(os.ReadDir(".")); d.Text != "mine" || !d.Unsaved || len(left) > 0 {
		t.Errorf("the draft is %+v, and the current folder holds %v", d, left)
	}
}
