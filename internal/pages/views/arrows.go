package views

import (
	"fmt"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/pages/tone"
	"github.com/nohands/nohands/sim"
)

// A Way is where a step's arrow runs. The model and the files never meet.
type Way string

// The ways.
const (
	ToModel   Way = "to-model"
	FromModel Way = "from-model"
	ToFiles   Way = "to-files"
	FromFiles Way = "from-files"
	AtHarness Way = "at-harness"
)

// An Arrow is one step in the three-lane picture.
type Arrow struct {
	Way   Way
	Label string
	Note  string // free or billed, and how much
	Tone  tone.Tone
	Sub   bool // it is a sub-agent's
}

// ArrowOf sums up an event.
func ArrowOf(e sim.Event) Arrow {
	arrow := Arrow{Way: AtHarness}
	switch what := e.What.(type) {
	case sim.Said:
		arrow = atHarness(Speaker(e, what)+": "+phrase.Brief(what.Text, 120), tone.Talk)
	case sim.Sent:
		arrow = sentArrow(what)
	case sim.Faulted:
		arrow = faultArrow(what)
	case sim.Replied:
		arrow = replyArrow(what)
	case sim.Gated:
		arrow = gateArrow(what)
	case sim.Called:
		arrow = callArrow(what)
	case sim.Returned:
		arrow = resultArrow(what)
	case sim.Hooked:
		arrow = hookArrow(what)
	case sim.Rewound:
		arrow = atHarness("rewind: back to a checkpoint", tone.Warn)
	case sim.Connected:
		arrow = local(FromFiles, what.Server+" lists "+phrase.Count(what.Tools, "tool"), tone.Menu)
	case sim.Compacted:
		arrow = atHarness(fmt.Sprintf("compacted: %s → %s", phrase.Number(what.Before), tokens(what.After)), tone.Warn)
	case sim.Flagged:
		arrow = atHarness(fmt.Sprintf("warning: the same failure %d times", what.Times), tone.Warn)
	case sim.Noted:
		arrow = atHarness(what.Text, tone.Accent)
	case sim.Stopped:
		arrow = stopArrow(what)
	}
	arrow.Sub = !isMain(e)
	return arrow
}

func atHarness(label string, t tone.Tone) Arrow { return Arrow{Way: AtHarness, Label: label, Tone: t} }

// local is an arrow that crosses no network, and so is never billed.
func local(way Way, label string, t tone.Tone) Arrow {
	return Arrow{Way: way, Label: label, Note: "free", Tone: t}
}

func callArrow(c sim.Called) Arrow {
	switch {
	case c.Call.Name == sim.Delegate:
		return atHarness("a sub-agent starts", tone.Accent)
	case c.ByHand:
		return local(ToFiles, "by hand: "+shortName(c.Call.Name), tone.Result)
	case c.Server != "":
		return local(ToFiles, c.Server+": "+Subject(c.Call), tone.Result)
	}
	return local(ToFiles, Subject(c.Call), tone.Result)
}

func stopArrow(s sim.Stopped) Arrow {
	if s.Detail != "" {
		return atHarness("stopped: "+string(s.Reason), tone.Bad)
	}
	return atHarness("done: "+string(s.Reason), tone.Strong)
}

// Speaker is "you" only for words that a real person typed.
func Speaker(e sim.Event, said sim.Said) string {
	switch {
	case isAside(e.Agent):
		return "harness"
	case !isMain(e) && !isOther(e.Agent):
		return "brief"
	case said.Own:
		return "you"
	}
	return "user"
}

// AnswerWord is a choice at the gate, as a person would say it.
func AnswerWord(c sim.Choice) string {
	switch c {
	case sim.Once:
		return "yes"
	case sim.Refuse:
		return "no"
	}
	return string(c)
}

func sentArrow(s sim.Sent) Arrow {
	a := Arrow{Way: ToModel, Label: fmt.Sprintf("request %d", s.Number), Tone: tone.Accent}
	a.Note = tokens(s.Piles.Total()) + ", billed"
	if s.Purpose == sim.ToSummarise {
		a.Label = "summary, please"
	}
	return a
}

func faultArrow(f sim.Faulted) Arrow {
	a := Arrow{Way: FromModel, Label: fmt.Sprintf("error %d", f.Error.Status), Note: "refused, free", Tone: tone.Bad}
	if f.Error.Status == 0 {
		a.Label = "cut off"
	}
	if f.Wait > 0 {
		a.Note = fmt.Sprintf("free; retry in %v", f.Wait)
	}
	return a
}

func replyArrow(r sim.Replied) Arrow {
	var names []string
	for _, call := range r.Response.Content.Of(sim.ToolUse) {
		names = append(names, shortName(call.Name))
	}
	a := Arrow{Way: FromModel, Label: "answer", Note: tokens(r.Response.Usage.Output) + ", billed", Tone: tone.Model}
	switch {
	case r.Purpose == sim.ToSummarise:
		a.Label = "summary"
	case len(names) == 1:
		a.Label = names[0]
	case len(names) > 1 && len(slices.Compact(slices.Clone(names))) == 1:
		a.Label = fmt.Sprintf("%s ×%d", names[0], len(names))
	case len(names) > 1:
		a.Label = phrase.Count(len(names), "note")
	}
	return a
}

func gateArrow(g sim.Gated) Arrow {
	a := atHarness("gate: "+g.Verdict.Reason, tone.Good)
	switch {
	case g.Asked() && g.Answer.Own:
		a.Label = "gate: asked; you said " + AnswerWord(g.Answer.Choice)
	case g.Asked():
		a.Label = "gate: asked; the scenario answered " + AnswerWord(g.Answer.Choice)
	}
	if !g.Allowed() {
		a.Tone = tone.Bad
	}
	return a
}

func resultArrow(r sim.Returned) Arrow {
	text := strings.TrimSpace(r.Result.Content.String())
	size := tokens(r.Tokens)
	if lines := strings.Count(text, "\n") + 1; lines > 1 {
		size = phrase.Count(lines, "line") + ", " + size
	}
	if r.Call.Name == sim.Delegate && r.Outcome == sim.Succeeded {
		return atHarness("its answer returns: "+size, tone.Accent)
	}
	switch r.Outcome {
	case sim.Succeeded:
		return local(FromFiles, size, tone.Result)
	case sim.Failed:
		return local(FromFiles, "error: "+size, tone.Bad)
	}
	return atHarness("not run: "+strings.ReplaceAll(string(r.Outcome), "_", " "), tone.Bad)
}
