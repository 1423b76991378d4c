package serve

import (
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/sim"
	"github.com/nohands/nohands/sim/tokens"
)

const (
	// bytesPerToken is more than ordinary text has, so a prompt that fits is seldom counted twice.
	bytesPerToken = 6
	quickToCount  = 256 << 10 // bytes
	pieceSize     = 16 << 10
	tokensAtCut   = 8 // the most that cutting a word or a character in two is taken to add
	maxMessages   = 100_000
)

// farOver refuses a prompt that is many windows long, having counted only the first window
// of it. To count 30 MB, only to say no, would keep the client waiting for many seconds.
func farOver(r sim.Request, bodySize, window int) *refusal {
	if bodySize < quickToCount || bodySize/bytesPerToken < window {
		return nil
	}
	texts, size := textsOf(r)
	counted, read, cuts := 0, 0, 0
	for _, text := range texts {
		for piece := range slices.Chunk([]byte(text), pieceSize) {
			counted, read = counted+tokens.Count(string(piece)), read+len(piece)
			if len(piece) == pieceSize {
				cuts++
			}
			if counted-tokensAtCut*cuts > window {
				return invalid("", "prompt is too long: %d tokens > %d maximum, to judge by its start. "+
					"Compact the conversation, or start a new one.", int(float64(counted)*float64(size)/float64(read)), window)
			}
		}
	}
	return nil
}

// tooManyMessages goes by the text of a body, since only to read a million messages takes seconds.
func tooManyMessages(body string) *refusal {
	if len(body) < quickToCount || strings.Count(body, `"role"`) <= maxMessages {
		return nil
	}
	return invalid("", "prompt is too long: there is a limit of %s messages in a single request. "+
		"Compact the conversation, or start a new one.", phrase.Number(maxMessages))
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
