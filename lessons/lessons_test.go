package lessons_test

import (
	"fmt"
	"math"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/nohands/nohands/internal/course/workshop"
	"github.com/nohands/nohands/internal/engine/pack"
	"github.com/nohands/nohands/internal/host/testkit"
	"github.com/nohands/nohands/internal/lib/expr"
	"github.com/nohands/nohands/internal/lib/textfile"
	"github.com/nohands/nohands/lessons"
)

func TestEveryLessonPredictsRunsAndCompares(t *testing.T) {
	course := testkit.Course()
	if len(course.Lessons) != 29 {
		t.Errorf("there are %d lessons", len(course.Lessons))
	}
	for i, l := range course.Lessons {
		pages := testkit.Must(l.Pages())
		for what, has := range map[string]func(*lessons.Page) bool{
			"prediction":      func(p *lessons.Page) bool { return p.Predict != nil },
			"live run":        func(p *lessons.Page) bool { return p.Run.Given() && p.Change == nil },
			"thing to change": func(p *lessons.Page) bool { return p.Change != nil || p.Dials != nil },
			"thing to do":     func(p *lessons.Page) bool { return p.Title == "At work tomorrow" },
			"real-tool note":  func(p *lessons.Page) bool { return p.Title == "In real tools" },
		} {
			if !slices.ContainsFunc(pages, has) {
				t.Errorf("%s has no %s", l.ID, what)
			}
		}
		if pace := testkit.Must(lessons.PaceOf(pages)); !pace.Active() {
			t.Errorf("in %s, %v", l.ID, pace)
		}
		if n := len(testkit.Must(l.Questions())); l.Number != i+1 || len(pages) < 6 || len(pages) > 13 || n < 5 || l.Minutes < 5 || l.Minutes > 10 {
			t.Errorf("%s is number %d, with %d pages and %d questions in %d minutes", l.ID, l.Number, len(pages), n, l.Minutes)
		}
	}
}

func TestTheQuestions(t *testing.T) {
	testkit.Slow(t)
	course := testkit.Course()
	questions := testkit.Must(course.Questions())
	forms, targeted := map[lessons.Form]int{}, map[string]bool{}
	for _, q := range questions {
		forms[q.Form]++
		for _, id := range q.Targets() {
			targeted[id] = true
		}
		for _, o := range testkit.Must(q.Pose(0)).Options {
			if !o.Right && o.Misconception == "" && q.Form != lessons.InOrder {
				t.Errorf("%s: the wrong option %q names no misconception", q.ID, o.Say+o.Feedback)
			}
		}
	}
	if len(questions) < 120 || len(forms) != 5 {
		t.Errorf("there are %d questions, in the forms %v", len(questions), forms)
	}
	var beliefs textfile.Map[lessons.Misconception]
	if err := pack.Merge(course.Library.Shelf, "misconceptions.yaml", &beliefs); err != nil || len(beliefs) != 22 {
		t.Fatalf("got %d misconceptions, %v", len(beliefs), err)
	}
	for _, id := range beliefs.Keys() {
		if !targeted[id] {
			t.Errorf("no question targets %s", id)
		}
	}
}

func TestMarking(t *testing.T) {
	pose := func(id string, attempt int) *lessons.Posed {
		return testkit.Must(testkit.Must(testkit.Course().Question(id)).Pose(attempt))
	}
	several := pose("no-hands/what-is-billed", 0)
	if key := several.Key(); !several.MarkPicks(key).Right || several.MarkPicks(key[:1]).Right || several.MarkPicks([]int{0, 1, 2, 3}).Right || several.MarkPicks(nil).Right {
		t.Error("only the whole set of right options should be right")
	}
	for attempt := range 200 {
		if order := pose("no-hands/one-lap", attempt); order.MarkPicks([]int{0, 1, 2, 3, 4}).Right || !order.MarkPicks(order.Key()).Right {
			t.Fatalf("attempt %d is offered already in order, or its key is wrong", attempt)
		}
	}
	number := pose("tokens/price-a-reply", 0)
	if !number.MarkNumber(number.Answer*1.04).Right || number.MarkNumber(number.Answer*1.06).Right || number.Answer == pose("tokens/price-a-reply", 1).Answer {
		t.Error("a number is right within 5%, and changes with the attempt")
	}
	if held := number.MarkNumber(number.Options[0].Number).Held(); !slices.Equal(held, []string{"one-price"}) {
		t.Errorf("the known mistake shows %v", held)
	}
}

