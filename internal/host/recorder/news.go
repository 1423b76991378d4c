package recorder

import (
	"strings"

	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/sim"
)

const maxJoined = 1000 // bytes

// news finds the words and results that the old request lacked. Messages after
// the first keep can still be old, since a harness compacts.
func news(request, old sim.Request, keep int) (all []sim.Happening) {
	type identity struct{ text, answers string }
	known := map[identity]int{}
	for _, m := range old.Messages[keep:] {
		for _, b := range m.Content {
			known[identity{b.Text, b.ToolUseID}]++
		}
	}
	calls := map[string]sim.Block{}
	for i, m := range request.Messages {
		first := len(all)
		for _, b := range m.Content {
			switch id := (identity{b.Text, b.ToolUseID}); {
			case b.Type == sim.ToolUse:
				calls[b.ID] = b
			case i < keep, m.Role == sim.Assistant:
			case known[id] > 0:
				known[id]--
			case m.Role == sim.System, b.FromHarness():
				all = append(all, sim.Noted{Text: "The harness adds words of its own: " + phrase.Brief(b.Text, 120)})
			case b.Type == sim.TextBlock:
				all = addWords(all, first, b.Text)
			case b.Type == sim.ToolResult && calls[b.ToolUseID].Name != "":
				all = append(all, sim.Returned{Call: calls[b.ToolUseID], Result: b, Tokens: b.Tokens(), Outcome: outcomeOf(b)})
			}
		}
	}
	return all
}

// addWords makes one step of a message that came in several blocks.
func addWords(all []sim.Happening, first int, text string) []sim.Happening {
	if n := len(all); n > first {
		if said, ok := all[n-1].(sim.Said); ok && len(said.Text) < maxJoined {
			all[n-1] = sim.Said{Text: strings.TrimRight(said.Text, "\n") + "\n" + text, Own: true}
			return all
		}
	}
	return append(all, sim.Said{Text: text, Own: true})
}

func outcomeOf(result sim.Block) sim.Outcome {
	switch text := result.Content.Text; {
	case !result.IsError:
		return sim.Succeeded
	case strings.HasPrefix(text, sim.DeniedPrefix):
		return sim.Denied
	case strings.HasPrefix(text, sim.SkippedPrefix):
		return sim.Skipped
	}
	return sim.Failed
}
