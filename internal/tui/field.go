package tui

import (
	"strings"

	"charm.land/bubbles/v2/textarea"
	tea "charm.land/bubbletea/v2"

	"github.com/nohands/nohands/internal/screen"
)

// A field is the text area that stands in a frame's slot.
type field struct {
	area  textarea.Model
	slot  *screen.Slot
	visit int
}

func newField() field {
	area := textarea.New()
	area.Prompt, area.ShowLineNumbers, area.MaxHeight, area.MaxWidth = "", false, 0, 0
	area.KeyMap.Paste.SetEnabled(false) // it would start a clipboard program; the terminal's own paste works
	area.SetStyles(textarea.Styles{Cursor: textarea.CursorStyle{Blink: true}})
	area.SetVirtualCursor(false)
	area.Focus()
	return field{area: area}
}

func (f *field) place(slot *screen.Slot) {
	if f.slot = slot; slot == nil {
		return
	}
	f.area.ShowLineNumbers = slot.Editor
	f.area.SetWidth(slot.Width)
	f.area.SetHeight(slot.Height)
	if slot.Visit != f.visit {
		f.visit = slot.Visit
		if f.area.SetValue(slot.Text); slot.Editor {
			f.area.MoveToBegin()
		}
	}
}

// wants reports whether a message is typing, as opposed to a key for the page.
func (f *field) wants(msg tea.Msg) bool {
	key, isKey := msg.(tea.KeyPressMsg)
	if f.slot == nil || !isKey {
		return f.slot != nil
	}
	switch key.String() {
	case "esc", "ctrl+s", "ctrl+o", "shift+tab":
		return false
	case "enter", "tab", "up", "down", "pgup", "pgdown":
		return f.slot.Editor
	}
	return true
}

func (f *field) take(msg tea.Msg) string {
	switch typed := msg.(type) {
	case tea.KeyPressMsg:
		if typed.String() == "tab" {
			f.area.InsertString("  ")
		}
	case tea.PasteMsg:
		msg = tea.PasteMsg{Content: strings.ReplaceAll(typed.Content, "\r\n", "\n")}
	}
	f.area, _ = f.area.Update(msg) // its commands only blink a cursor that the terminal draws
	return f.area.Value()
}

func (f *field) rows() []string {
	if f.slot == nil {
		return nil
	}
	return strings.Split(f.area.View(), "\n")
}

func (f *field) cursor() *tea.Cursor {
	c := f.area.Cursor()
	if f.slot == nil || c == nil {
		return nil
	}
	c.X, c.Y = c.X+f.slot.Col, c.Y+f.slot.Row
	return c
}
