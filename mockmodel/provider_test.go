package mockmodel_test

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/nohands/nohands/internal/jsontext"
	"github.com/nohands/nohands/internal/testkit"
	"github.com/nohands/nohands/mockmodel"
	"github.com/nohands/nohands/sim"
)

type fixedBrain sim.Blocks

func (b fixedBrain) Write(sim.Request) (sim.Blocks, sim.Why, error) {
	return sim.Blocks(b), sim.Why{}, nil
}

var saysHello = fixedBrain{sim.Text("Hello there, how are you?")}

func menuEntry(name string) sim.Entry {
	return sim.Entry{Name: name, Description: "Does " + name + ".", InputSchema: json.RawMessage(`{"type":"object","properties":{"path":{"type":"string"}}}`)}
}

func from(role sim.Role, blocks ...sim.Block) sim.Message {
	return sim.Message{Role: role, Content: blocks}
}

func noteFor(id, tool, input string) sim.Block {
	return sim.Block{Type: sim.ToolUse, ID: id, Name: tool, Input: json.RawMessage(input)}
}

func resultOf(id, text string) sim.Block {
	return sim.Block{Type: sim.ToolResult, ToolUseID: id, Content: sim.Output{Text: text}}
}

func requestOf(messages ...sim.Message) sim.Request {
	return sim.Request{MaxTokens: 1000, Tools: []sim.Entry{menuEntry("read")}, Messages: messages}
}

func TestProviderRefusesWhatTheRealOneDoes(t *testing.T) {
	task, call := from(sim.User, sim.Text("Go.")), from(sim.Assistant, noteFor("a", "read", "{}"), noteFor("b", "read", "{}"))
	with := func(change func(*sim.Request)) sim.Request {
		r := requestOf(task)
		change(&r)
		return r
	}
	for want, r := range map[string]sim.Request{
		"messages.1: `tool_use` ids were found without `tool_result` blocks immediately after: b.":    requestOf(task, call, from(sim.User, resultOf("a", "x"))),
		"messages.1: `tool_use` ids were found without `tool_result` blocks immediately after: a, b.": requestOf(task, call, from(sim.User, sim.Text("Here:"), resultOf("a", "x"), resultOf("b", "x"))),
		"messages.0.content.0: unexpected `tool_use_id` found in `tool_result` blocks: a":             requestOf(from(sim.User, resultOf("a", "x"))),
		"does not support assistant message prefill":                                                  requestOf(task, from(sim.Assistant, sim.Text("Well,"))),
		"tools: Tool names must be unique.":                                                           with(func(r *sim.Request) { r.Tools = append(r.Tools, menuEntry("read")) }),
		"tools.0.custom.name: String should match pattern":                                            with(func(r *sim.Request) { r.Tools[0].Name = "files.read" }),
		"Tool 'write' not found": with(func(r *sim.Request) { r.ToolChoice = &sim.ToolChoice{Type: "tool", Name: "write"} }),
		"tokens > 1000 maximum":  requestOf(from(sim.User, sim.Text(strings.Repeat("word ", 1000)))),
	} {
		_, err := (&mockmodel.Provider{Brain: saysHello, Window: 1000}).Reply(r)
		testkit.WantError(t, err, "400 invalid_request_error", want)
	}
}

