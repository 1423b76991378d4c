package mockmodel

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"github.com/nohands/nohands/sim"
)

const (
	lookBack   = 20 // positions searched before each breakpoint
	maxEntries = 1 << 14
)

// A prefix is the prompt from its start to the end of one block. The cache
// holds prefixes, never answers, so one changed letter loses all that follows it.
type prefix struct {
	key
	tokens int
	// position counts blocks, with a run of calls or of results as one.
	position int
	mark     *sim.CacheMark
}

// A key has the model too, since no model can read what another has cached.
type key struct{ model, hash [sha256.Size]byte }

type cache struct {
	entries *simplelru.LRU[key, entry]
}

type entry struct{ used, life time.Duration }

// prefixesOf hashes the prompt in the order in which the model reads it: menu,
// instructions, messages. Cache marks are not part of the text.
func prefixesOf(r sim.Request, parts []sim.Part) []prefix {
	prefixes := make([]prefix, len(parts))
	h := sha256.New()
	at := prefix{key: key{model: sha256.Sum256([]byte(r.Model))}}
	if format := r.OutputConfig.Format; format != nil {
		fmt.Fprintln(h, format.Type, canonical(format.Schema)) // changing it loses everything
	}
	var before sim.BlockType
	var noBlock sim.Block
	var spelt []byte
	for i, part := range parts {
		b := &noBlock
		if part.Message >= 0 {
			b = &r.Messages[part.Message].Content[part.Index]
		}
		if part.Message == 0 && part.Index == 0 && r.ToolChoice != nil {
			fmt.Fprint(h, *r.ToolChoice) // changing it loses the messages, as in the real API
		}
		spelt = appendPart(spelt[:0], part, b)
		h.Write(spelt)
		h.Sum(at.hash[:0])
		if b.Type != before || b.Type != sim.ToolUse && b.Type != sim.ToolResult {
			at.position++
		}
		at.tokens += part.Tokens
		at.mark, before = part.Mark, b.Type
		prefixes[i] = at
	}
	last := &prefixes[len(prefixes)-1]
	last.mark = cmp.Or(last.mark, r.CacheControl)
	return prefixes
}

// appendPart spells a part so that no two different ones read the same. It runs for
// the whole desk on every lap, which is too often for package fmt.
func appendPart(to []byte, part sim.Part, b *sim.Block) []byte {
	to = strconv.AppendInt(to, int64(part.Message), 10)
	loads := "[" + strings.Join(b.Content.Loads, " ") + "]"
	for _, word := range [...]string{string(b.Type), b.ID, b.Name, strconv.FormatBool(b.IsError), loads} {
		to = append(append(to, ' '), word...)
	}
	to = strconv.AppendInt(append(to, ' '), int64(len(part.Text)), 10)
	return append(append(to, '\n'), part.Text...)
}

// chargeInput splits the prompt into what is read from the cache, what is
// written to it, and the plain rest. All of it was sent, and all of it is billed.
func (p *Provider) chargeInput(prefixes []prefix) (u sim.Usage, miss string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	var now time.Duration
	if p.Now != nil {
		now = p.Now()
	}
	u.CacheRead, miss = p.cache.read(prefixes, now)

	covered, least := u.CacheRead, cmp.Or(p.MinCached, 1024)
	for _, pre := range prefixes {
		if pre.mark == nil || pre.tokens < least {
			continue
		}
		fresh, life := max(pre.tokens-covered, 0), cmp.Or(p.CacheLife, 5*time.Minute)
		if pre.mark.TTL == "1h" {
			life = cmp.Or(p.LongCacheLife, time.Hour)
			u.Writes.OneHour += fresh
		} else {
			u.Writes.FiveMinutes += fresh
		}
		p.cache.entries.Add(pre.key, entry{now, life})
		covered += fresh
	}
	whole := prefixes[len(prefixes)-1]
	u.CacheWrite, u.Input = covered-u.CacheRead, whole.tokens-covered
	if whole.mark != nil && whole.tokens < least {
		miss = fmt.Sprintf("the prompt is under %d tokens, the least that is cached", least)
	}
	return u, miss
}

// read finds the longest live prefix within reach of a breakpoint, and renews it.
func (c *cache) read(prefixes []prefix, now time.Duration) (tokens int, miss string) {
	if c.entries == nil {
		c.entries, _ = simplelru.NewLRU[key, entry](maxEntries, nil) // fails only on a size below 1
	}
	reach := -1 // the earliest position that a breakpoint seen so far looks back to
	for i := len(prefixes) - 1; i >= 0; i-- {
		pre := prefixes[i]
		if pre.mark != nil {
			reach = max(pre.position-lookBack+1, 0)
		}
		if reach < 0 || pre.position < reach {
			continue
		}
		e, found := c.entries.Get(pre.key)
		switch idle := now - e.used; {
		case !found:
		case idle <= e.life:
			c.entries.Add(pre.key, entry{now, e.life})
			return pre.tokens, miss
		case miss == "":
			miss = fmt.Sprintf("it expired: unused for %v, and it lives %.0f minutes",
				idle.Round(time.Second), e.life.Minutes())
		}
	}
	return 0, miss
}
