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
	"unicode/utf8"

	"github.com/charmbracelet/x/term"
	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"

	"github.com/nohands/nohands/internal/engine/pack"
	"github.com/nohands/nohands/internal/host/testkit"
	"github.com/nohands/nohands/internal/lib/markdown"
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
		// Or its reader would hold on to it, and Starlark's limit on memory is for the whole process.
		tm.screen.InputPipe().(io.Closer).Close()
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
	tm.send(key)
	if tm.cmd.Wait() != nil {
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
	left     = "\x1b[D"
	pageDown = "\x1b[6~"
	ctrlC    = "\x03"
)

func TestLessonOneFromStartToFinish(t *testing.T) {
	t.Parallel()
	tm := openTerminal(t, nohands(t)).see(`▶ +1 The model has no hands`).send(enter).see("Your guess").send("2").see("Three lanes")
	tm.send("   ").see("It can only write").send(" ").see(`The note: search`).send("d").see(`"type": "tool_use"`).send("\x1b[6~u")
	tm.see("It can only write").send(" e").see(`As you guessed`).send(" 3").see("Round again").send("e ").see("You hold the gate")
	tm.send("  ").see("The gate asks").see("new: Date: 26 June").send("1").see("you said yes").send("e ").see("salaries stayed")
	tm.send(left).see("all of salaries.txt").send(" ").click("only read   do").see("does not give").send(" i")
	tm.see("You ask:").send("Move it to the Red Lion" + enter).see("Red Lion.*\\(press").send(" ").see("At work tomorrow").send("  ")
	for i, q := range testkit.Must(testkit.Course().Lessons[0].Questions()) {
		tm.see(fmt.Sprintf("question %d of", i+1)).send(rightKeys(testkit.Must(q.Pose(0)))).see("Right").send(" ")
	}
	tm.see("That is lesson 1 done").see("7 of 7").quits("q")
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
	tm := openTerminal(t, nohands(t, "learn", "--at", "18.3")).see(`(?m)^ ─\[Loop\]`)
	tm.resize(120, 36)
	tm.see(`(?m)^ The gate holds it back +│ `)
	tm.resize(60, 20)
	tm.see("This window is 60 by 20")
	tm.resize(80, 24)
	tm.see(`(?m)^ ─\[Loop\].*lap 2 ─ ?$`).see(`\? help`).quits(ctrlC)
}

