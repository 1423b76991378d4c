package class

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/nohands/nohands/internal/lib/phrase"
)

// Percent is rounded, and 0 if nothing was asked.
func (s Score) Percent() int { return (200*s.Right + s.Asked) / max(2*s.Asked, 1) }

func (s Score) String() string {
	if s.Asked == 0 {
		return "-"
	}
	return fmt.Sprintf("%d of %d (%d%%)", s.Right, s.Asked, s.Percent())
}

// Points is how far the share of right answers rose.
func (c Change) Points() int { return c.After.Percent() - c.Before.Percent() }

// Verdict words the gain, or is "" if nothing shows one.
func (r Results) Verdict() string {
	who, change := "Among the "+phrase.Count(r.Gain.Learners, "learner")+" who answered at both ends", r.Gain.Change
	if r.Gain.Learners == 0 {
		who, change = "By show of hands", r.Hands
	}
	if change.Before.Asked == 0 || change.After.Asked == 0 {
		return ""
	}
	return fmt.Sprintf("%s, right answers went from %d%% to %d%%.", who, change.Before.Percent(), change.After.Percent())
}

// TookClosing reports whether anyone did.
func (r Results) TookClosing() bool { return r.After.Asked+r.Hands.After.Asked > 0 }

// Status is a word or two on where a learner stands with the roster and the room, or "".
func (l Learner) Status() string {
	switch {
	case l.Unlisted:
		return "not on the roster"
	case !l.HandedIn:
		return "did not hand in"
	}
	return ""
}

// Rows is everything as one table, for a spreadsheet: each row is so many of so many.
func (r Results) Rows() [][]string {
	rows := [][]string{{"kind", "name", "id", "count", "of"}}
	add := func(kind, name, id string, count, of int) {
		rows = append(rows, []string{kind, name, id, strconv.Itoa(count), strconv.Itoa(of)})
	}
	for _, l := range r.Learners {
		add("right before", l.Name, "", l.Before.Right, l.Before.Asked)
		add("right after", l.Name, "", l.After.Right, l.After.Asked)
	}
	for _, name := range r.Missing {
		add("missing", name, "", 0, 0)
	}
	if r.HasHands() {
		add("hands right before", "", "", r.Hands.Before.Right, r.Hands.Before.Asked)
		add("hands right after", "", "", r.Hands.After.Right, r.Hands.After.Asked)
	}
	for _, n := range r.Questions {
		add("question missed", n.Text, n.ID, n.Learners, n.Of)
	}
	for _, n := range r.Misconceptions {
		add("misconception held", n.Text, n.ID, n.Learners, n.Of)
	}
	return rows
}

// PeopleRows has a row for each person. Under an idea, 1 is right, 0 is wrong, and an empty cell was not answered.
func (r Results) PeopleRows() [][]string {
	head := []string{"name", "status", "right before", "asked before", "right after", "asked after"}
	for _, idea := range r.Ideas {
		head = append(head, idea.Name+" (before)", idea.Name+" (after)")
	}
	rows := [][]string{append(head, "exercises passed", "files")}
	for _, l := range r.Learners {
		row := []string{l.Name, l.Status()}
		for _, n := range []int{l.Before.Right, l.Before.Asked, l.After.Right, l.After.Asked} {
			row = append(row, strconv.Itoa(n))
		}
		for _, idea := range l.Ideas {
			row = append(row, idea.Before.cell(), idea.After.cell())
		}
		rows = append(rows, append(row, strings.Join(l.Passed, " "), strings.Join(l.Files, "; ")))
	}
	for _, name := range r.Missing {
		row := make([]string, len(rows[0]))
		row[0], row[1] = name, "missing"
		rows = append(rows, row)
	}
	return rows
}

func (s Score) cell() string {
	if s.Asked == 0 {
		return ""
	}
	return strconv.FormatFloat(s.share(), 'g', 2, 64)
}

// Mark is a tick, a cross, a dot for no answer or, for an idea with several questions, a fraction.
func (s Score) Mark() string {
	switch {
	case s.Asked == 0:
		return "·"
	case s.Asked > 1:
		return fmt.Sprintf("%d/%d", s.Right, s.Asked)
	case s.Right == 1:
		return "✓"
	}
	return "✗"
}

// Word is Mark for a screen reader.
func (s Score) Word() string {
	return cmp.Or(map[string]string{"·": "no answer", "✓": "right", "✗": "wrong"}[s.Mark()], s.Mark())
}
