package transcript

import (
	"cmp"
	"unique"

	"github.com/nohands/nohands/sim"
)

// codexUsage follows a rollout's two accounts of what was used. Every version
// writes counters, with a running total. Newer ones also write a record for each
// response, and only a record shows the call that a compaction made.
type codexUsage struct {
	total counter
	// unpaired counts the records that await their counter or, below zero, the reverse.
	unpaired    map[size]int
	hasRecords  bool
	ordered     bool // countsFirst is known
	countsFirst bool
	blank       bool // the latest counter was empty
}

// A counter is usage as OpenAI gives it: the input includes what was cached.
type counter struct{ input, cached, written, output, reasoning int }

// A size is enough of a counter to pair it with its record.
type size struct{ input, output int }

func counterOf(v value) counter {
	o := v.object()
	return counter{
		o.get("input_tokens").count(), o.get("cached_input_tokens").count(), o.get("cache_write_input_tokens").count(),
		o.get("output_tokens").count(), o.get("reasoning_output_tokens").count(),
	}
}

func (c counter) empty() bool { return c.input+c.output == 0 }

func (c counter) minus(d counter) counter {
	return counter{
		c.input - d.input, c.cached - d.cached, c.written - d.written, c.output - d.output, c.reasoning - d.reasoning,
	}
}

func (c counter) usage() (u sim.Usage, ok bool) {
	u.CacheRead = min(c.cached, c.input)
	u.CacheWrite = min(c.written, c.input-u.CacheRead)
	u.Input = c.input - u.CacheRead - u.CacheWrite
	u.Output, u.Details.Thinking = c.output, min(c.reasoning, c.output)
	return u, plausible(c.input, c.cached, c.written, c.output, c.reasoning)
}

// The two accounts, as steps in unpaired.
const (
	byRecord  = 1
	byCounter = -1
)

// firstAccount reports whether a call is new, and not one that the other account has given.
func (u *codexUsage) firstAccount(c counter, account int) bool {
	key := size{c.input, c.output}
	isNew := u.unpaired[key]*account >= 0
	u.unpaired[key] += account
	if u.unpaired[key] == 0 {
		delete(u.unpaired, key)
	}
	return isNew
}

// count reads a counter. It stands for a request only if the running total has moved.
func (r *codex) count(info, line object) {
	total, last := counterOf(info.get("total_token_usage")), counterOf(info.get("last_token_usage"))
	risen := total.minus(r.total)
	switch {
	case !info.get("last_token_usage").opens('{'):
		last = risen
	case last.empty():
		r.blank = true
		return
	case total == r.total && info.get("total_token_usage").opens('{'):
		return
	}
	skipsCalls := !r.total.empty() && risen.input > last.input && !r.hasRecords
	r.total = total
	if window := info.get("model_context_window").count(); window > 0 && plausible(window) {
		r.thread.window = window
	}
	switch {
	case last.empty() || !r.firstAccount(last, byCounter):
	case r.parent != nil && r.parent.totals[total]:
		r.forget()
	default:
		r.gaps.lostCalls = r.gaps.lostCalls || skipsCalls && r.parent == nil
		r.pay(last, r.model, line)
	}
}

// record reads a response's own usage. A copy of one names its response, or another thread.
func (r *codex) record(payload, line object) {
	used, id := counterOf(payload.get("usage")), payload.get("response_id")
	key, named := digestOf(id), len(id.bare()) > 0
	owner := payload.get("thread_id").name()
	inherited := r.parent != nil && (named && r.parent.responses[key] || owner != "" && owner != r.id)
	if used.empty() || named && r.family.responses[key] && !inherited {
		return
	}
	r.hasRecords = true
	isNew := r.firstAccount(used, byRecord)
	if inherited {
		r.forget()
		return
	}
	if named {
		r.family.responses[key] = true
	}
	if isNew {
		r.pay(used, cmp.Or(payload.get("model").name(), r.model), line)
	}
}

// forget drops all that has been read, on learning that it was the parent's.
func (r *codex) forget() {
	r.learnOrder()
	r.thread.forget()
	r.reply, r.blank, r.spawns = nil, false, 0
	clear(r.uses)
}

func (r *codex) learnOrder() {
	if !r.ordered {
		r.ordered, r.countsFirst = true, r.reply == nil
	}
}

func (r *codex) pay(used counter, model string, line object) {
	usage, ok := used.usage()
	if !ok {
		r.skipped.Broken++
		return
	}
	r.learnOrder()
	// An empty counter and then a smaller prompt is a compaction, marked or not.
	if calls := r.thread.calls; r.blank && len(calls) > 0 && usage.Prompt() < calls[len(calls)-1].usage.Prompt() {
		r.compact(r.thread, 0, summaryUnrecorded)
	}
	r.parent, r.blank = nil, false
	if r.reply != nil && r.reply.billed() {
		r.reply = nil
	}
	c := r.writing()
	c.model = unique.Make(model)
	c.stamp(line.get("timestamp").time())
	c.bill(usage)
	if !r.countsFirst {
		r.reply = nil
	}
}
