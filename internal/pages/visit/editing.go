package visit

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"slices"
	"time"

	"mvdan.cc/sh/v3/shell"

	"github.com/nohands/nohands/exercises"
	"github.com/nohands/nohands/internal/lib/textfile"
	"github.com/nohands/nohands/internal/term/console"
	"github.com/nohands/nohands/internal/term/editor"
	"github.com/nohands/nohands/internal/term/ink"
)

// syncPace is how often an open file is looked at, and a failed save tried again.
const syncPace = time.Second

func (w *workbench) edit(name string) {
	d := w.draft(name)
	if _, err := os.Stat(d.Path()); err == nil && !d.Unsaved && w.Failed(d.Trouble) {
		return // the file is there, and cannot be shown as it is
	}
	d.News = ""
	outside := console.On("ctrl+o o", "my editor", func() {
		w.Pop()
		w.editOutside(name)
	})
	keys := []console.Key{console.On("ctrl+s c", "check", w.check), console.On("esc u", "the task", w.Pop), outside}

	w.Push(console.Func(func() console.Page {
		p := console.Page{Title: name, Keys: keys, Timer: &console.Timer{After: syncPace, Do: d.Sync}}
		if err := editor.Fits(d.Text); err != nil {
			p.ID, p.Text = "too long", ink.Bad.Para(fmt.Sprintf("%s is %v. Use your own editor, or make it shorter.", d.Path(), err))
			return p
		}
		p.Field = &console.Field{Text: d.Text, Rows: console.Fill, Editor: true, Changed: d.Edit, Refresh: d.Sync}
		p.Corner = ink.Faint.Of("saved as you type")
		switch {
		case d.Unsaved:
			p.Corner, p.Under = ink.Bad.Of("not saved"), notSaved(d)
		case d.Trouble != nil:
			p.Corner, p.Under = ink.Bad.Of("not saved"), ink.Bad.Para(d.Trouble.Error())
		case d.News != "":
			p.Under = ink.Warn.Para(d.News)
		}
		return p
	}))
}

func notSaved(d *exercises.Draft) ink.Block {
	return ink.Bad.Para(fmt.Sprintf("Not saved: %v. Your text is still here, and saving will be tried again.", d.Trouble))
}

func (w *workbench) editOutside(name string) {
	program := cmp.Or(os.Getenv("VISUAL"), os.Getenv("EDITOR"))
	words := []string{program}
	if _, err := exec.LookPath(program); err != nil {
		words, _ = shell.Fields(program, nil) // it has arguments, as in "code --wait"
	}
	switch d := w.draft(name); {
	case d.Unsaved:
		w.Failed(errors.New("another editor cannot open your text until it has been saved"))
	case len(words) == 0:
		w.Notify("EDITOR is not set. Open this file in any editor, then press c here: " + d.Path())
	default:
		command := exec.Command(words[0], append(words[1:], d.Path())...)
		w.Start(console.Job{Command: command, Done: func(err error) {
			if !w.Failed(err) {
				w.check()
			}
		}})
	}
}

func (u *UI) unsaved() (drafts []*exercises.Draft) {
	for _, key := range slices.Sorted(maps.Keys(u.drafts)) {
		if u.drafts[key].Unsaved {
			drafts = append(drafts, u.drafts[key])
		}
	}
	return drafts
}

func (u *UI) unsavedWarning() ink.Block {
	var blocks []ink.Block
	for _, d := range u.unsaved() {
		blocks = append(blocks, notSaved(d))
	}
	return ink.Stack(blocks...)
}

// saveDrafts tries each failed save again, and returns those that still fail.
func (u *UI) saveDrafts() []*exercises.Draft {
	for _, d := range u.unsaved() {
		d.Sync()
	}
	return u.unsaved()
}

// askBeforeQuit asks once. Quitting again from the question is the answer yes.
func (u *UI) askBeforeQuit() console.Screen {
	if len(u.saveDrafts()) == 0 || u.askingToQuit {
		return nil
	}
	u.askingToQuit = true
	stay := func() {
		u.askingToQuit = false
		u.Pop()
	}
	return console.Func(func() console.Page {
		return console.Page{
			Title: "Quit without saving?", Text: u.unsavedWarning(), Keys: []console.Key{console.On("esc u", "stay", stay)},
			Menu: &console.Menu{Confirm: true, Options: []console.Option{
				console.Choice("No, go back", stay),
				console.Choice("Try to save again, and quit if that works", func() {
					stay()
					u.Quit()
				}),
				console.Choice("Yes, quit, and print my text so that I can copy it", u.Quit),
			}},
		}
	})
}

// Rescue is the last chance for text that could not be saved: it words it, to be printed.
func (u *UI) Rescue() (texts []string) {
	for _, d := range u.saveDrafts() {
		texts = append(texts, fmt.Sprintf("This was not saved (%v). Copy it from here:\n\n%s", d.Trouble, textfile.Tidy(d.Text)))
	}
	return texts
}
