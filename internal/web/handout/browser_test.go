package handout_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/nohands/nohands/internal/course/class"
	"github.com/nohands/nohands/internal/course/progress"
	"github.com/nohands/nohands/internal/host/testkit"
	"github.com/nohands/nohands/internal/host/testkit/chromium"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/lib/textfile"
	"github.com/nohands/nohands/internal/pages/views"
	"github.com/nohands/nohands/sim"
)

type browser struct {
	*chromium.Tab
	t *testing.T
}

func startBrowser(t *testing.T) *browser { return &browser{chromium.Start(t), t} }

// open loads a page from a file, as an attendee would.
func (b *browser) open(html, fragment string) {
	b.t.Helper()
	b.Load("file://" + filepath.Join(testkit.Write(b.t, b.t.TempDir(), map[string]string{"page.html": html}), "page.html") + fragment)
}

// save returns the path of the downloaded results.
func (b *browser) save(name string) string {
	b.t.Helper()
	b.Click("header .save")
	return b.Download(func() { b.Enter("#saving input", name) })
}

func (b *browser) goTo(code string) { b.Enter("#jump input", code) }

// choose picks the open page's options by their words, with the number keys.
func (b *browser) choose(words ...string) {
	b.t.Helper()
	for _, w := range words {
		b.Press(strconv.Itoa(slices.Index(strings.Split(b.Text(".open .option > span"), "\n"), w) + 1))
	}
}

func TestBrowserSteps(t *testing.T) {
	b, run := startBrowser(t), testkit.Run("fix-login")
	b.open(samplePage("forms", false), "")
	b.Press(" ")
	b.choose("It stays broken")
	b.Click("#next")
	b.Press(" ", "ArrowRight")
	b.Want(".open .sentence", views.Tell(run.Trace, 1).Sentence)
	b.Want(".open .to-model[aria-current]", "request 1", "billed")
	b.WantNo(".settled")
	b.Press("PageDown")
	b.Want(".settled", "You guessed: It stays broken", "In fact: It is fixed")
	b.Press("PageUp", "ArrowLeft")
	b.Want(".open .count", "step 1 of 3")

	b.goTo("90,3")
	b.Press("e")
	end := views.NewCursor(run.Trace)
	end.Step, end.View = len(run.Trace.Events)-1, views.Bill
	ledger := end.Picture().Ledger
	for _, row := range append(ledger.Calls, ledger.Totals...) {
		b.Want(".open .picture", row.Amount.String())
		for _, tokens := range row.Tokens {
			b.Want(".open .picture", phrase.Number(tokens))
		}
	}
	b.Want(".open .meters", "menu "+phrase.Number(end.Meters().Desks[0].Piles[sim.MenuPile]))
	b.Press("v")
	b.Want(".open .picture", "1 changed")
	b.Press(" ", " ")
	b.Want(".comparison", "It stops too soon.", "goal not met")

	b.goTo("W99")
	b.Want("#notice", "no page W99", "90.1")
	b.open(samplePage("room", false), "#zz2")
	b.Want(".page > header", "Work", "ZZ2")
}

func TestBrowserMarksEveryForm(t *testing.T) {
	b := startBrowser(t)
	b.open(samplePage("forms", false), "#90.Q1")
	b.Press("Enter")
	b.Want(".problem", "Choose an answer")
	b.choose("The model")
	b.Press(" ") // going on must not lose the answer
	b.Want(".feedback", "Not quite", "It can only write.", "The harness")

	b.Press(" ")
	b.choose("A request", "A search")
	b.Press("Enter")
	b.Want(".feedback", "You missed: A reply", "You chose: A search", "That runs here.")

	b.Press(" ")
	b.choose("Request", "Note", "Result")
	b.Click(".open .primary")
	b.Want(".feedback", "Right")

	b.Press(" ")
	b.Enter(".open input", "1.200")
	b.Want(".problem", "two different numbers")
	b.Enter(".open input", "about 1.2k")
	b.Want(".feedback", "Right", "The answer is 1,200.", "Three times 400.")

	b.Press(" ", " ", "Enter")
	b.Want(".feedback", "You pointed at step 2", "That is the harness writing.", "Step 3")
	b.Click(".open summary")
	b.Want(".open .why", "Show me the step")

	b.Reload()
	b.Want(".feedback", "You pointed at step 2")
	b.Press(" ")
	b.Want(".tally", "You got 2 of 5 right.")
	record := testkit.Must(progress.Parse(string(testkit.Must(os.ReadFile(b.save("Ada"))))))
	if len(record.Answers) != 5 || record.Lessons["forms"].Read.IsZero() || !record.Lessons["forms"].Finished.IsZero() || fmt.Sprint(record.Answers[0].Held, record.Answers[3].Cleared) != "[reaches-in] [reaches-in]" {
		t.Errorf("it saved %+v", record)
	}
}

