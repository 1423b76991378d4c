package views

import (
	"fmt"
	"slices"

	"github.com/nohands/nohands/internal/engine/tracefile"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/pages/tone"
	"github.com/nohands/nohands/sim"
)

// fromTranscript reports whether a real agent's file is behind a trace. That
// records the size of each prompt and not of its parts, so this file stands in
// wherever a view would count the parts itself.
func fromTranscript(t *sim.Trace) bool { return t.Settings[tracefile.TranscriptOf] != "" }

func (c Cursor) transcriptPicture() Picture {
	switch c.View {
	case Wire:
		return c.transcriptWire()
	case Desk:
		return c.transcriptDesk()
	case Files:
		return Picture{Nothing: "A transcript does not record your files. " +
			"What the tools read and wrote is in their notes and results."}
	case Why:
		return Picture{Nothing: "A real model wrote these replies. Nothing records why."}
	}
	return c.View.view().picture(c)
}

// retell corrects the sentences that would claim more than the file says.
func retell(t *sim.Trace, step int, told Telling) Telling {
	switch what := t.Events[step].What.(type) {
	case sim.Sent:
		told.Sentence = fmt.Sprintf("The harness sends all that is on the desk: %s.", tokens(what.Piles.Total()))
		switch reply, _ := replyTo(t, step); {
		case reply.CacheMiss != "":
			told.Tone, told.Sentence = tone.Warn, told.Sentence+" It misses the cache, "+reply.CacheMiss+"."
		case reply.Response.Usage.CacheRead > 0:
			told.Sentence += fmt.Sprintf(" The provider has %s in its cache.",
				phrase.Number(reply.Response.Usage.CacheRead))
		}
	case sim.Replied:
		if len(what.Response.Content) == 0 {
			told.Sentence = "The model replies. The file has the usage, and none of the words."
		}
	case sim.Returned:
		if what.Outcome == sim.Succeeded {
			told.Sentence = fmt.Sprintf("The result comes back: %s. It costs nothing until the model reads it.",
				guessed(what))
		}
	}
	return told
}

// guessed words a result's size, which comes from the length of its text.
func guessed(r sim.Returned) string {
	if r.Tokens == 0 {
		return "no text"
	}
	return "about " + tokens(r.Tokens)
}

func guessedLabel(r sim.Returned) string {
	if r.Outcome != sim.Succeeded {
		return "error: " + guessed(r)
	}
	return guessed(r)
}

func (c Cursor) transcriptWire() Picture {
	sent, at := latest[sim.Sent](c.Trace, c.agent(), c.Step)
	if at < 0 {
		return Picture{Nothing: nothingSent}
	}
	request, _ := c.Trace.Request(c.agent(), at)
	x := &Exchange{Request: sent.Number, Tokens: sent.Piles.Total(), Rebuilt: true, Model: request.Model}
	for i, m := range request.Messages {
		x.Parts = append(x.Parts, uncountedParts(m.Role, m.Content, i >= sent.Keep)...)
	}
	if reply, replied := latest[sim.Replied](c.Trace, c.agent(), c.Step); replied > at {
		response := reply.Response
		x.Reply = &Reply{"Reply: " + tokens(response.Usage.Output), uncountedParts(sim.Assistant, response.Content, false)}
	}
	return Picture{Exchange: x}
}

func uncountedParts(role sim.Role, blocks sim.Blocks, isNew bool) (parts []WirePart) {
	for _, b := range blocks {
		part := summedPart(string(role), describeBlock(b), 0)
		part.New = isNew
		parts = append(parts, part)
	}
	return parts
}

// An Addition is a row of a transcript's Desk view: what one request carried for the first time.
type Addition struct {
	Label string
	Size  string // how much larger it made the request, in tokens
	Times int    // that it has been sent
}

// transcriptDesk has a row for each request since the desk was last cleared.
func (c Cursor) transcriptDesk() Picture {
	var requests []sim.Sent
	for e, sent := range sim.Each[sim.Sent](c.past()) {
		if e.Agent != c.agent() {
			continue
		}
		if sent.Keep == 0 && len(sent.Add) > 0 {
			requests = nil
		}
		requests = append(requests, sent)
	}
	if requests == nil {
		return Picture{Nothing: noDeskYet}
	}
	opening := phrase.Number(requests[0].Piles.Total())
	rows := []Addition{{"instructions, menu and opening messages, together", opening, len(requests)}}
	for i := 1; i < len(requests); i++ {
		grown := requests[i].Piles.Total() - requests[i-1].Piles.Total()
		rows = append(rows, Addition{additions(requests[i]), signed(grown), len(requests) - i})
	}
	return Picture{Growth: rows}
}

// additions names what a request carries for the first time.
func additions(sent sim.Sent) string {
	for _, m := range slices.Backward(sent.Add) {
		switch calls := m.Content.Of(sim.ToolUse); {
		case len(calls) == 1:
			return Subject(calls[0]) + ", and its result"
		case len(calls) > 1:
			return fmt.Sprintf("%s and %d more, and their results", Subject(calls[0]), len(calls)-1)
		case m.Content.Text() != "":
			return "talk: " + phrase.Brief(m.Content.Text(), 100)
		}
	}
	return "not recorded"
}
