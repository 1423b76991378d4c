package mockmodel

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/sim"
)

// learnersTool makes an entry whose fields, each "name" or "name:schema", are all required.
func learnersTool(name, description string, fields ...string) sim.Entry {
	properties, required := jsontext.Object{}, []string{}
	for _, field := range fields {
		key, schema, typed := strings.Cut(field, ":")
		if !typed {
			schema = `{"type":"string"}`
		}
		properties = append(properties, jsontext.Field{Key: key, Value: []byte(schema)})
		required = append(required, key)
	}
	schema := fmt.Sprintf(`{"type":"object","properties":%s,"required":%s}`, jsontext.Compact(properties), jsontext.Compact(required))
	return sim.Entry{Name: name, Description: description, InputSchema: json.RawMessage(schema)}
}

var learnersMenu = []sim.Entry{
	learnersTool("delete_file", "Delete a file.", "path"),
	learnersTool("write_file", "Write text to a file.", "path", "content"),
	learnersTool("read_file", "Read a file and return its text.", "path"),
	learnersTool("list_files", "List the files in a folder.", "dir"),
	learnersTool("getWeather", "Current conditions in a city.", "city"),
	learnersTool("add", "Add two numbers.", `a:{"type":"number"}`, `b:{"type":"number"}`),
	learnersTool("calculator", "Evaluate an arithmetic expression.", "expression"),
	learnersTool("get_order", "Look up an order.", `id:{"type":"integer"}`),
	learnersTool("distance", "The distance between two places.", "from", "to"),
	learnersTool("quote_stocks", "Prices of several stocks.", `symbols:{"type":"array","items":{"type":"string"}}`),
	learnersTool("run_command", "Run a shell command.", "command"),
}

// A chat is a learner's harness, one lap at a time.
type chat struct {
	sim.Request
	t *testing.T
}

func newChat(t *testing.T, task string) *chat {
	c := &chat{sim.Request{MaxTokens: 4000, Tools: learnersMenu}, t}
	c.say(task)
	return c
}

func (c *chat) say(text string) {
	c.Messages = append(c.Messages, sim.Message{Role: sim.User, Content: sim.Blocks{sim.Text(text)}})
}

// lap returns the calls of the next reply, which it answers with result, and the reply's text.
func (c *chat) lap(result func(sim.Block) sim.Result) (calls, text string) {
	c.t.Helper()
	reply, err := (&Provider{Brain: General{}}).Reply(c.Request)
	if err != nil {
		c.t.Fatal(err)
	}
	content := reply.Response.Content
	c.Messages = append(c.Messages, sim.Message{Role: sim.Assistant, Content: content})
	var asked []string
	var results sim.Blocks
	for _, call := range content.Of(sim.ToolUse) {
		r := result(call)
		asked = append(asked, call.Name+string(call.Input))
		results = append(results, sim.Block{Type: sim.ToolResult, ToolUseID: call.ID, Content: r.Output, IsError: r.IsError})
	}
	if results != nil {
		c.Messages = append(c.Messages, sim.Message{Role: sim.User, Content: results})
	}
	return strings.Join(asked, " "), content.Text()
}

func (c *chat) finish(result func(sim.Block) sim.Result) (laps []string, answer string) {
	c.t.Helper()
	for range 2*maxStages + 1 {
		calls, text := c.lap(result)
		if calls == "" {
			return laps, text
		}
		laps = append(laps, calls)
	}
	c.t.Fatalf("it does not end: %q", laps)
	return nil, ""
}

func giving(text string) func(sim.Block) sim.Result {
	return func(sim.Block) sim.Result { return sim.Result{Output: sim.Output{Text: text}} }
}

