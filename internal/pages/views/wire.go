package views

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/term/ink"
	"github.com/nohands/nohands/sim"
)

// unfolded is the most lines that one block takes. Details has the rest.
const unfolded = 4

// wire shows old blocks folded to a line, and new ones as their exact JSON.
func (s Stage) wire(c ink.Canvas) Picture {
	if rpcs := s.rpcs(); len(rpcs) > 0 {
		return mcpWire(rpcs, c)
	}
	sent, at := latest[sim.Sent](s.Trace, s.agent(), s.Step)
	if at < 0 {
		return notYet("Nothing has been sent to the model yet.", c)
	}
	request, _ := s.Trace.Request(s.agent(), at)
	reply, answered := replyTo(s.Trace, at)
	title := ink.Join(ink.Accent.Fmt("Request %d", sent.Number), ink.Faint.Of("  POST /v1/messages   + marks what is new"))
	p := Picture{Head: []ink.Line{ink.Ends(title, ink.Strong.Of(tokens(sent.Piles.Total())), c.Width)}}
	if miss := s.cacheMiss(request, at, reply); miss != "" {
		p.Head = append(p.Head, ink.Warn.Wrap("Cache miss: "+miss+".", c.Width)...)
	}
	p.Rows = requestRows(request, sent, reply.Response.Usage, c)
	if _, replied := latest[sim.Replied](s.Trace, s.agent(), s.Step); answered && replied > at {
		p.Rows = append(p.Rows, ink.Rule(ink.Model.Fmt("Reply: %s, stop_reason %s", tokens(reply.Response.Usage.Output), reply.Response.StopReason), c))
		for _, b := range reply.Response.Content {
			p.Rows = append(p.Rows, wireBlock(ink.Gap(2), "assistant", jsontext.Compact(b), b.Tokens(), unfolded, c)...)
		}
	}
	p.Focus = len(p.Rows) - 1
	return p
}

func requestRows(r sim.Request, sent sim.Sent, usage sim.Usage, c ink.Canvas) (rows []ink.Line) {
	fresh := map[bool]ink.Line{true: ink.Good.Of("+ "), false: ink.Gap(2)}
	if r.ToolChoice != nil {
		rows = append(rows, ink.Join(ink.Faint.Of("  tool_choice "), ink.Code.Of(jsontext.Compact(r.ToolChoice))).Clip(c.Width))
	}
	offset := 0
	for _, part := range r.Parts() {
		offset += part.Tokens
		switch {
		case part.Pile == sim.MenuPile && part.Index < len(r.Tools)-1:
			continue
		case part.Pile == sim.MenuPile:
			rows = append(rows, wireBlock(fresh[sent.Resent < offset], "tools", toolNames(r.Tools), offset, 1, c)...)
		case part.Pile == sim.SystemPile:
			rows = append(rows, wireBlock(fresh[sent.Resent < offset && sent.Head != nil], "system", part.Text, part.Tokens, 1, c)...)
		default:
			m := r.Messages[part.Message]
			text, lines := describeBlock(m.Content[part.Index]), 1
			if part.Message >= sent.Keep && part.Message == len(r.Messages)-1 {
				text, lines = jsontext.Compact(m.Content[part.Index]), unfolded
			}
			rows = append(rows, wireBlock(fresh[part.Message >= sent.Keep], string(m.Role), text, part.Tokens, lines, c)...)
		}
		if part.Tokens > 0 && offset == usage.CacheRead {
			rows = append(rows, ink.Rule(ink.Good.Fmt("cache boundary: the %s above were read from the cache", tokens(offset)), c))
		} else if part.Tokens > 0 && offset == usage.CacheRead+usage.CacheWrite {
			rows = append(rows, ink.Rule(ink.Warn.Fmt("%s written to the cache, up to here", tokens(usage.CacheWrite)), c))
		}
	}
	return rows
}

func wireBlock(mark ink.Line, role, text string, size, lines int, c ink.Canvas) []ink.Line {
	const labelWidth, sizeWidth = 12, 7
	room := c.Width - labelWidth - sizeWidth
	body := []ink.Line{ink.Plain.Of(phrase.Brief(text, room+1)).Clip(room)}
	if lines > 1 {
		body = jsonLines(text, room, lines)
	}
	body[0] = ink.Join(body[0].Fit(room), ink.Faint.Of(phrase.Number(size)).Right(sizeWidth))
	return ink.Hang(ink.Join(mark, ink.Faint.Of(role)).Fit(labelWidth), body)
}

