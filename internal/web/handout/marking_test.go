package handout_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/nohands/nohands/internal/host/testkit"
	"github.com/nohands/nohands/internal/host/testkit/chromium"
	"github.com/nohands/nohands/lessons"
)

// markings is the one table to which both Go and the handout's script are held. An
// answer is the words of the options in the order picked, a number as typed, or a
// step. A mark is "right", or "wrong" and the number of each option at fault, as
// they are written in testdata/pack/lessons/forms/quiz.yaml.
var markings = []struct {
	form         lessons.Form
	answer, mark string
}{
	{lessons.OneChoice, "The harness", "right"},
	{lessons.OneChoice, "The model", "wrong 2"},

	{lessons.Several, "A request, A reply", "right"},
	{lessons.Several, "A reply, A request", "right"},
	{lessons.Several, "A request", "wrong 2"},
	{lessons.Several, "A reply", "wrong 1"},
	{lessons.Several, "A search", "wrong 1 2 3"},
	{lessons.Several, "A request, A search", "wrong 2 3"},
	{lessons.Several, "A search, A reply", "wrong 1 3"},
	{lessons.Several, "A request, A reply, A search", "wrong 3"},

	{lessons.InOrder, "Request, Note, Result", "right"},
	{lessons.InOrder, "Request, Result, Note", "wrong 2"},
	{lessons.InOrder, "Note, Request, Result", "wrong 1"},
	{lessons.InOrder, "Note, Result, Request", "wrong 1"},
	{lessons.InOrder, "Result, Request, Note", "wrong 1"},
	{lessons.InOrder, "Result, Note, Request", "wrong 1"},

	{lessons.Number, "1140", "right"},
	{lessons.Number, "1.2k", "right"},
	{lessons.Number, "1260", "right"},
	{lessons.Number, "1139", "wrong"},
	{lessons.Number, "1261", "wrong"},
	{lessons.Number, "380", "wrong 1"},
	{lessons.Number, "420", "wrong 1"},
	{lessons.Number, "379", "wrong"},
	{lessons.Number, "421", "wrong"},
	{lessons.Number, "0", "wrong"},

	{lessons.AtStep, "2", "right"},
	{lessons.AtStep, "1", "wrong 2"},
	{lessons.AtStep, "0", "wrong"},
	{lessons.AtStep, "3", "wrong"},
}

// given is an answer as the script takes it, with Go's mark for it.
func given(p *lessons.Posed, answer string) (entered any, mark lessons.Mark) {
	switch p.Form {
	case lessons.Number:
		return answer, p.MarkNumber(testkit.Must(lessons.ParseNumber(answer, p.Unit, p.Answer)))
	case lessons.AtStep:
		step := testkit.Must(strconv.Atoi(answer))
		return step, p.MarkStep(step)
	}
	var picks []int
	for words := range strings.SplitSeq(answer, ", ") {
		picks = append(picks, slices.IndexFunc(p.Options, func(o lessons.Option) bool { return o.Say == words }))
	}
	return picks, p.MarkPicks(picks)
}

func inWords(right bool, places []int) string {
	if right {
		return "right"
	}
	words := "wrong"
	for _, place := range slices.Sorted(slices.Values(places)) {
		words += fmt.Sprint(" ", place+1)
	}
	return words
}

// eachMarking gives each case to a marker, with the index of its question.
func eachMarking(t *testing.T, marker func(question int, entered any, inGo lessons.Mark) string) {
	questions := testkit.Must(testkit.Must(sample().Lesson("forms")).Questions())
	for _, c := range markings {
		i := slices.IndexFunc(questions, func(q *lessons.Question) bool { return q.Form == c.form })
		entered, mark := given(testkit.Must(questions[i].Pose(0)), c.answer)
		if got := marker(i, entered, mark); got != c.mark {
			t.Errorf("%s: %q is marked %q, want %q", c.form, c.answer, got, c.mark)
		}
	}
}

func TestGoMarksByTheTable(t *testing.T) {
	eachMarking(t, func(_ int, _ any, mark lessons.Mark) string {
		var places []int
		for _, o := range mark.Faults {
			places = append(places, o.Place)
		}
		return inWords(mark.Right, places)
	})
}

func TestBrowserMarksByTheTable(t *testing.T) {
	b := startBrowser(t)
	b.open(samplePage("forms", false), "")
	eachMarking(t, func(question int, entered any, _ lessons.Mark) string {
		const script = `{
			const rubric = data.rubrics[%s], mark = markers[rubric.form](rubric, %s);
			({Right: mark.right, Places: mark.faults.map((i) => rubric.options[i].place)})
		}`
		mark := chromium.Eval[struct {
			Right  bool
			Places []int
		}](b.Tab, script, question, entered)
		return inWords(mark.Right, mark.Places)
	})
}

func TestBrowserReadsNumbersAsGoDoes(t *testing.T) {
	b := startBrowser(t)
	b.open(samplePage("forms", false), "")
	for _, text := range []string{
		"1,200", "1 200", "1\u202f200", "1'200", "1’200", "1_200", "1.2k", "1,2 K", "1.200k", "1200 tokens", "about 1,200.", "１２００", "≈ 3 thousand",
		"$0.03", "US$ 4", "0,03", ".03", ",5", "0,030", "0.030", "3 cents", "3¢", "0.03$", "1,200.50", "1.200,50", "1.200.000", "1.2 million", "2m",
		"25%", "5x", "5×", "0", "007", "7.", "1234.567", " 12\t", "1.200", "1,200k", "", "lots", "3 or 4", "12 34", "1,2,3", "1..2", "1.2 3", "-5", "1e3", "9999999999999",
		"−500", "-$5", "$-5", "-$-5", "+3", "-0", "minus 2", "3/4", "¾", "1¾", "1 1/2", "1/0", "3/4%", "1,125", "1.125", "0.25%", "3 laps", "9 words",
	} {
		type parsed struct {
			Value   float64
			Problem string
		}
		for unit, near := range map[lessons.Unit]float64{"": 0.75, "dollars": 1.125, "tokens": 1200, "percent": 75} {
			var want parsed
			var err error
			want.Value, err = lessons.ParseNumber(text, unit, near)
			if err != nil {
				want.Problem = err.Error()
			}
			if got := chromium.Eval[parsed](b.Tab, `parseNumber(%s, {unit: %s, near: %s})`, text, unit, near); got != want {
				t.Errorf("for %q, %q is %+v in the page and %+v in Go", unit, text, got, want)
			}
		}
	}
}