func TestGeneralMeetsEachNeed(t *testing.T) {
	for task, want := range map[string][]string{
		"What's the weather in New York?":            {`getWeather{"city":"New York"}`},
		"what is the weather in paris":               {`getWeather{"city":"paris"}`},
		"Weather in Oslo, Lima and São Paulo?":       {`getWeather{"city":"Oslo"} getWeather{"city":"Lima"} getWeather{"city":"São Paulo"}`},
		"Read a.txt and docs/b.md.":                  {`read_file{"path":"a.txt"} read_file{"path":"docs/b.md"}`},
		"What is in notes.txt?":                      {`read_file{"path":"notes.txt"}`},
		"Add 2.5 and -1,300":                         {`add{"a":2.5,"b":-1300}`},
		"What is (17 + 3) * 4?":                      {`calculator{"expression":"(17 + 3) * 4"}`},
		"Look up orders 12, 13 and 14":               {`get_order{"id":12} get_order{"id":13} get_order{"id":14}`},
		"The distance between Oslo and Lima":         {`distance{"from":"Oslo","to":"Lima"}`},
		"Quote the stocks ABC and XYZ":               {`quote_stocks{"symbols":["ABC","XYZ"]}`},
		"Get the weather in Oslo and read a.txt":     {`getWeather{"city":"Oslo"} read_file{"path":"a.txt"}`},
		"Read a.txt, then save it to b.txt":          {`read_file{"path":"a.txt"}`, `write_file{"path":"b.txt","content":"see next.txt"}`},
		"List the files. Then read the first one.":   {`list_files{"dir":"."}`, `read_file{"path":"next.txt"}`},
		`Write "Salt, and then read. Done" to b.txt`: {`write_file{"path":"b.txt","content":"Salt, and then read. Done"}`},
		"Run `go test ./...` and remove old.log":     {`run_command{"command":"go test ./..."} delete_file{"path":"old.log"}`},
	} {
		t.Run(task, func(t *testing.T) {
			laps, answer := newChat(t, task).finish(giving("see next.txt"))
			if !slices.Equal(laps, want) {
				t.Errorf("got %q, want %q", laps, want)
			}
			if !strings.Contains(answer, "returned: see next.txt") || !strings.HasSuffix(answer, signOff) {
				t.Errorf("the answer lacks the result or the sign-off: %s", answer)
			}
		})
	}
}

func TestGeneralSaysWhatItDidNotDo(t *testing.T) {
	failing := func(text string) func(sim.Block) sim.Result {
		return func(sim.Block) sim.Result { return sim.Failure("%s", text) }
	}
	const copyIt = "Read a.txt, then save it to b.txt"
	for name, c := range map[string]struct {
		task   string
		result func(sim.Block) sim.Result
		laps   int
		says   string
	}{
		"nothing fits":             {"Are you a real model?", nil, 0, "scripted stand-in"},
		"an error":                 {copyIt, failing("no such file"), 1, "failed: no such file"},
		"an unflagged error":       {copyIt, giving("Error: no such file"), 1, "could not finish"},
		"a lasting outage":         {copyIt, failing("busy, try again"), 2, "could not finish"},
		"a denial":                 {copyIt, failing("The user declined. Do not retry."), 1, "was denied"},
		"no guess at harm":         {"List the files, then delete the junk", giving("keep.txt"), 1, "does not give its path"},
		"no guess at commands":     {"Run the tests", nil, 0, "does not give its command"},
		"half a sentence":          {"Read a.txt and push it", giving("hi"), 1, "no tool for “push it”"},
		"a task beside a question": {"Read a.txt. When is lunch? Sing.", giving("Menu\nLunch is at one"), 1, "no tool for “Sing”"},
		"half the task":            {"Read a.txt. Sing a song.", giving("hi"), 1, "no tool for “Sing a song”"},
	} {
		t.Run(name, func(t *testing.T) {
			laps, answer := newChat(t, c.task).finish(c.result)
			if len(laps) != c.laps || !strings.Contains(answer, c.says) {
				t.Errorf("got %q and %q, want %d laps and %q", laps, answer, c.laps, c.says)
			}
		})
	}
}

func TestGeneralRetriesOnlyTheCallThatFailed(t *testing.T) {
	c := newChat(t, "Read a.txt and b.txt")
	c.lap(func(call sim.Block) sim.Result {
		if strings.Contains(string(call.Input), "b.txt") {
			return sim.Failure("timed out")
		}
		return giving("A")(call)
	})
	laps, answer := c.finish(giving("B"))
	if !slices.Equal(laps, []string{`read_file{"path":"b.txt"}`}) || strings.Contains(answer, "timed out") {
		t.Errorf("got %q and %q", laps, answer)
	}
}

