package views

import (
	"fmt"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/term/ink"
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
	Tone  ink.Tone
}

func (a Arrow) String() string {
	if a.Note == "" {
		return a.Label
	}
	return a.Label + " (" + a.Note + ")"
}

// ArrowOf sums up an event.
func ArrowOf(e sim.Event) Arrow {
	switch what := e.What.(type) {
	case sim.Said:
		return Arrow{AtHarness, speaker(e, what) + ": " + phrase.Brief(what.Text, 120), "", ink.Talk}
	case sim.Sent:
		return sentArrow(what)
	case sim.Faulted:
		return faultArrow(what)
	case sim.Replied:
		return replyArrow(what)
	case sim.Gated:
		return gateArrow(what)
	case sim.Called:
		label := Subject(what.Call)
		if what.Call.Name == sim.Delegate {
			return Arrow{AtHarness, "a sub-agent starts", "", ink.Accent}
		}
		if what.ByHand {
			label = "by hand: " + shortName(what.Call.Name)
		} else if what.Server != "" {
			label = what.Server + ": " + label
		}
		return Arrow{ToFiles, label, "free", ink.Result}
	case sim.Returned:
		return resultArrow(what)
	case sim.Connected:
		return Arrow{FromFiles, fmt.Sprintf("%s lists %s", what.Server, phrase.Count(what.Tools, "tool")), "free", ink.Menu}
	case sim.Compacted:
		return Arrow{AtHarness, fmt.Sprintf("compacted: %s → %s", phrase.Number(what.Before), tokens(what.After)), "", ink.Warn}
	case sim.Flagged:
		return Arrow{AtHarness, fmt.Sprintf("warning: the same failure %d times", what.Times), "", ink.Warn}
	case sim.Noted:
		return Arrow{AtHarness, what.Text, "", ink.Accent}
	case sim.Stopped:
		if what.Detail != "" {
			return Arrow{AtHarness, "stopped: " + string(what.Reason), "", ink.Bad}
		}
		return Arrow{AtHarness, "done: " + string(what.Reason), "", ink.Strong}
	}
	return Arrow{Way: AtHarness}
}

// speaker is "you" only for words that a real person typed.
func speaker(e sim.Event, said sim.Said) string {
	switch {
	case !isMain(e):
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
	a := Arrow{ToModel, fmt.Sprintf("request %d", s.Number), tokens(s.Piles.Total()) + ", billed", ink.Accent}
	if s.Purpose == sim.ToSummarise {
		a.Label = "summary, please"
	}
	return a
}

func faultArrow(f sim.Faulted) Arrow {
	a := Arrow{FromModel, fmt.Sprintf("error %d", f.Error.Status), "refused, free", ink.Bad}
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
	a := Arrow{FromModel, "answer", tokens(r.Response.Usage.Output) + ", billed", ink.Model}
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
	a := Arrow{AtHarness, "gate: " + g.Verdict.Reason, "", ink.Good}
	switch {
	case g.Asked() && g.Answer.Own:
		a.Label = "gate: asked; you said " + AnswerWord(g.Answer.Choice)
	case g.Asked():
		a.Label = "gate: asked; the scenario answered " + AnswerWord(g.Answer.Choice)
	}
	if !g.Allowed() {
		a.Tone = ink.Bad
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
		return Arrow{AtHarness, "its answer returns: " + size, "", ink.Accent}
	}
	switch r.Outcome {
	case sim.Succeeded:
		return Arrow{FromFiles, size, "free", ink.Result}
	case sim.Failed:
		return Arrow{FromFiles, "error: " + size, "free", ink.Bad}
	}
	return Arrow{AtHarness, "not run: " + strings.ReplaceAll(string(r.Outcome), "_", " "), "", ink.Bad}
}
