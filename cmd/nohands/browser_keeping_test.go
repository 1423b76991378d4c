package main

import (
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/nohands/nohands/internal/course/progress"
	"github.com/nohands/nohands/internal/host/testkit"
	"github.com/nohands/nohands/internal/host/testkit/chromium"
	"github.com/nohands/nohands/internal/pages"
)

func recordIn(path string) *progress.Record {
	return testkit.Must(progress.Parse(string(testkit.Must(os.ReadFile(path)))))
}

func (s *surfer) wantAnswers(name string, want int) string {
	s.t.Helper()
	path := s.saveResults(name)
	if got := len(recordIn(path).Answers); got != want {
		s.t.Errorf("%s has %d answers, and should have %d", name, got, want)
	}
	return path
}

func TestBrowserKeepsThePlace(t *testing.T) {
	onEachCarrier(t, func(s *surfer) {
		s.open("play/fix-login").Press("1", "Enter", " ", " ", " ", " ")
		s.Click(`[data-text="bill"]`)
		stepped := s.Text("main")
		s.tap(pages.Interrupt)
		s.Fill("#field", "leave the tests al")
		s.Reload()
		s.wantField("leave the tests al")

		closed := s
		s = s.anotherTab()
		closed.Close()
		s.open("").wantField("leave the tests al")
		s.Press("Escape")
		s.wantValue(`one("main").innerText`, stepped)

		s.follow("lesson/tokens/try-your-own")
		s.Fill("#field", "my own words")
		s.tap(pages.Next)
		s.wantValue(`location.hash`, "#lesson/tokens/two-documents")
		s.history(-1)
		s.wantField("my own words")
		s.history(-1)
		s.wantValue(`one("main").innerText`, stepped)
		s.history(2)
		s.Want("h1", "Two documents")

		s.Click(".brand")
		s.choose("Join a workshop")
		s.Click(".brand")
		s.Want(".routes", "Essentials")
		s.follow("w7")
		s.Want(".badge", "W7")
		s.follow("lesson/gone")
		s.Want("#refusal", "gone")
	})
}

func TestBrowserKeepsTheWorkOfTwoTabs(t *testing.T) {
	onEachCarrier(t, func(first *surfer) {
		second := first.open("quiz/no-hands").anotherTab().open("quiz/tokens")
		first.Press("1", "Enter", " ", "3", "1")
		second.Press("2", "Enter")
		first.Reload()
		first.wantValue(`all("[aria-pressed=true]").map((o) => o.querySelector(".number").textContent).join()`, "2,1")
		first.Press("2", "4", "5", "Enter")
		second.Reload()
		second.Want("main", "Tokens, the unit on the bill", "Right.")
		second.wantAnswers("Ada", 3)

		for _, s := range []*surfer{first, second} {
			s.follow("exercise/first-note/note.json")
		}
		first.Fill("#field", "from the first")
		second.Await(`one("#field").value === "from the first"`)
		second.Fill("#field", "from the second")
		first.Reload()
		first.wantField("from the second")
	})
}

func TestBrowserKeepsTwoPeopleApart(t *testing.T) {
	onEachCarrier(t, func(s *surfer) {
		s.open("quiz/no-hands").Press("1", "Enter")
		ada := s.wantAnswers("Ada", 1)
		s.follow("exercise/first-note/note.json")
		s.Fill("#field", "Ada's note")

		s.openResults()
		s.Enter("#newcomer", "Bo <b>")
		s.Want("#me", "Bo <b>")
		s.Want("main", "Start lesson 1")
		s.follow("quiz/tokens")
		s.Press("1", "Enter", " ", "1", "Enter")
		s.follow("exercise/first-note/note.json")
		s.Reload()
		testkit.WantText(s.t, chromium.Eval[string](s.Tab, `one("#field").value`), "tool_use")
		bo := s.wantAnswers("Bo <b>", 2)

		s.openResults()
		s.Want("#people", "Go on as Ada")
		s.Click("#people button")
		s.wantField("Ada's note")
		s.wantAnswers("Ada", 1)
		testkit.WantText(s.t, string(testkit.Must(nohands(s.t, "class", ada, bo).Output())), "2 learners")
	})
}

func TestBrowserResultsGoBothWays(t *testing.T) {
	onEachCarrier(t, func(s *surfer) {
		s.open("quiz/no-hands").Press("1", "Enter")
		terminal := nohands(s.t, "progress", "import", s.saveResults("Ada"))
		testkit.WantText(s.t, string(testkit.Must(terminal.CombinedOutput())), "1 new answer")

		quiz := again(s.t, terminal, "quiz", "tokens")
		quiz.Stdin = strings.NewReader("1\n")
		testkit.Must(quiz.Output())
		exported := testkit.SavedForms(string(testkit.Must(again(s.t, terminal, "progress", "export").Output())))
		s.openResults()
		s.Upload("#import", filepath.Join(testkit.Write(s.t, s.t.TempDir(), exported), "UTF-16"))
		s.Await(`one("#outcome").textContent`)
		s.Want("#outcome", "1 new answer")
		s.Press("Escape")
		s.wantAnswers("Ada", 2)
	})
}

