package views

import (
	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/sim"
)

// A Listing is some text to be shown exactly as it is.
type Listing struct {
	Title, Text string
	// IsProse lets a long line be broken between words.
	IsProse bool `json:",omitempty"`
}

// Kind makes it a block of a page.
func (Listing) Kind() string { return "listing" }

// Details is everything about the current step, with nothing cut.
func (c Cursor) Details() (Telling, []Listing) {
	c.Look = Look{}
	told := c.tellInFull()
	told.JSON = ""
	if c.Step < 0 {
		return told, nil
	}
	switch what := c.Trace.Events[c.Step].What.(type) {
	case sim.Sent:
		return told, c.requestInFull()
	case sim.Replied:
		return told, []Listing{{Title: "The whole reply", Text: jsontext.Indent(what.Response)}}
	case sim.Gated:
		return told, []Listing{
			{Title: "The note", Text: jsontext.Indent(what.Call)},
			{Title: "The verdict", Text: jsontext.Indent(what.Verdict)},
		}
	case sim.Called:
		return told, []Listing{{Title: "The input", Text: jsontext.Indent(what.Call.Input)}}
	case sim.Returned:
		result := []Listing{
			{Title: "The result", Text: what.Result.Content.String()},
			{Title: "As it will be sent", Text: jsontext.Indent(what.Result)},
		}
		return told, append(result, rpcsInFull(what.Wire)...)
	case sim.Hooked:
		return told, []Listing{{Title: "The hook", Text: jsontext.Indent(what)}}
	case sim.Connected:
		return told, rpcsInFull(what.Wire)
	case sim.Faulted:
		return told, []Listing{{Title: "The error", Text: what.Error.Error()}}
	}
	return told, c.Insides()
}

func (c Cursor) requestInFull() []Listing {
	request, _ := c.Trace.Request(c.agent(), c.Step)
	if fromTranscript(c.Trace) {
		return []Listing{{Title: "The messages, as far as the transcript has them", Text: jsontext.Indent(request.Messages)}}
	}
	return append(c.Insides(), Listing{Title: "The whole request", Text: jsontext.Indent(request)})
}

func rpcsInFull(wire []sim.RPC) (listings []Listing) {
	for _, rpc := range wire {
		title := "MCP, server to harness"
		if rpc.ToServer {
			title = "MCP, harness to server"
		}
		listings = append(listings, Listing{Title: title, Text: jsontext.Indent(rpc.Message)})
	}
	return listings
}
