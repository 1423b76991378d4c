package tracefile_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/nohands/nohands/internal/engine/tracefile"
	"github.com/nohands/nohands/internal/host/testkit"
	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/internal/pages/views"
	"github.com/nohands/nohands/internal/term/draw"
	"github.com/nohands/nohands/internal/term/ink"
	"github.com/nohands/nohands/sim/bill"
)

// Never write this file again: it stands for those that people have saved.
const version1 = "testdata/v1.json"

const small = `{"nohands_trace":1,"settings":{},"start":[{"place":"workspace","path":"a","text":"[{\"k\":1},{\"k\":2}]"}],"events":[
{"step":0,"agent":"main","kind":"sent","what":{"head":{},"keep":0,"piles":[0,0,5,0],"add":[{"role":"user","content":"hi"}]}},
{"step":1,"agent":"main","kind":"replied","what":{"cost":{"input":7},"response":{"usage":{"input_tokens":5},"content":[{"type":"tool_use","input":{"a":"b"}}]}}},
{"step":2,"agent":"sub","kind":"called","what":{}},
{"step":3,"agent":"main","kind":"returned","what":{"changes":[{"place":"workspace","path":"a","text":"[{\"k\":3}]"}],"wire":[{"message":{}}]}},
{"step":4,"agent":"main","kind":"sent","what":{"keep":1}}]}`

func TestVersion1StillOpens(t *testing.T) {
	trace, err := tracefile.Open(version1)
	if err != nil {
		t.Fatal(err)
	}
	if usage, cost := bill.Of(trace.Events).Total(); trace.Scenario != "fix-login" || usage.Prompt() == 0 || cost == 0 {
		t.Errorf("got %q, %+v, %v", trace.Scenario, usage, cost)
	}
	if !tracefile.Is(version1) || tracefile.Is("check.go") {
		t.Error("a trace is not told from another file")
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{`"nohands_trace":1`, `"nohands_trace":2`, "install a newer nohands"},
		{`"nohands_trace":1`, `"other":1`, "is not a trace"},
		{`"keep":1}}]}`, `"kee`, "not valid JSON"},
		{`"step":2`, `"step":9`, "where step 2 should"},
		{`"called"`, `"danced"`, "unknown kind"},
		{`"head":{},`, ``, "has no head"},
		{`"keep":1`, `"keep":2000000000`, "of a request that had 1"},
		{`"keep":1`, `"keep":-1`, "keeps -1"},
		{`"content":"hi"`, `"content":[]`, "no content"},
		{`[0,0,5,0]`, `[0,0,9223372036854775807,0]`, "impossible count"},
		{`"input":7`, `"input":-7`, "impossible cost"},
		{`"step":1,"agent":"main"`, `"step":1,"agent":"sub"`, "reply to no request"},
		{`"content":"hi"`, `"content":[` + strings.Repeat("{},", 2_000_001) + `{}]`, "list items"},
	} {
		_, err := tracefile.Read("f", strings.NewReader(strings.Replace(small, c.old, c.new, 1)))
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func FuzzEveryViewDrawsWhatIsAccepted(f *testing.F) {
	saved, err := os.ReadFile(version1)
	if err != nil {
		f.Fatal(err)
	}
	for _, seed := range []string{string(saved), small, strings.Replace(small, `"settings":{}`, `"settings":{"transcript_of":"Codex"}`, 1)} {
		testkit.Must(tracefile.Read("a seed", strings.NewReader(seed)))
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		trace, err := tracefile.Read("f", strings.NewReader(text))
		if err != nil {
			return
		}
		written := jsontext.Compact(trace)
		if again := testkit.Must(tracefile.Read("f", strings.NewReader(written))); jsontext.Compact(again) != written {
			t.Errorf("saving it and reading it again changes it:\n%s", written)
		}
		stage := views.NewCursor(trace)
		for ; stage.Step < len(trace.Events); stage.Step++ {
			for _, c := range []ink.Canvas{{Width: 78, Height: 12}, {Width: 80, Linear: true}} {
				told, listings := stage.Details()
				lines := append(draw.Meters(stage.Meters(), c), draw.TabBar(stage.Stage(), c.Width, func(views.Name) ink.Link { return 0 }))
				lines = append(lines, draw.Blocks(told)(c)...)
				for _, listing := range listings {
					lines = append(lines, draw.Blocks(listing)(c)...)
				}
				for _, stage.View = range views.Names() {
					pane := draw.Picture(stage.Picture(), c)
					lines = slices.Concat(lines, pane.Head, pane.Rows)
				}
				if strings.Contains(ink.Text(lines), "\x1b") {
					t.Fatalf("step %d gives the terminal an order", stage.Step)
				}
			}
		}
	})
}
