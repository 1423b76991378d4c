package visit

import (
	"fmt"
	"maps"
	"slices"

	"github.com/nohands/nohands/exercises"
	"github.com/nohands/nohands/internal/term/console"
	"github.com/nohands/nohands/internal/term/ink"
	"github.com/nohands/nohands/lessons"
)

func (u *UI) exerciseOption(label string, x *exercises.Exercise) console.Option {
	o := console.Choice(label, func() { u.open(u.workOn(x)) })
	switch record := u.store.Record.Exercises[x.ID]; {
	case !record.Passed.IsZero():
		o.Aside = ink.Good.Of("passed")
	case !record.Tried.IsZero():
		o.Aside = ink.Warn.Of("tried")
	case x.Minutes > 0:
		o.Aside = ink.Faint.Of(duration(x.Minutes))
	}
	return o
}

// exercisesOf are the options that follow a lesson.
func (u *UI) exercisesOf(l *lessons.Lesson) (options []console.Option) {
	all, err := exercises.All(u.course)
	u.Failed(err)
	for _, x := range all {
		if x.Lesson == l.ID {
			options = append(options, u.exerciseOption("Exercise: "+x.Title, x))
		}
	}
	return options
}

// Exercises lists them all.
func (u *UI) Exercises() (console.Screen, error) {
	all, err := exercises.All(u.course)
	return console.Func(func() console.Page {
		menu := &console.Menu{Bare: true}
		for _, x := range all {
			o := u.exerciseOption(x.Title, x)
			if l, err := u.course.Lesson(x.Lesson); err == nil {
				o.About = ink.Slanted.Para(fmt.Sprintf("%s follows lesson %s.", x.ID, l.Heading()))
			}
			menu.Options = append(menu.Options, o)
		}
		return console.Page{Title: "Exercises", Text: ink.Plain.Para("Edit a real file. The simulator runs with it, and tells you what happened."), Menu: menu}
	}), err
}

// Hints sets out the first few of an exercise's hints.
func Hints(x *exercises.Exercise, shown int) ink.Block {
	var blocks []ink.Block
	for i, hint := range x.Hints[:min(shown, len(x.Hints))] {
		blocks = append(blocks, lines(ink.Accent.Para(fmt.Sprintf("Hint %d of %d", i+1, len(x.Hints))), ink.Markdown(hint)))
	}
	return ink.Stack(blocks...)
}

// Solution sets out an answer, and why it works.
func Solution(x *exercises.Exercise) (ink.Block, error) {
	files, err := x.Solution()
	if err != nil {
		return nil, err
	}
	why, err := x.Explanation()
	return ink.Stack(listing(files), ink.Markdown(why)), err
}

func listing(files exercises.Files) ink.Block {
	return func(c ink.Canvas) (rows []ink.Line) {
		for _, name := range slices.Sorted(maps.Keys(files)) {
			rows = append(append(rows, ink.Rule(ink.Strong.Of(name), c)), ink.Listing(files[name], ink.Code, c.Width)...)
		}
		return rows
	}
}

// Evidence opens the run behind a verdict, at the step that decided it.
func (u *UI) Evidence(v exercises.Verdict) console.Screen {
	s := u.sceneStepper("The run with your files", v.See)
	s.onward, s.onwardLabel = u.Pop, "return"
	s.text = func(c ink.Canvas) []ink.Line { return ink.Head(ink.Markdown(v.Happened)(c), 5, c.Width) }
	return s
}
