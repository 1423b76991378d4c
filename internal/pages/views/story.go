package views

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/pages/tone"
	"github.com/nohands/nohands/sim"
)

// A Telling is one step in words: a plain sentence first, then the bytes.
type Telling struct {
	Sentence string
	Tone     tone.Tone
	Quote    string // what the person or the model said
	JSON     string
	Gist     string // stands in for the JSON, for someone who does not read it
}

// Kind makes it a block of a page.
func (Telling) Kind() string { return "telling" }

// Tell puts a step into words.
func Tell(t *sim.Trace, step int) Telling {
	e := t.Events[step]
	switch what := e.What.(type) {
	case sim.Said:
		return tellSaid(t, e, what)
	case sim.Sent:
		return tellSent(t, e, what)
	case sim.Faulted:
		return tellFaulted(what)
	case sim.Replied:
		return tellReplied(what)
	case sim.Gated:
		return tellGated(what)
	case sim.Called:
		return tellCalled(what)
	case sim.Returned:
		return tellReturned(what)
	case sim.Hooked:
		return tellHooked(what)
	case sim.Rewound:
		return tellRewound(what)
	case sim.Connected:
		return tellConnected(what)
	case sim.Compacted:
		how := "The summary takes the place of the old messages. What it left out is gone."
		if what.Method == "clear" {
			how = "The desk is nearly full, so the harness blanks the old results."
		}
		sentence := fmt.Sprintf("%s The desk goes from %s to %s.", how, phrase.Number(what.Before), tokens(what.After))
		return Telling{Tone: tone.Warn, Sentence: sentence}
	case sim.Flagged:
		sentence := fmt.Sprintf("The harness notices that the same failure has come back %d times.", what.Times)
		return Telling{Tone: tone.Warn, Sentence: sentence + " This is the moment to interrupt."}
	case sim.Noted:
		return Telling{Tone: tone.Accent, Sentence: what.Text}
	case sim.Stopped:
		return tellStopped(e, what)
	}
	return Telling{}
}

func isMain(e sim.Event) bool { return e.Agent == scenario.MainAgent }

func tellConnected(c sim.Connected) Telling {
	asks := fmt.Sprintf("The harness asks the MCP server %s what it offers: %s.", c.Server, phrase.Count(c.Tools, "tool"))
	return Telling{Sentence: asks + " Their entries come to " + tokens(c.Tokens) + ".", JSON: lastRPC(c.Wire, true)}
}

func tellSaid(t *sim.Trace, e sim.Event, said sim.Said) Telling {
	told := Telling{
		Sentence: "The scenario's user types a message. The harness takes it; the model has not seen it yet.",
		Quote:    said.Text,
	}
	switch {
	case isAside(e.Agent):
		told.Sentence = "The harness asks something for itself, on a desk of its own. You are not shown it, and it is billed."
	case isOther(e.Agent):
		told.Sentence = fmt.Sprintf("These words belong to another conversation, %s. It has a desk of its own.", e.Agent)
	case !isMain(e):
		told.Sentence = fmt.Sprintf("The sub-agent %s starts on a fresh desk. It knows only this brief.", e.Agent)
	case said.Own && said.Interrupting:
		told.Sentence = "You interrupt. Your words join the next request."
	case said.Own:
		told.Sentence = "You type a message. The harness takes it; the model has not seen it yet."
	case said.Interrupting:
		told.Sentence = "The scenario's user interrupts. Their words join the next request."
	case byHand(t, e.Step-1):
		told.Sentence = "The user carries the result back, by pasting it into the chat."
	}
	return told
}

func byHand(t *sim.Trace, step int) bool {
	if step < 0 {
		return false
	}
	returned, ok := t.Events[step].What.(sim.Returned)
	return ok && returned.ByHand
}

func tellSent(t *sim.Trace, e sim.Event, sent sim.Sent) Telling {
	size := tokens(sent.Piles.Total())
	var told Telling
	switch {
	case sent.Purpose == sim.ToSummarise:
		told.Tone = tone.Warn
		told.Sentence = "The desk is nearly full, so the harness asks the model for a summary. " +
			"That is a call like any other: " + size + "."
	case e.Lap <= 1:
		var carried []string
		if sent.Piles[sim.SystemPile] > 0 {
			carried = append(carried, "its instructions")
		}
		if sent.Piles[sim.MenuPile] > 0 {
			carried = append(carried, "the menu of tools")
		}
		if hasDocument(sent) {
			carried = append(carried, "the attached text")
		}
		told.Sentence = fmt.Sprintf("The harness sends the model %s: %s.",
			phrase.List(append(carried, "the task"), "and"), size)
	case sent.Keep == 0 && !keepsMessages(t, e.Step):
		told.Sentence = fmt.Sprintf("The harness sends what is now on the desk: %s.", size)
	default:
		told.Sentence = fmt.Sprintf("The harness sends everything again, plus %s: %s, of which %s were sent before.",
			newest(sent), size, phrase.Number(sent.Resent))
	}
	if reply, ok := replyTo(t, e.Step); ok && reply.Response.Usage.CacheRead > 0 {
		told.Sentence += fmt.Sprintf(" The provider has %s in its cache.", phrase.Number(reply.Response.Usage.CacheRead))
	}
	if n := len(sent.Add); n > 0 && len(sent.Add[n-1].Content) > 0 {
		content := sent.Add[n-1].Content
		told.JSON = jsontext.Compact(content[len(content)-1])
	}
	return told
}

