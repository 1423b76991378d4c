package handout_test

import (
	"fmt"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/nohands/nohands/internal/course/workshop"
	"github.com/nohands/nohands/internal/host/testkit"
	"github.com/nohands/nohands/internal/web/handout"
	"github.com/nohands/nohands/lessons"
)

// sample adds the lesson "forms", number 90, and the plan "room", with codes ZZ1 to ZZ3.
var sample = sync.OnceValue(func() *lessons.Course { return testkit.Must(testkit.Open("testdata/pack")) })

func samplePage(name string, key bool) string { return testkit.Must(handout.HTML(sample(), name, key)) }

var wholeCourse = sync.OnceValue(func() string { return testkit.Must(handout.HTML(testkit.Course(), workshop.Whole, false)) })

func TestAllHasEveryCodeAndFitsFiveMegabytes(t *testing.T) {
	testkit.Slow(t)
	course, html := testkit.Course(), wholeCourse()
	if len(html) > 5e6 {
		t.Errorf("the page is %d bytes", len(html))
	}
	var codes []string
	for _, l := range course.Lessons {
		for i := range testkit.Must(l.Pages()) {
			codes = append(codes, fmt.Sprintf("%d.%d", l.Number, i+1))
		}
	}
	for _, p := range testkit.Must(workshop.All(course)) {
		for i := range p.Pages {
			codes = append(codes, p.Code(i))
		}
	}
	for _, code := range codes {
		if n := strings.Count(html, ` id="`+code+`"`); n != 1 {
			t.Errorf("%d pages have the code %s", n, code)
		}
	}
}

func TestALessonsPage(t *testing.T) {
	html := samplePage("forms", false)
	testkit.WantText(t, html, "default-src &#39;none&#39;", `role="img" aria-label="A box with an arrow &#34;out&#34; of it"`,
		"It stops too soon.", "goal not met", "2 tokens, 2 words", "To type your own, you need the nohands program.")
	if html != samplePage("90", false) {
		t.Error("a second export, by the lesson's number, gave other bytes")
	}
}

func TestOnlyTheKeyHasNotesAndOpeningAnswers(t *testing.T) {
	plain, keyed := samplePage("room", false), samplePage("room", true)
	for _, secret := range []string{"Wait for the latecomers.", "Most will blame the model.", "Skip the greeting.", "Answer key"} {
		testkit.WantText(t, keyed, secret)
		if strings.Contains(plain, secret) {
			t.Errorf("%q is there without the key", secret)
		}
	}
	if opening, _, _ := strings.Cut(plain, `id="ZZ2"`); strings.Contains(opening, "It has the hands.") {
		t.Error("the opening question has its feedback")
	}
	testkit.WantText(t, plain, "Exercise: ", "To do this exercise")
}

// hostilePage has markup in every place where a pack can put words.
func hostilePage(t *testing.T, server string) string {
	bad := `</script><script>window.ran=1</script><img src=` + server + ` onerror=window.ran=1>`
	fill := strings.NewReplacer("BAD", bad, "SERVER", server, "~~~", "```").Replace
	course := testkit.Must(testkit.Open(testkit.Write(t, t.TempDir(), map[string]string{
		"lessons/hostile/lesson.md": fill(`---
title: 'BAD'
about: 'BAD'
number: 91
minutes: 1
---
## BAD

In a line BAD, [a link](javascript:window.ran=1), ![an image](SERVER/a.png), <SERVER/b>.

<script>
window.ran=1
</script>

<link rel=stylesheet href=SERVER/c.css>

~~~drawing
">BAD
BAD
~~~

~~~page
split: ['BAD']
chart: '[("BAD", 1)]'
predict: {ask: 'BAD', options: [{say: 'BAD', if: "True"}, {say: other, if: "False"}]}
~~~

## A run

~~~page
run: run("hostile")
reveal: true
~~~

## A change

~~~page
run: run("hostile")
was: 'BAD'
change: [{say: 'BAD', run: 'run("hostile", "cache=on")', then: 'BAD'}]
~~~
`),
		"lessons/hostile/quiz.yaml": fill(`questions:
  - {id: q, type: one, ask: 'BAD', options: [{say: 'BAD', right: true, feedback: 'BAD'}, {say: 'BAD', feedback: 'BAD'}]}
`),
		"scenarios/hostile/scenario.yaml": fill("title: T\nstory: S\nclaim: answer\ntask: 'BAD'\ngoal: [{that: 'BAD', holds: not answer}]\n"),
		"scenarios/hostile/script.yaml":   fill("rules:\n  - {name: echo, why: 'BAD', say: 'BAD'}\n"),
	})))
	return testkit.Must(handout.HTML(course, "hostile", true))
}

func TestTextFromPacksStaysText(t *testing.T) {
	html := hostilePage(t, "http://127.0.0.1:1")
	active := regexp.MustCompile(`<script|</script|<img|<link|<a [^>]*href="[^#]`).FindAllString(html, -1)
	if got, ours := strings.Join(active, " "), "<link <script </script <script </script"; got != ours {
		t.Errorf("the page has %s, and should have only %s", got, ours)
	}
	testkit.WantText(t, html, "In a line &lt;/script&gt;", "a link, an image, ", "window.ran=1\n&lt;/script&gt;")
}

func TestErrorsNameTheFix(t *testing.T) {
	_, err := handout.HTML(sample(), "rooom", false)
	testkit.WantError(t, err, "lesson or plan", "room")

	course := testkit.Must(testkit.Open(testkit.Write(t, t.TempDir(), map[string]string{
		"lessons/twin/lesson.md":   "---\ntitle: T\nabout: A\nnumber: 1\nminutes: 1\n---\n## One\n",
		"lessons/broken/lesson.md": "---\ntitle: T\nabout: A\nminutes: 1\n---\n## One\n{{nothing}}\n",
	})))
	_, err = handout.HTML(course, "broken", false)
	testkit.WantError(t, err, "lesson.md", "nothing")
	_, err = handout.HTML(course, workshop.Whole, false)
	testkit.WantError(t, err, "twin", "no-hands", "another `number:`")
}

// BenchmarkAll starts from nothing each time, as the command does.
func BenchmarkAll(b *testing.B) {
	for b.Loop() {
		html := testkit.Must(handout.HTML(testkit.Must(testkit.Open()), workshop.Whole, true))
		b.ReportMetric(float64(len(html))/1e6, "MB")
	}
}
