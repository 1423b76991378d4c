package fullscreen

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/nohands/nohands/internal/term/console"
)

// A batch is the messages that were waiting when the console became free. All of
// them are applied before anything is painted, so typing never falls behind.
type batch struct {
	console  *console.Console
	size     tea.WindowSizeMsg
	frame    console.Frame
	messages []tea.Msg
	suspend  bool
}

// A drawnMsg is what came of a batch.
type drawnMsg struct {
	frame         console.Frame
	size          tea.WindowSizeMsg
	done, suspend bool
}

func (b batch) apply() drawnMsg {
	for i, msg := range b.messages {
		wasTyping := b.console.Typing()
		b.handle(msg)
		if b.console.Done() {
			return drawnMsg{done: true}
		}
		// What a key does can depend on the layout, such as whether there is more to read.
		stillTyping := wasTyping && b.console.Typing()
		if !stillTyping || i == len(b.messages)-1 {
			b.frame = b.console.Draw(b.size.Width, b.size.Height)
		}
	}
	return drawnMsg{frame: b.frame, size: b.size, suspend: b.suspend}
}

func (b *batch) handle(msg tea.Msg) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		b.size = msg
	case tickMsg:
		b.console.Tick()
	case tea.PasteMsg:
		b.console.Insert(msg.Content)
	case tea.KeyPressMsg:
		b.press(msg)
	case clickMsg:
		b.console.Click(b.frame.LinkAt(msg.row, msg.col), msg.repeated)
	case tea.MouseWheelMsg:
		b.turnWheel(msg)
	}
}

func (b *batch) press(key tea.KeyPressMsg) {
	tooSmall := b.size.Width > 0 && (b.size.Width < console.LeastWidth || b.size.Height < console.LeastHeight)
	typing := b.console.Typing()
	switch {
	case key.String() == quitKey:
		b.console.Quit()
	case key.String() == suspendKey && !b.console.Editing(): // there, it is undo
		b.suspend = true
	case typing && key.Text != "":
		b.console.Insert(key.Text)
	case typing || !tooSmall || strings.EqualFold(key.String(), "q"):
		// Other keys, pressed at the note about a small window, would act on a page that cannot be seen.
		b.console.Press(key.String())
	}
}

func (b *batch) turnWheel(wheel tea.MouseWheelMsg) {
	switch wheel.Button {
	case tea.MouseWheelUp:
		b.console.Wheel(-1)
	case tea.MouseWheelDown:
		b.console.Wheel(1)
	}
}