func TestNumbersAsPeopleTypeThem(t *testing.T) {
	for text, want := range map[string]float64{
		"1,200": 1200, "1 200": 1200, "1\u202f200": 1200, "1'200": 1200, "1.2k": 1200, "1,2 K": 1200, "1200 tokens": 1200, "about 1,200.": 1200, "１２００": 1200,
		"$0.03": 0.03, "0,03": 0.03, ".03": 0.03, "0,030": 0.03, "0.030": 0.03, "3 cents": 0.03, "3¢": 0.03, "0.03$": 0.03,
		"1,200.50": 1200.5, "1.200,50": 1200.5, "1.200.000": 1.2e6, "1.2 million": 1.2e6, "25%": 25, "5x": 5, "0": 0, "1234.567": 1234.567,
		"-500": -500, "−500": -500, "– 500": -500, "-$1,200": -1200, "$-5": -5, "minus 2": -2, "+3": 3, "3/4": 0.75, "¾": 0.75, "-1 / 8": -0.125,
	} {
		if got, err := lessons.ParseNumber(text, "", 1200); err != nil || math.Abs(got-want) > 1e-9 {
			t.Errorf("%q gave %g, %v", text, got, err)
		}
	}
	for text, want := range map[string]string{
		"1.200": "1200 or 1.2000", "1,200k": "two different", "": "type one", "lots": "type one", "3 or 4": "type one", "12 34": "type one", "1,2,3": "type one",
		"--5": "type one", "-$-5": "type one", "1/0": "type one", "1¾": "type one", "1 1/2": "type one", "1 100/3": "type one",
	} {
		_, err := lessons.ParseNumber(text, "", 1200)
		testkit.WantError(t, err, want)
	}
}

func TestANumberIsReadBesideItsQuestion(t *testing.T) {
	for _, c := range []struct {
		text  string
		unit  lessons.Unit
		near  float64
		gives string
	}{
		{"0.25%", "dollars", 0.25, "that is in percent, and the question asks for dollars: type it again"},
		{"$12", "tokens", 12, "that is in dollars, and the question asks for tokens: type it again"},
		{"12 words", "tokens", 12, "that is in words, and the question asks for tokens: type it again"},
		{"1,125", "dollars", 1.125, "1,125 could be two different numbers: type 1125 or 1.1250"},
		{"1.125", "dollars", 1.125, "$1.125"},
		{"1,125", "dollars", 1125, "$1,125"},
		{"25 cents", "dollars", 0.25, "$0.2500"},
		{"3/4", "percent", 75, "75%"},
		{"75%", "", 0.75, "0.75"},
		{"-1250.5", "tokens", -500, "-1,250.5"},
	} {
		x, err := lessons.ParseNumber(c.text, c.unit, c.near)
		got := c.unit.Exactly(x)
		if err != nil {
			got = err.Error()
		}
		if got != c.gives {
			t.Errorf("%q for %g %s gives %q, want %q", c.text, c.near, c.unit, got, c.gives)
		}
	}
}

// Whatever is read, and shown back to the learner, reads as the same number again.
func FuzzParseNumber(f *testing.F) {
	for _, seed := range []string{"$1,200.50k", "-3/8", "0,03", "1 200 000", "12.3456"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		x, err := lessons.ParseNumber(text, "dollars", 0)
		if err != nil || math.Abs(x) > 1e12 {
			return
		}
		shown := lessons.Unit("dollars").Exactly(x)
		if again, err := lessons.ParseNumber(shown, "dollars", x); err != nil || math.Abs(again-x) > 1e-9*math.Abs(x)+1e-9 {
			t.Errorf("%q gave %g, shown as %s, which gives %g, %v", text, x, shown, again, err)
		}
	})
}

func TestPagesFollowTheMarkdown(t *testing.T) {
	const body = "## One\n\n~~~\n## Build\n<!-- in code -->\n~~~\n\n````md\n```page\n## Nor this\n```\n````\n\n    ## Indented\n\nRuled\n---\n\n" +
		"<!-- the answer {{is\n## Hidden\nnine dollars -->\nSeen<!-- nine --> too, `<!-- and this -->`.\n\n## Two ##\n~~~page\nminutes: 2\n~~~\n{{oops}}\n"
	scope := func() (*expr.Scope, error) { return nil, nil }
	pages := testkit.Must(testkit.Course().ParsePages(body, textfile.Place{File: "f", Line: 1}, lessons.Owner{Scope: scope}))
	if len(pages) != 2 || pages[1].Title != "Two" || pages[1].Minutes != 2 {
		t.Fatalf("got the pages %+v", pages)
	}
	text := testkit.Must(pages[0].Fill()).Text
	testkit.WantText(t, text, "## Build", "<!-- in code -->", "```page\n## Nor this", "## Indented", "Seen too", "<!-- and this -->")
	if strings.Contains(text, "nine") {
		t.Errorf("a comment shows:\n%s", text)
	}
	_, err := pages[1].Fill()
	testkit.WantError(t, err, "f:28:")

	_, err = testkit.Course().ParsePages("## One\n\n<!-- open\n\n## Two\n", textfile.Place{File: "f", Line: 1}, lessons.Owner{Scope: scope})
	testkit.WantError(t, err, "f:3: this comment is never closed")
	if pages := testkit.Must(testkit.Course().ParsePages("## One\n<div>\n## Two", textfile.Place{}, lessons.Owner{Scope: scope})); len(pages) != 2 {
		t.Error("a tag took in the heading under it")
	}
}

