package cases

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/lib/english"
)

// A few ways to ask would catch few wordings. So more are made from the rest of the case.

var (
	withFigures = []string{
		"%s wants %s", "Can %s have %s?", "%s needs %s", "%s has asked for %s", "%s: %s", "%s did %s, please sort it out",
	}
	withoutFigures = []string{"Deal with %s", "Process %s", "Handle %s", "Sort out %s", "Take care of %s", "See to %s"}
	theAssistant   = regexp.MustCompile(`(?i)^.*?\b(?:assistant|agent|it) `)
	betweenClauses = regexp.MustCompile(`[.,;] (?:and |then )?| and |\.$`)
)

func (c *Case) examples() (examples []string) {
	for _, ask := range c.Asks {
		examples = append(examples, ask.Text)
	}
	if len(wordsOf(c.Title)) > 1 {
		examples = append(examples, c.Title)
	}
	subjects := slices.DeleteFunc(slices.Clone(c.steps.subjects), func(cell string) bool { return cell == "" || len(cell) > 60 })
	figures, deeds := c.figures(), c.deedsInWords()
	for i := 0; len(subjects) > 0 && i < min(max(len(subjects), len(withFigures)), 16); i++ {
		subject := subjects[i%len(subjects)]
		example := fmt.Sprintf(withoutFigures[i%len(withoutFigures)], subject)
		if len(figures) > 0 {
			example = fmt.Sprintf(withFigures[i%len(withFigures)], subject, figures[i%len(figures)])
		}
		examples = append(examples, example, deeds[i%len(deeds)]+" for "+subject)
	}
	return examples
}

// figures are those of the ways to ask, each with its unit, if a step takes one from the request.
func (c *Case) figures() (figures []string) {
	isAskedFor := func(v *value) bool { return v.from == nil && v.finder != nil && v.finder.isFigure }
	if !slices.ContainsFunc(c.steps.values, isAskedFor) {
		return nil
	}
	for _, ask := range c.Asks {
		words := english.WordsOf(ask.Text)
		for i, w := range words {
			if w.Kind == english.Number && w.Unit == "" && i+1 < len(words) {
				figures = append(figures, w.Text+" "+words[i+1].Text)
			} else if w.Kind == english.Number {
				figures = append(figures, w.Text)
			}
		}
	}
	return figures
}

// deedsInWords are the title, and what the story says is done. A reading or a check is not the job.
func (c *Case) deedsInWords() []string {
	deeds := []string{c.Title}
	for _, clause := range betweenClauses.Split(theAssistant.ReplaceAllString(c.Story, ""), -1) {
		verb, _, _ := strings.Cut(clause, " ")
		if strings.HasSuffix(verb, "s") && !slices.Contains([]string{"reads", "checks", "looks", "finds"}, verb) {
			deeds = append(deeds, strings.TrimSuffix(verb, "s")+clause[len(verb):])
		}
	}
	return deeds
}

// These ask for the opposite of a job. Every other word may be that of a real request.
var undoing = strings.Fields("reject refuse decline deny cancel undo reverse withdraw revoke delete remove")

// waysToAsk has them all, each after a blank.
func (c *Case) waysToAsk() (text string) {
	for _, ask := range c.Asks {
		text += " " + ask.Text
	}
	return text
}

// contrary are those that this case's own requests do not use.
func (c *Case) contrary() []string {
	own := strings.ToLower(c.Title + c.waysToAsk())
	return slices.DeleteFunc(slices.Clone(undoing), func(word string) bool {
		return strings.Contains(own, strings.TrimRight(word, "ey"))
	})
}
