// Package keys says which key takes which action, on the full screen and in plain text.
package keys

import (
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/pages"
)

// usual has each action's keys, named as Bubble Tea names them. The footer shows
// the first, and plain text uses the first that is a single character.
var usual = map[pages.ActionID]string{
	pages.Next:         "space right enter",
	pages.Back:         "left b backspace",
	pages.NextPage:     "n",
	pages.PreviousPage: "p",
	pages.Close:        "space enter",
	pages.Leave:        "esc u",
	pages.Submit:       "enter",
	pages.Glossary:     "g",
	pages.Help:         "? h",
	pages.Fidelity:     "r",
	pages.Quit:         "q",

	pages.Route:  "r tab",
	pages.Search: "/",
	pages.More:   "m",

	pages.Start:        "home s",
	pages.End:          "e end",
	pages.NextLap:      "l",
	pages.Play:         "a",
	pages.NextView:     "tab v",
	pages.PreviousView: "shift+tab",
	pages.Details:      "d",
	pages.WhatIf:       "f",
	pages.Interrupt:    "i",
	pages.UndoMove:     "f",
	pages.NotYet:       "esc left b u",
	pages.Send:         "ctrl+s s",
	pages.Watch:        "w",
	pages.Write:        "i",
	pages.Return:       "esc u f pgdown",

	pages.MoreRuns:   "m",
	pages.OtherSeeds: "n",

	pages.Point:     "x",
	pages.See:       "s",
	pages.Edit:      "e",
	pages.OwnEditor: "o",
	pages.Check:     "c ctrl+s",
	pages.Hint:      "t",
	pages.Solution:  "a",
	pages.Reset:     "r",

	pages.Advance: "space pgdown right enter",
	pages.Retreat: "left pgup backspace -",
	pages.Jump:    "j",
	pages.Tally:   "t",
	pages.Reveal:  "r",
	pages.SayNo:   "x",
	pages.Bars:    "s",
	pages.Who:     "o",
	pages.Invite:  "c",
	pages.Blank:   "b .",
	pages.Wake:    "b . space enter pgdown pgup left right esc",
}

// whileTyping is for a page with a field, which takes the letters and the arrows.
var whileTyping = map[pages.ActionID]string{
	pages.Next:      "enter",
	pages.Back:      "pgup b",
	pages.Close:     "enter",
	pages.Check:     "ctrl+s c",
	pages.OwnEditor: "ctrl+o o",
}

// besideDials is for a page with dials, which take the arrows.
var besideDials = map[pages.ActionID]string{
	pages.Next:    "space enter",
	pages.Back:    "b backspace",
	pages.Advance: "space pgdown enter",
	pages.Retreat: "backspace pgup -",
}

// clicker is what a presenter's remote control sends.
var clicker = map[pages.ActionID]string{
	pages.Next: "pgdown", pages.Advance: "pgdown",
	pages.Back: "pgup", pages.Retreat: "pgup",
}

// inPlainText is for an interface that has no timer, and no screen to blank.
var inPlainText = map[pages.ActionID]string{
	pages.Refresh:      "enter",
	pages.ListViews:    "v tab",
	pages.NextView:     "",
	pages.PreviousView: "",
	pages.Play:         "",
	pages.Blank:        "",
}

// A Binding is an action with its keys.
type Binding struct {
	pages.Action
	Keys []string
}

// Bindings are in order of importance. Where two have a key, the first takes it.
type Bindings []Binding

// Bind gives keys to some of a page's actions. One that has none in this interface is left out.
func Bind(p pages.Page, actions []pages.Action, linear bool) (bound Bindings) {
	for _, a := range actions {
		names := strings.Fields(keysFor(p, a.ID, linear))
		if a.Main {
			names = bound.withEnter(names, linear)
		}
		if len(names) > 0 {
			bound = append(bound, Binding{a, names})
		}
	}
	return bound
}

func keysFor(p pages.Page, id pages.ActionID, linear bool) string {
	if names, ok := inPlainText[id]; ok && linear {
		return names
	}
	if names, ok := whileTyping[id]; ok && p.Field != nil {
		return names
	}
	if names, ok := besideDials[id]; ok && len(p.Dials) > 0 {
		return names
	}
	if id == pages.Next && len(p.Grids) > 0 { // a grid takes the arrows and Enter
		return "space"
	}
	asking := p.Menu != nil || p.Field != nil
	switch id {
	case pages.Advance, pages.Retreat:
		if asking {
			return clicker[id]
		}
	case pages.Next, pages.Back:
		if p.Stage != nil && p.Stage.Large {
			return usual[id] + " " + clicker[id]
		}
	}
	return usual[id]
}

// withEnter gives Enter to a page's main action. In plain text Enter also stands
// for the space bar, so there it stays with an action that has both.
func (bound Bindings) withEnter(names []string, linear bool) []string {
	if _, taken := bound.Find("space"); taken && linear {
		return names
	}
	for i := range bound {
		bound[i].Keys = slices.DeleteFunc(bound[i].Keys, func(name string) bool { return name == "enter" })
	}
	return append([]string{"enter", "space"}, names...)
}

// Find returns the action that a key takes.
func (bound Bindings) Find(key string) (id pages.ActionID, ok bool) {
	for _, b := range bound {
		if slices.Contains(b.Keys, key) {
			return b.ID, true
		}
	}
	return "", false
}

// Typed is what to type for the action in plain text: nothing for Enter, or else one character.
func (b Binding) Typed() (text string, ok bool) {
	if b.Keys[0] == "space" || b.Keys[0] == "enter" {
		return "", true
	}
	for _, name := range b.Keys {
		if len(name) == 1 {
			return name, true
		}
	}
	return "", false
}
