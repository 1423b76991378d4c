package transcript

import (
	"bytes"
	"cmp"
	"regexp"
	"slices"
)

// A codex reads one of Codex's rollouts. Usage is on lines of its own, which
// repeat, and which stand before or after the reply, by version.
type codex struct {
	*Session
	codexUsage
	family *family
	thread *thread
	id     string
	model  string
	uses   map[digest]*use
	reply  *call // the one being written
	spawns int   // sub-agents that it started

	// parent holds what the rollout that this one may open with a copy of paid
	// for. It is nil once this one has paid for a call of its own.
	parent *payments
	// ownFrom is the ordinal of the first line that is no copy, if only that can tell.
	ownFrom int
}

func newCodex(s *Session, f *family, t *thread) *codex {
	s.tool = "Codex"
	return &codex{
		Session: s, family: f, thread: t, uses: map[digest]*use{}, codexUsage: codexUsage{unpaired: map[size]int{}},
	}
}

func isCodex(line object) bool {
	if line.get("payload").opens('{') {
		kinds := []string{"session_meta", "turn_context", "response_item", "event_msg", "compacted", "token_usage_record"}
		return slices.Contains(kinds, line.get("type").name())
	}
	return line.get("record_type") != nil // the oldest kind, with no wrapper
}

func (r *codex) line(line object) error {
	kind, payload := line.get("type"), line.object("payload")
	inherited := r.ownFrom > 0 && line.get("ordinal") != nil && line.get("ordinal").count() < r.ownFrom
	if inherited && !kind.is("turn_context") {
		return nil
	}
	switch string(kind.bare()) {
	case "session_meta":
		r.begin(payload)
	case "turn_context":
		r.model = cmp.Or(payload.get("model").name(), r.model)
	case "response_item":
		r.item(payload)
	case "event_msg": // all but the counters repeat what the items say
		if info := payload.get("info"); payload.get("type").is("token_count") && info.opens('{') {
			r.count(info.object(), line)
		}
	case "token_usage_record":
		r.record(payload, line)
	case "compacted":
		r.compacted(payload)
	default:
		if line.get("record_type") == nil {
			r.item(line)
		}
	}
	return nil
}

// compacted notes a compaction. A summary that the model wrote in the open has
// a counter like any reply. One that the server made has at best a record.
func (r *codex) compacted(payload object) {
	kind, summary := summaryUnrecorded, payload.get("message")
	if len(summary.bare()) > 0 || r.family.responses[digestOf(payload.get("compaction_response_id"))] {
		kind = summaryRecorded
	}
	r.compact(r.thread, 0, kind)
	r.script.add(r.thread, injected(r.script.text(summary)))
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
			if u.tool.Value() == "spawn_agent" && output.bare().opens('{') { // a failure is in words
				r.spawns++
			}
		}
	case "web_search_call":
		r.gaps.surcharged = true
	case "ghost_snapshot", "compaction":
	default:
		r.skipped.Unknown++
	}
}

var codexWrappers = []string{
	"<environment_context>", "<user_instructions>", "<turn_aborted>", "<subagent_notification>", "<skill>", "# AGENTS.md",
}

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
	whole = item.get("action")
	if whole != nil {
		return whole.object(), whole
	}
	whole = item.get("arguments")
	if whole == nil {
		whole = item.get("input")
	}
	if fields, ok := value(whole.text(8 * longestText)).appendFields(nil); ok {
		return fields, whole
	}
	return object{{key: value("input"), value: whole}}, whole
}

var badExit = regexp.MustCompile(`(\\"exit_code\\": ?|^"Exit code: |\\nProcess exited with code )-?[1-9]`)

// exitedBadly looks at both ends of an output, since Codex has no flag for a failure.
func exitedBadly(output value) bool {
	const near = 120
	head, tail := output[:min(len(output), near)], output[max(len(output)-near, 0):]
	atStart := bytes.Contains(head, []byte(" code")) && badExit.Match(head)
	return atStart || bytes.Contains(tail, []byte("exit_code")) && badExit.Match(tail)
}

// withoutTimings drops what would make two equal outputs differ.
func withoutTimings(output value) value {
	if i := bytes.Index(output[:min(len(output), 200)], []byte(`\nOutput:\n`)); i >= 0 {
		return output[i:]
	}
	output, _, _ = bytes.Cut(output, []byte(`\"duration_seconds\"`))
	return output
}
