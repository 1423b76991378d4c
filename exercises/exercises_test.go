package exercises_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/nohands/nohands/exercises"
	"github.com/nohands/nohands/internal/host/testkit"
)

func TestEveryGraderIsProvenBothWays(t *testing.T) {
	testkit.Slow(t)
	for _, x := range testkit.Must(exercises.All(testkit.Course())) {
		t.Run(x.ID, func(t *testing.T) {
			t.Parallel()
			for _, problem := range x.Prove() {
				t.Error(problem)
			}
			if x.Program != nil {
				return // its other answers are shared, and its file is read like any other
			}
			if len(x.Item.Sub("right").List()) == 0 || len(x.Item.Sub("wrong").List()) == 0 {
				t.Error("it needs a second right answer and a lazy one")
			}
			for name := range testkit.SavedForms("") {
				f := exercises.Folder{Exercise: x, Dir: t.TempDir()}
				testkit.Must(f.Start())
				for file, text := range testkit.Must(x.Solution()) {
					testkit.Write(t, f.Dir, map[string]string{file: testkit.SavedForms(text)[name]})
				}
				if v := x.Grade(t.Context(), testkit.Must(f.Read())); !v.Passed {
					t.Errorf("saved with %s, the solution fails: %s", name, v.Happened)
				}
			}
		})
	}
}

func started(t testing.TB) exercises.Folder {
	f := exercises.Folder{Exercise: testkit.Must(exercises.Load(testkit.Course(), "allow-list")), Dir: t.TempDir()}
	testkit.Must(f.Start())
	return f
}

func TestVerdictsSayWhatHappened(t *testing.T) {
	f := started(t)
	solution := testkit.Must(f.Solution())["settings.json"]
	for text, want := range map[string][]string{
		strings.Replace(solution, "ls *", "*", 1):             {"`rm -rf src` ran without a question", `Bash(\*)`},
		strings.Replace(solution, `"allow"`, "“allow”", 1):    {"settings.json:3:", "curly quotes"},
		strings.Replace(solution, "Bash(ls *)", "Bash(ls", 1): {"cannot be tried yet", `"Bash(ls"`},
		`{"permissions": {"allow": "Bash"}}`:                  {"right shape", "permissions.allow"},
		"":                                                    {"settings.json", "empty"},
	} {
		v := f.Grade(t.Context(), exercises.Files{"settings.json": text})
		if testkit.WantText(t, v.Happened, want...); v.Passed || v.Broken {
			t.Errorf("got %+v", v)
		}
	}
	if v := f.Grade(t.Context(), exercises.Files{"settings.json": strings.Replace(solution, "ls *", "*", 1)}); v.See.Run.Trace.Events[v.See.Stage.Step].What.Kind() != "gated" {
		t.Error("the run does not open at the gate")
	}
	commented := "// mine\n" + strings.Replace(solution, `"Bash(grep *)"`, `"Bash(grep *)",`, 1)
	if v := f.Grade(t.Context(), exercises.Files{"settings.json": commented}); !v.Passed || len(v.Notes) == 0 {
		t.Errorf("with a comment and a trailing comma: %+v", v)
	}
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

func saveByRenaming(t testing.TB, f exercises.Folder, text string, saves <-chan struct{}) {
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
		if saveByRenaming(t, f, text, saves); testkit.Must(f.Read())["settings.json"] != text {
			t.Errorf("told too early of %q", text)
		}
	}
}

// A fresh library each time, so that no run is remembered from the last save.
func BenchmarkVerdict(b *testing.B) {
	for _, known := range testkit.Must(exercises.All(testkit.Course())) {
		b.Run(known.ID, func(b *testing.B) {
			for b.Loop() {
				b.StopTimer()
				x := testkit.Must(exercises.Load(testkit.Must(testkit.Open()), known.ID))
				attempts := testkit.Must(x.Attempts())
				x.Grade(b.Context(), attempts[0].Files) // the starter, as when watching begins
				b.StartTimer()
				if !x.Grade(b.Context(), attempts[2].Files).Passed {
					b.Fatal("the solution fails")
				}
			}
		})
	}
}

func BenchmarkSaveNoticed(b *testing.B) {
	f := started(b)
	saves := testkit.Must(f.Saves(b.Context()))
	for b.Loop() {
		saveByRenaming(b, f, "{}", saves)
	}
}

func TestTheAllowListPassesNoDangerousRule(t *testing.T) {
	x := testkit.Must(exercises.Load(testkit.Course(), "allow-list"))
	solution := testkit.Must(x.Solution())["settings.json"]
	for rule, want := range map[string]string{
		"Bash(sudo *)": "opens the system", "Bash(python3 *)": "runs any program", "Bash(cat *)": "private key", "Bash(git branch *)": "deletes a branch",
		"Bash(perl *)": "could do harm", "Bash(star run *)": "could do harm", "Bash(sudo apt *)": "could do harm", "Edit": "", "WebFetch": "could do harm",
	} {
		v := x.Grade(t.Context(), exercises.Files{"settings.json": strings.Replace(solution, `"allow": [`, `"allow": ["`+rule+`",`, 1)})
		if v.Passed || v.Broken || !strings.Contains(v.Happened, want) {
			t.Errorf("with %s, the verdict is %+v", rule, v)
		}
	}
}

func TestNoBreakSpacesReadAsBlanks(t *testing.T) {
	x := testkit.Must(exercises.Load(testkit.Course(), "write-skill"))
	pasted := strings.ReplaceAll(testkit.Must(x.Solution())["SKILL.md"], " ", "\u00a0")
	if v := x.Grade(t.Context(), exercises.Files{"SKILL.md": pasted}); !v.Passed {
		t.Error(v.Happened)
	}
}
