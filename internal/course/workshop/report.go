package workshop

import (
	"fmt"
	"strconv"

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
