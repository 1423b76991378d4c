package mockmodel_test

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/nohands/nohands/internal/host/testkit"
	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/mockmodel"
	"github.com/nohands/nohands/sim"
)

type fixedBrain sim.Blocks

func (b fixedBrain) Write(sim.Request) (sim.Blocks, sim.Why, error) {
	return sim.Blocks(b), sim.Why{}, nil
}

var thinking = sim.Block{Type: sim.ThinkingBlock, Thinking: "Let me see."}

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
	one, answered := from(sim.Assistant, noteFor("a", "read", "{}")), from(sim.User, resultOf("a", "x"))
	giving := func(out sim.Output, isError bool) sim.Message {
		return from(sim.User, sim.Block{Type: sim.ToolResult, ToolUseID: "a", Content: out, IsError: isError})
	}
	short, long := &sim.CacheMark{Type: "ephemeral"}, &sim.CacheMark{Type: "ephemeral", TTL: "1h"}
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
		"messages.3.content.0: `tool_use` ids must be unique":                                         requestOf(task, one, answered, one, answered),
		"cannot be mixed with other content":                                                          requestOf(task, one, giving(sim.Output{Text: "Loaded.", Loads: []string{"read"}}, false)),
		"Tool reference 'gone' not found":                                                             requestOf(task, one, giving(sim.Output{Loads: []string{"gone"}}, false)),
		"content cannot be empty if `is_error` is true":                                               requestOf(task, one, giving(sim.Output{}, true)),
		"final block in an assistant message":                                                         requestOf(task, from(sim.Assistant, thinking), task),
		"At least one tool must have defer_loading=false":                                             with(func(r *sim.Request) { r.Tools[0].DeferLoading = true }),
		"cannot have both defer_loading=true":                                                         with(func(r *sim.Request) { r.Tools[0].DeferLoading, r.Tools[0].CacheControl = true, short }),
		"must not come after a ttl='5m'":                                                              with(func(r *sim.Request) { r.Tools[0].CacheControl, r.CacheControl = short, long }),
		"'additionalProperties' must be explicitly set":                                               with(func(r *sim.Request) { r.Tools[0].Strict = true }),
		"max_tokens: 128001 > 128000":                                                                 with(func(r *sim.Request) { r.MaxTokens = 128_001 }),
		"Tool 'write' not found":                                                                      with(func(r *sim.Request) { r.ToolChoice = &sim.ToolChoice{Type: "tool", Name: "write"} }),
		"tokens > 1000 maximum":                                                                       requestOf(from(sim.User, sim.Text(strings.Repeat("word ", 1000)))),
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
	r.Tools[0].InputSchema = json.RawMessage(`{"type":"object","properties":{"path":{"type":"string"}},"additionalProperties":false}`)
	if got := testkit.Must(p.Reply(r)).Response.Content; len(got) != 1 || string(got[0].Input) != `{"path":"a"}` {
		t.Errorf("forced and strict, got %s", jsontext.Compact(got))
	}
	r.ToolChoice, r.MaxTokens = nil, 3
	if got := testkit.Must(p.Reply(r)).Response; got.StopReason != sim.MaxTokens || got.Content.Text() != "I will read" || got.Usage.Output != 3 {
		t.Errorf("cut at 3 tokens, got %s", jsontext.Compact(got))
	}
}

func TestAReplyCanEndInHalfACall(t *testing.T) {
	const input = `{"path":"a,b","edits":[{"old":"x","new":"y"}],"note":"one two three four"}`
	p, r := &mockmodel.Provider{Brain: fixedBrain{noteFor("", "read", input)}}, requestOf(from(sim.User, sim.Text("Go.")))
	var inputs []string
	for r.MaxTokens = 2; ; r.MaxTokens++ {
		reply := testkit.Must(p.Reply(r))
		if reply.Response.StopReason != sim.MaxTokens {
			break
		}
		if !strings.HasPrefix(input, reply.HalfInput) || json.Valid([]byte(reply.HalfInput)) || reply.Response.Usage.Output != r.MaxTokens {
			t.Errorf("at %d tokens: %s", r.MaxTokens, jsontext.Compact(reply))
		}
		inputs = append(inputs, string(reply.Response.Content[0].Input))
	}
	if want := []string{`{}`, `{"path":"a,b"}`, `{"path":"a,b","edits":[{"old":"x","new":"y"}]}`}; !slices.Equal(slices.Compact(inputs), want) {
		t.Errorf("the inputs grew as %q", inputs)
	}
}

func TestThinkingIsBoundToItsConversation(t *testing.T) {
	p := &mockmodel.Provider{Brain: fixedBrain{thinking, noteFor("", "read", `{"a":1,"b":2}`)}}
	threeLaps := func() sim.Request {
		r := requestOf(from(sim.User, sim.Text("Go.")))
		r.System = sim.Blocks{sim.Text("Be brief.")}
		for range 3 {
			reply := testkit.Must(p.Reply(r)).Response.Content
			r.Messages = append(r.Messages, from(sim.Assistant, reply...), from(sim.User, resultOf(reply[1].ID, "x")))
		}
		return r
	}
	drop := func(messages ...int) func(*sim.Request) {
		return func(r *sim.Request) {
			for _, m := range messages {
				r.Messages[m].Content = r.Messages[m].Content[1:]
			}
		}
	}
	const bound, altered = "bound to a different conversation", "exactly as it came"
	for name, c := range map[string]struct {
		change func(*sim.Request)
		want   string
	}{
		"the oldest left out":       {drop(1), ""},
		"the newest left out":       {drop(5), ""},
		"all left out, and an edit": {func(r *sim.Request) { drop(1, 3, 5)(r); r.System = nil }, ""},
		"the last result edited":    {func(r *sim.Request) { r.Messages[6].Content[0].Content.Text = "y" }, ""},
		"keys in another order":     {func(r *sim.Request) { r.Messages[1].Content[1].Input = json.RawMessage(`{"b": 2, "a": 1.0}`) }, ""},
		"a cache mark":              {func(r *sim.Request) { r.System[0].CacheControl = &sim.CacheMark{Type: "ephemeral"} }, ""},
		"a deferred tool added":     {func(r *sim.Request) { r.Tools = append(r.Tools, menuEntry("more")); r.Tools[1].DeferLoading = true }, ""},
		"one in between left out":   {drop(3), "messages.5.content.0: Invalid `signature`"},
		"an old result edited":      {func(r *sim.Request) { r.Messages[2].Content[0].Content.Text = "y" }, "messages.3.content.0: Invalid `signature`"},
		"other instructions":        {func(r *sim.Request) { r.System[0].Text += "!" }, bound},
		"a tool reworded":           {func(r *sim.Request) { r.Tools[0].Description += "!" }, bound},
		"the first lap cut out":     {func(r *sim.Request) { r.Messages = slices.Delete(r.Messages, 1, 3) }, bound},
		"the thought edited":        {func(r *sim.Request) { r.Messages[5].Content[0].Thinking += "!" }, altered},
		"no signature":              {func(r *sim.Request) { r.Messages[1].Content[0].Signature = "" }, altered},
	} {
		r := threeLaps()
		c.change(&r)
		_, err := p.Reply(r)
		if (err == nil) != (c.want == "") || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", name, err, c.want)
		}
	}
}
