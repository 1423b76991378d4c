package transcript

import (
	"bytes"
	"regexp"
	"slices"
	"unique"

	"github.com/nohands/nohands/sim"
)

// A codex reads one of Codex's rollouts. Usage is on lines of its own, which
// repeat, and which stand before or after the reply, by version.
type codex struct {
	*Session
	family *family
	thread *thread
	id     string
	model  string
	uses   map[digest]*use

	reply       *call // the one being written
	total       counter
	ordered     bool // countsFirst is known
	countsFirst bool
	blank       bool             // the latest counter was empty
	inherited   map[counter]bool // the parent's totals, until this file has its own
}

// A counter is usage as OpenAI gives it: the input includes what was cached.
type counter struct{ input, cached, written, output, reasoning int }

func newCodex(s *Session, path string) *codex {
	s.tool = "Codex"
	return &codex{Session: s, family: &family{path: path, totals: map[string]map[counter]bool{}}, thread: s.main(), uses: map[digest]*use{}}
}

func isCodex(line object) bool {
	if line.get("payload").opens('{') {
		return slices.Contains([]string{"session_meta", "turn_context", "response_item", "event_msg", "compacted"}, line.get("type").name())
	}
	return line.get("record_type") != nil // the oldest kind, with no wrapper
}

func (r *codex) line(line object) error {
	payload := line.get("payload").object()
	switch string(line.get("type").bare()) {
	case "session_meta":
		return r.begin(payload)
	case "turn_context":
		if model := payload.get("model").name(); model != "" {
			r.model = model
		}
	case "response_item":
		r.item(payload)
	case "event_msg": // all but the counters repeat what the items say
		if info := payload.get("info"); payload.get("type").is("token_count") && info.opens('{') {
			r.count(info.object(), line)
		}
	case "compacted":
		r.compact(r.thread, 0, false)
		r.script.add(r.thread, injected(r.script.text(payload.get("message"))))
	case "token_usage_record": // repeats a counter
	default:
		if line.get("record_type") == nil {
			r.item(line)
		}
	}
	return nil
}

func counterOf(v value) counter {
	o := v.object()
	return counter{
		o.get("input_tokens").count(), o.get("cached_input_tokens").count(), o.get("cache_write_input_tokens").count(),
		o.get("output_tokens").count(), o.get("reasoning_output_tokens").count(),
	}
}

func (c counter) minus(d counter) counter {
	return counter{c.input - d.input, c.cached - d.cached, c.written - d.written, c.output - d.output, c.reasoning - d.reasoning}
}

func (c counter) usage() (u sim.Usage, ok bool) {
	u.CacheRead = min(c.cached, c.input)
	u.CacheWrite = min(c.written, c.input-u.CacheRead)
	u.Input = c.input - u.CacheRead - u.CacheWrite
	u.Output, u.Details.Thinking = c.output, min(c.reasoning, c.output)
	return u, plausible(c.input, c.cached, c.written, c.output, c.reasoning)
}

// count bills the latest request, but only if the running total has moved.
func (r *codex) count(info, line object) {
	total, last := counterOf(info.get("total_token_usage")), counterOf(info.get("last_token_usage"))
	if !info.get("last_token_usage").opens('{') {
		last = total.minus(r.total)
	} else if last.input+last.output == 0 {
		r.blank = true
		return
	}
	if total == r.total && info.get("total_token_usage").opens('{') {
		return
	}
	r.total = total
	usage, ok := last.usage()
	if !ok {
		r.skipped.Broken++
	}
	if !ok || last.input+last.output == 0 {
		return
	}
	if !r.ordered {
		r.ordered, r.countsFirst = true, r.reply == nil
	}
	if r.inherited[total] {
		r.forget()
		return
	}
	r.inherited = nil
	if window := info.get("model_context_window").count(); window > 0 && plausible(window) {
		r.thread.window = window
	}
	r.pay(usage, line)
}

func (r *codex) pay(usage sim.Usage, line object) {
	// An empty counter and then a smaller prompt is a compaction, marked or not.
	if calls := r.thread.calls; r.blank && len(calls) > 0 && usage.Prompt() < calls[len(calls)-1].usage.Prompt() {
		r.compact(r.thread, 0, false)
	}
	r.blank = false
	if r.reply != nil && r.reply.billed() {
		r.reply = nil
	}
	c := r.writing()
	c.model = unique.Make(r.model)
	c.bill(usage, line.get("timestamp").time())
	if !r.countsFirst {
		r.reply = nil
	}
}

// writing returns the reply that an item belongs to.
func (r *codex) writing() *call {
	if r.reply == nil {
		r.reply = r.thread.newCall(r.model)
		r.script.add(r.thread, r.reply)
	}
	return r.reply
}

func (r *codex) item(item object) {
	switch kind := item.get("type"); string(kind.bare()) {
	case "message":
		r.message(item)
	case "reasoning":
		r.script.think(r.writing(), item.get("summary"))
	case "function_call", "custom_tool_call", "local_shell_call":
		name, id := item.get("name"), item.get("call_id")
		if name == nil {
			name = kind
		}
		input, whole := codexInput(item)
		r.uses[digestOf(id)] = r.ask(r.writing(), id, name, input, whole)
	case "function_call_output", "custom_tool_call_output":
		key, output := digestOf(item.get("call_id")), item.get("output")
		if u := r.uses[key]; u != nil {
			r.answer(u, output, exitedBadly(output))
			u.output = digestOf(withoutTimings(output))
			delete(r.uses, key)
		}
	case "web_search_call":
		r.gaps.surcharged = true
	case "ghost_snapshot", "compaction":
	default:
		r.skipped.Unknown++
	}
}

var codexWrappers = []string{"<environment_context>", "<user_instructions>", "<turn_aborted>", "<subagent_notification>", "<skill>", "# AGENTS.md"}

func (r *codex) message(item object) {
	content := item.get("content")
	switch role := item.get("role"); {
	case role.is("assistant"):
		_, size := measure(content)
		r.writing().written += size
		r.script.say(r.reply, content)
	case role.is("user") && !isWrapped(content, codexWrappers):
		r.reply = nil
		r.script.add(r.thread, prompt(r.script.text(content)))
	default:
		r.script.add(r.thread, injected(r.script.text(content)))
	}
}

// codexInput finds a call's arguments: JSON inside a string, an object, or plain text.
func codexInput(item object) (input object, whole value) {
	if whole = item.get("action"); whole != nil {
		return whole.object(), whole
	}
	if whole = item.get("arguments"); whole == nil {
		whole = item.get("input")
	}
	if fields, ok := value(whole.text(8 * longestText)).appendFields(nil); ok {
		return fields, whole
	}
	return object{{value("input"), whole}}, whole
}

var badExit = regexp.MustCompile(`(\\"exit_code\\": ?|^"Exit code: |\\nProcess exited with code )-?[1-9]`)

// exitedBadly looks at both ends of an output, since Codex has no flag for a failure.
func exitedBadly(output value) bool {
	const near = 120
	head, tail := output[:min(len(output), near)], output[max(len(output)-near, 0):]
	return bytes.Contains(head, []byte(" code")) && badExit.Match(head) || bytes.Contains(tail, []byte("exit_code")) && badExit.Match(tail)
}

// withoutTimings drops what would make two equal outputs differ.
func withoutTimings(output value) value {
	if i := bytes.Index(output[:min(len(output), 200)], []byte(`\nOutput:\n`)); i >= 0 {
		return output[i:]
	}
	output, _, _ = bytes.Cut(output, []byte(`\"duration_seconds\"`))
	return output
}
