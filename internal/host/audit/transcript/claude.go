package transcript

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/nohands/nohands/sim"
)

// A claude reads Claude Code's format. One reply is spread over many lines,
// each of which repeats its usage, and resuming or branching writes old lines
// again. So everything is looked up by its id.
type claude struct {
	*Session
	claudeAgents
	calls map[digest]*call
	uses  map[digest]*use // nil once answered
	seen  map[digest]bool // lines
	// inherited holds the replies that another session paid for.
	inherited map[digest]bool
	refusals  refusals
	path      string
}

func newClaude(s *Session, path string) *claude {
	s.tool = "Claude Code"
	return &claude{
		Session: s, path: path, claudeAgents: findAgents(path),
		calls: map[digest]*call{}, uses: map[digest]*use{}, seen: map[digest]bool{}, inherited: map[digest]bool{},
	}
}

var claudeBookkeeping = []string{
	"attachment", "summary", "file-history-snapshot", "queue-operation", "permission-mode",
	"last-prompt", "ai-title", "custom-title", "agent-name", "pr-link", "tag",
}

func isClaude(line object) bool {
	switch kind := line.get("type").name(); kind {
	case "user", "assistant":
		return line.get("message").opens('{')
	case "system", "progress":
		return line.get("uuid") != nil
	default:
		return slices.Contains(claudeBookkeeping, kind)
	}
}

func (r *claude) line(line object) error {
	if r.isInherited(line) {
		return nil
	}
	t := r.threadOf(line)
	if !line.get("type").is("progress") {
		r.record(t, line)
		return nil
	}
	// Some versions nest a sub-agent's lines here. Its own file is the better copy.
	data := line.object("data")
	if id := data.get("agentId").name(); id != "" && data.get("message").opens('{') && !r.hasFile[id] {
		r.record(r.agent(id), data.object("message"))
	}
	return nil
}

func (r *claude) record(t *thread, line object) {
	again := false
	if id := line.get("uuid").bare(); len(id) > 0 {
		key := digestOf(id)
		again, r.seen[key] = r.seen[key], true
	}
	switch kind := line.get("type"); {
	case kind.is("assistant"):
		r.assistant(t, line, again)
	case again:
	case kind.is("user"):
		r.user(t, line)
	case kind.is("system"):
		r.system(t, line)
	case !slices.Contains(claudeBookkeeping, string(kind.bare())):
		r.skipped.Unknown++
	}
}

func (r *claude) assistant(t *thread, line object, again bool) {
	message := line.object("message")
	if message.get("model").is("<synthetic>") { // the program's own words, not a request
		if line.get("isApiErrorMessage").isTrue() && !again {
			r.script.add(t, notice("The provider answers with an error: "+r.script.text(message.get("content"))))
		}
		return
	}
	counters := message.object("usage")
	usage, ok := claudeUsage(counters)
	if !ok {
		r.skipped.Broken++
		return
	}
	id := r.replyID(line, message)
	if r.inherited[id] {
		return
	}
	r.extras(id, message, counters, line)
	if r.refusedForFree(message, usage) {
		return
	}
	c := r.calls[id]
	if c == nil {
		c = r.begin(t, id, message.get("model").name(), line.get("timestamp").time())
	}
	r.update(c, usage)
	if again || c.thread != t {
		return
	}
	for item := range message.get("content").items() {
		switch block := item.object(); string(block.get("type").bare()) {
		case "text":
			c.written += len(block.get("text").bare())
			r.script.say(c, block.get("text"))
		case "thinking":
			c.written += len(block.get("thinking").bare())
			r.script.think(c, block.get("thinking"))
		case "fallback":
			r.refusals.noteCategory(id, block)
		case "tool_use":
			key, input := digestOf(block.get("id")), block.get("input")
			if _, asked := r.uses[key]; !asked {
				r.uses[key] = r.ask(c, block.get("id"), block.get("name"), input.object(), input)
			}
		}
	}
}

func (r *claude) replyID(line, message object) digest {
	for _, id := range []value{message.get("id"), line.get("requestId"), line.get("uuid")} {
		if len(id.bare()) > 0 {
			return digestOf(id)
		}
	}
	return digest(len(r.calls))
}

func (r *claude) begin(t *thread, id digest, model string, at time.Time) *call {
	c := t.newCall(model)
	c.stamp(at)
	r.calls[id] = c
	r.script.add(t, c)
	return c
}

// update takes one line's count. The output grows from line to line, so the
// largest is the true one.
func (r *claude) update(c *call, usage sim.Usage) {
	switch {
	case usage.Prompt()+usage.Output == 0:
	case !c.billed():
		c.bill(usage)
	default:
		if was, now := c.usage.Prompt(), usage.Prompt(); was != now && min(was, now) > 0 {
			r.gaps.reusedID = true
		}
		if cmp.Or(usage.Output-c.usage.Output, usage.Prompt()-c.usage.Prompt()) > 0 {
			c.usage = usage
		}
	}
}

func claudeUsage(o object) (u sim.Usage, ok bool) {
	u.Input, u.Output = o.get("input_tokens").count(), o.get("output_tokens").count()
	u.CacheWrite, u.CacheRead = o.get("cache_creation_input_tokens").count(), o.get("cache_read_input_tokens").count()
	u.Writes.OneHour = min(o.get("cache_creation").at("ephemeral_1h_input_tokens").count(), u.CacheWrite)
	u.Writes.FiveMinutes = u.CacheWrite - u.Writes.OneHour
	u.Details.Thinking = min(o.get("output_tokens_details").at("thinking_tokens").count(), u.Output)
	return u, plausible(u.Input, u.Output, u.CacheWrite, u.CacheRead, u.Writes.OneHour, u.Details.Thinking)
}

func (r *claude) user(t *thread, line object) {
	content := line.object("message").get("content")
	results := false
	for item := range content.items() {
		block := item.object()
		if !block.get("type").is("tool_result") {
			continue
		}
		results = true
		if key := digestOf(block.get("tool_use_id")); r.uses[key] != nil {
			failed := block.get("is_error").isTrue()
			r.follow(r.uses[key], line.get("toolUseResult"), failed)
			r.answer(r.uses[key], block.get("content"), failed)
			r.uses[key] = nil
		}
	}
	switch {
	case results || !r.script.open():
	case line.get("isMeta").isTrue(), line.get("isCompactSummary").isTrue(), isWrapped(content, claudeWrappers):
		r.script.add(t, injected(r.script.text(content)))
	default:
		r.script.add(t, prompt(r.script.text(content)))
	}
}

var claudeWrappers = []string{
	"<command-", "<local-command-", "<bash-", "<system-reminder>",
	"<task-notification>", "<teammate-message", "[Request interrupted",
}

// isWrapped reports whether the last text of a turn opens with one of the
// harness's own marks. Any words of the person's come last.
func isWrapped(content value, marks []string) bool {
	for block := range content.items() {
		content = block.at("text")
	}
	return slices.ContainsFunc(marks, func(mark string) bool { return bytes.HasPrefix(content.bare(), []byte(mark)) })
}

func (r *claude) system(t *thread, line object) {
	switch string(line.get("subtype").bare()) {
	case "compact_boundary":
		r.compact(t, line.get("compactMetadata").at("preTokens").count(), summaryUnrecorded)
	case "microcompact_boundary":
		r.compact(t, line.get("microcompactMetadata").at("preTokens").count(), resultsCleared)
	case "api_error":
		retry := max(line.get("retryAttempt").count(), 1)
		r.script.add(t, notice(fmt.Sprintf("A request fails, and the harness tries again (retry %d). Nothing is billed.",
			retry)))
	}
}
