package layout

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/pages"
)

// A button takes an action. Pick is for Choose.
type button struct {
	Do    pages.ActionID
	Label string
	Pick  *int
	Main  bool
}

// controls are a page's actions, by where they stand.
type controls struct {
	Leave, Back, Skip, TypeCode *button
	// Onward stand at the foot of the window, where a thumb or the pointer can stay.
	Onward []button
	// Moves and Changes belong to the stage. Others follow the page's content.
	Moves, Changes, Others []button
	// Confirm words the button under a menu whose choice is not taken at once.
	Confirm string
}

func controlsOf(p pages.Page) (c controls) {
	for _, a := range p.Actions {
		goesBackInstead := a.ID == pages.Continue && p.Offers(pages.Next)
		b := button{Do: a.ID, Label: labelOf(a), Main: a.Main && !goesBackInstead}
		switch a.ID {
		case pages.NextView, pages.PreviousView, pages.ListViews, pages.More, pages.Route, pages.Refresh, pages.PreviousPage:
			// The page shows the tabs, the routes and the rest for themselves.
		case pages.Leave:
			c.Leave = &b
		case pages.Back, pages.NotYet:
			c.Back = &b
		case pages.NextPage:
			c.Skip = &b
		case pages.TypeCode:
			c.TypeCode = &b
		case pages.Next, pages.Close, pages.Return, pages.Rejoin:
			if !a.Quiet {
				c.Onward = append(c.Onward, b)
			}
		default:
			c.place(p, b)
		}
	}
	c.suggestLesson(p.Menu)
	c.markMain()
	c.Confirm = confirmLabel(p.Menu)
	return c
}

func (c *controls) place(p pages.Page, b button) {
	writesFirst := b.Do == pages.Write && len(p.Dials) == 0
	checksText := p.Field != nil && (b.Do == pages.Check || b.Do == pages.Send)
	switch {
	case b.Main || writesFirst || checksText:
		c.Onward = append(c.Onward, b)
	case p.Stage == nil:
		c.Others = append(c.Others, b)
	case b.Do == pages.Start || b.Do == pages.NextLap || b.Do == pages.End || b.Do == pages.Play:
		c.Moves = append(c.Moves, b)
	default:
		c.Changes = append(c.Changes, b)
	}
}

// suggestLesson makes the course map's suggestion a button.
func (c *controls) suggestLesson(menu *pages.Menu) {
	if menu == nil || menu.Start >= len(menu.Options) {
		return
	}
	if l := menu.Options[menu.Start].Lesson; l != nil && !l.Read {
		verb := "Start"
		if l.Started {
			verb = "Go on with"
		}
		c.Onward = append(c.Onward, button{Do: pages.Choose, Label: fmt.Sprintf("%s lesson %d", verb, l.Number), Pick: &menu.Start})
	}
}

// markMain makes sure of one main button, and puts it last.
func (c *controls) markMain() {
	main := 0
	for i, b := range c.Onward {
		if b.Main {
			main = i
		}
	}
	if last := len(c.Onward) - 1; last >= 0 {
		c.Onward[main].Main = true
		c.Onward[main], c.Onward[last] = c.Onward[last], c.Onward[main]
	}
}

func confirmLabel(menu *pages.Menu) string {
	if menu != nil && (menu.Confirm || menu.Picks != pages.PickOne) {
		return "This is my answer"
	}
	return ""
}

// labels are for the actions whose own words would be too curt on a button.
var labels = map[string]string{
	"step": "Next step", "auto": "Play", "what if": "What if?", "watch": "Watch the run",
	"the task": "Leave the editor", "my best": "My best run", "answer": "Show an answer",
}

func labelOf(a pages.Action) string {
	switch {
	case a.ID == pages.NextPage:
		return "Skip"
	case a.ID == pages.Next && a.Label != "step" && !strings.HasPrefix(a.Label, "next"):
		return "Next: " + a.Label // prose calls it Next, wherever it leads
	}
	return cmp.Or(labels[a.Label], phrase.Capital(a.Label))
}

// words are for the actions whose ids are not their buttons' labels.
var words = map[pages.ActionID]string{
	pages.NextPage: "“Skip”", pages.Submit: "“Done”", pages.Quit: "“Leave”", pages.WhatIf: "“What if?”",
	pages.NextView: "a tab over the picture", pages.Details: "“Details” or “Raw data”", pages.See: "“Show me the step”",
	pages.UndoMove: "“Undo my move”", pages.Watch: "“Watch the run”", pages.OwnEditor: "“Edit”",
	pages.Jump: "“Type a code”",
}

// Word is what prose calls an action.
func Word(action string) string {
	return cmp.Or(words[pages.ActionID(action)], "“"+phrase.Capital(strings.ReplaceAll(action, "-", " "))+"”")
}
