package views

import (
	"fmt"
	"strings"

	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/pages/tone"
	"github.com/nohands/nohands/sim"
)

// An Exchange is the Wire view: the latest request and, once it has come, its reply.
type Exchange struct {
	Request, Tokens int
	// Rebuilt is set for a transcript, which has the messages and no more. Model is the one that it names.
	Rebuilt bool
	Model   string
	// Translated is set if the request may have come through another API.
	Translated bool `json:",omitempty"`

	CacheMiss  string
	ToolChoice string
	Parts      []WirePart
	Reply      *Reply
}

// About says what is being shown.
func (x Exchange) About() string {
	if x.Rebuilt {
		return "to " + x.Model + ", rebuilt; + is new"
	}
	if x.Translated {
		return "in the shape of /v1/messages"
	}
	return "POST /v1/messages"
}

// A WirePart is one block. The newest are their exact JSON, and the older ones are summed up.
type WirePart struct {
	Role, Text string
	Tokens     int
	New, Exact bool
	// Cache says what the cache did with all that leads up to here, if this is where that ends.
	Cache     string    `json:",omitempty"`
	CacheTone tone.Tone `json:",omitempty"`
}

// A Reply is what the model sent back.
type Reply struct {
	Title string
	Parts []WirePart
}

const nothingSent = "Nothing has been sent to the model yet."

func (c Cursor) wire() Picture {
	if messages := c.mcp(); len(messages) > 0 {
		return Picture{MCP: messages}
	}
	sent, at := latest[sim.Sent](c.Trace, c.agent(), c.Step)
	if at < 0 {
		return Picture{Nothing: nothingSent}
	}
	request, _ := c.Trace.Request(c.agent(), at)
	reply, answered := replyTo(c.Trace, at)
	x := &Exchange{Request: sent.Number, Tokens: sent.Piles.Total(), CacheMiss: cacheMiss(c.Trace, request, at, reply)}
	x.Translated, sent.Keep = c.Trace.Watched, unmovedMessages(c.Trace, request, at)
	if request.ToolChoice != nil {
		x.ToolChoice = jsontext.Compact(request.ToolChoice)
	}
	x.Parts = requestParts(request, sent, reply.Response.Usage)

	_, replied := latest[sim.Replied](c.Trace, c.agent(), c.Step)
	if answered && replied > at {
		response := reply.Response
		x.Reply = &Reply{Title: fmt.Sprintf("Reply: %s, stop_reason %s",
			tokens(response.Usage.Output), response.StopReason)}
		for _, b := range response.Content {
			x.Reply.Parts = append(x.Reply.Parts, exactPart(sim.Assistant, b, b.Tokens()))
		}
	}
	return Picture{Exchange: x}
}

func requestParts(r sim.Request, sent sim.Sent, usage sim.Usage) (rows []WirePart) {
	offset := 0
	for _, part := range r.Parts() {
		offset += part.Tokens
		var row WirePart
		switch {
		case part.Pile == sim.MenuPile:
			if part.Index < len(r.Tools)-1 {
				continue // the whole menu is one row
			}
			row = summedPart("tools", toolNames(r.Tools), offset)
			row.New = sent.Resent < offset
		case part.Message < 0:
			row = summedPart("system", part.Text, part.Tokens)
			row.New = sent.Resent < offset && sent.Head != nil
		default:
			row = messagePart(r, part, part.Message >= sent.Keep)
		}
		switch {
		case part.Tokens == 0:
		case offset == usage.CacheRead:
			row.Cache, row.CacheTone = fmt.Sprintf("cache boundary: the %s above were read from the cache",
				tokens(offset)), tone.Good
		case offset == usage.CacheRead+usage.CacheWrite:
			row.Cache, row.CacheTone = tokens(usage.CacheWrite)+" written to the cache, up to here", tone.Warn
		}
		rows = append(rows, row)
	}
	return rows
}

func messagePart(r sim.Request, part sim.Part, isNew bool) (row WirePart) {
	m := r.Messages[part.Message]
	if isNew && part.Message == len(r.Messages)-1 {
		row = exactPart(m.Role, m.Content[part.Index], part.Tokens)
	} else {
		row = summedPart(string(m.Role), describeBlock(m.Content[part.Index]), part.Tokens)
	}
	row.New = isNew
	return row
}

func exactPart(role sim.Role, b sim.Block, size int) WirePart {
	return WirePart{Role: string(role), Text: phrase.Start(jsontext.Compact(b), longestText), Tokens: size, Exact: true}
}

func summedPart(role, text string, size int) WirePart {
	return WirePart{Role: role, Text: phrase.Brief(text, longestSummary), Tokens: size}
}

func toolNames(tools []sim.Entry) string {
	var names []string
	deferred := 0
	for _, e := range tools {
		names = append(names, e.Name)
		if e.DeferLoading {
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
