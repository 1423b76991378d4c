package pages

import (
	"errors"

	"github.com/nohands/nohands/lessons"
)

// An Action is something that the learner can do.
type Action struct {
	ID    ActionID
	Label string
	// Main marks the way on, where that is not Next. A Quiet action works, and is not advertised.
	Main, Quiet bool
}

// An Input is an action as it is taken.
type Input struct {
	// Revision is that of the page on which it was taken.
	Revision int
	Action   ActionID
	// Text is for Type, Submit and ShowView. Picks are for Choose, as indexes in the order chosen.
	// For SetDial they are two: the dial, and its new value. Route takes one, or none for the next.
	// SetFigure takes the option, and Text. OpenTrial takes the grid, and the seed.
	Text  string
	Picks []int
}

// ErrStale refuses an action that was meant for a page that has gone, as the second of a double tap is.
var ErrStale = errors.New("the page has changed since then, so nothing was done")

// An ActionID says what an action does. Each interface gives it a key or a button.
type ActionID string

// Mention stands for the action in Markdown. Each interface puts its own word there.
func (id ActionID) Mention() string { return lessons.Mention(string(id)) }

// These go with a menu, a field, dials, a grid, a stage or a timer, and are not listed among a page's actions.
const (
	Choose    ActionID = "choose"
	Type      ActionID = "type"
	Submit    ActionID = "submit"
	SetDial   ActionID = "set-dial"
	SetFigure ActionID = "set-figure"
	OpenTrial ActionID = "open-trial"
	ShowView  ActionID = "show-view"
	Tick      ActionID = "tick"
)

// Moving about.
const (
	Next         ActionID = "next"
	Back         ActionID = "back"
	NextPage     ActionID = "next-page"
	PreviousPage ActionID = "previous-page"
	Continue     ActionID = "continue"
	Close        ActionID = "close"
	Leave        ActionID = "leave"
	Refresh      ActionID = "refresh"
	Glossary     ActionID = "glossary"
	Help         ActionID = "help"
	Fidelity     ActionID = "fidelity"
	Quit         ActionID = "quit"
)

// On the course map.
const (
	Route  ActionID = "route"
	Search ActionID = "search"
	More   ActionID = "more"
)

// For a workshop's attendee. These have no keys, since a terminal has `learn --at`.
const (
	TypeCode ActionID = "type-a-code"
	Rejoin   ActionID = "rejoin"
)

// In a run.
const (
	Start        ActionID = "start"
	End          ActionID = "end"
	NextLap      ActionID = "next-lap"
	Play         ActionID = "play"
	NextView     ActionID = "view"
	PreviousView ActionID = "previous-view"
	ListViews    ActionID = "list-views"
	Details      ActionID = "details"
	WhatIf       ActionID = "what-if"
	Interrupt    ActionID = "interrupt"
	UndoMove     ActionID = "undo-move"
	NotYet       ActionID = "not-yet"
	Send         ActionID = "send"
	Watch        ActionID = "watch"
	Return       ActionID = "return"
	Write        ActionID = "write"
)

// Beside a grid of trials.
const (
	MoreRuns   ActionID = "more-runs"
	OtherSeeds ActionID = "other-seeds"
)

// In a quiz or an exercise.
const (
	Point     ActionID = "point"
	See       ActionID = "see"
	Edit      ActionID = "edit"
	OwnEditor ActionID = "own-editor"
	Check     ActionID = "check"
	Hint      ActionID = "hint"
	Solution  ActionID = "solution"
	Reset     ActionID = "reset"
)

// On a projector, where Advance and Retreat go through everything and never wait on a menu.
const (
	Advance ActionID = "advance"
	Retreat ActionID = "retreat"
	Jump    ActionID = "jump"
	Tally   ActionID = "tally"
	Reveal  ActionID = "reveal"
	SayNo   ActionID = "say-no"
	Blank   ActionID = "blank"
	Wake    ActionID = "wake"
	// These are for a room of phones.
	Bars   ActionID = "bars"
	Who    ActionID = "who"
	Invite ActionID = "invite"
)