func hasDocument(sent sim.Sent) bool {
	isDocument := func(b sim.Block) bool { return strings.HasPrefix(b.Text, sim.DocumentPrefix) }
	return sent.Head != nil && slices.ContainsFunc(sent.Head.System, isDocument) ||
		slices.ContainsFunc(sent.Add, func(m sim.Message) bool { return slices.ContainsFunc(m.Content, isDocument) })
}

func newest(sent sim.Sent) string {
	if len(sent.Add) == 0 {
		return "nothing new"
	}
	content := sent.Add[len(sent.Add)-1].Content
	last := content[len(content)-1].Text
	switch results := len(content.Of(sim.ToolResult)); {
	case strings.HasPrefix(last, sim.HookSendBack):
		return "the hook's words"
	case strings.HasPrefix(last, sim.HookComment):
		return "the new result and a hook's comment"
	case results < len(content):
		return "the new words"
	case results > 1:
		return "the new results"
	}
	return "the new result"
}

// replyTo finds the reply to the request at a step, if it got one.
func replyTo(t *sim.Trace, step int) (sim.Replied, bool) {
	for _, e := range t.Events[step+1:] {
		if _, again := e.What.(sim.Faulted); !again {
			reply, ok := e.What.(sim.Replied)
			return reply, ok
		}
	}
	return sim.Replied{}, false
}

func tellFaulted(f sim.Faulted) Telling {
	told := Telling{Tone: tone.Bad, Sentence: "The provider refuses the request. Nothing is billed.", JSON: f.Error.Error()}
	if f.Wait > 0 {
		told.Tone = tone.Warn
		told.Sentence = "The provider fails to answer. " +
			fmt.Sprintf("The harness waits %v and sends the same request again. The model never knows.", f.Wait)
	}
	return told
}

func tellReplied(r sim.Replied) Telling {
	content := r.Response.Content
	calls := content.Of(sim.ToolUse)
	told := Telling{Quote: content.Text()}
	switch {
	case r.Purpose == sim.ToSummarise:
		told.Sentence = "The model writes a summary."
	case r.HalfInput != "":
		told.Tone, told.JSON = tone.Warn, r.HalfInput
		limit, tool := tokens(r.Response.Usage.Output), shortName(calls[len(calls)-1].Name)
		told.Sentence = fmt.Sprintf("The reply reaches its limit of %s halfway through a note asking for %s.", limit, tool)
		return told
	case r.Response.StopReason == sim.MaxTokens:
		told.Tone = tone.Warn
		told.Sentence = "The reply reaches its limit of " + tokens(r.Response.Usage.Output) + " before the model has finished."
	case len(calls) == 0:
		told.Sentence = "The model answers in words, and asks for no tool."
	case len(calls) == 1:
		told.Sentence = fmt.Sprintf("The model writes a note asking for %s. Nothing has run yet.", shortName(calls[0].Name))
	default:
		told.Sentence = fmt.Sprintf("The model writes %d notes at once. Nothing has run yet.", len(calls))
	}
	if n := r.Response.Usage.Details.Thinking; n > 0 {
		told.Sentence += fmt.Sprintf(" It thought first, for %s.", tokens(n))
	}
	var notes []string
	for _, call := range calls {
		notes = append(notes, jsontext.Compact(call))
	}
	told.JSON = strings.Join(notes, "\n")
	return told
}

func tellGated(g sim.Gated) Telling {
	told := Telling{Tone: tone.Good, Quote: g.Answer.Words}
	asked := fmt.Sprintf("The gate asks about %s. The scenario answers", Subject(g.Call))
	if g.Answer.Own {
		asked = fmt.Sprintf("The gate asks you about %s. You say", Subject(g.Call))
	}
	switch {
	case g.Verdict.Decision == sim.Allow:
		told.Sentence = fmt.Sprintf("The gate checks the note against your rules, and lets it through without asking: %s.",
			g.Verdict.Reason)
	case g.Verdict.Decision == sim.Deny:
		told.Tone, told.Sentence = tone.Bad, fmt.Sprintf("The gate stops %s without asking: %s.",
			Subject(g.Call), g.Verdict.Reason)
	case g.Answer.Choice == sim.Refuse:
		told.Tone, told.Sentence = tone.Bad, asked+" no."
	case g.Answer.Choice == sim.Always && len(g.Verdict.Always) > 0:
		told.Tone = tone.Warn
		told.Sentence = fmt.Sprintf("%s always, which adds the rule %s.", asked, phrase.List(g.Verdict.Always, "and"))
	default:
		told.Sentence = asked + " yes, this once."
	}
	if g.Verdict.Decision == sim.Deny || g.Answer.Choice == sim.Refuse {
		return told // nothing runs, so there is nothing to beware of
	}
	for _, warning := range g.Verdict.Warnings {
		told.Sentence += " Beware: " + strings.TrimSuffix(warning, ".") + "."
	}
	return told
}