func TestCache(t *testing.T) {
	mark := &sim.CacheMark{Type: "ephemeral"}
	long := func(word string) sim.Block { return sim.Text(strings.TrimSpace(strings.Repeat(word+" ", 1500))) }
	base := func() sim.Request {
		r := requestOf(from(sim.User, long("task")))
		r.System, r.CacheControl = sim.Blocks{long("rule")}, mark
		r.System[0].CacheControl = mark
		return r
	}
	piles := base().Piles()
	head, whole := piles[sim.MenuPile]+piles[sim.SystemPile], piles.Total()
	grow := func(turns int) func(*sim.Request) {
		return func(r *sim.Request) {
			for range turns {
				r.Messages = append(r.Messages, from(sim.Assistant, sim.Text("a")), from(sim.User, sim.Text("b")))
			}
		}
	}
	for name, c := range map[string]struct {
		wait   time.Duration
		change func(*sim.Request)
		read   int
	}{
		"the same again":          {0, grow(0), whole},
		"a longer conversation":   {5 * time.Minute, grow(9), whole},
		"past the look-back":      {0, grow(10), head},
		"after it has expired":    {5*time.Minute + time.Second, grow(1), 0},
		"another first message":   {0, func(r *sim.Request) { r.Messages[0].Content[0].Text += "!" }, head},
		"another tool_choice":     {0, func(r *sim.Request) { r.ToolChoice = &sim.ToolChoice{Type: "none"} }, head},
		"other instructions":      {0, func(r *sim.Request) { r.System[0].Text += "!" }, 0},
		"another menu":            {0, func(r *sim.Request) { r.Tools[0].Description += "!" }, 0},
		"with the marks left off": {0, func(r *sim.Request) { r.CacheControl, r.System[0].CacheControl = nil, nil }, 0},
	} {
		var now time.Duration
		p := &mockmodel.Provider{Brain: saysHello, Now: func() time.Duration { return now }}
		if u := testkit.Must(p.Reply(base())).Response.Usage; u.CacheWrite != whole || u.Input+u.CacheRead != 0 {
			t.Fatalf("the first call used %+v", u)
		}
		now += c.wait
		r := base()
		c.change(&r)
		if u := testkit.Must(p.Reply(r)).Response.Usage; u.CacheRead != c.read || u.Prompt() != r.Piles().Total() {
			t.Errorf("%s: used %+v, want %d read of %d", name, u, c.read, r.Piles().Total())
		}
	}
}

func TestCacheIsRenewedByUseAndHasAMinimum(t *testing.T) {
	var now time.Duration
	p := &mockmodel.Provider{Brain: saysHello, MinCached: 40, Now: func() time.Duration { return now }}
	r := requestOf(from(sim.User, sim.Text(strings.Repeat("word ", 50))))
	r.CacheControl = &sim.CacheMark{Type: "ephemeral", TTL: "1h"}
	if u := testkit.Must(p.Reply(r)).Response.Usage; u.Writes.OneHour != u.Prompt() {
		t.Errorf("used %+v, want it all written for an hour", u)
	}
	for range 3 {
		now += 50 * time.Minute
		if u := testkit.Must(p.Reply(r)).Response.Usage; u.CacheRead != u.Prompt() {
			t.Errorf("at %v: used %+v, want it all read", now, u)
		}
	}
	r.Messages = []sim.Message{from(sim.User, sim.Text("Short."))}
	if reply := testkit.Must(p.Reply(r)); reply.Response.Usage.CacheWrite != 0 || !strings.Contains(reply.CacheMiss, "under 40") {
		t.Errorf("a short prompt got %+v", reply)
	}
}

func TestFaultsNeverChangeTheReply(t *testing.T) {
	r := requestOf(from(sim.User, sim.Text("Go.")))
	want := jsontext.Compact(testkit.Must((&mockmodel.Provider{Brain: saysHello}).Reply(r)))
	busy, statuses := &mockmodel.Provider{Brain: saysHello, Overloaded: true}, map[int]bool{}
	for range 20 {
		reply, err := busy.Reply(r)
		if fault, ok := errors.AsType[*sim.APIError](err); ok {
			statuses[fault.Status] = true
		} else if got := jsontext.Compact(reply); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	if !statuses[429] || !statuses[529] || !statuses[0] {
		t.Errorf("saw the faults %v", statuses)
	}
}

func TestForcingStrictnessAndLength(t *testing.T) {
	p := &mockmodel.Provider{Brain: fixedBrain{sim.Text("I will read it now."), noteFor("", "read", `{"path":"a","mood":"good"}`), noteFor("", "read", "{}")}}
	r := requestOf(from(sim.User, sim.Text("Go.")))
	r.ToolChoice, r.Tools[0].Strict = &sim.ToolChoice{Type: "tool", Name: "read", NoParallel: true}, true
	if got := testkit.Must(p.Reply(r)).Response.Content; len(got) != 1 || string(got[0].Input) != `{"path":"a"}` {
		t.Errorf("forced and strict, got %s", jsontext.Compact(got))
	}
	r.ToolChoice, r.MaxTokens = nil, 3
	if got := testkit.Must(p.Reply(r)).Response; got.StopReason != sim.MaxTokens || got.Content.Text() != "I will read" || got.Usage.Output != 3 {
		t.Errorf("cut at 3 tokens, got %s", jsontext.Compact(got))
	}
}
