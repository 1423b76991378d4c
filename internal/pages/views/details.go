package views

import (
	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/sim"
)

// A Listing is some text to be shown exactly as it is.
type Listing struct{ Title, Text string }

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
		return told, []Listing{{"The whole reply", jsontext.Indent(what.Response)}}
	case sim.Gated:
		return told, []Listing{{"The note", jsontext.Indent(what.Call)}, {"The verdict", jsontext.Indent(what.Verdict)}}
	case sim.Called:
		return told, []Listing{{"The input", jsontext.Indent(what.Call.Input)}}
	case sim.Returned:
		result := []Listing{
			{"The result", what.Result.Content.String()}, {"As it will be sent", jsontext.Indent(what.Result)},
		}
		return told, append(result, rpcsInFull(what.Wire)...)
	case sim.Hooked:
		return told, []Listing{{"The hook", jsontext.Indent(what)}}
	case sim.Connected:
		return told, rpcsInFull(what.Wire)
	case sim.Faulted:
		return told, []Listing{{"The error", what.Error.Error()}}
	}
	return told, nil
}

func (c Cursor) requestInFull() []Listing {
	request, _ := c.Trace.Request(c.agent(), c.Step)
	if fromTranscript(c.Trace) {
		return []Listing{{"The messages, as far as the transcript has them", jsontext.Indent(request.Messages)}}
	}
	whole := Listing{"The whole request", jsontext.Indent(request)}
	if c.Trace.Watched {
		return append(insides(request), whole)
	}
	return []Listing{whole}
}

func rpcsInFull(wire []sim.RPC) (listings []Listing) {
	for _, rpc := range wire {
		title := "MCP, server to harness"
		if rpc.ToServer {
			title = "MCP, harness to server"
		}
		listings = append(listings, Listing{title, jsontext.Indent(rpc.Message)})
	}
	return listings
}
