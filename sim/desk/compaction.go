// Package desk decides what lies in front of the model: the instructions that
// start a session, and what is thrown away when the window fills.
package desk

import (
	"slices"
	"strings"

	"github.com/nohands/nohands/sim"
)

// Summarise makes room by having the model write a summary of all but the
// latest exchange. That is a call like any other, and billed; and whatever the
// summary leaves out is gone.
type Summarise struct{}

// Method implements sim.Compactor.
func (Summarise) Method() string { return "summary" }

// Compact implements sim.Compactor.
func (Summarise) Compact(r sim.Request, ask func(sim.Request) (sim.Response, error)) ([]sim.Message, error) {
	// Cutting just before the model's last turn never parts a call from its result.
	cut := len(r.Messages) - 2
	if cut < 3 {
		return nil, nil // a summary would only repeat the task
	}
	old, latest := slices.Clone(r.Messages[:cut]), r.Messages[cut:]
	last := &old[cut-1]
	last.Content = append(slices.Clip(last.Content), sim.Text(sim.SummaryRequest))
	r.Messages, r.ToolChoice = old, nil
	reply, err := ask(r)
	if err != nil {
		return nil, err
	}
	text := reply.Content.Text()
	if strings.TrimSpace(text) == "" || reply.StopReason.CutOff() {
		return nil, nil // even the task could be lost
	}
	summary := sim.Message{Role: sim.User, Content: sim.Blocks{sim.Text(sim.SummaryPrefix + text)}}
	return append([]sim.Message{summary}, latest...), nil
}

// Clear makes room by blanking old tool results. It needs no call, and every
// note stays, so the model still knows what it did but not what it saw.
type Clear struct{}

// keptResults is how many of the newest results Clear leaves alone.
const keptResults = 3

// Method implements sim.Compactor.
func (Clear) Method() string { return "clear" }

// Compact implements sim.Compactor.
func (Clear) Compact(r sim.Request, _ func(sim.Request) (sim.Response, error)) ([]sim.Message, error) {
	blank := sim.Block{Type: sim.ToolResult, Content: sim.Output{Text: sim.ClearedResult}}
	messages := slices.Clone(r.Messages)
	seen, cleared := 0, false
	for m := len(messages) - 1; m >= 0; m-- {
		content := slices.Clone(messages[m].Content)
		for i := len(content) - 1; i >= 0; i-- {
			b := &content[i]
			if b.Type != sim.ToolResult {
				continue
			}
			seen++
			unread := m == len(messages)-1
			if seen > keptResults && !unread && b.Tokens() > blank.Tokens() {
				b.Content, cleared = blank.Content, true
				messages[m].Content = content
			}
		}
	}
	if !cleared {
		return nil, nil
	}
	return messages, nil
}
