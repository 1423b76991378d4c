package mockmodel

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/lib/english"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/sim"
)

// A script knows its own harness's wording. General meets anybody's, so it
// goes by how things sound.
var (
	soundsDenied  = lazily(`(?i)\b(denied|declined|said no|not (allowed|permitted|approved)|user (refused|rejected))\b`)
	soundsPassing = lazily(`(?i)\b(try again|retry|temporar\w+|timed out|timeout|busy|rate limit\w*)\b`)
	handoverLine  = lazily(`(?m)^- ([\w-]+)(.*?) \((ok|error|denied)\): (.*)$`)
)

const (
	longestTask = 2000 // bytes that are searched for needs
	longestNote = 80   // characters of a result that a summary keeps
)

// An errand is the task that General is on, and what it has found out so far.
type errand struct {
	*desk
	task         string
	isCut        bool // the task was too long, and has lost its middle
	findings     []finding
	wantsSummary bool
	bans         []ban
	whole        sim.Request // with what the harness added
}

// A finding is a call and how it came out, from the desk or from a summary.
type finding struct {
	tool, subject string
	input         json.RawMessage // lost in a summary
	outcome, text string
	retried       bool
	// inexact is set if the text is not all that the tool gave, and so is not fit to be written anywhere.
	inexact bool
}

func newErrand(r sim.Request) *errand {
	d := newDesk(r)
	e := &errand{desk: d, whole: r}
	if said := d.said(); len(said) > 0 {
		e.wantsSummary = isSummaryRequest(said[len(said)-1].text)
	}
	start := 0
	for m, message := range slices.Backward(d.Messages) {
		e.task, start = taskOf(message), m
		if e.task != "" {
			break
		}
	}
	if before, notes, ok := strings.Cut(e.task, strings.TrimSuffix(workHeading, "\n")); ok {
		_, e.task, _ = strings.Cut(before, taskHeading)
		for _, note := range handoverLine().FindAllStringSubmatch(notes, -1) {
			e.findings = append(e.findings, finding{
				tool: note[1], subject: note[1] + note[2], outcome: note[3], text: note[4], retried: true, inexact: true,
			})
		}
	}
	e.task, e.isCut = bothEnds(unquoted(e.task), longestTask), len(e.task) > longestTask
	summarised := len(e.findings)
	for _, x := range d.exchanges {
		if x.message > start && x.call.Name != sim.ToolSearch {
			e.note(findingOf(x), summarised)
		}
	}
	return e
}

func isSummaryRequest(text string) bool {
	isOwnSummary := strings.Contains(text, strings.TrimSuffix(workHeading, "\n"))
	words := english.WordsOf(bothEnds(text, longestTask/4)).Of(english.Plain)
	return !isOwnSummary && words.Mean("summarise") &&
		words.Mean("conversation", "far", "chat", "history", "transcript", "session", "above", "handoff")
}

// onlyUrges finds "continue" and the like, which set no task.
func onlyUrges(text string) bool {
	r := english.Read(bothEnds(text, longestQuote)).With(english.Order, english.Question, english.Statement, english.Ban)
	return len(r) == 1 && r[0].Mood == english.Order && r[0].Verb.Means("continue")
}

// taskOf returns the words of a message that sets a task. Words that ride along
// with results do not, nor do those that only ask for a summary or say to go on.
func taskOf(m sim.Message) string {
	if m.Role != sim.User || len(m.Content.Of(sim.ToolResult)) > 0 {
		return ""
	}
	return slices.DeleteFunc(m.Content.Of(sim.TextBlock), func(b sim.Block) bool {
		return onlyUrges(b.Text) || isSummaryRequest(b.Text)
	}).Text()
}

// bothEnds drops the middle of a long text, where a question seldom is.
func bothEnds(text string, most int) string {
	if len(text) <= most {
		return text
	}
	return strings.ToValidUTF8(text[:most/2]+"\n"+text[len(text)-most/2:], "")
}

func findingOf(x *exchange) finding {
	text, failed := unwrap(x.result.Content.Text)
	f := finding{
		tool: x.call.Name, subject: subject(x.call), input: x.call.Input, outcome: ranWell,
		text: text, inexact: text != x.result.Content.Text,
	}
	// A command that fails in silence, such as grep, has only found nothing.
	if x.result.IsError || failed && text != "" || english.SoundsFailed(text) {
		f.outcome = ranBadly
		if soundsDenied().MatchString(bothEnds(f.text, longestQuote)) {
			f.outcome = denied
		}
	}
	return f
}

// note adds a finding, unless it is a second try, or one of the first few that
// came from a summary: a harness often keeps the latest exchange beside that.
func (e *errand) note(f finding, summarised int) {
	for i, old := range e.findings {
		switch {
		case old.subject != f.subject:
		case i < summarised && old.input == nil:
			e.findings[i] = f
			return
		case old.worthRetrying():
			f.retried = true
			e.findings[i] = f
			return
		}
	}
	e.findings = append(e.findings, f)
}

func (f finding) worthRetrying() bool {
	return f.outcome == ranBadly && !f.retried && soundsPassing().MatchString(bothEnds(f.text, longestQuote))
}

func (f finding) report() string {
	text := cmp.Or(strings.TrimSpace(f.text), "(nothing)")
	if len(text) > longestResult {
		text = phrase.Brief(text, longestResult)
	}
	switch f.outcome {
	case denied:
		return fmt.Sprintf("%s was denied, so it did not happen: %s", f.subject, text)
	case ranBadly:
		return fmt.Sprintf("%s failed: %s", f.subject, text)
	}
	return fmt.Sprintf("%s returned: %s", f.subject, text)
}

// handover is a summary that General can take the errand up from, wherever in
// a user message the harness puts it.
func (e *errand) handover() string {
	if said := e.said(); e.task == "" && len(e.findings) == 0 {
		// The harness has pasted the talk into its request.
		return "A summary of: " + phrase.Brief(said[len(said)-1].text, longestQuote)
	}
	var b strings.Builder
	b.WriteString(taskHeading + e.task + workHeading)
	for _, f := range e.findings {
		fmt.Fprintf(&b, "- %s (%s): %s\n", f.subject, f.outcome, cmp.Or(phrase.Brief(f.text, longestNote), "(nothing)"))
	}
	return strings.TrimSpace(b.String())
}
