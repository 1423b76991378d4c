package visit

import (
	"errors"
	"io/fs"
	"time"

	"github.com/nohands/nohands/exercises"
	"github.com/nohands/nohands/internal/pages"
	"github.com/nohands/nohands/internal/pages/tone"
)

// syncPace is how often an open file is looked at, and a failed save tried again.
const syncPace = time.Second

func (w *workbench) edit(name string) {
	if s, err := w.editor(name); !w.failed(err) {
		w.push(s)
	}
}

func (w *workbench) editor(name string) (Screen, error) {
	d := w.draft(name)
	if d.Trouble != nil && !d.Unsaved && !errors.Is(d.Trouble, fs.ErrNotExist) {
		return nil, d.Trouble // the file is there, and cannot be shown as it is
	}
	d.News = ""
	s := screenFunc(func() *page { return w.editorPage(name, d) })
	return linked(joinAddress("exercise", w.exercise.ID, name), s), nil
}

func (w *workbench) editorPage(name string, d *exercises.Draft) *page {
	p := newPage(name)
	p.Beside = w.brief()
	p.offer(pages.Check, "check", w.check)
	p.offer(pages.Leave, "the task", w.pop)
	if w.can.Edit != nil {
		p.offer(pages.OwnEditor, "my editor", func() {
			w.pop()
			w.editOutside(name)
		})
	}
	p.offerQuietly(pages.Refresh, "look at the file again", d.Sync)
	p.after(syncPace, d.Sync)

	if err := pages.FitsField(d.Text); err != nil {
		p.ID = "too long"
		p.Text = pages.Blocks{pages.Sayf(tone.Bad, "%s is %v. Use your own editor, or make it shorter.", d.Path(), err)}
		return p
	}
	p.setField(liveField(d.Text, pages.File, d.Edit))
	p.Corner = note(tone.Faint, "saved as you type")
	switch {
	case d.Unsaved:
		p.Corner, p.Under = note(tone.Bad, "not saved"), pages.Blocks{notSaved(d)}
	case d.Trouble != nil:
		p.Corner, p.Under = note(tone.Bad, "not saved"), paragraph(tone.Bad, d.Trouble.Error())
	case d.News != "":
		p.Under = paragraph(tone.Warn, d.News)
	}
	return p
}

func (w *workbench) editOutside(name string) {
	d := w.draft(name)
	if d.Unsaved || d.Path() == "" {
		w.failed(errors.New("another editor cannot open your text until it has been saved"))
		return
	}
	if err := w.can.Edit(d.Path()); !w.failed(err) {
		w.check()
	}
}
