package sim

import (
	"strings"
	"unicode"
)

// repeatsToFlag is how often one failure must come back to look like a spiral.
const repeatsToFlag = 3

// watchForRepetition tells the person when one failure keeps coming back. It
// compares results, not calls, since a stuck model rewords its attempts, and
// it ignores digits, since edits shift line numbers.
func (a *Agent) watchForRepetition(result Result, outcome Outcome) {
	if !result.IsError || outcome == Denied || outcome == Skipped {
		return
	}
	failure := strings.Join(strings.FieldsFunc(result.Text, unicode.IsDigit), "")
	if a.failures == nil {
		a.failures = map[string]int{}
	}
	a.failures[failure]++
	if times := a.failures[failure]; times >= repeatsToFlag {
		a.Record(Flagged{Times: times})
	}
}
