package sim

import (
	"crypto/sha256"
	"errors"
	"fmt"
)

// A Compactor makes room on the desk.
type Compactor interface {
	// Compact returns shorter messages for the request, or none if there is
	// nothing to take away. It may put a question to the model through ask.
	Compact(r Request, ask func(Request) (Response, error)) ([]Message, error)
	// Method names it in the trace.
	Method() string
}

// These are how a harness asks for a summary, and how it hands one back.
const (
	SummaryRequest = "The context is nearly full. " +
		"Summarise the conversation so far, so that the work can go on from the summary alone."
	SummaryPrefix = "This session continues an earlier one. Its summary:\n\n"
	// ClearedResult takes the place of a result that was thrown away.
	ClearedResult = "[Old result cleared to make room.]"
)

const (
	compactAt = 75 // percent of the window
	maxStalls = 3
)

// compact clears the desk when it is nearly full, and gives up when doing so
// no longer helps.
func (a *Agent) compact() error {
	if a.Compactor == nil {
		return nil
	}
	full := a.window() * compactAt / 100
	before := a.Request().Piles().Total()
	if before < full {
		return nil
	}
	fresh := a.progress.anythingNew(a.Messages)
	shorter, err := a.Compactor.Compact(a.Request(), func(r Request) (Response, error) {
		return a.ask(r, ToSummarise)
	})
	if halt, ok := errors.AsType[*Halt](err); ok && halt.Reason == PromptTooLong {
		return &Halt{
			DeskFull,
			fmt.Sprintf("The desk is too full even to ask for a summary: this work needs a window above %d.", a.window()),
		}
	}
	if err != nil {
		return err
	}
	if shorter != nil {
		a.Messages = withoutThinking(shorter) // the provider would refuse it, after an edited history
	}
	after := a.Request().Piles().Total()
	if shorter != nil {
		a.Record(Compacted{Method: a.Compactor.Method(), Before: before, After: after})
		a.progress.stalls++
		if fresh && after < full {
			a.progress.stalls = 0
		}
	}
	switch {
	case after > a.window():
		return &Halt{
			DeskFull,
			fmt.Sprintf("The desk holds %d tokens that cannot be cleared, and the window is %d.", after, a.window()),
		}
	case a.progress.stalls >= maxStalls:
		return &Halt{
			DeskFull,
			fmt.Sprintf("The desk was compacted %d times running to no gain: this work needs a window above %d.",
				maxStalls, a.window()),
		}
	}
	return a.checkSpending()
}

// progress notices thrashing: an agent that only reads again what the last
// compaction took away, and so fills the desk again.
type progress struct {
	seen   map[[sha256.Size]byte]bool
	stalls int
}

func (p *progress) anythingNew(messages []Message) bool {
	if p.seen == nil {
		p.seen = map[[sha256.Size]byte]bool{}
	}
	known := len(p.seen)
	for _, m := range messages {
		for _, b := range m.Content {
			if b.Type == ToolUse || b.Type == ToolResult {
				p.seen[sha256.Sum256([]byte(b.Name+b.body()))] = true
			}
		}
	}
	return len(p.seen) > known
}