func TestBrowserSavesForTheClassWithNoStorage(t *testing.T) {
	b := startBrowser(t)
	b.Call("Page.addScriptToEvaluateOnNewDocument", chromium.Params{"source": `Object.defineProperty(window, "localStorage", {get() { throw new Error("denied") }})`})
	b.open(samplePage("room", false), "#ZZ1")
	b.Press(" ")
	b.choose("The model")
	b.Press("Enter")
	b.Want(".feedback", "Recorded")
	b.WantNo(".verdict, .fault, .truth")
	b.goTo("zz 3")
	b.Press(" ")
	b.choose("The harness")
	b.Press("Enter")

	c := class.New(testkit.Course())
	for range 2 {
		path := b.save("Zoë / B")
		if err := c.Add(path, testkit.Must(textfile.ReadPath(path))); err != nil {
			t.Fatal(err)
		}
	}
	want := []class.Learner{{Name: "Zoë / B", HandedIn: true, Change: class.Change{Before: class.Score{Asked: 1}, After: class.Score{Right: 1, Asked: 1}}}}
	if diff := cmp.Diff(want, c.Results().Learners, cmpopts.IgnoreFields(class.Learner{}, "Files", "Ideas", "Passed")); diff != "" {
		t.Error(diff)
	}

	chromium.Eval[any](b.Tab, `window.confirm = (question) => { window.asked = question; return false }`)
	b.Click(".save")
	chromium.Eval[any](b.Tab, `one("#saving input").value = "Somebody else"`)
	b.Click("#saving .primary")
	testkit.WantText(t, chromium.Eval[string](b.Tab, `window.asked + memory.state.record.name + one("#saving").open`), "were saved as Zoë / B", "else?Zoë / Btrue")
}

func TestBrowserPrintsAHandout(t *testing.T) {
	b := startBrowser(t)
	for _, key := range []bool{false, true} {
		b.open(samplePage("forms", key), "#90.Q1")
		b.Press("1", "Enter")
		b.Call("Emulation.setEmulatedMedia", chromium.Params{"media": "print"})
		chromium.Eval[any](b.Tab, `dispatchEvent(new Event("beforeprint"))`)
		b.Want("main", "request 1", "Total", "Who opens the file?", "done: end_turn")
		for _, answer := range []string{"It stops too soon.", "Tokens in", "It has the hands.", "In fact", "The answer is 1,200."} {
			if strings.Contains(b.Text("main"), answer) != key {
				t.Errorf("with the key %v, the print is wrong about %q", key, answer)
			}
		}
		b.Call("Emulation.setEmulatedMedia", chromium.Params{"media": ""})
	}
}

func TestBrowserKeepsHostileTextInert(t *testing.T) {
	b := startBrowser(t)
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { t.Errorf("the page asked for %s", r.URL) }))
	defer server.Close()
	b.open(hostilePage(t, server.URL), "#91.1")
	for _, keys := range [][]string{{"1"}, {" ", " "}, {"e", "v"}, {" ", " "}, {" ", "1", "Enter"}} {
		b.Press(keys...)
		b.Want(".open .sheet", "</script><script>window.ran=1")
	}
	if chromium.Eval[bool](b.Tab, `"ran" in window || all("main img, main script, main link").length > 0`) {
		t.Error("a pack's markup took effect")
	}
}

// Every frame of the real course is drawn, on a phone, and none pushes the page sideways.
func TestBrowserPlaysTheWholeCourse(t *testing.T) {
	b := startBrowser(t)
	b.Resize(360, 740)
	b.open(wholeCourse(), "")
	tooWide := chromium.Eval[[]string](b.Tab, `pages.filter((page) => {
		show(page);
		while (playerOf(page).onward) forward();
		return document.documentElement.scrollWidth > document.documentElement.clientWidth;
	}).map((page) => page.id)`)
	if len(tooWide) > 0 {
		t.Errorf("these pages are wider than a phone: %v", tooWide)
	}
}
