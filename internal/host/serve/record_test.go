package serve

import (
	"reflect"
	"strings"
	"testing"

	"github.com/nohands/nohands/internal/engine/pack"
	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/sim"
)

func kindsIn(trace *sim.Trace) string {
	var kinds []string
	for _, e := range trace.Events {
		kinds = append(kinds, e.What.Kind())
	}
	return strings.Join(kinds, " ")
}

func TestTheTraceTellsWhatTheHarnessDid(t *testing.T) {
	const marked = `{"role":"user","content":[{"type":"text","text":"The weather in Oslo and São Paulo?","cache_control":{"type":"ephemeral"}}]}`
	first, second := body(messagesMenu, askWeather), body("", askWeather, useWeather, itRains)
	for name, c := range map[string]struct {
		overloaded bool
		bodies     []string
		want       string
	}{
		"a loop":           {false, []string{first, second}, "said sent replied returned sent replied stopped"},
		"a second run":     {false, []string{first, first}, "said sent replied said sent replied"},
		"a moved mark":     {false, []string{body(messagesMenu, marked), second}, "said sent replied returned sent replied stopped"},
		"retries":          {true, []string{first, first, first}, "said sent faulted faulted replied"},
		"an orphan result": {false, []string{body("", itRains)}, "sent faulted"},
		"not JSON":         {false, []string{"{"}, "faulted"},
	} {
		s := recording(Options{Overloaded: c.overloaded})
		before := s.recorder.Trace()
		for _, b := range c.bodies {
			post(s, messagesPath, b)
		}
		if got := kindsIn(s.recorder.Trace()); got != c.want || len(before.Events) > 0 {
			t.Errorf("%s: got %q, want %q; the earlier snapshot has %q", name, got, c.want, kindsIn(before))
		}
	}
}

// Over HTTP the same requests get the same replies and the same bill as in a run.
func TestARunCanBeReplayedOverHTTP(t *testing.T) {
	shelf, err := pack.Open()
	if err != nil {
		t.Fatal(err)
	}
	library, err := scenario.NewLibrary(shelf, "")
	if err != nil {
		t.Fatal(err)
	}
	spec := scenario.Spec{Settings: []scenario.Setting{{Key: "cache", Value: "on"}}}
	if _, err := library.ProviderSettings(spec); err == nil {
		t.Error("caching is for the harness to ask for, but was taken as the provider's setting")
	}
	provider, err := library.ProviderSettings(scenario.Spec{})
	if err != nil {
		t.Fatal(err)
	}
	for _, id := range []string{"fix-login", "long-task", "menu-tax", "meeting-note"} {
		story, err := library.Load(id)
		if err != nil {
			t.Fatal(err)
		}
		run, err := story.Run(spec)
		if err != nil {
			t.Fatal(err)
		}
		s := recording(Options{Brain: story.Script, Price: provider.Price})
		want := run.Ledger()
		for _, line := range want {
			request, _ := run.Trace.Request(line.Agent, line.Step)
			expect(t, post(s, messagesPath, jsontext.Compact(request)), 200, `"usage"`)
		}
		got := scenario.FromTrace(s.recorder.Trace()).Ledger()
		for i := range min(len(got), len(want)) {
			got[i].Step = want[i].Step // a provider sees fewer steps
		}
		if !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v\nwant %+v", id, got, want)
		}
	}
}
