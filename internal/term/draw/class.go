package draw

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/nohands/nohands/internal/course/class"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/term/ink"
)

// Class sums up what attendees handed in.
func Class(r class.Results) ink.Block {
	scores := ink.Table{Head: []string{phrase.Count(len(r.Learners), "learner"), "before", "after"}}
	for _, l := range r.Learners {
		scores.Add(phrase.Brief(l.Name, 40), l.Before.String(), l.After.String())
	}
	if len(r.Learners) > 0 {
		scores.Add("Everyone", r.Before.String(), r.After.String())
	}
	if r.HasHands() {
		scores.Add("Shows of hands", r.Hands.Before.String(), r.Hands.After.String())
	}
	noneHeld := "No misconception is still held by anyone who took the closing quiz."
	if !r.TookClosing() {
		noneHeld = "Nobody took the closing quiz, so it is not known which misconceptions are still held."
	}
	return ink.Stack(
		scores.Draw, absences(r), ink.Warn.Bullets(ink.Plain.Each(r.Notes)),
		worst("Hardest questions", "wrong", "No question was missed.", r.Questions),
		worst("Misconceptions still held", "held by", noneHeld, r.Misconceptions), revisits(r))
}

// People has a row for each person, and a column for each idea.
func People(r class.Results) ink.Block {
	const across = 5
	ideas := ink.Table{Head: []string{"idea", "right before", "right after"}}
	for i, idea := range r.Ideas {
		ideas.Add(fmt.Sprintf("%d %s", i+1, phrase.Brief(idea.Name, 40)), idea.Before.String(), idea.After.String())
	}
	blocks := []ink.Block{ideas.Draw}
	for first := 0; len(r.Learners) > 0 && first < max(len(r.Ideas), 1); first += across {
		blocks = append(blocks, peopleTable(r, first, min(first+across, len(r.Ideas))))
	}
	return ink.Stack(append(blocks, absences(r), ink.Warn.Bullets(ink.Plain.Each(r.Notes)), revisits(r))...)
}

func peopleTable(r class.Results, from, to int) ink.Block {
	return func(c ink.Canvas) []ink.Line {
		if c.Linear {
			return spokenPeople(r, from, to, c.Width)
		}
		t := ink.Table{Head: []string{phrase.Count(len(r.Learners), "learner")}}
		for i := from; i < to; i++ {
			t.Head = append(t.Head, fmt.Sprint("idea ", i+1))
		}
		t.Head = append(t.Head, "right")
		for _, l := range r.Learners {
			row := []string{phrase.Brief(l.Name, 28)}
			for _, idea := range l.Ideas[from:to] {
				row = append(row, idea.Before.Mark()+" → "+idea.After.Mark())
			}
			t.Add(append(row, total(l.Before)+" → "+total(l.After))...)
		}
		return append(t.Draw(c), ink.Faint.Of("Each cell is before → after: ✓ right, ✗ wrong, · no answer."))
	}
}

func spokenPeople(r class.Results, from, to, width int) (lines []ink.Line) {
	for _, l := range r.Learners {
		var ideas []string
		for i, idea := range l.Ideas[from:to] {
			ideas = append(ideas, fmt.Sprintf("idea %d %s, then %s", from+i+1, idea.Before.Word(), idea.After.Word()))
		}
		lines = append(lines, ink.Plain.Wrap(phrase.Brief(l.Name, 60)+": "+strings.Join(ideas, "; ")+".", width)...)
	}
	return lines
}

func total(s class.Score) string {
	if s.Asked == 0 {
		return s.Mark()
	}
	return strconv.Itoa(s.Right)
}

func absences(r class.Results) ink.Block {
	groups := map[string][]string{"missing": r.Missing}
	for _, l := range r.Learners {
		groups[l.Status()] = append(groups[l.Status()], phrase.Brief(l.Name, 40))
	}
	var blocks []ink.Block
	for _, status := range slices.Sorted(maps.Keys(groups)) {
		if names := groups[status]; status != "" && len(names) > 0 {
			words := fmt.Sprintf("%s (%d): %s", phrase.Capital(status), len(names), strings.Join(names, ", "))
			blocks = append(blocks, ink.Plain.Para(words))
		}
	}
	return ink.Stack(blocks...)
}

func revisits(r class.Results) ink.Block {
	var lessons []string
	for _, l := range r.TeachAgain {
		lessons = append(lessons, fmt.Sprintf("%s (%d%% right at the end)", l.Lesson, l.After.Percent()))
	}
	words := r.Verdict()
	if len(lessons) > 0 {
		words += " Teach again: " + phrase.List(lessons, "and") + "."
	}
	if words == "" {
		return nil
	}
	return ink.Plain.Para(strings.TrimSpace(words))
}

func worst(title, column, none string, counts []class.Count) ink.Block {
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
