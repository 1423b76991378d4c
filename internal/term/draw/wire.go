package draw

import (
	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/pages/views"
	"github.com/nohands/nohands/internal/term/ink"
)

const (
	// unfolded is the most lines that one block takes. A step's details have the rest.
	unfolded  = 4
	roleWidth = 12
)

func exchange(x views.Exchange, c ink.Canvas) Pane {
	about, part := x.About()+"   + marks what is new", countedPart
	var rows []ink.Line
	if x.Rebuilt {
		about, part = x.About(), uncountedPart
		rows = ink.Faint.Wrap("The instructions and the menu come first. They are not shown.", c.Width)
	}
	title := ink.Join(ink.Accent.Fmt("Request %d", x.Request), ink.Faint.Of("  "+about))
	head := []ink.Line{ink.Ends(title, ink.Strong.Of(phrase.Count(x.Tokens, "token")), c.Width)}
	if x.CacheMiss != "" {
		head = append(head, ink.Warn.Wrap("Cache miss: "+x.CacheMiss+".", c.Width)...)
	}
	if x.ToolChoice != "" {
		rows = append(rows, ink.Join(ink.Faint.Of("  tool_choice "), ink.Code.Of(x.ToolChoice)).Clip(c.Width))
	}
	for _, p := range x.Parts {
		rows = append(rows, part(p, c.Width)...)
		if p.Cache != "" {
			rows = append(rows, ink.Rule(ink.Tone(p.CacheTone).Of(p.Cache), c))
		}
	}
	if x.Reply != nil {
		rows = append(rows, ink.Rule(ink.Model.Of(x.Reply.Title), c))
		for _, p := range x.Reply.Parts {
			rows = append(rows, part(p, c.Width)...)
		}
	}
	return Pane{head, rows}
}

func role(p views.WirePart) ink.Line {
	mark := ink.Gap(2)
	if p.New {
		mark = ink.Good.Of("+ ")
	}
	return ink.Join(mark, ink.Faint.Of(p.Role)).Fit(roleWidth)
}

func countedPart(p views.WirePart, width int) []ink.Line {
	const sizeWidth = 7
	room := width - roleWidth - sizeWidth
	body := []ink.Line{ink.Plain.Of(phrase.Brief(p.Text, room+1))}
	if p.Exact {
		body = jsonLines(p.Text, room, unfolded)
	}
	body[0] = ink.Join(body[0].Fit(room), ink.Faint.Of(phrase.Number(p.Tokens)).Right(sizeWidth))
	return ink.Hang(role(p), body)
}

func uncountedPart(p views.WirePart, width int) []ink.Line {
	return []ink.Line{ink.Join(role(p), ink.Plain.Of(p.Text)).Clip(width)}
}

func jsonLines(text string, width, most int) []ink.Line {
	return ink.Head(ink.Code.Of(jsontext.Spaced(start(text, width, most))).Wrap(width), most, width)
}

func mcp(messages []views.RPC, c ink.Canvas) Pane {
	p := Pane{Head: []ink.Line{ink.Join(ink.Accent.Of("MCP"), ink.Faint.Of("  "+views.AboutMCP)).Clip(c.Width)}}
	for i, m := range messages {
		lines := unfolded
		if c.Height > 0 {
			lines = max((c.Height-1-len(p.Rows))/(len(messages)-i), 1) // a short message leaves more for the rest
		}
		sender := ink.Result.Of("server  ")
		if m.ToServer {
			sender = ink.Accent.Of("harness ")
		}
		p.Rows = append(p.Rows, ink.Hang(sender, jsonLines(m.JSON, c.Width-sender.Width(), lines))...)
	}
	return p
}
