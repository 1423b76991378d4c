package cases

import (
	"fmt"
	"slices"
	"strings"
)

// A few ways to ask would catch few wordings. So more are made from what a request has to name.

var (
	withFigures    = []string{"%s wants %s", "Can %s have %s?", "%s needs %s", "%s has asked for %s", "%s: %s"}
	withoutFigures = []string{"Deal with %s", "Process %s", "Handle %s", "Sort out %s"}
)

func (s *steps) moreExamples() (examples []string) {
	var figures []string
	for i, v := range s.values {
		if v.finder != nil && v.from == nil && v.finder.isFigure {
			figures = append(figures, fmt.Sprint(i%3+2, " ", v.name))
		}
	}
	subjects := s.subjects
	if s.byRow != nil {
		subjects = []string{s.byRow.name}
	}
	subjects = slices.DeleteFunc(slices.Clone(subjects), func(cell string) bool { return cell == "" || len(cell) > 60 })
	for i := 0; len(subjects) > 0 && i < min(max(len(subjects), len(withFigures)), 12); i++ {
		subject := subjects[i%len(subjects)]
		if len(figures) > 0 {
			examples = append(examples, fmt.Sprintf(withFigures[i%len(withFigures)], subject, strings.Join(figures, " and ")))
		} else {
			examples = append(examples, fmt.Sprintf(withoutFigures[i%len(withoutFigures)], subject))
		}
	}
	return examples
}

// These ask for the opposite of a job, or only about it. Every other word may be that of a real request.
var undoing = strings.Fields("reject refuse decline deny cancel undo reverse withdraw revoke delete remove did why")

// contrary are those that this case does not use.
func (c *Case) contrary() []string {
	own := c.Title
	for _, ask := range c.Asks {
		own += " " + ask.Text
	}
	return slices.DeleteFunc(slices.Clone(undoing), func(word string) bool {
		return strings.Contains(strings.ToLower(own), strings.TrimRight(word, "ey"))
	})
}
