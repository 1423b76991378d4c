package views

import (
	"cmp"

	"github.com/nohands/nohands/sim"
)

// A tally knows what each item on a desk has cost through being resent. It
// moves a request at a time, forward or back, so a step costs the same late in
// a run as early. The zero tally is ready to use.
type tally struct {
	trace *sim.Trace
	agent string
	step  int // the last that is counted
	paid  map[itemKey]paid
}

type paid struct {
	times int
	cost  sim.Money
}

// An itemKey follows a block from one request to the next. The same words in
// another turn are another item, which the turn's last call id tells.
type itemKey struct {
	pile       sim.Pile
	turn, text string
	index      int
}

func keyOf(r sim.Request, part sim.Part) itemKey {
	if part.Message < 0 {
		return itemKey{pile: part.Pile, text: part.Text}
	}
	key := itemKey{pile: part.Pile, text: part.Text, index: part.Index}
	content := r.Messages[part.Message].Content
	key.turn = cmp.Or(content[0].ToolUseID, content[len(content)-1].ID)
	return key
}

func (t *tally) moveTo(trace *sim.Trace, agent string, step int) {
	if t.trace != trace || t.agent != agent {
		*t = tally{trace: trace, agent: agent, step: -1, paid: map[itemKey]paid{}}
	}
	for t.step < step {
		t.step++
		t.count(t.step, 1)
	}
	for ; t.step > step; t.step-- {
		t.count(t.step, -1)
	}
}

// count adds or takes away one billed request. Each part is priced by where it lies:
// first comes what was read from the cache, then what was written, then the rest.
func (t *tally) count(step, sign int) {
	e := t.trace.Events[step]
	reply, billed := e.What.(sim.Replied)
	if !billed || e.Agent != t.agent {
		return
	}
	request, _ := t.trace.Request(t.agent, step)
	u, cost := reply.Response.Usage, reply.Cost
	costUpTo := func(offset int) sim.Money {
		read := share(cost.CacheRead, offset, u.CacheRead)
		written := share(cost.CacheWrite, offset-u.CacheRead, u.CacheWrite)
		fresh := share(cost.Input, offset-u.CacheRead-u.CacheWrite, u.Input)
		return read + written + fresh
	}
	offset := 0
	for _, part := range request.Parts() {
		key := keyOf(request, part)
		p := t.paid[key]
		p.times += sign
		p.cost += sim.Money(sign) * (costUpTo(offset+part.Tokens) - costUpTo(offset))
		t.paid[key] = p
		offset += part.Tokens
	}
}

func share(cost sim.Money, tokens, of int) sim.Money {
	if tokens <= 0 || of == 0 {
		return 0
	}
	return cost * sim.Money(min(tokens, of)) / sim.Money(of)
}
