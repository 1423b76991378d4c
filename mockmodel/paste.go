package mockmodel

import (
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/lib/english"
)

// paste finds many lines of code after the first paragraph. Their bans hold, but each is not worth a comment.
func (h *hearing) paste() (start, lines int) {
	const least = 10
	typed, rest, _ := strings.Cut(h.text, "\n\n")
	if lines = strings.Count(strings.TrimSpace(rest), "\n") + 1; lines < least || !strings.ContainsAny(rest, "={\t") {
		return len(h.text), 0
	}
	return len(typed), lines
}

// typed leaves out the clauses of a paste.
func (h *hearing) typed(r english.Reading) english.Reading {
	start, _ := h.paste()
	return slices.DeleteFunc(slices.Clone(r), func(clause english.Clause) bool { return clause.Words[0].Start >= start })
}

// withoutPaste is a copy of the hearing with only what was typed.
func (h *hearing) withoutPaste() *hearing {
	typed := *h
	typed.reading, typed.unplaced, typed.jobs = h.typed(h.reading), h.typed(h.unplaced), slices.Clone(h.jobs)
	for i, j := range h.jobs {
		typed.jobs[i].clauses = h.typed(j.clauses)
	}
	return &typed
}
