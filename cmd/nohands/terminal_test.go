//go:build unix

package main

import (
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/charmbracelet/x/term"
	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"

	"github.com/nohands/nohands/internal/engine/pack"
	"github.com/nohands/nohands/internal/host/testkit"
	"github.com/nohands/nohands/internal/pages/views"
	"github.com/nohands/nohands/lessons"
)

// A terminal runs the program under a pty, and reads its screen through an emulator.
type terminal struct {
	t        testing.TB
	cmd      *exec.Cmd
	pty, tty *os.File
	before   term.State

	mu      sync.Mutex
	screen  *vt.Emulator
	written strings.Builder
}

func openTerminal(t testing.TB, cmd *exec.Cmd) *terminal {
	primary, tty, err := pty.Open()
	if err != nil {
		t.Skip("no pty here:", err)
	}
	tm := &terminal{t: t, cmd: cmd, pty: primary, tty: tty, screen: vt.NewEmulator(80, 24), before: *testkit.Must(term.GetState(tty.Fd()))}
	tm.resize(80, 24)
	cmd.Stdin, cmd.Stdout, cmd.Stderr, cmd.SysProcAttr = tty, tty, tty, &syscall.SysProcAttr{Setsid: true, Setctty: true}
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	go func() { _, _ = io.Copy(tm, primary) }()
	go func() { _, _ = io.Copy(primary, tm.screen) }() // its answers to the program's queries
	t.Cleanup(func() {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
		primary.Close()
		tty.Close()
	})
	return tm
}

func (tm *terminal) Write(p []byte) (int, error) {
	tm.mu.Lock()
	defer tm.mu.Unlock()
	tm.written.Write(p)
	return tm.screen.Write(p)
}

func (tm *terminal) text() string {
	tm.mu.Lock()
	defer tm.mu.Unlock()
	return tm.screen.String()
}

func (tm *terminal) resize(width, height int) {
	tm.mu.Lock()
	defer tm.mu.Unlock()
	tm.screen.Resize(width, height)
	if err := pty.Setsize(tm.pty, &pty.Winsize{Cols: uint16(width), Rows: uint16(height)}); err != nil {
		tm.t.Fatal(err)
	}
}

func (tm *terminal) send(keys string) *terminal {
	testkit.Must(tm.pty.WriteString(keys))
	return tm
}

// waitUntil has a deadline only so that a failure ends.
func (tm *terminal) waitUntil(what string, holds func() bool) *terminal {
	tm.t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			tm.t.Fatalf("never saw %s:\n%s", what, tm.text())
		}
	}
	return tm
}

func (tm *terminal) see(pattern string) *terminal {
	tm.t.Helper()
	re := regexp.MustCompile(pattern)
	return tm.waitUntil(pattern, func() bool { return re.MatchString(tm.text()) })
}

// quits wants the program to end well, and to leave the terminal as it found it.
func (tm *terminal) quits(key string) {
	tm.t.Helper()
	if tm.send(key); tm.cmd.Wait() != nil {
		tm.t.Errorf("it ended with %v:\n%s", tm.cmd.ProcessState, tm.text())
	}
	tm.waitUntil("the main screen and the cursor", func() bool {
		tm.mu.Lock()
		defer tm.mu.Unlock()
		out := tm.written.String()
		return !tm.screen.IsAltScreen() && strings.LastIndex(out, "\x1b[?25h") > strings.LastIndex(out, "\x1b[?25l")
	})
	if *testkit.Must(term.GetState(tm.tty.Fd())) != tm.before {
		tm.t.Error("the terminal was left in raw mode")
	}
}

const (
	enter    = "\r"
	pageDown = "\x1b[6~"
	ctrlC    = "\x03"
)

func TestLessonOneFromStartToFinish(t *testing.T) {
	t.Parallel()
	tm := openTerminal(t, nohands(t)).see(`▶ +1 The model has no hands`).send(enter).see("Your guess").send("3").see("Three lanes")
	tm.send("   ").see("It can only write").send(" ").see(`"type": "tool_use"`)
	tm.send(strings.Repeat(" ", 12)).see(`As you guessed`).see(`Desk █.* 996 / 8,000`).see(`Bill .*\$0\.0053`)
	tm.send("   ").see("The gate asks").send("1").see("you said yes").send("e").see("done: end_turn")
	tm.send("\t\t\t\t").see(`\+ .*lower\(\)`).send(" ").see("Change one thing").send("1").see("goal not met").send(" 2 ").see("At work tomorrow").send("  ")
	for i, q := range testkit.Must(testkit.Course().Lessons[0].Questions()) {
		tm.see(fmt.Sprintf("question %d of", i+1)).send(rightKeys(testkit.Must(q.Pose(0)))).see("Right").send(" ")
	}
	tm.see("That is lesson 1 done").see("6 of 6").quits("q")
}

