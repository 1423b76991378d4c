package scenario

import (
	"errors"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/mockmodel"
	"github.com/nohands/nohands/sim"
)

var yours = sim.Why{Rule: "you", Because: "You wrote this reply, from the request alone."}

// Write lets the learner be the model's brain. The provider around them still
// checks and bills, and the harness still validates, gates and runs.
func (p *person) Write(r sim.Request) (sim.Blocks, sim.Why, error) {
	if in, ok := p.take(func(in Input) bool { return in.Reply != nil }); ok {
		return in.Reply, yours, nil
	}
	return nil, sim.Why{}, p.question(Question{For: AsModel, Request: r})
}

// A prompter gives some written replies, and then leaves the rest to a brain.
type prompter struct {
	replies []sim.Blocks
	then    mockmodel.Brain
}

func (p *prompter) Write(r sim.Request) (reply sim.Blocks, why sim.Why, err error) {
	if len(p.replies) == 0 {
		return p.then.Write(r)
	}
	reply, p.replies = p.replies[0], p.replies[1:]
	return reply, yours, CheckReply(reply)
}

// CheckReply refuses what no model could write. A note that is merely wrong is
// left for the harness to answer.
func CheckReply(reply sim.Blocks) error {
	unfit := func(b sim.Block) bool {
		isNote := b.Type == sim.ToolUse && b.Name != "" && jsontext.Fields(b.Input) != nil
		return !isNote && (b.Type != sim.TextBlock || strings.TrimSpace(b.Text) == "")
	}
	if len(reply) == 0 || slices.ContainsFunc(reply, unfit) {
		return errors.New(`each block of a reply is {"type": "tool_use", "name": "…", "input": {…}} or {"type": "text", "text": "…"}`)
	}
	return nil
}

// byEye is the gate of a learner who plays the harness: they judge every call.
type byEye struct{}

func (byEye) Judge(sim.Action) sim.Verdict {
	return sim.Verdict{Decision: sim.Ask, Reason: "you are the harness"}
}

func (byEye) Answered(sim.Action, sim.Choice) {}

// A Send is what the learner, as the harness, puts in the next request.
type Send struct {
	What     Sending
	Words    string        // for MadeUp
	Messages []sim.Message // for Raw
}

// A Sending is one way to fill a request.
type Sending int

// Only the first is what a real harness does.
const (
	Everything  Sending = iota
	NoHistory           // the results alone, as plain text
	BareResults         // the result blocks, without the calls that they answer
	NoMenu
	MadeUp // everything, with the learner's words in place of the results
	Raw
)

func (p *person) chooseWhatToSend(a *sim.Agent) error {
	last := a.Messages[len(a.Messages)-1]
	results := last.Content.Of(sim.ToolResult)
	if len(results) == 0 {
		return nil
	}
	in, ok := p.take(func(in Input) bool { return in.Send != nil })
	if !ok {
		if !p.spec.Ask {
			return nil
		}
		q := p.question(Question{For: AsHarness, Request: a.Request()})
		q.Agent = a.Name
		return q
	}
	note := "You send everything: the instructions, the menu and every message."
	switch in.Send.What {
	case NoHistory:
		text := "The result:"
		for _, r := range results {
			text += "\n" + r.Content.String()
		}
		a.Messages = []sim.Message{{Role: sim.User, Content: sim.Blocks{sim.Text(text)}}}
		note = "You leave out the history, and send only the text of the result."
	case BareResults:
		a.Messages = []sim.Message{last}
		note = "You send the result block without the note that it answers."
	case NoMenu:
		a.Menu, a.ToolChoice = nil, nil
		note = "You leave the menu out of this request."
	case MadeUp:
		for i := range results {
			results[i].Content, results[i].IsError = sim.Output{Text: in.Send.Words}, false
		}
		a.Messages = append(slices.Clip(a.Messages[:len(a.Messages)-1]), sim.Message{Role: sim.User, Content: results})
		note = "You send words of your own as the result. The model cannot tell."
	case Raw:
		a.Messages = in.Send.Messages
		note = "You send messages of your own."
	}
	a.Record(sim.Noted{Text: note})
	return nil
}
