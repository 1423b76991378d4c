package transcript

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/nohands/nohands/internal/engine/pack"
	"github.com/nohands/nohands/internal/engine/tracefile"
	"github.com/nohands/nohands/internal/host/testkit"
	"github.com/nohands/nohands/internal/pages/views"
	"github.com/nohands/nohands/internal/term/draw"
	"github.com/nohands/nohands/internal/term/ink"
	"github.com/nohands/nohands/sim/bill"
)

func TestTheSampleShowsItsFaults(t *testing.T) {
	r := testkit.Must(Sample(Figures)).Audit(tariff(""))
	text := ink.Text(r.Draw(ink.Canvas{Width: 80}))
	for _, want := range []string{"pause of 25 minutes", "nohands learn caching", "nohands learn retries", "Bash cat logs/export.log", "estimates"} {
		if !strings.Contains(text, want) {
			t.Errorf("no %q in:\n%s", want, text)
		}
	}
	if spiral := r.RepeatedCalls[0]; spiral.Times != 7 || spiral.Failures != 6 || spiral.Futile != 5 || r.CacheMisses != 1 || r.Compactions != 1 {
		t.Errorf("got %+v, %d misses, %d compactions", spiral, r.CacheMisses, r.Compactions)
	}
}

func TestEveryRemedyHasItsLesson(t *testing.T) {
	lessons := testkit.Must(pack.Open()).IDs(pack.Lesson)
	for _, r := range remedies {
		if !slices.Contains(lessons, r.lesson) {
			t.Errorf("there is no lesson %q", r.lesson)
		}
	}
}

func TestPrices(t *testing.T) {
	for _, c := range []struct{ model, forced, want string }{
		{"m", "", "null"}, {"m", "teaching", "3"}, {"claude-sonnet-5-5-20261101", "", "2"},
	} {
		text := strings.Replace(reply("a", 1_000_000, 0, ""), `"m"`, `"`+c.model+`"`, 1)
		r := testkit.Must(read("f", "", strings.NewReader(text), Figures)).Audit(tariff(c.forced))
		if got := string(testkit.Must(json.Marshal(r.CostUSD))); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}

func TestCodexCountsBeforeOrAfterTheReply(t *testing.T) {
	first, second := counters(100, 100), counters(250, 150)
	for _, lines := range [][]string{
		{first, codexCall, codexOutput, second, codexCall, codexOutput},
		{codexCall, first, codexOutput, codexCall, second, codexOutput},
		{codexCall, codexOutput, first, codexCall, codexOutput, second},
	} {
		r := testkit.Must(read("f", "", strings.NewReader(strings.Join(lines, "")), Figures)).Audit(tariff(""))
		want := []repeatRow{{place{"main", 1}, "shell make test", 2, 2, 1}}
		if r.Requests != 2 || r.LowerBound || !slices.Equal(r.RepeatedCalls, want) {
			t.Errorf("got %+v", r)
		}
	}
}

func TestReplayShowsOnlyWhatWasRecorded(t *testing.T) {
	trace, _ := testkit.Must(read("f", "", strings.NewReader(strings.ReplaceAll(string(sample), "claude-sonnet", "other")), Words)).Replay(tariff(""))
	for step := 2; step < len(trace.Events); step++ {
		for _, name := range views.Names() {
			stage, c := views.NewCursor(trace), ink.Canvas{Width: 80, Height: 12, Linear: step%2 == 0}
			stage.Step, stage.View = step, name
			text := ink.Text(slices.Concat(draw.Picture(stage.Picture(), c).Rows, draw.Meters(stage.Meters(), c)))
			if strings.Contains(text, "$0") || strings.Contains(text, "menu 0") || !strings.Contains(text, "unpriced") {
				t.Fatalf("step %d, %s:\n%s", step, name, text)
			}
		}
	}
}

func FuzzRead(f *testing.F) {
	lines := strings.SplitAfter(string(sample), "\n")
	f.Add(strings.Join(lines[4:10], ""))
	f.Add(strings.Join(lines[len(lines)-10:], ""))
	f.Add(meta(`"id":"a"`) + codexCall + counters(100, 100, 100, 0) + codexOutput + counters(150, 50))
	f.Add(reply("a", 9000, 1, "") + reply("b", 9000, 1, `"isSidechain":true,`) + reply("c", 9500, 1, ""))
	prices := tariff("")
	f.Fuzz(func(t *testing.T, text string) {
		s, err := read("f", "", strings.NewReader(text), Words)
		if err != nil {
			return
		}
		r, c := s.Audit(prices), ink.Canvas{Width: 80, Height: 12}
		if _, err := json.Marshal(r); err != nil || strings.Contains(ink.Text(r.Draw(c)), "\x1b") {
			t.Fatalf("the report cannot be printed: %v", err)
		}
		trace, _ := s.Replay(prices)
		if err := tracefile.Check(trace); err != nil {
			t.Fatal(err)
		}
		if replayed, _ := bill.Of(trace.Events).Total(); replayed.Prompt() != r.Usage.Prompt() || replayed.Output != r.Usage.Output {
			t.Errorf("the audit counts %+v, and the replay %+v", r.Usage, replayed)
		}
		for _, name := range views.Names() {
			stage := views.NewCursor(trace)
			stage.Step, stage.View = len(trace.Events)-1, name
			if shown := ink.Text(draw.Picture(stage.Picture(), c).Rows); strings.Contains(shown, "\x1b") {
				t.Errorf("the %s view passes on an escape: %q", name, shown)
			}
		}
	})
}
