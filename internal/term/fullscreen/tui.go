// Package fullscreen runs the interface on a full screen, with Bubble Tea. It only
// passes keys in and paints frames; what is on them is decided elsewhere.
package fullscreen

import (
	"context"
	"errors"
	"io"
	"os"
	"slices"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/nohands/nohands/internal/term/console"
)

const (
	timeToNotice = 400 * time.Millisecond // a wait longer than this is explained
	timeToLeave  = 2 * time.Second
	quitKey      = "ctrl+c"
)

// Run takes over the terminal until the app is done.
func Run(app *console.App, background Background, in io.Reader, out io.Writer) error {
	m := newModel(app, background)
	_, err := tea.NewProgram(m, tea.WithInput(in), tea.WithOutput(out), tea.WithFPS(120)).Run()
	if !errors.Is(err, tea.ErrProgramPanic) {
		m.finish()
	}
	if errors.Is(err, tea.ErrInterrupted) {
		return nil
	}
	return err
}

// The app may run a scenario or save a file for any key, so it works inside a
// command, one batch at a time. The last frame stays up meanwhile, and Ctrl-C
// is always heard.
type model struct {
	app        *console.App
	size       tea.WindowSizeMsg
	background Background
	theme      theme
	frame      console.Frame

	waiting []tea.Msg
	work    *work // nil while the app is free
	frames  int   // so that a timer set for an earlier frame can be ignored
}

// A work is one batch in progress.
type work struct {
	slow   bool
	cancel context.CancelFunc
	ended  chan struct{}
}

type (
	slowMsg    struct{ *work }
	stuckMsg   struct{}
	tickMsg    struct{ frame int }
	jobDoneMsg struct{ finish func() }
)

func newModel(app *console.App, background Background) *model {
	return &model{app: app, background: background, theme: newTheme(background.startsDark(os.Getenv("COLORFGBG")))}
}

func (m *model) Init() tea.Cmd {
	if m.background != Auto {
		return nil
	}
	return tea.RequestBackgroundColor
}

func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.BackgroundColorMsg:
		m.theme = newTheme(msg.IsDark())
	case tea.KeyPressMsg:
		m.waiting = append(m.waiting, msg)
		if msg.String() == quitKey && m.work != nil {
			return m, m.work.hurry()
		}
	case tea.WindowSizeMsg, tea.PasteMsg:
		m.waiting = append(m.waiting, msg)
	case tickMsg:
		if msg.frame == m.frames && m.work == nil {
			m.waiting = append(m.waiting, msg)
		}
	case jobDoneMsg:
		m.work, m.waiting = nil, slices.Insert(m.waiting, 0, tea.Msg(msg))
	case drawnMsg:
		return m, m.show(msg)
	case slowMsg:
		msg.slow = true
	case stuckMsg:
		return m, tea.Quit
	}
	return m, m.next()
}

func (m *model) show(drawn drawnMsg) tea.Cmd {
	if drawn.done {
		return tea.Quit
	}
	m.frame, m.size, m.waiting = drawn.frame, drawn.size, slices.Concat(drawn.rest, m.waiting)
	m.frames++
	if job := drawn.job; job != nil {
		return tea.ExecProcess(job.Command, func(err error) tea.Msg { return jobDoneMsg{func() { job.Done(err) }} })
	}
	m.work = nil
	if frame := m.frames; m.frame.Timer > 0 {
		return tea.Batch(m.next(), tea.Tick(m.frame.Timer, func(time.Time) tea.Msg { return tickMsg{frame} }))
	}
	return m.next()
}

// next hands the app all that is waiting, if it is free.
func (m *model) next() tea.Cmd {
	if m.work != nil || len(m.waiting) == 0 {
		return nil
	}
	ctx, cancel := context.WithCancel(context.Background())
	w, b := &work{cancel: cancel, ended: make(chan struct{})}, batch{m.app, m.size, m.waiting}
	m.work, m.waiting = w, nil
	m.app.SetContext(ctx)

	apply := func() tea.Msg {
		defer close(w.ended)
		defer cancel()
		return b.apply()
	}
	commands := []tea.Cmd{apply, w.unlessEnded(timeToNotice, slowMsg{w})}
	if slices.ContainsFunc(b.messages, isQuit) {
		commands = append(commands, w.hurry())
	}
	return tea.Batch(commands...)
}

func isQuit(msg tea.Msg) bool {
	key, ok := msg.(tea.KeyPressMsg)
	return ok && key.String() == quitKey
}

// hurry stops a learner's program, so that the keys behind it get their turn.
// Work that will not stop is left behind.
func (w *work) hurry() tea.Cmd {
	w.cancel()
	return w.unlessEnded(timeToLeave, stuckMsg{})
}

func (w *work) unlessEnded(wait time.Duration, msg tea.Msg) tea.Cmd {
	return func() tea.Msg {
		select {
		case <-w.ended:
			return nil
		case <-time.After(wait):
			return msg
		}
	}
}

// finish follows a signal, which ends the program with no turn for the waiting keys.
func (m *model) finish() {
	if m.work != nil && m.work.hurry()() != nil {
		return // the app is still at work, and cannot be touched
	}
	if !m.app.Done() {
		batch{m.app, m.size, m.waiting}.apply()
	}
}

func (m *model) View() tea.View {
	text := " Starting…"
	if m.frames > 0 {
		text = m.theme.paint(m.frame)
	}
	if footer := strings.LastIndexByte(text, '\n'); m.work != nil && m.work.slow && footer >= 0 {
		text = text[:footer] + "\n Working…"
	}
	v := tea.NewView(text)
	v.AltScreen = true
	if at := m.frame.Cursor; at != nil {
		v.Cursor = tea.NewCursor(at.Col, at.Row)
	}
	return v
}
