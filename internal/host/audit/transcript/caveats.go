package transcript

import (
	"fmt"
	"slices"

	"github.com/nohands/nohands/internal/lib/phrase"
)

// caveats says why the totals may be off, and whether they are a lower bound.
func (s *Session) caveats() (all []string, lowerBound bool) {
	short, uncounted, summaries := 0, 0, false
	for _, t := range s.threads {
		uncounted += t.uncounted
		summaries = summaries || slices.ContainsFunc(t.compactions, func(c compaction) bool {
			return c.kind == summaryUnrecorded
		})
		for _, c := range t.calls {
			if c.undercounted() {
				short++
			}
		}
	}
	all = []string{}
	note := func(applies bool, text string) {
		if applies {
			all = append(all, text)
		}
	}
	note(short > 0, fmt.Sprintf("In %s the output count is far too small for the text: the final count was never written.",
		phrase.Count(short, "call")))
	note(uncounted > 0, fmt.Sprintf("No usage is recorded for %s.", phrase.Count(uncounted, "call")))
	note(s.gaps.missingAgents > 0, fmt.Sprintf("No file was found for %s. "+
		"Keep the session's other files where they were written.", phrase.Count(s.gaps.missingAgents, "sub-agent")))
	if unread := s.gaps.unread; len(unread) > 0 {
		note(true, fmt.Sprintf("%s that may hold a sub-agent's calls could not be read whole. %v.",
			phrase.Count(len(unread), "file"), unread[0]))
	}
	note(s.gaps.lostCalls, "The running total rises by more than the calls on record, so some lines are missing.")
	note(s.gaps.unsureRefusal, "A model refused before writing anything. "+
		"The file does not say whether that attempt was billed, so it is left out.")
	note(summaries, "The call that writes a compaction's summary is not recorded.")
	note(s.gaps.reusedID, "One message id stands for requests of different sizes, which are counted as one.")
	note(s.gaps.surcharged, "Fast mode, priority, US-only processing or web search was used, "+
		"and its extra charge is left out.")
	note(s.skipped.Broken > 0, fmt.Sprintf("Skipped %s: damaged or half written.", phrase.Count(s.skipped.Broken, "line")))

	// An orphan's total may be too high, so it is no bound at all.
	lowerBound = len(all) > 0 && !s.gaps.orphan
	note(s.gaps.orphan, "This is a fork or a sub-agent whose parent was not found, so inherited history may be included. "+
		"Put the parent's file beside it.")
	note(s.skipped.Unknown > 0, fmt.Sprintf("Skipped %s of an unknown kind.", phrase.Count(s.skipped.Unknown, "record")))
	return all, lowerBound
}
