package main

import (
	"bufio"
	"context"
	"encoding/gob"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/nohands/nohands/internal/host/forge"
	"github.com/nohands/nohands/internal/host/testkit"
	"github.com/nohands/nohands/internal/host/testkit/chromium"
	"github.com/nohands/nohands/internal/pages"
	"github.com/nohands/nohands/internal/web/live"
)

var builtEngine = sync.OnceValue(func() live.Engine {
	scratch := testkit.Must(os.MkdirTemp("", "nohands-engine"))
	defer os.RemoveAll(scratch)
	return testkit.Must(forge.Engine(scratch))
})

// carrying is the program as a release builds it, with the engine in the file that $ENGINE names.
func carrying() {
	liveEngine = func() (e live.Engine, err error) {
		err = gob.NewDecoder(testkit.Must(os.Open(os.Getenv("ENGINE")))).Decode(&e)
		return e, err
	}
	main()
}

func withEngine(t testing.TB, cmd *exec.Cmd) *exec.Cmd {
	var packed strings.Builder
	if err := gob.NewEncoder(&packed).Encode(builtEngine()); err != nil {
		t.Fatal(err)
	}
	cmd.Path, cmd.Args[0] = testkit.Must(exec.LookPath("nohands-carrying")), "nohands-carrying"
	dir := testkit.Write(t, t.TempDir(), map[string]string{"engine": packed.String()})
	cmd.Env = append(cmd.Env, "ENGINE="+filepath.Join(dir, "engine"))
	return cmd
}

// A webServer is `nohands web`, running.
type webServer struct {
	*exec.Cmd
	url string
}

func startWeb(t testing.TB, cmd *exec.Cmd) webServer {
	t.Helper()
	out := testkit.Must(cmd.StdoutPipe())
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	s := webServer{Cmd: cmd}
	t.Cleanup(s.kill)
	s.url = strings.TrimSpace(testkit.Must(bufio.NewReader(out).ReadString('\n')))
	return s
}

func (s webServer) kill() {
	_ = s.Process.Kill()
	_ = s.Wait()
}

// again prepares another command in the same home.
func again(t testing.TB, first *exec.Cmd, args ...string) *exec.Cmd {
	cmd := nohands(t, args...)
	cmd.Env, cmd.Dir = first.Env, first.Dir
	return cmd
}

// A surfer is a learner with the course in a browser's tab.
type surfer struct {
	*chromium.Tab
	t      testing.TB
	url    string
	server webServer // unless it is the live page
}

// idle waits for the script to show each reply. It is busy from the moment of a tap.
const idle = `(async () => { while (document.querySelector("main")?.ariaBusy) await new Promise((go) => setTimeout(go)) })()`

func onServer(t testing.TB, packs ...string) *surfer {
	s := &surfer{Tab: chromium.Start(t), t: t}
	args := []string{"web", "--no-open", "--addr", "127.0.0.1:0"}
	for _, dir := range packs {
		args = append(args, "--pack", dir)
	}
	s.server = startWeb(t, nohands(t, args...))
	s.url, s.Settle = s.server.url, idle
	s.Allow(s.url)
	return s
}

func onLivePage(t testing.TB, packs ...string) *surfer {
	s := &surfer{Tab: chromium.Start(t), t: t}
	page := testkit.Must(builtEngine().HTML(context.Background(), testkit.Must(testkit.Open(packs...)), "all", false))
	s.url = "file://" + filepath.Join(testkit.Write(t, t.TempDir(), map[string]string{"live.html": page}), "live.html")
	s.Settle = idle
	return s
}

var carriers = map[string]func(testing.TB, ...string) *surfer{"web": onServer, "live": onLivePage}

func onEachCarrier(t *testing.T, test func(*surfer), packs ...string) {
	for name, start := range carriers {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(start(t, packs...))
		})
	}
}

func (s *surfer) open(address string) *surfer {
	s.t.Helper()
	s.Load(s.url + "#" + address)
	return s
}

func (s *surfer) anotherTab() *surfer { return &surfer{s.Another(), s.t, s.url, s.server} }

// follow follows a link to another page of the open course, and history presses Back or Forward.
func (s *surfer) follow(address string) { s.navigate(fmt.Sprintf(`location.assign(%q)`, "#"+address)) }
func (s *surfer) history(by int)        { s.navigate(fmt.Sprintf(`history.go(%d)`, by)) }

func (s *surfer) navigate(script string) {
	s.t.Helper()
	s.Run(`new Promise((done) => { addEventListener("popstate", done, {once: true}); ` + script + ` })`)
}

// tap clicks the buttons for some actions.
func (s *surfer) tap(actions ...pages.ActionID) {
	s.t.Helper()
	for _, action := range actions {
		s.Click(fmt.Sprintf(`[data-do=%q]`, action))
	}
}

// choose clicks the option that says some words.
func (s *surfer) choose(words string) {
	s.t.Helper()
	picks := chromium.Eval[string](s.Tab, `all("main .option").find((o) => o.textContent.includes(%s)).dataset.picks`, words)
	s.Click(fmt.Sprintf(`.option[data-picks=%q]`, picks))
}

func (s *surfer) wantValue(script, want string) {
	s.t.Helper()
	if got := chromium.Eval[string](s.Tab, script); got != want {
		s.t.Errorf("%s is %q, and should be %q", script, got, want)
	}
}

func (s *surfer) wantField(text string) {
	s.t.Helper()
	s.wantValue(`one("#field").value`, text)
}

func (s *surfer) openResults() {
	s.t.Helper()
	s.Click("#me")
	s.Await(`one("dialog").open`)
}

// saveResults returns the path of the file.
func (s *surfer) saveResults(name string) string {
	s.t.Helper()
	s.openResults()
	defer s.Press("Escape")
	return s.Download(func() { s.Enter("#name", name) })
}
