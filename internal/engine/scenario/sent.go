package scenario

import (
	"slices"
	"strings"

	"github.com/nohands/nohands/sim"
)

// timesSent counts the requests that carried some text to the provider. It reads
// each message once, however often that was sent again.
func timesSent(t *sim.Trace, text string) (times int) {
	type lastRequest struct {
		inHead     bool
		inMessages []bool
	}
	holds := func(blocks sim.Blocks) bool {
		return slices.ContainsFunc(blocks, func(b sim.Block) bool {
			return strings.Contains(b.Text+"\n"+b.Thinking+"\n"+b.Content.Text+"\n"+string(b.Input), text)
		})
	}
	byAgent := map[string]lastRequest{}
	for e, sent := range sim.Each[sim.Sent](t.Events) {
		r := byAgent[e.Agent]
		if sent.Head != nil {
			r.inHead = slices.ContainsFunc(sent.Head.Parts(), func(p sim.Part) bool {
				return strings.Contains(p.Text, text)
			})
		}
		r.inMessages = r.inMessages[:sent.Keep]
		for _, m := range sent.Add {
			r.inMessages = append(r.inMessages, holds(m.Content))
		}
		byAgent[e.Agent] = r
		if r.inHead || slices.Contains(r.inMessages, true) {
			times++
		}
	}
	return times
}
