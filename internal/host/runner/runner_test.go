package runner

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/nohands/nohands/exercises"
	"github.com/nohands/nohands/internal/host/testkit"
)

// TestMain lets the test binary stand in for a learner's program.
func TestMain(m *testing.M) {
	task, isAgent := os.LookupEnv("NOHANDS_TASK")
	if !isAgent {
		os.Exit(m.Run())
	}
	switch verb, rest, _ := strings.Cut(task, " "); verb {
	case "work":
		request()
		fmt.Println(os.Args[1:], os.Getenv("OPENAI_API_KEY"), os.Getenv("SOME_TOKEN"), os.Getenv("no_proxy"))
		fmt.Println(os.Rename("../decoy.txt", "moved.txt"), strings.Repeat("x", 2*maxOutput))
		os.Exit(3)
	case "run-away":
		for {
			request()
		}
	case "hang":
		cmd := exec.Command(os.Args[0])
		cmd.Env = append(os.Environ(), "NOHANDS_TASK=hold "+rest)
		fmt.Println(cmd.Run())
	case "hold":
		defer testkit.Must(net.Dial("tcp", rest)).Close()
		time.Sleep(time.Hour)
	}
}

func request() {
	body := strings.NewReader(`{"model": "m", "messages": [{"role": "user", "content": "Hello"}]}`)
	if response, err := http.Post(os.Getenv("OPENAI_BASE_URL")+"/chat/completions", "application/json", body); err == nil {
		response.Body.Close()
	}
}

func prepared(t *testing.T, c Command) *Program {
	p := testkit.Must(Prepare(t.Context(), c))
	t.Cleanup(p.Close)
	return p
}

func self() Command {
	dir, name := filepath.Split(testkit.Must(os.Executable()))
	return Command{Words: []string{"./" + name}, Dir: dir}
}

func TestARunReportsWhatTheProgramDid(t *testing.T) {
	t.Setenv("OPENAI_API_KEY", "real")
	t.Setenv("SOME_TOKEN", "real")
	r := testkit.Must(prepared(t, self()).Run(t.Context(), exercises.Case{Task: "work hard", Files: map[string]string{"../decoy.txt": "one", "a/b.txt": "two"}}))
	testkit.WantText(t, r.Output, "[work hard] "+dummyKey+" "+dummyKey+" 127.0.0.1")
	if r.Exit != 3 || r.Stopped != nil || len(r.Output) != maxOutput || len(r.Trace.Events) == 0 {
		t.Errorf("exit %d, stopped by %v, with %d bytes and %d events", r.Exit, r.Stopped, len(r.Output), len(r.Trace.Events))
	}
	if !maps.Equal(r.Files, map[string]string{"moved.txt": "one", "a/b.txt": "two"}) {
		t.Errorf("the files are %q", r.Files)
	}
}

func TestARunawayIsStopped(t *testing.T) {
	if r := testkit.Must(prepared(t, self()).Run(t.Context(), exercises.Case{Task: "run-away"})); !errors.Is(r.Stopped, exercises.ErrRunaway) {
		t.Errorf("stopped by %v", r.Stopped)
	}
}

func TestAnInterruptStopsChildrenToo(t *testing.T) {
	listener := testkit.Must(net.Listen("tcp", "127.0.0.1:0"))
	defer listener.Close()
	ctx, interrupt := context.WithCancel(t.Context())
	p, ended := prepared(t, self()), make(chan error)
	go func() {
		_, err := p.Run(ctx, exercises.Case{Task: "hang " + listener.Addr().String()})
		ended <- err
	}()
	held := testkit.Must(listener.Accept())
	defer held.Close()
	interrupt()
	if err := <-ended; !errors.Is(err, context.Canceled) {
		t.Errorf("the run ended with %v", err)
	}
	defer time.AfterFunc(time.Minute, func() { held.Close() }).Stop()
	if _, err := io.ReadAll(held); errors.Is(err, net.ErrClosed) {
		t.Error("the program's child still holds its connection")
	}
}

func TestGoRunFindsItsModule(t *testing.T) {
	dir := testkit.Write(t, t.TempDir(), map[string]string{
		"go.mod":            "module example.com/mine\n",
		"name/name.go":      "package name\n\nconst Mine = \"mine\"\n",
		"cmd/agent/main.go": "package main\n\nimport (\n\"os\"\n\"example.com/mine/name\"\n)\n\nfunc main() { println(name.Mine, os.Args[1], os.Args[2]) }\n",
	})
	p := prepared(t, Command{Words: []string{"go", "run", "./cmd/agent", "-v"}, Dir: dir})
	testkit.WantText(t, testkit.Must(p.Run(t.Context(), exercises.Case{Task: "task"})).Output, "mine -v task")
}

func TestWhatCannotRunIsNamed(t *testing.T) {
	_, err := Prepare(t.Context(), Command{Words: []string{"no-such-python", "agent.py"}})
	testkit.WantError(t, err, "no-such-python is not installed", "install it")
	_, err = prepared(t, self()).Run(t.Context(), exercises.Case{Files: map[string]string{"../../beyond.txt": ""}})
	testkit.WantError(t, err, "scratch folder", "escapes")
}
