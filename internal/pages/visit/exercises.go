package visit

import (
	"cmp"
	"maps"
	"slices"

	"github.com/nohands/nohands/exercises"
	"github.com/nohands/nohands/internal/course/progress"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/pages"
	"github.com/nohands/nohands/internal/pages/tone"
	"github.com/nohands/nohands/internal/pages/views"
	"github.com/nohands/nohands/lessons"
)

func (v *Visit) canGrade(x *exercises.Exercise) bool {
	return v.can.Workroom != nil && (x.Program == nil || v.can.RunProgram != nil)
}

// exercises are those that this visit lists. One that it cannot grade says where it can be done.
func (v *Visit) exercises() ([]*exercises.Exercise, error) {
	if v.can.Workroom == nil {
		return nil, nil
	}
	return exercises.All(v.course)
}

func (v *Visit) exerciseOption(label string, x *exercises.Exercise) option {
	o := choice(label, func() { v.open(workOn(x)) })
	switch record := v.store.Record.Exercises[x.ID]; {
	case !record.Passed.IsZero():
		o.Aside = pages.Say(tone.Good, "passed")
	case !v.canGrade(x):
		o.Aside = pages.Say(tone.Faint, "needs nohands web")
	case !record.Tried.IsZero():
		o.Aside = pages.Say(tone.Warn, "tried")
	case x.Minutes > 0:
		o.Aside = pages.Say(tone.Faint, duration(x.Minutes))
	}
	return o
}

// exercisesOf are the options that follow a lesson.
func (v *Visit) exercisesOf(l *lessons.Lesson) (options []option) {
	all, err := v.exercises()
	v.failed(err)
	for _, x := range all {
		if x.Lesson == l.ID && v.suits(l.For, x.For) {
			options = append(options, v.exerciseOption("Exercise: "+x.Title, x))
		}
	}
	return options
}

func exerciseList(v *Visit) (Screen, error) {
	all, err := v.exercises()
	slices.SortStableFunc(all, func(a, b *exercises.Exercise) int {
		return cmp.Or(a.For.Rank()-b.For.Rank(), cmp.Compare(b.For, a.For))
	})
	return screenFunc(func() *page {
		var options []option
		for i, x := range all {
			o := v.exerciseOption(x.Title, x)
			if i == 0 || x.For != all[i-1].For {
				o.Heading = cmp.Or(x.For.Words(), "More exercises")
			}
			if l, err := v.course.Lesson(x.Lesson); err == nil {
				o.About = pages.Sayf(tone.Slanted, "%s follows lesson %s", x.ID, l.Heading())
			}
			options = append(options, o)
		}
		text := paragraph(tone.Plain, "Edit a real file. The simulator runs with it, and tells you what happened.")
		return linked("exercises", browser("Exercises", text, options...)).page()
	}), err
}

// NextHint records that one more of an exercise's hints has been seen, and sets
// out all that have. It also says whether that was the last.
func NextHint(x *exercises.Exercise, store *progress.Store) (hints pages.Blocks, last bool) {
	shown := min(store.Record.Exercises[x.ID].Hints+1, len(x.Hints))
	store.Hinted(x.ID, shown)
	for i, hint := range x.Hints[:shown] {
		hints = append(hints, group(pages.Sayf(tone.Accent, "Hint %d of %d", i+1, len(x.Hints)), pages.Prose(hint)))
	}
	return hints, shown == len(x.Hints)
}

// Solution sets out an answer, and why it works.
func Solution(x *exercises.Exercise) (pages.Blocks, error) {
	files, err := x.Solution()
	if err != nil {
		return nil, err
	}
	why, err := x.Explanation()
	return pages.Blocks{listings(files), pages.Prose(why)}, err
}

func listings(files exercises.Files) pages.Block {
	var all pages.Blocks
	for _, name := range slices.Sorted(maps.Keys(files)) {
		all = append(all, views.Listing{Title: name, Text: files[name]})
	}
	return group(all...)
}

// Verdict sets out what came of a check.
func Verdict(v exercises.Verdict) pages.Blocks {
	blocks := pages.Blocks{views.Findings(v.Checks), pages.Prose(v.Happened)}
	for _, note := range v.Notes {
		blocks = append(blocks, pages.Say(tone.Faint, "Note: "+note))
	}
	switch {
	case v.Passed:
		return append(blocks, pages.Say(tone.Good, "Passed."))
	case v.Untried > 0:
		return append(blocks, pages.Sayf(tone.Bad, "Not yet. %s after this one.", phrase.Count(v.Untried, "more check")))
	}
	return append(blocks, pages.Say(tone.Bad, "Not yet."))
}

// Evidence opens the run behind a verdict, at the step that decided it.
func Evidence(verdict exercises.Verdict) Opening {
	return func(v *Visit) (Screen, error) {
		s := v.sideTrip("The run with your files", verdict.See)
		s.text = pages.Blocks{pages.Excerpt(verdict.Happened)}
		return s, nil
	}
}
