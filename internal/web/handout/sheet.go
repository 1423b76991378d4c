package handout

import (
	"fmt"
	"slices"
	"strings"

	"github.com/nohands/nohands/exercises"
	"github.com/nohands/nohands/internal/pages"
	"github.com/nohands/nohands/internal/pages/views"
	"github.com/nohands/nohands/internal/pages/visit"
	"github.com/nohands/nohands/lessons"
	"github.com/nohands/nohands/sim"
)

// A sheet is a filled page, with its exhibits ready for the templates.
type sheet struct {
	*lessons.Sheet
	Stage       *int // into data.Scenes
	Comparisons []comparison
	Exhibits    pages.Blocks
	Worked      string // the calculator's result, in Markdown
	Task        *task
	// Limits say, in Markdown, what the program does here that a page cannot.
	Limits []string
	Cue    *cue
}

// A comparison is one "what if" beside the run that it changed, and what to make of it.
type comparison struct {
	views.Comparison
	Then string
}

// A task is what an exercise asks for.
type task struct{ Title, Brief string }

// A cue is what a plan tells its instructor about a page.
type cue struct {
	Due, Minutes        float64
	Notes, Expect, Late string
}

func (b *book) sheet(p *lessons.Page) (*sheet, error) {
	filled, err := p.Fill()
	if err != nil {
		return nil, err
	}
	s := &sheet{Sheet: filled, Exhibits: visit.Exhibits(filled), Limits: limits(filled)}
	if s.Scene != nil {
		stretch := *s.Scene
		if s.Play != "" {
			stretch.From, stretch.Step = -1, -1 // a part is played from the start
		}
		s.Stage, err = b.Data.addScene(stretch, s.By == "lap")
		if err != nil {
			return nil, err
		}
	}
	for _, c := range s.Changes {
		s.Comparisons = append(s.Comparisons, comparison{views.Compare(c.Pair), c.Then})
	}
	if s.Playground != nil {
		tokens, err := views.Playground(*s.Playground, b.course.Library)
		if err != nil {
			return nil, err
		}
		s.Exhibits = append(s.Exhibits, tokens)
	}
	if s.Calculator != nil {
		s.Worked, err = s.Calculator.Result()
		if err != nil {
			return nil, err
		}
	}
	if s.Exercise != "" {
		s.Task, err = b.task(s.Exercise)
		if err != nil {
			return nil, p.Errorf("%w", err)
		}
	}
	return s, nil
}

func (b *book) task(id string) (*task, error) {
	x, err := exercises.Load(b.course, id)
	if err != nil {
		return nil, err
	}
	brief, err := x.Brief()
	return &task{x.Title, brief}, err
}

func limits(s *lessons.Sheet) (notes []string) {
	note := func(applies bool, what, toDo string) {
		if applies {
			notes = append(notes, fmt.Sprintf("%sTo %s, you need the nohands program.", what, toDo))
		}
	}
	note(s.Playground != nil, "This is the example text. ", "type your own")
	note(s.Calculator != nil, "These are the example numbers. ", "change them")
	note(s.Play != "", "This is the run as it goes by itself. ", "be the "+string(s.Play))
	note(asksForAChange(s.Text), "This is a recording. ", "change the run")
	note(s.Play == "" && asksAtGate(s.Scene), "The answers at the gate are recorded. ", "give your own")
	if s.Exercise != "" {
		notes = append(notes, "To do this exercise and have it checked, you need the nohands program. "+
			"Without it, work it out on paper or join a neighbour.")
	}
	return notes
}

func asksForAChange(text string) bool {
	changes := []pages.ActionID{pages.WhatIf, pages.Interrupt, pages.SayNo}
	return slices.ContainsFunc(changes, func(id pages.ActionID) bool {
		return strings.Contains(strings.ToLower(text), id.Mention())
	})
}

func asksAtGate(s *lessons.Scene) bool {
	return s != nil && slices.ContainsFunc(s.Run.Trace.Events[s.From+1:s.To+1], func(e sim.Event) bool {
		gated, ok := e.What.(sim.Gated)
		return ok && gated.Asked()
	})
}