func TestTypingInThePlaygroundWithNoColour(t *testing.T) {
	t.Parallel()
	cmd := nohands(t, "tokens")
	cmd.Env = append(cmd.Env, "NO_COLOR=1")
	tm := openTerminal(t, cmd).see("Type or paste").send("quite a\x1b[200~ long word\x1b[201~").see(`quite\| a\| long\| word\|`).see("4 tokens")
	tm.quits(ctrlC)
	if regexp.MustCompile(`\x1b\[[\d;]*[34]8[;:]`).MatchString(tm.written.String()) {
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
	testkit.Write(t, cmd.Dir, map[string]string{"progress/exercises/leave-a-note/MEMORY.md": long})
	tm := openTerminal(t, cmd).see("Route:").send("m3").see("Edit a real file").send(enter).see("Exercise: ").send(enter).see("saved as you type")
	tm.quits("twenty letters typed" + ctrlC)
	if got := testkit.Must(os.ReadFile(filepath.Join(cmd.Dir, "progress/exercises/leave-a-note/MEMORY.md"))); string(got) != "twenty letters typed"+long {
		t.Errorf("the file starts %.80q", got)
	}
}

// at finds some words on the screen, and returns their cell as a mouse reports it.
func (tm *terminal) at(words string) (col, row int) {
	tm.t.Helper()
	for i, line := range strings.Split(tm.see(regexp.QuoteMeta(words)).text(), "\n") {
		if before, _, found := strings.Cut(line, words); found {
			return utf8.RuneCountInString(before) + 1, i + 1
		}
	}
	return 0, 0
}

func (tm *terminal) click(words string) *terminal {
	tm.t.Helper()
	col, row := tm.at(words)
	return tm.send(fmt.Sprintf("\x1b[<0;%d;%dM\x1b[<0;%[1]d;%[2]dm", col, row))
}

func (tm *terminal) reportsMouse() bool {
	tm.mu.Lock()
	defer tm.mu.Unlock()
	out := tm.written.String()
	return strings.LastIndex(out, "\x1b[?1002h") > strings.LastIndex(out, "\x1b[?1002l")
}

const wheelDown = "\x1b[<65;10;10M"

func TestTheMouse(t *testing.T) {
	t.Parallel()
	tm := openTerminal(t, nohands(t, "play")).see("The simulator").send(wheelDown).see(`(?m)^ {3}\S.*\n ▶ `)
	tm.click("fix-login").click("Be the user").see("What should the agent do").send("\r")
	tm.see(`\[Loop\]`).click("Bill ─").see(`\[Bill\]`).click("space step").see("step 1\\b")
	tm.send("?").click("what is real").see("The harness is real").send(strings.Repeat(wheelDown, 2)).see("▲")

	tm.send("\x1b[<0;5;5M\x1b[<32;20;5M").see("Drag again to select")
	tm.waitUntil("the mouse given back", func() bool { return !tm.reportsMouse() })
	tm.send("j").waitUntil("the mouse taken again", tm.reportsMouse).quits("q")
	if tm.reportsMouse() {
		t.Error("the mouse is still being reported")
	}
}

func TestAScoredAnswerTakesTwoClicks(t *testing.T) {
	t.Parallel()
	posed := testkit.Must(testkit.Must(testkit.Course().Lessons[0].Questions())[0].Pose(0))
	right := markdown.Text(posed.Options[posed.Key()[0]].Say)[:20]
	tm := openTerminal(t, nohands(t, "quiz", "1")).click(right).see(`▶ \d ` + regexp.QuoteMeta(right))
	tm.click(right).see("✓ Right").quits("q")
}

// withShell runs a shell that can stop and resume its jobs.
func withShell(t *testing.T, environment ...string) *terminal {
	bash, err := exec.LookPath("bash")
	if err != nil {
		t.Skip("bash is not installed")
	}
	cmd := nohands(t)
	cmd.Path, cmd.Args = bash, []string{"bash", "--norc", "--noprofile", "-i"}
	cmd.Env = append(append(cmd.Env, "PS1=ready> "), environment...)
	return openTerminal(t, cmd).see("ready>")
}

func TestCtrlZSuspendsExceptInTheEditor(t *testing.T) {
	t.Parallel()
	const ctrlZ = "\x1a"
	tm := withShell(t).send("nohands" + enter).see("Route:").send("m3").see("Edit a real file").send(ctrlZ).see(`Stopped.*\s+ready>`)
	if tm.reportsMouse() {
		t.Error("the shell was left with the mouse being reported")
	}
	tm.send("fg" + enter).see("Edit a real file").send(enter).see("Exercise: ").send(enter).see("saved as you type")
	tm.send("oops").see("oops").send(ctrlZ + "fine").see("1 fine").send(ctrlC).see(`fg\s+nohands\s+ready>`)
}

func TestYourOwnEditorGetsTheTerminal(t *testing.T) {
	t.Parallel()
	cmd := nohands(t)
	cmd.Env = append(cmd.Env, `EDITOR=sh -c 'echo type the note; read -r line; echo "$line" > "$0"'`)
	tm := openTerminal(t, cmd).see("Route:").send("m3").see("Edit a real file").send(enter).see("Exercise: ").send("o")
	tm.see("type the note").send("[7]" + enter).see("Verdict").send(enter + enter).see(`1 \[7\]`).quits(ctrlC)
}

func TestWatchingYourOwnRequests(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(t.TempDir(), "recording")
	tm := openTerminal(t, nohands(t, "serve", "--watch", "--record", dir, "--addr", "127.0.0.1:0")).see(`OPENAI_BASE_URL=\S+/v1`).see("waiting")
	url := regexp.MustCompile(`http://127\.0\.0\.1:\d+`).FindString(tm.text())
	send := func(body string) {
		reply := testkit.Must(http.Post(url+"/v1/responses", "application/json", strings.NewReader(body)))
		reply.Body.Close()
	}
	send(`{"model":"m","instructions":"You are a title generator.","input":"Hello"}`)
	send(`{"model":"m","instructions":"Never say tapir.","input":"Hello there","tools":[{"type":"function","name":"get_owl"}]}`)
	tm.see("OTHERS").see("harness: Hello").see("you: Hello there").see(`Bill .*in \d+ `)
	tm.send("d").see(`\d+ +get_owl`).see("Never say tapir").quits("q")
	openTerminal(t, nohands(t, "replay", dir)).see("A recording of").send("e").see("you: Hello there").quits("q")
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
	for name, first := range map[string]string{"learn": "Route:", "learn no-hands": "Your guess", "play fix-login": "What should"} {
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

func TestTheGridOfTrialsFillsStopsAndOpensARun(t *testing.T) {
	t.Parallel()
	tm := openTerminal(t, nohands(t, "trials", "fix-login", "--runs", "10000")).see(`\d of 10,000 runs`).see("✗")
	tm.send("a").see("stopped at").see("our assumptions")
	tm.send("j").see("Which seed").send("5\r").see("Seed 5 · ").send("u").see("stopped at")
	tm.click("✗").see("This run fails").see(`drawn +25%`).quits("q")
}

func TestCtrlCPrintsTheTrialsSoFar(t *testing.T) {
	t.Parallel()
	tm := openTerminal(t, nohands(t, "trials", "long-task", "--runs", "10000", "--plain"))
	tm.see(`Running trials… \d+ s, [1-9][\d,]* of 10,000`).send("\x03").see(`passed: 100%`).see(`Stopped after [\d,]+ of 10,000 trials`)
}
