// Package mockmodel is a model that needs no network and no key.
//
// It has two layers, as a real service does. The [Brain] writes a reply from a
// request and from nothing else; a [Script] is a brain made of rules. The
// [Provider] around it checks the request, keeps the prompt cache, counts the
// tokens, and is sometimes too busy to answer.
package mockmodel

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"sync"
	"time"

	"github.com/nohands/nohands/sim"
)

// A Brain writes the content of a reply, and says why. The provider gives each
// call its id.
type Brain interface {
	Write(sim.Request) (sim.Blocks, sim.Why, error)
}

// A Provider serves a Brain in the shape of Anthropic's Messages API. Its cache
// and its faults change the bill and the timing, never what a reply says.
// Only Brain is required. Reply is safe for concurrent use.
type Provider struct {
	Brain Brain
	// Window is the most tokens that a prompt may hold; 0 means 200,000.
	Window int
	// MinCached is the shortest prefix that is cached; 0 means 1,024.
	MinCached int
	// CacheLife is how long an unused entry lasts, and LongCacheLife one that was
	// marked "1h". Left at 0, they are five minutes and an hour.
	CacheLife, LongCacheLife time.Duration
	// Now is the clock on which cache entries expire. Without one, none do.
	Now func() time.Duration
	// Overloaded makes some attempts fail, as on a busy day.
	Overloaded bool

	mu       sync.Mutex
	cache    cache
	attempts int
}

var _ sim.Model = (*Provider)(nil)

// Reply answers one request. A refusal is a [*sim.APIError].
func (p *Provider) Reply(r sim.Request) (sim.Reply, error) {
	if err := check(r); err != nil {
		return sim.Reply{}, err
	}
	parts := r.Parts()
	prefixes := prefixesOf(r, parts)
	whole := prefixes[len(prefixes)-1]
	if window := cmp.Or(p.Window, 200_000); whole.tokens > window {
		return sim.Reply{}, invalid("prompt is too long: %d tokens > %d maximum. "+
			"Compact the conversation, or start a new one.", whole.tokens, window)
	}
	if err := p.fault(); err != nil {
		return sim.Reply{}, err
	}
	content, why, err := p.Brain.Write(r)
	if err != nil {
		return sim.Reply{}, err
	}
	content, err = inFormat(content, r)
	if err != nil {
		return sim.Reply{}, err
	}

	response := sim.Response{ID: "msg_" + id(whole, -1), Type: "message", Role: sim.Assistant, Model: r.Model}
	var halfInput, miss string
	response.Content, response.StopReason, halfInput = cutOff(constrain(content, r), r.MaxTokens)
	response.Usage, miss = p.chargeInput(prefixes)
	for i := range response.Content {
		b := &response.Content[i]
		response.Usage.Output += b.Tokens()
		switch b.Type {
		case sim.ToolUse:
			b.ID = "toolu_" + id(whole, i)
		case sim.ThinkingBlock:
			response.Usage.Details.Thinking += b.Tokens()
		}
	}
	if response.StopReason == sim.MaxTokens {
		response.Usage.Output = r.MaxTokens // what was written and never finished is billed too
	}
	signThinking(r, response.Content)
	return sim.Reply{Response: response, Why: why, CacheMiss: miss, HalfInput: halfInput}, nil
}

// id comes from the prompt's text alone, so a replayed request gets the same ids.
func id(prompt prefix, index int) string {
	sum := sha256.Sum256(fmt.Append(prompt.hash[:], index))
	return hex.EncodeToString(sum[:5])
}
