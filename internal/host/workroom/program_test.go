package workroom_test

import (
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/nohands/nohands/exercises"
	"github.com/nohands/nohands/internal/host/runner"
	"github.com/nohands/nohands/internal/host/testkit"
	"github.com/nohands/nohands/internal/host/workroom"
)

func folderOf(id, parent, language string) workroom.Folder {
	f := workroom.Folder{Exercise: testkit.Must(exercises.Load(testkit.Course(), id)), Dir: filepath.Join(parent, id)}
	return testkit.Must(f.In(language))
}

func needPython(t *testing.T) {
	if _, err := exec.LookPath("python3"); err != nil {
		t.Skip("python3 is not installed")
	}
}

func TestAProgramThatHangsWithAChildFails(t *testing.T) {
	testkit.Slow(t)
	needPython(t)
	f, verdict := folderOf("own-loop", t.TempDir(), "python"), make(chan exercises.Verdict)
	files := exercises.Files{
		"agent.py": `import subprocess, sys; subprocess.run([sys.executable, "-c", "import time; time.sleep(600)"])`,
	}
	go func() { verdict <- runner.Grade(t.Context(), f.Exercise, files) }()
	t.Parallel() // only now, so that the wait passes while other tests work
	v := <-verdict
	testkit.WantText(t, v.Happened, "still running")
	if v.Passed || v.See != nil {
		t.Errorf("got %+v", v)
	}
}

func TestTheLearnersCommandIsGraded(t *testing.T) {
	needPython(t)
	f := folderOf("own-loop", t.TempDir(), "python")
	testkit.Must(f.Start())
	command := runner.Command{Words: []string{"python3", "agent.py"}, Dir: f.Dir}
	v := runner.GradeCommand(t.Context(), f.Exercise, command)
	testkit.WantText(t, v.Happened, "asked for `read_file`")
	if v.See.Run.Task() != "Join hello.txt and world.txt into both.txt." {
		t.Errorf("the run opens with %q", v.See.Run.Task())
	}
}

func TestAProgramGrowsAcrossExercises(t *testing.T) {
	parent := testkit.Write(t, t.TempDir(), map[string]string{"own-loop/main.go": "first\n", "own-errors/main.go": "second\n"})
	f := folderOf("own-compaction", parent, "")
	if from := testkit.Must(f.CarryOver()); from != filepath.Join(parent, "own-errors", "main.go") || testkit.Must(f.Read())["main.go"] != "second\n" {
		t.Errorf("it began from %q", from)
	}
	testkit.Write(t, f.Dir, map[string]string{"main.go": "third\n"})
	if from := testkit.Must(f.CarryOver()); from != "" || testkit.Must(f.Read())["main.go"] != "third\n" {
		t.Errorf("%q was copied over the learner's work", from)
	}
}
