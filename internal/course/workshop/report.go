package workshop

import (
	"fmt"
	"strconv"

	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/term/ink"
	"github.com/nohands/nohands/lessons"
)

// Word gives each question and misconception its words, where the course knows them.
func (r Results) Word(course *lessons.Course) {
	for i, n := range r.Questions {
		r.Questions[i].Text = n.ID
		if q, err := course.Question(n.ID); err == nil {
			r.Questions[i].Text = q.Gist()
		}
	}
	for i, n := range r.Misconceptions {
		r.Misconceptions[i].Text = course.Misconception(n.ID).Belief
	}
}

func (s Score) String() string {
	if s.Asked == 0 {
		return "-"
	}
	return fmt.Sprintf("%d of %d (%d%%)", s.Right, s.Asked, (200*s.Right+s.Asked)/(2*s.Asked))
}

const mostListed = 8

// Draw is a Block.
func (r Results) Draw(c ink.Canvas) []ink.Line {
	scores := ink.Table{Head: []string{phrase.Count(len(r.Learners), "learner"), "before", "after"}}
	for _, l := range r.Learners {
		scores.Add(phrase.Brief(l.Name, 40), l.Before.String(), l.After.String())
	}
	scores.Add("Everyone", r.Before.String(), r.After.String())
	list := func(title, column, none string, counts []Count) ink.Block {
		if len(counts) == 0 {
			return ink.Plain.Para(none)
		}
		t := ink.Table{Head: []string{column, title}}
		for _, n := range counts[:min(len(counts), mostListed)] {
			t.Add(fmt.Sprintf("%d of %d", n.Learners, n.Of), phrase.Brief(n.Text, 200))
		}
		return t.Draw
	}
	noneHeld := "No misconception is still held by anyone who took the closing quiz."
	if r.After.Asked == 0 {
		noneHeld = "Nobody took the closing quiz, so it is not known which misconceptions are still held."
	}
	return ink.Stack(scores.Draw, ink.Warn.Bullets(ink.Plain.Each(r.Notes)),
		list("Hardest questions", "wrong", "No question was missed.", r.Questions),
		list("Misconceptions still held", "held by", noneHeld, r.Misconceptions))(c)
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
	for _, n := range r.Questions {
		add("question missed", n.Text, n.ID, n.Learners, n.Of)
	}
	for _, n := range r.Misconceptions {
		add("misconception held", n.Text, n.ID, n.Learners, n.Of)
	}
	return rows
}
