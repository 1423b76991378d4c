// Package fullscreen runs the interface on a full screen, with Bubble Tea. It only
// passes keys in and paints frames; what is on them is decided elsewhere.
package fullscreen

import (
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/nohands/nohands/internal/pages"
	"github.com/nohands/nohands/internal/term/console"
)

const (
	timeToNotice = 400 * time.Millisecond // a wait longer than this is explained
	timeToLeave  = 2 * time.Second
	quitKey      = "ctrl+c"
)

// A Terminal is a full screen that has not been taken over yet.
type Terminal struct {
	model   *model
	program *tea.Program
	ended   chan struct{}
}

// New prepares one.
func New(background Background, in io.Reader, out io.Writer) *Terminal {
	m := newModel(background)
	program := tea.NewProgram(m, tea.WithInput(in), tea.WithOutput(out), tea.WithFPS(120))
	return &Terminal{m, program, make(chan struct{})}
}

// Run takes over the terminal until the visit is done.
func (t *Terminal) Run(visit pages.Visit) error {
	t.model.console = console.New(visit, false)
	_, err := t.program.Run()
	close(t.ended)
	if !errors.Is(err, tea.ErrProgramPanic) {
		t.model.finish()
	}
	if errors.Is(err, tea.ErrInterrupted) {
		return nil
	}
	return err
}

// Lend gives the terminal to another program, such as an editor, until that ends.
// An action may call it.
func (t *Terminal) Lend(command *exec.Cmd) error {
	result := make(chan error, 1)
	t.program.Send(lendMsg{command, result})
	select {
	case err := <-result:
		return err
	case <-t.ended:
		return errors.New("the course has been closed")
	}
}

// Any key may run a scenario or save a file, so the console works inside a
// command, one batch at a time. The last frame stays up meanwhile, and Ctrl-C
// is always heard.
type model struct {
	console    *console.Console
	size       tea.WindowSizeMsg
	background Background
	theme      theme
	frame      console.Frame

	waiting []tea.Msg
	work    *work // nil while the console is free
	frames  int   // so that a timer set for an earlier frame can be ignored
}

// A work is one batch in progress.
type work struct {
	slow   bool
	cancel context.CancelFunc
	ended  chan struct{}
}

type (
	slowMsg  struct{ *work }
	stuckMsg struct{}
	tickMsg  struct{ frame int }
	lendMsg  struct {
		command *exec.Cmd
		result  chan<- error
	}
)

func newModel(background Background) *model {
	return &model{background: background, theme: newTheme(background.startsDark(os.Getenv("COLORFGBG")))}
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
	case lendMsg:
		return m, tea.ExecProcess(msg.command, func(err error) tea.Msg {
			msg.result <- err
			return nil
		})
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
	m.frame, m.size = drawn.frame, drawn.size
	m.frames++
	m.work = nil
	if frame := m.frames; m.frame.Timer > 0 {
		return tea.Batch(m.next(), tea.Tick(m.frame.Timer, func(time.Time) tea.Msg { return tickMsg{frame} }))
	}
	return m.next()
}

// next hands the console all that is waiting, if it is free.
func (m *model) next() tea.Cmd {
	if m.work != nil || len(m.waiting) == 0 {
		return nil
	}
	ctx, cancel := context.WithCancel(context.Background())
	w := &work{cancel: cancel, ended: make(chan struct{})}
	b := m.batch()
	m.work, m.waiting = w, nil
	m.console.SetContext(ctx)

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

func (m *model) batch() batch { return batch{m.console, m.size, m.frame, m.waiting} }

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
		return // the console is still at work, and cannot be touched
	}
	if !m.console.Done() {
		m.batch().apply()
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
