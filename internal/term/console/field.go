package console

import "github.com/nohands/nohands/internal/term/editor"

// A field is what has been typed into a page's Field.
type field struct {
	buffer *editor.Buffer
	given  string // the page's Text, as last seen
	// changed is told of the buffer once a burst of typing is over. It is nil between bursts.
	changed func(text string)

	// In the plain interface, an editor's text is typed afresh, a line at a time.
	retyping bool
	before   string
}

// follow opens a page's field, or takes up a change to its Text.
func (f *field) follow(shown *Field) {
	switch {
	case shown == nil:
		return
	case f.buffer == nil && shown.Editor:
		f.buffer = editor.NewFile(shown.Text)
	case f.buffer == nil:
		f.buffer = editor.NewField(shown.Text)
	case shown.Text != f.given && shown.Text != f.buffer.Text():
		f.buffer.Reload(shown.Text)
	}
	f.given = shown.Text
}

// Typing reports whether letters go into a field.
func (a *App) Typing() bool {
	if a.Done() {
		return false
	}
	p, _ := a.current()
	return p.Field != nil
}

// Insert types or pastes into the field, if there is one.
func (a *App) Insert(text string) {
	a.edit(func(b *editor.Buffer) (bool, error) { return true, b.Insert(text) })
}

// Type puts text in place of all that the field holds.
func (a *App) Type(text string) {
	a.edit(func(b *editor.Buffer) (bool, error) {
		b.SelectAll()
		return true, b.Insert(text)
	})
	a.settle()
}

// edit offers something to the field, and reports whether it was used.
func (a *App) edit(do func(*editor.Buffer) (used bool, err error)) bool {
	a.notice = nil
	p, l := a.current()
	if p.Field != nil && p.Field.Refresh != nil && l.changed == nil {
		p.Field.Refresh()
		p, l = a.current()
	}
	if p.Field == nil {
		return false
	}
	before := l.buffer.Text()
	used, err := do(l.buffer)
	a.Failed(err)
	if l.buffer.Text() != before {
		l.changed = p.Field.Changed
	}
	return used
}

// settle ends a burst of typing. So a hundred waiting keys make one save, not a hundred.
func (a *App) settle() {
	if a.Done() {
		return
	}
	l := a.stack[len(a.stack)-1]
	if changed := l.changed; changed != nil {
		l.changed = nil
		changed(l.buffer.Text())
	}
}