func rightKeys(p *lessons.Posed) (keys string) {
	if p.Form == lessons.AtStep {
		return strings.Repeat(" ", p.See.Step-p.Scene.Step) + enter
	}
	for _, i := range p.Key() {
		keys += fmt.Sprint(i + 1)
	}
	return keys + enter
}

func TestResizingAndCtrlC(t *testing.T) {
	t.Parallel()
	tm := openTerminal(t, nohands(t, "learn", "--at", "1.7")).see(`(?m)^ ─\[Loop\]`)
	tm.resize(120, 36)
	tm.see(`(?m)^ You hold the gate +│ `)
	tm.resize(60, 20)
	tm.see("This window is 60 by 20")
	tm.resize(80, 24)
	tm.see(`(?m)^ ─\[Loop\].*lap 3 ─ ?$`).see(`\? help`).quits(ctrlC)
}

func TestTypingInThePlaygroundWithNoColour(t *testing.T) {
	t.Parallel()
	cmd := nohands(t, "tokens")
	cmd.Env = append(cmd.Env, "NO_COLOR=1")
	tm := openTerminal(t, cmd).see("Type or paste").send("quite a\x1b[200~ long word\x1b[201~").see(`quite\| a\| long\| word\|`).see("4 tokens")
	if tm.quits(ctrlC); regexp.MustCompile(`\x1b\[[\d;]*[34]8[;:]`).MatchString(tm.written.String()) {
		t.Error("colours were written")
	}
}

func TestPastedTabsCountAsTheyDoInAFile(t *testing.T) {
	t.Parallel()
	const text = "name\tprice\n\t\tgreen tea\t3"
	want := regexp.QuoteMeta(views.CountOf(text).String())
	openTerminal(t, nohands(t, "tokens")).see("Type or paste").send("\x1b[200~" + strings.ReplaceAll(text, "\n", "\r") + "\x1b[201~").see(want).quits(ctrlC)
}

func TestWaitingKeysAreSavedBeforeExit(t *testing.T) {
	t.Parallel()
	cmd := nohands(t)
	long := strings.Repeat("\tA line of a long file.\r\n", 700)
	testkit.Write(t, cmd.Dir, map[string]string{"progress/exercises/first-note/note.json": long})
	tm := openTerminal(t, cmd).see("Route:").send("m3").see("Edit a real file").send(enter).see("Exercise: ").send(enter).see("saved as you type")
	tm.quits("twenty letters typed" + ctrlC)
	if got := testkit.Must(os.ReadFile(filepath.Join(cmd.Dir, "progress/exercises/first-note/note.json"))); string(got) != "twenty letters typed"+long {
		t.Errorf("the file starts %.80q", got)
	}
}

func TestWatchingYourOwnRequests(t *testing.T) {
	t.Parallel()
	tm := openTerminal(t, nohands(t, "serve", "--watch", "--addr", "127.0.0.1:0")).see(`OPENAI_BASE_URL=\S+/v1`).see("waiting")
	url := regexp.MustCompile(`http://127\.0\.0\.1:\d+`).FindString(tm.text())
	body := `{"model":"m","max_tokens":99,"messages":[{"role":"user","content":"Hello there"}]}`
	reply := testkit.Must(http.Post(url+"/v1/messages", "application/json", strings.NewReader(body)))
	reply.Body.Close()
	tm.see("you: Hello there").see(`Bill .*in 2 `).quits("q")
}

func TestAClickerGoesThroughEachPlan(t *testing.T) {
	testkit.Slow(t)
	for _, id := range testkit.Course().Library.Shelf.IDs(pack.Plan) {
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			tm := openTerminal(t, nohands(t, "present", id)).see("follow along")
			tm.send(strings.Repeat(pageDown, 400)).see("That is the end").quits("q")
		})
	}
}

func BenchmarkFirstFrame(b *testing.B) {
	program := built(b)
	for name, first := range map[string]string{"learn": "Route:", "learn no-hands": "Your guess", "play fix-login": "HARNESS"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				cmd := nohands(b, strings.Fields(name)...)
				cmd.Path = program
				tm := openTerminal(b, cmd).see(first)
				b.StopTimer()
				tm.quits(ctrlC)
				b.StartTimer()
			}
		})
	}
}