func TestGeneralObeysToolChoice(t *testing.T) {
	for choice, want := range map[sim.ToolChoice]string{
		{Type: "none"}:                     "",
		{Type: "auto", NoParallel: true}:   `getWeather{"city":"Oslo"}`,
		{Type: "any"}:                      `getWeather{"city":"Oslo"} getWeather{"city":"Lima"}`,
		{Type: "tool", Name: "distance"}:   `distance{"from":"Oslo","to":"Lima"}`,
		{Type: "tool", Name: "list_files"}: `list_files{"dir":"."}`,
	} {
		c := newChat(t, "The weather in Oslo and Lima")
		c.ToolChoice = &choice
		if got, _ := c.lap(giving("rain")); got != want {
			t.Errorf("%v: got %s, want %s", choice, got, want)
		}
	}
}

func TestGeneralTakesUpAFollowUp(t *testing.T) {
	c := newChat(t, "The weather in Oslo?")
	c.finish(giving("rain"))
	c.say("And in Lima?")
	if laps, answer := c.finish(giving("sun")); !slices.Equal(laps, []string{`getWeather{"city":"Lima"}`}) || strings.Contains(answer, "rain") {
		t.Errorf("got %q and %q", laps, answer)
	}
}

func TestGeneralGoesOnFromItsOwnSummary(t *testing.T) {
	for _, keepLatest := range []bool{false, true} {
		c := newChat(t, "Read a.txt. Read b.txt. Read c.txt.")
		for _, text := range []string{"first", "second"} {
			c.lap(giving(text + strings.Repeat(" filler", 200)))
			latest := slices.Clone(c.Messages[len(c.Messages)-2:])
			c.say("Please summarize the conversation so far.")
			_, summary := c.lap(nil)
			c.Messages = nil
			c.say("Summary of the conversation so far:\n" + summary)
			if keepLatest {
				c.Messages = append(c.Messages, latest...)
			}
		}
		laps, answer := c.finish(giving("third"))
		if !slices.Equal(laps, []string{`read_file{"path":"c.txt"}`}) || strings.Count(answer, "returned") != 3 || !strings.Contains(answer, "first") {
			t.Errorf("keeping the latest exchange %v: got %q and %q", keepLatest, laps, answer)
		}
	}
}

func TestGeneralHeedsABan(t *testing.T) {
	for task, want := range map[string]string{
		"Do not delete a.txt":                "",
		"Read a.txt, but never delete it":    `read_file{"path":"a.txt"}`,
		"Delete a.txt. Don't worry about it": `delete_file{"path":"a.txt"}`,
	} {
		calls, _ := newChat(t, task).finish(func(sim.Block) sim.Result { return sim.Result{Output: sim.Output{Text: "ok"}} })
		if got := strings.Trim(fmt.Sprint(calls), "[]"); got != want {
			t.Errorf("%q made the calls %s, want %s", task, got, want)
		}
	}
}

func FuzzGeneralEnds(f *testing.F) {
	f.Add("Read a.txt and b.txt, then add 1 and 2", "ok", false)
	f.Add(`Write "x" to y.txt; weather in Å and 'b'`, "try again", true)
	f.Add("Task: read a.b\n\nLatest steps:\n- read_file (ok): x", "", false)
	f.Fuzz(func(t *testing.T, task, result string, failed bool) {
		if strings.TrimSpace(task) == "" || failed && strings.TrimSpace(result) == "" {
			t.Skip("the provider refuses an empty message, or an empty error")
		}
		c := newChat(t, task)
		c.MaxTokens = LongestReply
		_, answer := c.finish(func(call sim.Block) sim.Result {
			if !json.Valid(call.Input) {
				t.Errorf("the input is not JSON: %s", call.Input)
			}
			return sim.Result{Output: sim.Output{Text: result}, IsError: failed}
		})
		if answer == "" {
			t.Error("there is no answer")
		}
	})
}
