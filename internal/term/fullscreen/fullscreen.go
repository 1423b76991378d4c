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
	"github.com/nohands/nohands/internal/term/wait"
)

const (
	timeToNotice = 400 * time.Millisecond // a wait longer than this is explained
	timeToLeave  = 2 * time.Second
	quitKey      = "ctrl+c"
	suspendKey   = "ctrl+z"
)

// A Terminal is a full screen that has not been taken over yet.
type Terminal struct {
	model   *model
	program *tea.Program
	ended   chan struct{}
}

// New prepares one. laps counts those that have been run, to show that slow work is getting on.
func New(background Background, laps func() int, in io.Reader, out io.Writer) *Terminal {
	m := newModel(background, laps)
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
	mouse      mouse
	laps       func() int

	waiting []tea.Msg
	work    *work // nil while the console is free
	frames  int   // so that a timer set for an earlier frame can be ignored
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

func newModel(background Background, laps func() int) *model {
	dark := background.startsDark(os.Getenv("COLORFGBG"))
	return &model{background: background, theme: newTheme(dark), laps: laps}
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
		return m, m.press(msg)
	case tea.WindowSizeMsg, tea.PasteMsg, tea.MouseWheelMsg:
		m.waiting = append(m.waiting, msg)
	case tea.MouseMsg:
		// A click made while the screen is about to change would land on something unseen.
		if click, ok := m.mouse.follow(msg); ok && m.work == nil {
			m.waiting = append(m.waiting, click)
		}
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
		return m, msg.unlessEnded(wait.Pace, msg) // to paint it again
	case stuckMsg:
		return m, tea.Quit
	}
	return m, m.next()
}

func (m *model) press(key tea.KeyPressMsg) tea.Cmd {
	m.mouse = mouse{}
	if key.String() == suspendKey && m.work != nil && m.work.slow {
		return tea.Suspend
	}
	m.waiting = append(m.waiting, key)
	if key.String() == quitKey && m.work != nil {
		return m.work.hurry()
	}
	return m.next()
}

func (m *model) show(drawn drawnMsg) tea.Cmd {
	if drawn.done {
		return tea.Quit
	}
	m.frame, m.size = drawn.frame, drawn.size
	m.frames++
	m.work = nil
	commands := []tea.Cmd{m.next()}
	if frame := m.frames; m.frame.Timer > 0 {
		commands = append(commands, tea.Tick(m.frame.Timer, func(time.Time) tea.Msg { return tickMsg{frame} }))
	}
	if drawn.suspend {
		commands = append(commands, tea.Suspend)
	}
	return tea.Batch(commands...)
}

// next hands the console all that is waiting, if it is free.
func (m *model) next() tea.Cmd {
	if m.work != nil || len(m.waiting) == 0 {
		return nil
	}
	ctx, cancel := context.WithCancel(context.Background())
	w := &work{task: wait.Begin("Working", m.laps), cancel: cancel, ended: make(chan struct{})}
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

func (m *model) batch() batch {
	return batch{console: m.console, size: m.size, frame: m.frame, messages: m.waiting}
}

func isQuit(msg tea.Msg) bool {
	key, ok := msg.(tea.KeyPressMsg)
	return ok && key.String() == quitKey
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
	text := m.theme.paint(m.frame)
	if footer := strings.LastIndexByte(text, '\n'); footer >= 0 {
		switch {
		case m.work != nil && m.work.slow:
			text = text[:footer] + "\n " + m.work.task.String()
		case m.mouse.selecting:
			text = text[:footer] + "\n Drag again to select text. Any key brings back clicks and the wheel."
		}
	}
	v := tea.NewView(text)
	v.AltScreen = true
	v.MouseMode = m.mouse.mode()
	if at := m.frame.Cursor; at != nil {
		v.Cursor = tea.NewCursor(at.Col, at.Row)
	}
	return v
}
