package draw

import (
	"fmt"

	"github.com/nohands/nohands/internal/course/workshop"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/term/ink"
)

// Class sums up what attendees handed in.
func Class(r workshop.Results) ink.Block {
	scores := ink.Table{Head: []string{phrase.Count(len(r.Learners), "learner"), "before", "after"}}
	for _, l := range r.Learners {
		scores.Add(phrase.Brief(l.Name, 40), l.Before.String(), l.After.String())
	}
	scores.Add("Everyone", r.Before.String(), r.After.String())

	noneHeld := "No misconception is still held by anyone who took the closing quiz."
	if r.After.Asked == 0 {
		noneHeld = "Nobody took the closing quiz, so it is not known which misconceptions are still held."
	}
	return ink.Stack(
		scores.Draw, ink.Warn.Bullets(ink.Plain.Each(r.Notes)),
		worst("Hardest questions", "wrong", "No question was missed.", r.Questions),
		worst("Misconceptions still held", "held by", noneHeld, r.Misconceptions))
}

func worst(title, column, none string, counts []workshop.Count) ink.Block {
	const maxListed = 8
	if len(counts) == 0 {
		return ink.Plain.Para(none)
	}
	t := ink.Table{Head: []string{column, title}}
	for _, n := range counts[:min(len(counts), maxListed)] {
		t.Add(fmt.Sprintf("%d of %d", n.Learners, n.Of), phrase.Brief(n.Text, 200))
	}
	return t.Draw
}
