package recorder

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/engine/tracefile"
	"github.com/nohands/nohands/internal/host/testkit"
	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/mockmodel"
	"github.com/nohands/nohands/sim"
)

// A client is one conversation of some harness, which answers every call.
type client struct {
	sim.Request
	t  *testing.T
	to *Recorder
}

func tool(name, field string) sim.Entry {
	return sim.Entry{Name: name, InputSchema: fmt.Appendf(nil, `{"type":"object","properties":{%[1]q:{"type":"string"}},"required":[%[1]q]}`, field)}
}

var (
	reads   = tool("read_file", "path")
	spawns  = tool("spawn_agent", "prompt")
	weather = tool("get_weather", "city")
)

func open(t *testing.T, r *Recorder, system, task string, tools ...sim.Entry) *client {
	c := &client{sim.Request{Model: "m", MaxTokens: 1000, System: sim.Blocks{sim.Text(system)}, Tools: tools}, t, r}
	return c.say(task)
}

func (c *client) say(text string) *client {
	c.Messages = append(slices.Clip(c.Messages), sim.Message{Role: sim.User, Content: sim.Blocks{sim.Text(text)}})
	return c
}

// lap returns the name under which the request was recorded, having checked that the trace rebuilds it.
func (c *client) lap() string {
	c.t.Helper()
	request := c.Request
	request.Messages = slices.Clone(c.Messages)
	last := &request.Messages[len(c.Messages)-1]
	last.Content = slices.Clone(last.Content)
	last.Content[0].CacheControl = &sim.CacheMark{Type: "ephemeral"} // a real harness moves this along

	reply := testkit.Must((&mockmodel.Provider{Brain: mockmodel.General{}}).Reply(request))
	x := Exchange{Kind: "messages", Body: jsontext.Compact(request), Request: &request, Window: 9000, Reply: &sim.Replied{Reply: reply}}
	if err := c.to.Add(x); err != nil {
		c.t.Fatal(err)
	}
	c.Messages = append(c.Messages, sim.Message{Role: sim.Assistant, Content: reply.Response.Content})
	results := sim.Message{Role: sim.User}
	for _, call := range reply.Response.Content.Of(sim.ToolUse) {
		results.Content = append(results.Content, sim.Block{Type: sim.ToolResult, ToolUseID: call.ID, Content: sim.Output{Text: "Fine ☂"}})
	}
	if results.Content != nil {
		c.Messages = append(c.Messages, results)
	}

	trace := c.to.Trace()
	agent := trace.Events[len(trace.Events)-1].Agent
	if rebuilt, _ := trace.Request(agent, len(trace.Events)); !c.to.isFull && !reflect.DeepEqual(rebuilt, request) {
		c.t.Errorf("the desk of %s holds %+v\nwant %+v", agent, rebuilt, request)
	}
	if err := tracefile.Check(trace); err != nil {
		c.t.Error(err)
	}
	return agent
}

