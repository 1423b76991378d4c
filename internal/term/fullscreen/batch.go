package fullscreen

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/nohands/nohands/internal/term/console"
)

// A batch is the messages that were waiting when the app became free. All of
// them are applied before anything is painted, so typing never falls behind.
type batch struct {
	app      *console.App
	size     tea.WindowSizeMsg
	messages []tea.Msg
}

// A drawnMsg is what came of a batch.
type drawnMsg struct {
	frame console.Frame
	size  tea.WindowSizeMsg
	done  bool
	// A job needs the terminal before the rest of the batch can be applied.
	job  *console.Job
	rest []tea.Msg
}

func (b batch) apply() drawnMsg {
	var frame console.Frame
	for i, msg := range b.messages {
		wasTyping := b.app.Typing()
		b.handle(msg)
		if b.app.Done() {
			return drawnMsg{done: true}
		}
		job, rest := b.app.TakeJob(), b.messages[i+1:]
		// What a key does can depend on the layout, such as whether there is more to read.
		if stillTyping := wasTyping && b.app.Typing(); !stillTyping || len(rest) == 0 || job != nil {
			frame = b.app.Draw(b.size.Width, b.size.Height)
		}
		if job != nil {
			return drawnMsg{frame: frame, size: b.size, job: job, rest: rest}
		}
	}
	return drawnMsg{frame: frame, size: b.size}
}

func (b *batch) handle(msg tea.Msg) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		b.size = msg
	case jobDoneMsg:
		msg.finish()
	case tickMsg:
		b.app.Tick()
	case tea.PasteMsg:
		b.app.Insert(msg.Content)
	case tea.KeyPressMsg:
		b.press(msg)
	}
}

func (b *batch) press(key tea.KeyPressMsg) {
	tooSmall := b.size.Width > 0 && (b.size.Width < console.LeastWidth || b.size.Height < console.LeastHeight)
	switch typing := b.app.Typing(); {
	case key.String() == quitKey:
		b.app.Quit()
	case typing && key.Text != "":
		b.app.Insert(key.Text)
	case typing || !tooSmall || strings.EqualFold(key.String(), "q"):
		// Other keys, pressed at the note about a small window, would act on a page that cannot be seen.
		b.app.Press(key.String())
	}
}