func tellCalled(c sim.Called) Telling {
	told := Telling{JSON: string(c.Call.Input)}
	switch name := shortName(c.Call.Name); {
	case c.ByHand:
		told.Sentence = fmt.Sprintf("The user runs %s by hand. No model takes part in this step.", name)
	case name == sim.Delegate:
		told.Sentence = "The harness starts a sub-agent: the same loop, on a desk of its own. Its laps are billed too."
	case c.Server != "":
		told.Sentence = fmt.Sprintf("The harness passes the call to the MCP server %s, which runs %s. "+
			"The model takes no part.", c.Server, name)
	default:
		told.Sentence = fmt.Sprintf("The harness runs %s on your computer. The model takes no part, so this is free.", name)
	}
	return told
}

func tellReturned(r sim.Returned) Telling {
	told := Telling{Tone: tone.Bad, JSON: jsontext.Compact(r.Result)}
	switch r.Outcome {
	case sim.Succeeded:
		told.Tone, told.Sentence = tone.Plain, fmt.Sprintf("The result comes back: %s. "+
			"It costs nothing until the model reads it.", tokens(r.Tokens))
		if r.Call.Name == sim.Delegate {
			told.Sentence = fmt.Sprintf("Only the sub-agent's answer comes back: %s.", tokens(r.Tokens))
		}
	case sim.Failed:
		told.Sentence = "It fails. The error goes back to the model like any other result."
		if len(r.Changes) > 0 {
			told.Sentence = "An error comes back for the model, though some of the work was done."
		}
	case sim.Denied:
		told.Sentence = "Nothing was run. The model gets the refusal as its result."
	case sim.UnknownTool:
		told.Sentence = "No such tool is on the menu, so nothing was run. The model gets an error."
	case sim.BadInput:
		told.Sentence = "The note does not fit the tool's form, so nothing was run. The model gets an error."
	case sim.Skipped:
		told.Sentence = "The harness does not run this note, and tells the model so."
	}
	if r.ByHand {
		told.Sentence, told.JSON = "The output is on the user's screen. No model can see it there.", r.Result.Content.Text
	}
	if marks := describeChanges(r.Changes); marks != "" {
		told.Sentence += " " + marks
	}
	return told
}

const seeOutbox = ": see the outbox, under Files"

func describeChanges(changes []sim.Change) string {
	var edited, removed, said []string
	for _, c := range changes {
		switch {
		case c.Place == sim.Outbox:
			said = append(said, "Something has left your computer"+seeOutbox+".")
		case c.Place == sim.Remote:
			said = append(said, "The shared server's history has changed.")
		case c.Removed:
			removed = append(removed, c.Path)
		default:
			edited = append(edited, c.Path)
		}
	}
	said = slices.Compact(said)
	if len(edited) > 0 {
		said = append(said, "Changed: "+fewFiles(edited)+".")
	}
	if len(removed) > 0 {
		said = append(said, "Deleted: "+fewFiles(removed)+".")
	}
	return strings.Join(said, " ")
}

// fewFiles names up to two, and counts any more.
func fewFiles(paths []string) string {
	if len(paths) > 2 {
		return phrase.Count(len(paths), "file")
	}
	return phrase.List(paths, "and")
}

func tellStopped(e sim.Event, s sim.Stopped) Telling {
	switch {
	case s.Detail != "":
		return Telling{Tone: tone.Bad, Sentence: "The harness stops the loop. " + s.Detail}
	case isAside(e.Agent):
		return Telling{Sentence: "The harness keeps the reply. None of this lands on the main desk.", Quote: s.Answer}
	case !isMain(e) && !isOther(e.Agent):
		return Telling{Sentence: "The sub-agent is done. Its desk is thrown away."}
	case s.Reason == sim.Accepted:
		return Telling{
			Sentence: "The harness takes the filled-in form itself as the answer. No further call is needed.",
			JSON:     s.Answer,
		}
	case s.Reason == sim.NoModel:
		return Telling{Sentence: "The script is done. No model was called, so there is no bill.", JSON: s.Answer}
	}
	return Telling{Sentence: "With no note to act on, the loop ends. The harness shows you the answer.", Quote: s.Answer}
}

func lastRPC(wire []sim.RPC, toServer bool) string {
	last := ""
	for _, rpc := range wire {
		if rpc.ToServer == toServer {
			last = string(rpc.Message)
		}
	}
	return last
}

// shortName drops the server's prefix from an MCP tool.
func shortName(tool string) string {
	if parts := strings.SplitN(tool, "__", 3); len(parts) == 3 && parts[0] == "mcp" {
		return parts[2]
	}
	return tool
}

// Subject words a call briefly: its tool, and its first argument.
func Subject(call sim.Block) string {
	fields := jsontext.Fields(call.Input)
	if len(fields) == 0 || fields[0].Value[0] != '"' {
		return shortName(call.Name)
	}
	return shortName(call.Name) + " “" + cmp.Or(phrase.Brief(jsontext.Text(fields[0].Value), 60), " ") + "”"
}