func wantNames(t *testing.T, want string, got ...string) {
	t.Helper()
	if strings.Join(got, " ") != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestSideRequestsAndSubAgentsHaveDesksOfTheirOwn(t *testing.T) {
	r := New()
	title := open(t, r, "You are a title generator.", "Read a.txt")
	main := open(t, r, "Help.", `Read a.txt. Then spawn an agent with the prompt "Read b.txt"`, reads, spawns)
	check := open(t, r, "Is this safe?", "Read a.txt")
	helper := open(t, r, "Explore.", "Read b.txt", reads)
	wantNames(t, "side:title main side:1 main helper-1 helper-1 main",
		title.lap(), main.lap(), check.lap(), main.lap(), helper.lap(), helper.lap(), main.lap())

	var before sim.Sent
	for e, sent := range sim.Each[sim.Sent](r.Trace().Events) {
		if e.Agent == scenario.MainAgent {
			if sent.Resent != before.Piles.Total() {
				t.Errorf("request %d resent %d tokens, want all %d of the one before", sent.Number, sent.Resent, before.Piles.Total())
			}
			before = sent
		}
	}
}

func TestASubAgentMayInheritTheTalk(t *testing.T) {
	r := New()
	main := open(t, r, "Help.", `Spawn an agent with the prompt "Read b.txt"`, reads, spawns)
	first := main.lap()
	fork := new(*main).say("Read b.txt")
	wantNames(t, "main helper-1 main helper-1 main", first, fork.lap(), main.lap(), fork.lap(), main.say("Read c.txt").lap())
}

func TestTwoClientsAtOnceAreKeptApart(t *testing.T) {
	r := New()
	a, b := open(t, r, "Help.", "Read a.txt", reads), open(t, r, "Help.", "Read b.txt", reads)
	wantNames(t, "main other:1 main other:1", a.lap(), b.lap(), a.lap(), b.lap())

	r = New()
	a, b = open(t, r, "Chat.", "Hello"), open(t, r, "Chat.", "Good day")
	wantNames(t, "main main other:1 main", a.lap(), b.lap(), a.say("Well?").lap(), b.say("And?").lap())
}

func TestWhoTakesTheMainDeskNext(t *testing.T) {
	r := New()
	probe, first := open(t, r, "Probe.", "Hello"), open(t, r, "Help.", "Read a.txt", reads)
	second := open(t, r, "Help.", "Read b.txt", reads)
	wantNames(t, "main main main main", probe.lap(), first.lap(), first.lap(), second.lap())
	wantNames(t, "other:1", open(t, r, "Forecast.", "The weather in Oslo", weather).lap())
	r.now = func() time.Duration { return 2 * patience }
	wantNames(t, "main", open(t, r, "Forecast.", "The weather in Lima", weather).lap())
}

func TestACompactedConversationGoesOn(t *testing.T) {
	r := New()
	c := open(t, r, "Help.", "Read a.txt. Read b.txt.", reads)
	names := []string{c.lap(), c.say("Summarise the conversation so far.").lap()}
	summary := c.Messages[len(c.Messages)-1].Content.Text()
	c.Messages = nil
	wantNames(t, "main main main", append(names, c.say(summary).lap())...)
	if events := r.Trace().Events; events[len(events)-1].Lap != 2 {
		t.Errorf("it is on lap %d, want 2", events[len(events)-1].Lap)
	}
}

func TestTheTraceIsBoundedAndTheRequestsAreStillKept(t *testing.T) {
	dir := t.TempDir()
	r := testkit.Must(Open(dir))
	defer r.Close()
	r.room = 1
	for range 3 {
		open(t, r, "Help.", "Read a.txt", reads).lap()
	}
	saved := testkit.Must(tracefile.Open(filepath.Join(dir, TraceName)))
	files := testkit.Must(filepath.Glob(filepath.Join(dir, "request-*")))
	if len(saved.Events) != 4 || scenario.FromTrace(saved).Ending().Reason != sim.TraceFull || len(files) != 3 {
		t.Errorf("got %+v and %q", saved.Events, files)
	}
}

// A kill can stop a write anywhere. What was there before the write must still open, and be added to.
func TestAKillLosesNoFinishedRequest(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, TraceName)
	r := testkit.Must(Open(dir))
	c := open(t, r, "Help.", "Read a.txt", reads)
	c.lap()
	before, finished := testkit.Must(os.ReadFile(path)), len(r.Trace().Events)
	c.lap()
	after := testkit.Must(os.ReadFile(path))
	if _, err := Open(dir); !json.Valid(after) || err == nil || r.Close() != nil {
		t.Fatalf("a second recorder got %v, and the trace is %s", err, after)
	}

	for cut := len(before) - len("]}\n"); cut < len(after); cut++ {
		torn := append(slices.Clone(after[:cut]), before[min(cut, len(before)):]...)
		trace, err := tracefile.Read("torn", strings.NewReader(string(torn)))
		if err != nil || len(trace.Events) != finished && len(trace.Events) != len(r.Trace().Events) {
			t.Fatalf("cut at %d of %d: %v", cut, len(after), err)
		}
	}

	testkit.Write(t, dir, map[string]string{TraceName: string(after[:len(after)-100])})
	again := testkit.Must(Open(dir))
	defer again.Close()
	open(t, again, "Help.", "Read b.txt", reads).lap()
	trace := testkit.Must(tracefile.Open(path))
	if _, err := os.Stat(filepath.Join(dir, "request-00003-messages.json")); err != nil || len(trace.Events) != 2*finished || !json.Valid(testkit.Must(os.ReadFile(path))) {
		t.Errorf("%v; the trace has %d events, want %d", err, len(trace.Events), 2*finished)
	}
}

func TestARecordingIsPrivateAndHasNoKey(t *testing.T) {
	const key, login = "sk-test-4f9a", "mcp-login"
	dir := filepath.Join(t.TempDir(), "new")
	r := testkit.Must(Open(dir))
	defer r.Close()
	request := open(t, r, "Help.", "My key is "+key+", and none is better").Request
	body := `{"input":"` + key + ` none","tools":[{"type":"mcp","authorization":"` + login + `","headers":{"X":"` + login + `"}},` +
		`{"parameters":{"properties":{"headers":{"type":"object"}}}}],"mcp_servers":[{"authorization_token":"` + login + `"}]}`
	if err := r.Add(Exchange{Kind: "responses", Body: body, Keys: []string{key, "none", ""}, Request: &request, Refusal: &sim.APIError{Status: 400}}); err != nil {
		t.Fatal(err)
	}
	kept := ""
	for _, path := range append(testkit.Must(filepath.Glob(filepath.Join(dir, "*"))), dir) {
		if mode := testkit.Must(os.Stat(path)).Mode(); mode.Perm()&0o077 != 0 && runtime.GOOS != "windows" {
			t.Errorf("%s has the mode %v", path, mode)
		}
		text, _ := os.ReadFile(path)
		kept += string(text)
	}
	if strings.Contains(kept, key) || strings.Contains(kept, login) || strings.Count(kept, " none") < 2 || !strings.Contains(kept, `"headers":{"type":"object"}`) {
		t.Errorf("it kept %s", kept)
	}
}

func TestAnotherFileIsNotWrittenOver(t *testing.T) {
	dir := testkit.Write(t, t.TempDir(), map[string]string{TraceName: "mine"})
	_, err := Open(dir)
	testkit.WantError(t, err, "is not a recording")
	if text := testkit.Must(os.ReadFile(filepath.Join(dir, TraceName))); string(text) != "mine" {
		t.Errorf("it now holds %q", text)
	}
}
