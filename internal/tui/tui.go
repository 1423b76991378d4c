// Package tui runs the interface on a full screen, with Bubble Tea. It only
// passes keys in and paints frames; what is on them is decided elsewhere.
package tui

import (
	"context"
	"errors"
	"io"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/nohands/nohands/internal/screen"
)

const (
	timeToNotice = 400 * time.Millisecond // a wait longer than this is explained
	timeToLeave  = 2 * time.Second
)

// Run takes over the terminal until the app is done.
func Run(app *screen.App, in io.Reader, out io.Writer) error {
	ctx, cancel := context.WithCancel(context.Background())
	app.SetContext(ctx)
	m := newModel(app)
	_, err := tea.NewProgram(m, tea.WithInput(in), tea.WithOutput(out), tea.WithFPS(120)).Run()
	// After Ctrl-C, work in hand gets a moment to end a save or stop a program.
	if cancel(); m.busy {
		select {
		case <-m.working:
		case <-time.After(timeToLeave):
		}
	}
	if errors.Is(err, tea.ErrInterrupted) {
		return nil
	}
	return err
}

// The app may run a scenario or save a file for any key, so it works inside a
// command, one message at a time. The last frame stays up meanwhile, and
// Ctrl-C is always heard.
type model struct {
	app           *screen.App
	width, height int
	theme         theme
	frame         screen.Frame
	field         field

	busy, slow bool
	working    chan struct{} // closed when the app is free again
	waiting    []tea.Msg
	frames     int // so that a timer set for an earlier frame can be ignored
}

type (
	drawnMsg struct {
		frame screen.Frame
		job   *screen.Job
		done  bool
	}
	slowMsg    struct{}
	tickMsg    struct{ frame int }
	jobDoneMsg struct{ finish func() }
)

func newModel(app *screen.App) *model {
	return &model{app: app, theme: newTheme(true), field: newField()}
}

func (m *model) Init() tea.Cmd { return tea.RequestBackgroundColor }

func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.BackgroundColorMsg:
		m.theme = newTheme(msg.IsDark())
	case tea.KeyPressMsg:
		if msg.String() == "ctrl+c" {
			return m, tea.Quit
		}
		m.waiting = append(m.waiting, msg)
	case tea.WindowSizeMsg, tea.PasteMsg, tickMsg, jobDoneMsg:
		m.waiting = append(m.waiting, msg)
	case drawnMsg:
		return m, m.show(msg)
	case slowMsg:
		m.slow = m.busy
	}
	return m, m.next()
}

func (m *model) show(drawn drawnMsg) tea.Cmd {
	if drawn.done {
		return tea.Quit
	}
	m.frame, m.busy, m.slow = drawn.frame, false, false
	m.field.place(m.frame.Slot)
	m.frames++
	if job := drawn.job; job != nil {
		return tea.ExecProcess(job.Command, func(err error) tea.Msg { return jobDoneMsg{func() { job.Done(err) }} })
	}
	if frame := m.frames; m.frame.Timer > 0 {
		return tea.Batch(m.next(), tea.Tick(m.frame.Timer, func(time.Time) tea.Msg { return tickMsg{frame} }))
	}
	return m.next()
}

// next hands the app the first message that is waiting, if it is free.
func (m *model) next() tea.Cmd {
	for !m.busy && len(m.waiting) > 0 {
		act := m.action(m.waiting[0])
		if m.waiting = m.waiting[1:]; act == nil {
			continue
		}
		m.busy, m.working = true, make(chan struct{})
		return tea.Batch(work(m.app, act, m.width, m.height, m.working), noticeDelay(m.working))
	}
	return nil
}

func noticeDelay(done chan struct{}) tea.Cmd {
	return func() tea.Msg {
		select {
		case <-done:
			return nil
		case <-time.After(timeToNotice):
			return slowMsg{}
		}
	}
}

func work(app *screen.App, act func(), width, height int, done chan struct{}) tea.Cmd {
	return func() tea.Msg {
		defer close(done)
		if act(); app.Done() {
			return drawnMsg{done: true}
		}
		return drawnMsg{frame: app.Draw(width, height), job: app.TakeJob()}
	}
}

func (m *model) action(msg tea.Msg) func() {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		m.width, m.height = msg.Width, msg.Height
		return func() {}
	case jobDoneMsg:
		return msg.finish
	case tickMsg:
		if msg.frame == m.frames {
			return m.app.Tick
		}
		return nil
	}
	if m.field.wants(msg) {
		text := m.field.take(msg)
		return func() { m.app.Type(text) }
	}
	key, ok := msg.(tea.KeyPressMsg)
	// Keys pressed at the note about a small window would act on a page that cannot be seen.
	if tooSmall := m.width > 0 && (m.width < screen.LeastWidth || m.height < screen.LeastHeight); !ok || tooSmall && key.String() != "q" {
		return nil
	}
	return func() { m.app.Press(key.String()) }
}

func (m *model) View() tea.View {
	text := " Starting…"
	if m.frames > 0 {
		text = m.theme.paint(m.frame, m.field.rows())
	}
	if footer := strings.LastIndexByte(text, '\n'); m.slow && footer >= 0 {
		text = text[:footer] + "\n Working…"
	}
	v := tea.NewView(text)
	v.AltScreen, v.Cursor = true, m.field.cursor()
	return v
}