const lessonHead = "---\ntitle: T\nabout: A\nminutes: 1\nlet:\n  r: run(\"fix-login\")\n---\n\n## One\n"

func problemsOf(t *testing.T, files map[string]string) string {
	course, err := testkit.Open(testkit.Write(t, t.TempDir(), files))
	if err != nil {
		return err.Error()
	}
	return fmt.Sprint(testkit.Must(course.Lesson("own")).Check())
}

func TestCheckFindsWhatIsWrong(t *testing.T) {
	const guess = "```page\npredict: {ask: Q, options: [{say: a, if: r.goal_met}, {say: b, if: r.laps}]}\n```\n"
	for page, want := range map[string][]string{
		"Fine.\n": {"[]"},
		"\n```page\nrun: r\n```\nIt cost {{r.price}}.\n": {"lesson.md:14:", `unknown run field "price"`},
		"```page\nrun: r\nto: compacted\n```\n":          {"lesson.md:12:", `no moment "compacted"`},
		"```page\nrun: r\nview: money\n```\n":            {"lesson.md:12:", "loop, wire"},
		strings.Repeat("word ", 81):                      {"lesson.md:9:", "limit of 80"},
		guess:                                            {"bear out 2", "never settled"},
	} {
		testkit.WantText(t, problemsOf(t, map[string]string{"own/lesson.md": lessonHead + page}), want...)
	}
}

func FuzzLesson(f *testing.F) {
	f.Add("Text {{r.laps}}\n```page\nrun: r\nto: sent 2\nchart: '[(1, 2)]'\n```\n## Two\n```page\nreveal: true\n```", "questions: [{id: a, type: step, ask: b, run: r, options: [{at: sent, right: true, feedback: c}]}]")
	f.Fuzz(func(t *testing.T, pages, quiz string) {
		if got := problemsOf(t, map[string]string{"own/lesson.md": lessonHead + pages, "own/quiz.yaml": quiz}); got != "[]" && !strings.Contains(got, "own/") {
			t.Errorf("the problem names no file: %s", got)
		}
		// Whatever the text is, in a fence it is code, and makes no page.
		fence := strings.Repeat("~", 3+strings.Count(pages, "~"))
		fenced := "## One\n" + fence + "\n" + strings.ReplaceAll(pages, "{{", "") + "\n" + fence + "\n## Two\n"
		if split, err := testkit.Course().ParsePages(fenced, textfile.Place{}, lessons.Owner{}); !strings.Contains(fenced, "{{") && (err != nil || len(split) != 2) {
			t.Errorf("in a fence, it makes %d pages, %v", len(split), err)
		}
	})
}

// Stored progress names a page by its id. Each line is a lesson, and the ids that it was released with.
func TestReleasedPagesKeepTheirIDs(t *testing.T) {
	for line := range strings.Lines(string(testkit.Must(os.ReadFile("testdata/version-1-pages.txt")))) {
		ids := strings.Fields(line)
		pages := testkit.Must(testkit.Must(testkit.Course().Lesson(ids[0])).Pages())
		for _, id := range ids[1:] {
			if !slices.ContainsFunc(pages, func(p *lessons.Page) bool { return p.ID == id }) {
				t.Errorf("%s no longer has the page %s", ids[0], id)
			}
		}
	}
}

func TestTheManualListsWhatCanBeQuoted(t *testing.T) {
	_, table, _ := strings.Cut(string(testkit.Must(os.ReadFile("../docs/lessons.md"))), "| File | Declarations |")
	listed := map[string]bool{}
	for row := range strings.Lines(table) {
		names := regexp.MustCompile("`([^`]+)`").FindAllStringSubmatch(row, -1)
		for i := 1; i < len(names); i++ {
			name := names[0][1] + " " + names[i][1]
			listed[name] = true
			if code := lessons.FindCode(name); code.Missing != "" {
				t.Errorf("%s Take it off the list, and say in CHANGELOG.md what to quote instead.", code.Missing)
			}
		}
	}
	var pages []*lessons.Page
	for _, l := range testkit.Course().Lessons {
		pages = append(pages, testkit.Must(l.Pages())...)
	}
	for _, plan := range testkit.Must(workshop.All(testkit.Course())) {
		pages = append(pages, plan.Pages...)
	}
	for _, p := range pages {
		if p.Source != "" && !listed[p.Source] {
			t.Error(p.Errorf("%s is not on the list", p.Source))
		}
	}
}

// Visits share a lesson's values, so no expression may change one.
func TestALessonsValuesAreFrozen(t *testing.T) {
	course := testkit.Must(testkit.Open(testkit.Write(t, t.TempDir(), map[string]string{
		"mine/lesson.md": "---\ntitle: T\nabout: A\nminutes: 1\nlet: {sizes: '[1, 2]'}\n---\n## One\n\n{{sizes.pop()}}\n",
	})))
	_, err := testkit.Must(testkit.Must(course.Lesson("mine")).Pages())[0].Fill()
	testkit.WantError(t, err, "frozen")
}
