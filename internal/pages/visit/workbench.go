package visit

import (
	"fmt"
	"maps"
	"path"
	"slices"

	"github.com/nohands/nohands/exercises"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/lib/textfile"
	"github.com/nohands/nohands/internal/pages"
	"github.com/nohands/nohands/internal/pages/tone"
)

// A workbench is one exercise: its task, an editor and the verdict.
type workbench struct {
	*Visit
	exercise *exercises.Exercise
	room     exercises.Workroom
	task     string
	starter  exercises.Files
}

func workOn(x *exercises.Exercise) Opening {
	return func(v *Visit) (Screen, error) { return v.newWorkbench(x) }
}

func (v *Visit) newWorkbench(x *exercises.Exercise) (w *workbench, err error) {
	if !v.canGrade(x) {
		return nil, fmt.Errorf("“%s” runs a program of your own, which this page cannot do: "+
			"get the nohands program, and run `nohands web`", x.Title)
	}
	w = &workbench{Visit: v}
	w.exercise, w.room = v.can.Workroom(x)
	w.task, err = w.exercise.Brief()
	if err != nil {
		return nil, err
	}
	w.starter, err = w.exercise.Starter()
	if err != nil {
		return nil, err
	}
	from, err := w.room.Begin()
	if from != "" {
		v.notify("You begin from your own program, copied from " + from + ".")
	}
	v.failed(err) // the exercise can still be done, in memory
	return w, nil
}

// graded names the files that the learner edits. Any others are for reading.
func (w *workbench) graded() []string { return w.exercise.Edit.Keys() }

// draft is one of the files as it stands now.
func (w *workbench) draft(name string) *exercises.Draft {
	key := path.Join(w.exercise.ID, name)
	if d, open := w.drafts[key]; open {
		d.Sync()
		return d
	}
	w.drafts[key] = exercises.OpenDraft(w.room.File(name), w.starter[name])
	return w.drafts[key]
}

// brief is the task, with the files that are for reading.
func (w *workbench) brief() pages.Blocks {
	given := maps.Clone(w.starter)
	for _, name := range w.graded() {
		delete(given, name)
	}
	return pages.Blocks{pages.Prose(w.task), listings(given)}
}

func (w *workbench) page() *page {
	p := newPage("Exercise: " + w.exercise.Title)
	p.Address, p.asOpened = joinAddress("exercise", w.exercise.ID), true
	if !w.store.Record.Exercises[w.exercise.ID].Passed.IsZero() {
		p.Corner = note(tone.Good, "passed")
	}
	if whom := w.exercise.For.Words(); whom != "" {
		p.Corner.Notes = append(p.Corner.Notes, pages.Say(tone.Faint, whom))
	}
	p.Body = w.brief()
	p.Under = w.unsavedWarning()
	p.offerMain(pages.Edit, "edit", func() { w.withFile(w.edit) })
	p.offer(pages.Check, "check", w.check)
	w.offerHelp(p)
	if w.can.Edit != nil {
		p.offer(pages.OwnEditor, "my editor", func() { w.withFile(w.editOutside) })
	}
	p.offer(pages.Reset, "reset", w.askToReset)
	if archive, ok := w.room.(exercises.Archive); ok && len(archive.Backups()) > 0 {
		const title = "earlier versions"
		p.offer(pages.Details, title, func() { w.push(w.reader(phrase.Capital(title), listings(archive.Backups()))) })
	}
	return p
}

func (w *workbench) offerHelp(p *page) {
	p.offer(pages.Hint, "hint", func() {
		hints, _ := NextHint(w.exercise, w.store)
		w.push(w.reader(w.exercise.Title, hints...))
	})
	p.offer(pages.Solution, "answer", func() {
		if solution, err := Solution(w.exercise); !w.failed(err) {
			w.push(w.reader("One answer, and why it works", solution...))
		}
	})
}

// withFile asks which file, if there is a choice.
func (w *workbench) withFile(do func(name string)) {
	names := w.graded()
	if len(names) == 1 {
		do(names[0])
		return
	}
	var options []option
	for _, name := range names {
		options = append(options, choice(name, func() {
			w.pop()
			do(name)
		}))
	}
	w.push(chooser("Which file?", nil, options...))
}

func (w *workbench) check() {
	files := exercises.Files{}
	for _, name := range w.graded() {
		// What is graded is what the editor shows, saved or not.
		d := w.draft(name)
		if !d.Unsaved && w.failed(d.Trouble) {
			return
		}
		files[name] = textfile.Tidy(d.Text)
	}
	verdict := w.grade(files)
	if verdict.Interrupted {
		return
	}
	w.store.Graded(w.exercise.ID, verdict.Passed)
	w.push(screenFunc(func() *page { return w.verdictPage(verdict) }))
}

func (w *workbench) grade(files exercises.Files) exercises.Verdict {
	if w.exercise.Program != nil {
		return w.can.RunProgram(w.ctx, w.exercise, files)
	}
	return w.exercise.Grade(files)
}

func (w *workbench) verdictPage(verdict exercises.Verdict) *page {
	p := newPage("Verdict: " + w.exercise.Title)
	p.Body = Verdict(verdict)
	bench := slices.IndexFunc(w.stack, func(l level) bool {
		other, ok := l.screen.(*workbench)
		return ok && other.exercise.ID == w.exercise.ID
	})
	if verdict.Passed && bench > 0 {
		p.offer(pages.Next, "next", func() { w.stack = w.stack[:bench] })
	}
	p.offerMain(pages.Continue, "go back", w.pop)
	if verdict.See != nil {
		p.offer(pages.See, "see the run", func() { w.open(Evidence(verdict)) })
	}
	w.offerHelp(p)
	return p
}

func (w *workbench) askToReset() {
	w.saveDrafts()
	w.push(chooser("Start again?", w.unsavedWarning(),
		choice("No, keep what I have", w.pop),
		choice("Yes, go back to the starter", func() {
			w.pop()
			w.reset()
		})))
}

func (w *workbench) reset() {
	backup, err := w.room.Replace(w.starter)
	if backup != "" {
		w.notify("Your own version is kept in " + backup + ".")
	}
	if w.failed(err) {
		return
	}
	for _, name := range w.graded() {
		delete(w.drafts, path.Join(w.exercise.ID, name))
	}
}