func TestBrowserSharesProgressWithTheTerminal(t *testing.T) {
	t.Parallel()
	s := onServer(t).open("quiz/no-hands")
	s.Press("1", "Enter")
	quiz := again(t, s.server.Cmd, "quiz", "tokens")
	quiz.Stdin = strings.NewReader("1\n")
	testkit.Must(quiz.Output())
	exported := testkit.Must(again(t, s.server.Cmd, "progress", "export").Output())
	testkit.WantText(t, string(exported), "no-hands/who-sends")
	s.wantAnswers("Ada", 2)

	s.follow("exercise/own-loop")
	s.tap(pages.Check)
	s.Want("h1", "Verdict")
}

func TestBrowserOutlivesItsServer(t *testing.T) {
	t.Parallel()
	s := onServer(t).open("exercise/first-note/note.json")
	s.Fill("#field", "saved")
	s.server.kill()
	s.Fill("#field", "typed with no server")
	s.Want("#trouble", "has stopped", "nohands web")
	s.wantField("typed with no server")

	server := startWeb(t, again(t, s.server.Cmd, "web", "--no-open", "--addr", testkit.Must(url.Parse(s.url)).Host))
	s.Await(`one("#trouble").textContent.includes("started again")`)
	s.url = server.url
	s.Allow(s.url)
	s.anotherTab().open("").wantField("typed with no server")
	saved := testkit.Must(os.ReadFile(filepath.Join(server.Dir, "progress", "exercises", "first-note", "note.json")))
	testkit.WantText(t, string(saved), "typed with no server")
}

func TestBrowserNeverWritesOldTypingOverNewWork(t *testing.T) {
	t.Parallel()
	s := onServer(t).open("exercise/first-note/note.json")
	s.server.kill()
	s.Fill("#field", "old typing")
	testkit.Write(t, s.server.Dir, map[string]string{"progress/exercises/first-note/note.json": "newer work"})
	s.url = startWeb(t, again(t, s.server.Cmd, "web", "--no-open", "--addr", testkit.Must(url.Parse(s.url)).Host)).url
	s.Allow(s.url)
	s.open("").wantField("newer work")
	s.wantValue(`one("#stranded:not([hidden]) textarea").value`, "old typing")
}

const wouldWarn = `String(!dispatchEvent(new Event("beforeunload", {cancelable: true})))`

func TestBrowserWorksWithNoStorage(t *testing.T) {
	onEachCarrier(t, func(s *surfer) {
		s.Call("Page.addScriptToEvaluateOnNewDocument", chromium.Params{"source": `for (const store of ["localStorage", "sessionStorage"])
			Object.defineProperty(window, store, {get() { throw new DOMException("denied", "SecurityError") }})`})
		s.open("quiz/no-hands").Press("1", "Enter")
		s.Want("#trouble", "will not let the page store")
		s.tap(pages.Glossary)
		s.history(-1)
		s.Want("main", "You chose")
		s.wantAnswers("Ada", 1)
	})
}

func TestBrowserKeepsWorkWhileStorageIsFull(t *testing.T) {
	t.Parallel()
	s := onLivePage(t).open("quiz/no-hands")
	s.wantValue(wouldWarn, "false")
	s.Run(`for (let size = 1 << 22, n = 0; size >= 1; ) try { localStorage.setItem("f" + n++, "x".repeat(size)) } catch { size >>= 1 }`)
	s.Press("1", "Enter")
	s.Want("#trouble", "storage is full", "My results")
	s.wantValue(wouldWarn, "true")
	s.wantAnswers("Ada", 1)

	s.Run(`localStorage.removeItem("f0")`)
	s.Press(" ")
	s.WantNo("#trouble")
	s.Reload()
	s.wantAnswers("Ada", 1)
}

func TestBrowserOpensWhatTheReleasedHandoutStored(t *testing.T) {
	t.Parallel()
	stored := string(testkit.Must(os.ReadFile("testdata/handout-storage-1.json")))
	s := onLivePage(t)
	handout := nohands(t, "export", "no-hands", "--out", "handout.html")
	testkit.Must(handout.Output())
	s.Load("file://" + filepath.Join(handout.Dir, "handout.html"))
	s.Run(`localStorage.setItem("nohands-1", %s)`, stored)
	s.Reload()
	s.Click("header .save")
	inHandout := recordIn(s.Download(func() { s.Enter("#saving input", "Ada") }))

	s.open("progress").Want("#me", "Ada")
	if got := recordIn(s.wantAnswers("Ada", 2)); got.Learner != inHandout.Learner || len(inHandout.Answers) != 2 {
		t.Errorf("the handout has %+v, and the live page %+v", inHandout, got)
	}
}
