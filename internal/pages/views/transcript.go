package views

import (
	"fmt"
	"slices"

	"github.com/nohands/nohands/internal/engine/tracefile"
	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/term/ink"
	"github.com/nohands/nohands/sim"
)

// fromTranscript reports whether a real agent's file is behind a trace. That
// records the size of each prompt and not of its parts, so this file stands in
// wherever a view would count the parts itself.
func fromTranscript(t *sim.Trace) bool { return t.Settings[tracefile.TranscriptOf] != "" }

func (s Stage) drawTranscript(c ink.Canvas) Picture {
	switch s.View {
	case Wire:
		return s.transcriptWire(c)
	case Desk:
		return s.transcriptDesk(c)
	case Files:
		return notYet("A transcript does not record your files. What the tools read and wrote is in their notes and results.", c)
	case Why:
		return notYet("A real model wrote these replies. Nothing records why.", c)
	}
	return s.View.kind().draw(s, c)
}

// retell corrects the sentences that would claim more than the file says.
func retell(t *sim.Trace, step int, told Telling) Telling {
	switch what := t.Events[step].What.(type) {
	case sim.Sent:
		told.Sentence = fmt.Sprintf("The harness sends all that is on the desk: %s.", tokens(what.Piles.Total()))
		switch reply, _ := replyTo(t, step); {
		case reply.CacheMiss != "":
			told.Tone, told.Sentence = ink.Warn, told.Sentence+" It misses the cache, "+reply.CacheMiss+"."
		case reply.Response.Usage.CacheRead > 0:
			told.Sentence += fmt.Sprintf(" The provider has %s in its cache.", phrase.Number(reply.Response.Usage.CacheRead))
		}
	case sim.Replied:
		if len(what.Response.Content) == 0 {
			told.Sentence = "The model replies. The file has the usage, and none of the words."
		}
	case sim.Returned:
		if what.Outcome == sim.Succeeded {
			told.Sentence = fmt.Sprintf("The result comes back: %s. It costs nothing until the model reads it.", guessed(what))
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

// arrow is ArrowOf, with a transcript's guess at a result marked as one.
func (s Stage) arrow(e sim.Event) Arrow {
	a := ArrowOf(e)
	if r, ok := e.What.(sim.Returned); ok && fromTranscript(s.Trace) {
		if a.Label = guessed(r); r.Outcome != sim.Succeeded {
			a.Label = "error: " + a.Label
		}
	}
	return a
}

func (s Stage) transcriptWire(c ink.Canvas) Picture {
	sent, at := latest[sim.Sent](s.Trace, s.agent(), s.Step)
	if at < 0 {
		return notYet("Nothing has been sent to the model yet.", c)
	}
	request, _ := s.Trace.Request(s.agent(), at)
	title := ink.Join(ink.Accent.Fmt("Request %d", sent.Number), ink.Faint.Of("  to "+request.Model+", rebuilt; + is new"))
	p := Picture{Head: []ink.Line{ink.Ends(title, ink.Strong.Of(tokens(sent.Piles.Total())), c.Width)}}
	add := func(mark ink.Line, m sim.Message) {
		for _, b := range m.Content {
			p.Rows = append(p.Rows, ink.Join(ink.Join(mark, ink.Faint.Of(string(m.Role))).Fit(12), ink.Plain.Of(phrase.Brief(describeBlock(b), c.Width))).Clip(c.Width))
		}
	}
	p.Rows = ink.Faint.Wrap("The instructions and the menu come first. They are not shown.", c.Width)
	for i, m := range request.Messages {
		if i < sent.Keep {
			add(ink.Gap(2), m)
		} else {
			add(ink.Good.Of("+ "), m)
		}
	}
	if reply, replied := latest[sim.Replied](s.Trace, s.agent(), s.Step); replied > at {
		p.Rows = append(p.Rows, ink.Rule(ink.Model.Of("Reply: "+tokens(reply.Response.Usage.Output)), c))
		add(ink.Gap(2), sim.Message{Role: sim.Assistant, Content: reply.Response.Content})
	}
	p.Focus = len(p.Rows) - 1
	return p
}

// transcriptDesk has a row for each request since the desk was last cleared,
// with how much larger it was than the one before.
func (s Stage) transcriptDesk(c ink.Canvas) Picture {
	var requests []sim.Sent
	for e, sent := range sim.Each[sim.Sent](s.past()) {
		if e.Agent != s.agent() {
			continue
		}
		if sent.Keep == 0 && len(sent.Add) > 0 {
			requests = nil
		}
		requests = append(requests, sent)
	}
	if requests == nil {
		return notYet("The desk is laid out when the first request is sent.", c)
	}
	row := func(label, size, times ink.Line) ink.Line {
		return ink.Ends(label, ink.Join(size.Right(10), times.Right(7)), c.Width)
	}
	p := Picture{Head: []ink.Line{row(ink.Faint.Of("What each request added, by its recorded size"), ink.Faint.Of("tokens"), ink.Faint.Of("sent"))}}
	for i, sent := range requests {
		label, size := "instructions, menu and opening messages, together", phrase.Number(sent.Piles.Total())
		if i > 0 {
			label, size = additions(sent), signed(sent.Piles.Total()-requests[i-1].Piles.Total())
		}
		p.Rows = append(p.Rows, row(ink.Plain.Of(label), ink.Plain.Of(size), ink.Faint.Fmt("%d×", len(requests)-i)))
	}
	p.Focus = len(p.Rows) - 1
	return p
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

// requestInFull is the title and the text of a request's details.
func (s Stage) requestInFull() (title, text string) {
	request, _ := s.Trace.Request(s.agent(), s.Step)
	if fromTranscript(s.Trace) {
		return "The messages, as far as the transcript has them", jsontext.Indent(request.Messages)
	}
	return "The whole request", jsontext.Indent(request)
}