func jsonLines(text string, width, most int) []ink.Line {
	return ink.Head(ink.Code.Of(jsontext.Spaced(clipped(text, width, most))).Wrap(width), most, width)
}

func toolNames(tools []sim.Entry) string {
	var names []string
	deferred := 0
	for _, e := range tools {
		if names = append(names, e.Name); e.DeferLoading {
			deferred++
		}
	}
	if deferred > 0 {
		return fmt.Sprintf("%d, %d by name only: %s", len(tools), deferred, strings.Join(names, ", "))
	}
	return fmt.Sprintf("%d: %s", len(tools), strings.Join(names, ", "))
}

func describeBlock(b sim.Block) string {
	switch b.Type {
	case sim.ToolUse:
		return "tool_use " + b.Name + " " + string(b.Input)
	case sim.ToolResult:
		return "tool_result " + phrase.Brief(b.Content.String(), 200)
	}
	return string(b.Type) + " " + phrase.Brief(b.Text+b.Thinking, 200)
}

// cacheMiss names what kept the last request's text from being read back.
func (s Stage) cacheMiss(r sim.Request, at int, reply sim.Replied) string {
	last, lastAt := latest[sim.Sent](s.Trace, s.agent(), at-1)
	usage := reply.Response.Usage
	if reply.CacheMiss != "" || r.CacheControl == nil || lastAt < 0 || usage.Prompt() == 0 || usage.CacheRead >= last.Piles.Total() {
		return reply.CacheMiss
	}
	old, _ := s.Trace.Request(s.agent(), lastAt)
	now := r.Parts()
	for i, was := range old.Parts() {
		if i < len(now) && was.Text == now[i].Text {
			continue
		}
		switch {
		case was.Pile == sim.MenuPile || i < len(now) && now[i].Pile == sim.MenuPile:
			return "the menu changed, and it comes first"
		case was.Pile == sim.SystemPile && i < len(now):
			return fmt.Sprintf("the instructions changed at “%s”, which loses all that follows", firstNewLine(was.Text, now[i].Text))
		}
		return "earlier messages were rewritten or dropped"
	}
	return "the last request was not stored"
}

func firstNewLine(old, now string) string {
	before := strings.Split(old, "\n")
	for line := range strings.SplitSeq(now, "\n") {
		if !slices.Contains(before, line) {
			return phrase.Brief(line, 40)
		}
	}
	return phrase.Brief(now, 40)
}

// rpcs returns the MCP messages of the current step. A call is recorded with its result.
func (s Stage) rpcs() []sim.RPC {
	if s.Step < 0 {
		return nil
	}
	switch what := s.Trace.Events[s.Step].What.(type) {
	case sim.Connected:
		return what.Wire
	case sim.Returned:
		return what.Wire
	case sim.Called:
		if next := s.Step + 1; next < len(s.Trace.Events) {
			result, _ := s.Trace.Events[next].What.(sim.Returned)
			return result.Wire[:min(len(result.Wire), 1)]
		}
	}
	return nil
}

func direction(rpc sim.RPC) string {
	if rpc.ToServer {
		return "harness to server"
	}
	return "server to harness"
}

// withoutMeta folds away the version and capabilities that every message repeats.
func withoutMeta(value json.RawMessage) json.RawMessage {
	fields := jsontext.Fields(value)
	for i, f := range fields {
		switch f.Key {
		case "_meta":
			fields[i].Value = jsontext.Raw("…")
		case "params", "result":
			fields[i].Value = withoutMeta(f.Value)
		}
	}
	if fields == nil {
		return value
	}
	return jsontext.Raw(fields)
}

func mcpWire(rpcs []sim.RPC, c ink.Canvas) Picture {
	p := Picture{Head: []ink.Line{ink.Join(ink.Accent.Of("MCP"), ink.Faint.Of("  JSON-RPC between harness and server. The model sees none of it.")).Clip(c.Width)}}
	for i, rpc := range rpcs {
		lines := unfolded
		if c.Height > 0 {
			lines = max((c.Height-1-len(p.Rows))/(len(rpcs)-i), 1) // a short message leaves more for the rest
		}
		label := ink.Result.Of("server  ")
		if rpc.ToServer {
			label = ink.Accent.Of("harness ")
		}
		room := c.Width - label.Width()
		p.Rows = append(p.Rows, ink.Hang(label, jsonLines(string(withoutMeta(rpc.Message)), room, lines))...)
	}
	return p
}
