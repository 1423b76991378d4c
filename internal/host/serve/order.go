package serve

import (
	"strings"

	"github.com/nohands/nohands/sim"
)

const stopSequence sim.StopReason = "stop_sequence"

// An order is a request, with the client's wishes about the reply that the
// model never sees.
type order struct {
	sim.Request
	stream      bool
	streamUsage bool // OpenAI streams the counts only if asked
	noThinking  bool
	stops       []string
}

// An answer is a response made to an order.
type answer struct {
	sim.Response
	stoppedAt *string // the stop sequence that ended it
	withUsage bool
	halfInput string // of the last block, if it is a call that was cut off
}

// inputOf returns the input of the call in block i as the model wrote it.
func (a answer) inputOf(i int) string {
	if a.halfInput != "" && i == len(a.Content)-1 {
		return a.halfInput
	}
	return string(a.Content[i].Input)
}

// finish leaves out what the model would not have written: thinking that was
// switched off, and all that follows a stop sequence. Neither is billed.
func (o order) finish(r sim.Response, halfInput string) answer {
	a := answer{Response: r, withUsage: o.streamUsage}
	a.Content, a.Usage.Output, a.Usage.Details = sim.Blocks{}, 0, sim.OutputDetails{}
	for _, b := range r.Content {
		b.Text, a.stoppedAt = cutAtFirst(b.Text, o.stops)
		unwritten := b.Type == sim.ThinkingBlock && o.noThinking || b.Type == sim.TextBlock && b.Text == ""
		if !unwritten {
			a.Content = append(a.Content, b)
			a.Usage.Output += b.Tokens()
		}
		if a.stoppedAt != nil {
			a.StopReason = stopSequence
			break
		}
	}
	for _, b := range a.Content.Of(sim.ThinkingBlock) {
		a.Usage.Details.Thinking += b.Tokens()
	}
	if a.StopReason == sim.MaxTokens {
		a.halfInput, a.Usage.Output = halfInput, r.Usage.Output
	}
	return a
}

func cutAtFirst(text string, stops []string) (kept string, at *string) {
	for _, stop := range stops {
		if before, _, found := strings.Cut(text, stop); found && stop != "" {
			text, at = before, &stop
		}
	}
	return text, at
}

// size is about how many bytes it takes to keep.
func (a answer) size() int {
	n := overhead
	for _, b := range a.Content {
		n += overhead + len(b.Text) + 3*len(b.Thinking) + len(b.Input) // thinking may be kept sealed as well
	}
	return n
}
