package serve

import (
	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/sim"
	"github.com/nohands/nohands/sim/tokens"
)

const (
	// bytesPerToken is more than ordinary text has, so a prompt that fits is seldom counted twice.
	bytesPerToken = 6
	quickToCount  = 256 << 10 // bytes
)

// farOver refuses a prompt that is many windows long, having counted only the first window
// of it. To count 30 MB, only to say no, would keep the client waiting for many seconds.
func farOver(r sim.Request, bodySize, window int) *refusal {
	if bodySize < quickToCount || bodySize/bytesPerToken < window {
		return nil
	}
	texts, size := textsOf(r)
	left, read := window, 0
	for _, text := range texts {
		head := tokens.Head(text, left)
		read += len(head)
		if len(head) < len(text) {
			estimate := int(float64(window) * float64(size) / float64(max(read, window)))
			return invalid("", "prompt is too long: %d tokens > %d maximum, to judge by its start. "+
				"Compact the conversation, or start a new one.", max(estimate, window+1), window)
		}
		left -= tokens.Count(text)
	}
	return nil
}

func textsOf(r sim.Request) (texts []string, size int) {
	add := func(text string) { texts, size = append(texts, text), size+len(text) }
	for _, e := range r.Tools {
		if !e.DeferLoading {
			add(e.Definition())
		}
	}
	for _, m := range append([]sim.Message{{Content: r.System}}, r.Messages...) {
		for _, b := range m.Content {
			if b.Type == sim.ToolUse && given(b.Input) {
				add(jsontext.Compact(b.Input))
			} else {
				add(b.Text + b.Thinking + b.Content.Text)
			}
		}
	}
	return texts, size
}
