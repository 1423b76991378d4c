package visit

import (
	"maps"
	"path"
	"slices"

	"github.com/nohands/nohands/exercises"
	"github.com/nohands/nohands/internal/lib/textfile"
	"github.com/nohands/nohands/internal/term/console"
	"github.com/nohands/nohands/internal/term/ink"
)

// A workbench is one exercise: its task, an editor and the verdict.
type workbench struct {
	*UI
	folder  *exercises.Exercise
	room    exercises.Workroom
	task    ink.Block
	starter exercises.Files
	given   exercises.Files // for reading only
}

func (u *UI) workOn(x *exercises.Exercise) (console.Screen, error) {
	task, err := x.Brief()
	if err != nil {
		return nil, err
	}
	folder, room := u.can.Workroom(x)
	w := &workbench{UI: u, folder: folder, room: room, task: ink.Markdown(task)}
	if w.starter, err = folder.Starter(); err != nil {
		return nil, err
	}
	w.given = maps.Clone(w.starter)
	maps.DeleteFunc(w.given, func(name, _ string) bool { return slices.Contains(folder.Edit.Keys(), name) })
	from, err := room.Begin()
	if from != "" {
		w.Notify("You begin from your own program, copied from " + from + ".")
	}
	w.Failed(err)
	return w, nil
}

// draft is one of the files as it stands now. Drafts outlive the workbench, so
// that leaving an exercise does not lose what could not be saved.
func (w *workbench) draft(name string) *exercises.Draft {
	key := path.Join(w.folder.ID, name)
	if d, ok := w.drafts[key]; ok {
		d.Sync()
		return d
	}
	w.drafts[key] = exercises.OpenDraft(w.room.File(name), w.starter[name])
	return w.drafts[key]
}

// Page implements console.Screen.
func (w *workbench) Page() console.Page {
	p := console.Page{Title: "Exercise: " + w.folder.Title, Body: ink.Stack(w.task, listing(w.given))}
	if !w.store.Record.Exercises[w.folder.ID].Passed.IsZero() {
		p.Corner = ink.Good.Of("passed")
	}
	p.Under = w.unsavedWarning()
	p.Keys = slices.Concat([]console.Key{console.On("enter e space", "edit", func() { w.withFile(w.edit) }), console.On("c", "check", w.check)}, w.helpKeys(), []console.Key{
		console.On("o", "my editor", func() { w.withFile(w.editOutside) }),
		console.On("r", "reset", w.askToReset),
	})
	return p
}

func (w *workbench) helpKeys() []console.Key {
	x := w.folder
	return []console.Key{
		console.On("t", "hint", func() {
			shown := min(w.store.Record.Exercises[x.ID].Hints+1, len(x.Hints))
			w.store.Hinted(x.ID, shown)
			w.Push(w.reader(x.Title, Hints(x, shown)))
		}),
		console.On("a", "answer", func() {
			if text, err := Solution(x); !w.Failed(err) {
				w.Push(w.reader("One answer, and why it works", text))
			}
		}),
	}
}

// withFile asks which file, if there is a choice.
func (w *workbench) withFile(do func(name string)) {
	names := w.folder.Edit.Keys()
	if len(names) == 1 {
		do(names[0])
		return
	}
	var options []console.Option
	for _, name := range names {
		options = append(options, console.Choice(name, func() {
			w.Pop()
			do(name)
		}))
	}
	w.Push(choose("Which file?", nil, options))
}

func (w *workbench) check() {
	files := exercises.Files{}
	for _, name := range w.folder.Edit.Keys() {
		// What is graded is what the editor shows, saved or not.
		d := w.draft(name)
		if !d.Unsaved && w.Failed(d.Trouble) {
			return
		}
		files[name] = textfile.Tidy(d.Text)
	}
	v := w.can.RunProgram(w.Context(), w.folder, files)
	if v.Interrupted {
		return
	}
	w.store.Graded(w.folder.ID, v.Passed)
	keys := []console.Key{console.On("enter space", "go back", w.Pop)}
	if v.See != nil {
		keys = append(keys, console.On("s", "see the run", func() { w.Push(w.Evidence(v)) }))
	}
	w.Push(console.Func(func() console.Page {
		return console.Page{Title: "Verdict: " + w.folder.Title, Body: v.Draw, Keys: slices.Concat(keys, w.helpKeys())}
	}))
}

func (w *workbench) askToReset() {
	w.saveDrafts()
	w.Push(choose("Start again?", w.unsavedWarning(), []console.Option{
		console.Choice("No, keep what I have", w.Pop),
		console.Choice("Yes, go back to the starter", func() {
			w.Pop()
			w.reset()
		}),
	}))
}

func (w *workbench) reset() {
	{
		backup, err := w.room.Replace(w.starter)
		if backup != "" {
			w.Notify("Your own version is kept in " + backup + ".")
		}
		if w.Failed(err) {
			return
		}
	}
	for _, name := range w.folder.Edit.Keys() {
		delete(w.drafts, path.Join(w.folder.ID, name))
	}
}
