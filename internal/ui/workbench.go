package ui

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/shell"

	"github.com/nohands/nohands/internal/exercises"
	"github.com/nohands/nohands/internal/ink"
	"github.com/nohands/nohands/internal/screen"
	"github.com/nohands/nohands/internal/textfile"
)

// A workbench is one exercise: its task, an editor and the verdict. Each
// keystroke is saved. If nothing can be, the work is kept in memory.
type workbench struct {
	*UI
	folder   exercises.Folder
	task     ink.Block
	files    exercises.Files
	given    exercises.Files // for reading only
	inMemory bool
}

// longestEdit is as many lines as the built-in editor can hold.
const longestEdit = 5000

func (u *UI) workOn(x *exercises.Exercise) (screen.Screen, error) {
	task, err := x.Brief()
	if err != nil {
		return nil, err
	}
	room := u.store.Workroom(x.ID)
	folder, err := x.Find(room, room).In("")
	if err != nil {
		return nil, err
	}
	w := &workbench{UI: u, folder: folder, task: ink.Markdown(task), inMemory: room == ""}
	if w.files, err = folder.Starter(); err != nil {
		return nil, err
	}
	w.given = maps.Clone(w.files)
	maps.DeleteFunc(w.given, func(name, _ string) bool { return slices.Contains(folder.Edit.Keys(), name) })
	if !w.inMemory {
		w.keep(w.start())
	}
	return w, nil
}

func (w *workbench) start() error {
	from, err := w.folder.CarryOver()
	if err != nil {
		return err
	}
	if from != "" {
		w.Notify("You begin from your own program, copied from " + from + ".")
	}
	_, err = w.folder.Start()
	return err
}

func (w *workbench) keep(err error) {
	if err != nil {
		w.inMemory = true
		w.Notify(fmt.Sprintf("Your work is not being saved (%v), but you can go on.", err))
	}
}

// reload picks up what another editor has saved.
func (w *workbench) reload() bool {
	if w.inMemory {
		return true
	}
	files, err := w.folder.Read()
	maps.Copy(w.files, files)
	return !w.Failed(err)
}

// Page implements screen.Screen.
func (w *workbench) Page() screen.Page {
	p := screen.Page{Title: "Exercise: " + w.folder.Title, Body: ink.Stack(w.task, listing(w.given))}
	if !w.store.Record.Exercises[w.folder.ID].Passed.IsZero() {
		p.Corner = ink.Good.Of("passed")
	}
	p.Keys = slices.Concat([]screen.Key{screen.On("enter e space", "edit", func() { w.withFile(w.edit) }), screen.On("c", "check", w.check)}, w.helpKeys(), []screen.Key{
		screen.On("o", "my editor", func() { w.withFile(w.editOutside) }),
		screen.On("r", "reset", w.askToReset),
	})
	return p
}

func (w *workbench) helpKeys() []screen.Key {
	x := w.folder.Exercise
	return []screen.Key{
		screen.On("t", "hint", func() {
			shown := min(w.store.Record.Exercises[x.ID].Hints+1, len(x.Hints))
			w.store.Hinted(x.ID, shown)
			w.Push(w.reader(x.Title, Hints(x, shown)))
		}),
		screen.On("a", "answer", func() {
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
	var options []screen.Option
	for _, name := range names {
		options = append(options, screen.Choice(name, func() {
			w.Pop()
			do(name)
		}))
	}
	w.Push(choose("Which file?", nil, options))
}

func (w *workbench) edit(name string) {
	if !w.reload() {
		return
	}
	if strings.Count(w.files[name], "\n") > longestEdit {
		w.Notify(fmt.Sprintf("%s is over the built-in editor's limit of %d lines. Press o to use your own.", name, longestEdit))
		return
	}
	field := &screen.Field{Text: w.files[name], Rows: screen.Fill, Editor: true, Changed: func(text string) {
		if w.files[name] = text; !w.inMemory {
			w.keep(textfile.Save(w.folder.Path(name), text))
		}
	}}
	w.Push(screen.Func(func() screen.Page {
		saved := map[bool]string{false: "saved as you type", true: "not saved"}[w.inMemory]
		return screen.Page{Title: name, Corner: ink.Faint.Of(saved), Field: field, Keys: []screen.Key{
			screen.On("ctrl+s c", "check", w.check),
			screen.On("esc u", "the task", w.Pop),
			screen.On("ctrl+o o", "my editor", func() {
				w.Pop()
				w.editOutside(name)
			}),
		}}
	}))
}

func (w *workbench) editOutside(name string) {
	editor := cmp.Or(os.Getenv("VISUAL"), os.Getenv("EDITOR"))
	words := []string{editor}
	if _, err := exec.LookPath(editor); err != nil {
		words, _ = shell.Fields(editor, nil) // it has arguments, as in "code --wait"
	}
	switch {
	case w.inMemory:
		w.Failed(errors.New("there is no file for another editor to open, since nothing can be saved here"))
	case len(words) == 0:
		w.Notify("EDITOR is not set. Open this file in any editor, then press c here: " + w.folder.Path(name))
	default:
		command := exec.Command(words[0], append(words[1:], w.folder.Path(name))...)
		w.Start(screen.Job{Command: command, Done: func(err error) {
			if !w.Failed(err) {
				w.check()
			}
		}})
	}
}

func (w *workbench) check() {
	if !w.reload() {
		return
	}
	v := w.folder.Grade(w.Context(), w.files)
	if v.Interrupted {
		return
	}
	w.store.Graded(w.folder.ID, v.Passed)
	keys := []screen.Key{screen.On("enter space", "go back", w.Pop)}
	if v.See != nil {
		keys = append(keys, screen.On("s", "see the run", func() { w.Push(w.Evidence(v)) }))
	}
	w.Push(screen.Func(func() screen.Page {
		return screen.Page{Title: "Verdict: " + w.folder.Title, Body: v.Draw, Keys: slices.Concat(keys, w.helpKeys())}
	}))
}

func (w *workbench) askToReset() {
	w.Push(choose("Start again?", nil, []screen.Option{
		screen.Choice("No, keep what I have", w.Pop),
		screen.Choice("Yes, go back to the starter", func() {
			w.Pop()
			starter, err := w.folder.Starter()
			backup := ""
			if err == nil && !w.inMemory {
				backup, err = w.folder.Replace(starter)
			}
			if w.Failed(err) {
				return
			}
			if w.files = starter; backup != "" {
				w.Notify("Your own version is kept in " + backup + ".")
			}
		}),
	}))
}
