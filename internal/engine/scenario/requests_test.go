package scenario_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/host/testkit"
	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/sim"
)

func TestEveryRequestIsOneThatTheRealAPITakes(t *testing.T) {
	eachScenario(t, func(t *testing.T, s *scenario.Scenario) {
		run := func(settings ...string) *scenario.Run {
			r := testkit.Must(s.Run(testkit.Must(scenario.ParseSpec(append(settings, "max_laps=24")))))
			checkRequests(t, r)
			return r
		}
		// A window that the run nearly fills makes it compact.
		tight := func(r *scenario.Run) string { return fmt.Sprint("window=", max(r.Ledger().Peak(), 1000)) }
		for _, menu := range []string{"menu=eager", "menu=deferred"} {
			window := tight(run(menu))
			for _, cache := range []string{"cache=off", "cache=on", "cache=1h"} {
				for _, compact := range []string{"compact=summary", "compact=clear", "compact=off"} {
					run(menu, window, cache, compact)
				}
			}
		}
		for _, own := range s.Own {
			for _, value := range own.Value.Values.Keys()[1:] {
				setting := own.Key + "=" + value
				run(setting, "menu=deferred", "cache=on", "compact=clear", tight(run(setting, "menu=deferred", "cache=on")))
			}
		}
		run("menu=deferred", "cache=on", "without=tool_search")
		run("max_tokens=30")
	})
}

func TestRequestsStayValidWhenTheMenuChangesInMidRun(t *testing.T) {
	for _, base := range []*scenario.Run{testkit.Run("fix-login"), testkit.Run("menu-tax", "job=find-event", "menu=deferred", "cache=on")} {
		changes := []scenario.Setting{{Key: "menu", Value: "eager"}}
		for _, use := range base.Trace.Uses() {
			changes = append(changes, scenario.Setting{Key: "without", Value: use.Call.Name})
		}
		for _, line := range base.Ledger() {
			for _, change := range changes {
				checkRequests(t, testkit.Must(base.Again(base.Fork(scenario.Input{Step: line.Step + 1, Set: &change}))))
			}
		}
	}
}

// checkRequests holds a run to the provider's checks, and again to the real
// API's rules as written here, so that a gap in the provider hides nothing.
func checkRequests(t *testing.T, r *scenario.Run) {
	t.Helper()
	writtenAfter := map[string][]string{} // for each signature, the prompt that its thinking followed
	for step, e := range r.Trace.Events {
		var fault string
		switch what := e.What.(type) {
		case sim.Faulted:
			if !strings.HasPrefix(what.Error.Message, "prompt is too long") {
				fault = what.Error.Message
			}
		case sim.Sent:
			request, _ := r.Trace.Request(e.Agent, step)
			fault = faultIn(request, writtenAfter)
		case sim.Replied:
			for _, b := range what.Response.Content.Of(sim.ThinkingBlock) {
				request, _ := r.Trace.Request(e.Agent, step)
				writtenAfter[b.Signature] = promptOf(request, len(request.Messages))
			}
		}
		if fault != "" {
			t.Fatalf("%s, step %d: %s", r.Spec.Describe(), step, fault)
		}
	}
}

func faultIn(r sim.Request, writtenAfter map[string][]string) string {
	for _, e := range r.Tools {
		if e.DeferLoading && e.CacheControl != nil {
			return e.Name + " is deferred and has a cache mark"
		}
	}
	for m, message := range r.Messages {
		for _, b := range message.Content {
			if b.Content.Text != "" && len(b.Content.Loads) > 0 {
				return "a result mixes text and tool references"
			}
			if b.Type == sim.ThinkingBlock && !slices.Equal(writtenAfter[b.Signature], promptOf(r, m)) {
				return fmt.Sprintf("what came before the thinking in message %d has changed", m)
			}
		}
	}
	return ""
}

// promptOf lists what the model reads before a message, without the cache marks.
func promptOf(r sim.Request, before int) (texts []string) {
	for _, e := range r.Tools {
		texts = append(texts, e.Name, e.Description, string(e.InputSchema))
	}
	texts = append(texts, r.System.Text())
	for _, m := range r.Messages[:before] {
		for _, b := range m.Content {
			texts = append(texts, b.Text, b.Thinking, b.ID, string(b.Input), b.Content.String())
		}
	}
	return texts
}

func TestClearingDropsTheThinking(t *testing.T) {
	r, thought := testkit.Run("long-task", "compact=clear"), false
	for e := range sim.Each[sim.Compacted](r.Trace.Events) {
		before, _ := r.Trace.Request(e.Agent, e.Step)
		after, _ := r.Trace.Request(e.Agent, e.Step+1)
		thought = thought || strings.Contains(jsontext.Compact(before), `"signature"`)
		if strings.Contains(jsontext.Compact(after), `"signature"`) {
			t.Fatalf("thinking is still sent after the compaction at step %d", e.Step)
		}
	}
	if !thought {
		t.Error("the run had no thinking to drop")
	}
}

func TestTheCacheLivesAsLongAsThePriceListSays(t *testing.T) {
	for settings, wantRead := range map[string]bool{
		"price=teaching cache=on idle=4m": true, "price=teaching cache=on idle=6m": false,
		"price=teaching cache=1h idle=59m": true, "price=teaching cache=1h idle=2h": false,
		"price=gpt-6.2-sol cache=on idle=6m": true, "price=gpt-6.2-sol cache=on idle=31m": false,
		"price=gpt-6.2-sol cache=1h idle=2h": true, "price=gpt-6-luna cache=on idle=29m": true,
	} {
		usage, _ := testkit.Run("long-task", append(strings.Fields(settings), "max_laps=6")...).Ledger().Total()
		if read := usage.CacheRead > 0; read != wantRead {
			t.Errorf("%s: %d tokens were read from the cache", settings, usage.CacheRead)
		}
	}
}

func TestHalfACallIsNeverRun(t *testing.T) {
	halves := 0
	for limit := 1; limit <= 100; limit += 3 {
		r := testkit.Run("fix-login", fmt.Sprint("max_tokens=", limit))
		for e, reply := range sim.Each[sim.Replied](r.Trace.Events) {
			if reply.Response.StopReason != sim.MaxTokens {
				continue
			}
			if reply.HalfInput != "" {
				halves++
			}
			if rest := r.Trace.Events[e.Step+1:]; len(rest) != 1 || r.Ending().Reason != sim.MaxTokens || reply.Response.Usage.Output != limit {
				t.Errorf("at %d tokens, a reply of %d is followed by %+v", limit, reply.Response.Usage.Output, rest)
			}
		}
	}
	if halves == 0 {
		t.Error("no reply held half a call")
	}
}
