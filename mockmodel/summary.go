package mockmodel

import (
	"fmt"
	"strings"

	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/sim"
)

const (
	taskHeading = "Task: "
	workHeading = "\n\nLatest steps:\n"
	stepsKept   = 6
)

// summary is cut out of the request, so it really loses things. It keeps the
// task and the latest steps. What the results said is gone, and so is anything
// that the person added along the way and that is no part of the task.
func (d *desk) summary() string {
	var b strings.Builder
	b.WriteString(taskHeading + d.task.text + workHeading)
	for _, x := range d.exchanges[max(len(d.exchanges)-stepsKept, 0):] {
		fmt.Fprintf(&b, "- %s (%s)\n", subject(x.call), outcomeOf(x.result))
	}
	if n := len(d.wrote); n > 0 && d.wrote[n-1].text != "" {
		b.WriteString("\nI last said: " + phrase.Brief(d.wrote[n-1].text, longestQuote))
	}
	return strings.TrimSpace(b.String())
}

// taskIn returns the task that a summary carries, and any other text as it is.
func taskIn(text string) string {
	if summary, ok := strings.CutPrefix(text, sim.SummaryPrefix+taskHeading); ok {
		text, _, _ = strings.Cut(summary, strings.TrimSuffix(workHeading, "\n"))
	}
	return text
}
