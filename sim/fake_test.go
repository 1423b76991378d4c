package sim_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/sim"
)

// A rig is an agent with a fake model, and a record of all that passed.
type rig struct {
	*sim.Agent
	t *testing.T

	script   script
	faults   []error        // returned in turn, before any reply
	cutBy    sim.StopReason // ends every reply, if set
	received []string       // each answered request, as JSON, so that later edits show
	trace    sim.Trace
}

// A script writes the model's reply on a lap, counted from 0.
type script func(lap int) sim.Blocks

// replies says each in turn, and then that it is done.
func replies(all ...sim.Blocks) script {
	return func(lap int) sim.Blocks {
		if lap < len(all) {
			return all[lap]
		}
		return sim.Blocks{sim.Text("Done.")}
	}
}

func forever(reply sim.Blocks) script { return func(int) sim.Blocks { return reply } }

func call(tool, text string) sim.Block {
	return sim.Block{Type: sim.ToolUse, Name: tool, Input: jsontext.Raw(map[string]string{"text": text})}
}

func calls(tool string, texts ...string) sim.Blocks {
	var blocks sim.Blocks
	for _, text := range texts {
		blocks = append(blocks, call(tool, text))
	}
	return blocks
}

// words makes a text of n tokens.
func words(n int) string { return strings.Repeat(" word", n) }

func textOf(input json.RawMessage) string { return jsontext.Text(jsontext.Fields(input).Get("text")) }

func textTool(name string, run func(text string) (sim.Result, error)) sim.Tool {
	return sim.Tool{
		Entry:  sim.Entry{Name: name, InputSchema: json.RawMessage(`{"type":"object","required":["text"]}`)},
		Target: textOf,
		Run:    func(_ *sim.Agent, input json.RawMessage) (sim.Result, error) { return run(textOf(input)) },
	}
}

func success(text string) (sim.Result, error) { return sim.Result{Output: sim.Output{Text: text}}, nil }

// newRig's menu has echo, which returns its text, and fail, which fails with it.
func newRig(t *testing.T, s script) *rig {
	r := &rig{t: t, script: s, trace: sim.Trace{Version: sim.TraceVersion}}
	r.Agent = &sim.Agent{
		Harness: &sim.Harness{Model: r, Emit: func(e sim.Event) { r.trace.Events = append(r.trace.Events, e) }},
		Name:    "main",
		Menu: []sim.Tool{
			textTool("echo", success),
			textTool("fail", func(text string) (sim.Result, error) { return sim.Failure("%s", text), nil }),
		},
	}
	return r
}

// Reply implements sim.Model. Like a real provider, it insists that calls and
// results are paired, so every test checks that.
func (r *rig) Reply(request sim.Request) (sim.Reply, error) {
	if len(r.faults) > 0 {
		err := r.faults[0]
		r.faults = r.faults[1:]
		return sim.Reply{}, err
	}
	if err := checkPairs(request.Messages); err != nil {
		return sim.Reply{}, err
	}
	r.received = append(r.received, jsontext.Compact(request))
	response := sim.Response{Content: sim.Blocks{sim.Text("So far, so good.")}, StopReason: sim.EndTurn}
	if sent := all[sim.Sent](r); sent[len(sent)-1].Purpose == sim.ToWork {
		lap := len(slices.DeleteFunc(all[sim.Replied](r), func(e sim.Replied) bool { return e.Purpose != sim.ToWork }))
		response.Content = slices.Clone(r.script(lap))
	}
	response.Usage.Input = request.Piles().Total()
	for i, b := range response.Content {
		response.Usage.Output += b.Tokens()
		if b.Type == sim.ToolUse {
			response.Content[i].ID = fmt.Sprintf("call_%d_%d", len(r.received), i)
			response.StopReason = sim.WantsTool
		}
	}
	response.StopReason = cmp.Or(r.cutBy, response.StopReason)
	return sim.Reply{Response: response}, nil
}

func checkPairs(messages []sim.Message) error {
	var open sim.Blocks
	for i, m := range messages {
		if (m.Role == sim.User) != (i%2 == 0) {
			return fmt.Errorf("message %d is out of turn", i)
		}
		answers := func(call, result sim.Block) bool { return call.ID == result.ToolUseID }
		if len(m.Content.Of(sim.ToolResult)) != len(open) || !slices.EqualFunc(open, m.Content[:len(open)], answers) {
			return fmt.Errorf("message %d does not begin with the results of the calls before it", i)
		}
		open = m.Content.Of(sim.ToolUse)
	}
	if len(open) > 0 {
		return fmt.Errorf("%d calls have no result", len(open))
	}
	return nil
}

// run gives the agent a task, and checks why it stopped.
func (r *rig) run(want sim.StopReason) sim.Stopped {
	r.t.Helper()
	stopped, err := r.Run("Fix it.")
	if err != nil || stopped.Reason != want {
		r.t.Fatalf("stopped with %+v, error %v; want %s", stopped, err, want)
	}
	return stopped
}

// lastRead returns the last message that the model received.
func (r *rig) lastRead() sim.Blocks {
	r.t.Helper()
	var request sim.Request
	if err := json.Unmarshal([]byte(r.received[len(r.received)-1]), &request); err != nil {
		r.t.Fatal(err)
	}
	return request.Messages[len(request.Messages)-1].Content
}

// all returns the events of one kind.
func all[H sim.Happening](r *rig) []H {
	var found []H
	for _, e := range r.trace.Events {
		if what, ok := e.What.(H); ok {
			found = append(found, what)
		}
	}
	return found
}

func (r *rig) outcomes() []sim.Outcome {
	var outcomes []sim.Outcome
	for _, returned := range all[sim.Returned](r) {
		outcomes = append(outcomes, returned.Outcome)
	}
	return outcomes
}

// A literalGate takes the target as its decision, and allows any other.
type literalGate struct{ told []sim.Choice }

func (*literalGate) Judge(a sim.Action) sim.Verdict {
	if d := sim.Decision(a.Target); d == sim.Deny || d == sim.Ask {
		return sim.Verdict{Decision: d, Reason: "the rules say " + a.Target}
	}
	return sim.Verdict{Decision: sim.Allow}
}

func (g *literalGate) Answered(_ sim.Action, c sim.Choice) { g.told = append(g.told, c) }

// A person always gives the same answer, and says what is put in typed.
type person struct {
	answer sim.Answer
	err    error
	typed  []string
}

func (p *person) Permit(sim.Block, sim.Verdict) (sim.Answer, error) { return p.answer, p.err }

func (p *person) Interrupt() (string, bool) {
	if len(p.typed) == 0 {
		return "", false
	}
	first := p.typed[0]
	p.typed = p.typed[1:]
	return first, true
}

// flatRate charges the same for every call.
type flatRate sim.Money

func (f flatRate) Cost(sim.Usage) sim.Cost { return sim.Cost{Input: sim.Money(f)} }
