package fullscreen

import (
	"context"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/nohands/nohands/internal/term/wait"
)

// A work is one batch in progress.
type work struct {
	task   wait.Task
	slow   bool
	cancel context.CancelFunc
	ended  chan struct{}
}

// hurry stops a learner's program, so that the keys behind it get their turn.
// Work that will not stop is left behind.
func (w *work) hurry() tea.Cmd {
	w.cancel()
	return w.unlessEnded(timeToLeave, stuckMsg{})
}

func (w *work) unlessEnded(after time.Duration, msg tea.Msg) tea.Cmd {
	return func() tea.Msg {
		select {
		case <-w.ended:
			return nil
		case <-time.After(after):
			return msg
		}
	}
}
