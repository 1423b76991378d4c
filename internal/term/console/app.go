package console

import (
	"cmp"
	"context"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/nohands/nohands/internal/term/editor"
	"github.com/nohands/nohands/internal/term/ink"
)

// An App is a stack of screens. It is not safe for concurrent use.
type App struct {
	// Everywhere are the keys that work on every page without a field.
	Everywhere []Key
	// News is asked, before each drawing, for anything that the learner should know.
	News func() []string
	// BeforeQuit may return a screen that asks first.
	BeforeQuit func() Screen
	// Linear is set by the plain interface, for screens that word things differently there.
	Linear bool

	ctx    context.Context
	stack  []*level
	notice []ink.Line
	told   []string // the sections of linear text last printed
	job    *Job
	visits int
}

// A level is a screen, and where the learner is on it.
type level struct {
	Screen
	id     string
	visit  int // counts pages, so that a field can tell when it is a new one
	cursor int
	picks  []int
	field
	// scroll is the first row shown, or -1 to let the page choose. The next two
	// are from the last drawing.
	scroll, shown, hidden, rows int
}

// SetContext gives the app a context that the interface ends when it is closed.
func (a *App) SetContext(ctx context.Context) { a.ctx = ctx }

// Context is for work that must not outlive the interface.
func (a *App) Context() context.Context { return cmp.Or(a.ctx, context.Background()) }

// Push goes down a level.
func (a *App) Push(s Screen) { a.stack, a.told = append(a.stack, &level{Screen: s}), nil }

// Pop goes up a level. From the top, that is the end.
func (a *App) Pop() { a.stack, a.told = a.stack[:max(len(a.stack)-1, 0)], nil }

// Replace swaps the current screen for another.
func (a *App) Replace(s Screen) {
	a.Pop()
	a.Push(s)
}

// Quit ends the program, unless there is something to ask first.
func (a *App) Quit() {
	a.settle()
	if a.BeforeQuit != nil && !a.Done() {
		if question := a.BeforeQuit(); question != nil {
			a.Push(question)
			return
		}
	}
	a.stack = nil
}

// Done reports whether the program should end.
func (a *App) Done() bool { return len(a.stack) == 0 }

// Notify shows a message until the next key.
func (a *App) Notify(text string) { a.notice = append(a.notice, ink.Warn.Of(text)) }

// Failed shows an error, if there is one, and reports whether there was.
func (a *App) Failed(err error) bool {
	if err != nil {
		a.notice = append(a.notice, ink.Bad.Of(err.Error()))
	}
	return err != nil
}

// A Job is another program that needs the terminal, such as an editor.
type Job struct {
	Command *exec.Cmd
	Done    func(error)
}

// Start asks the interface to hand over the terminal.
func (a *App) Start(job Job) { a.job = &job }

// TakeJob returns the job that is waiting, if any.
func (a *App) TakeJob() *Job {
	job := a.job
	a.job = nil
	return job
}

func (a *App) current() (Page, *level) {
	l := a.stack[len(a.stack)-1]
	p := l.Page()
	if p.ID != l.id || l.visit == 0 {
		a.visits++
		*l = level{Screen: l.Screen, id: p.ID, visit: a.visits, scroll: -1}
		if p.Menu != nil {
			l.cursor = p.Menu.Start
		}
	}
	l.follow(p.Field)
	if p.Menu != nil {
		l.cursor = max(min(l.cursor, len(p.Menu.Options)-1), 0)
	}
	return p, l
}

func (a *App) gatherNews() {
	if a.News != nil {
		for _, text := range a.News() {
			a.Notify(text)
		}
	}
}

// keys lists what works on a page. Esc goes up a level unless the page says otherwise.
func (a *App) keys(p Page) []Key {
	keys := slices.Clone(p.Keys)
	if up := On("esc u", "leave", a.Pop); find(keys, "esc") == nil && (len(a.stack) > 1 || p.Field != nil) {
		keys = append(keys, up)
	}
	if p.Field == nil {
		keys = append(keys, a.Everywhere...)
	}
	return keys
}

func find(keys []Key, name string) *Key {
	if i := slices.IndexFunc(keys, func(k Key) bool { return slices.Contains(k.Names, name) }); i >= 0 {
		return &keys[i]
	}
	return nil
}

func splitNames(names string) []string { return strings.Fields(names) }

// Tick runs the page's timer.
func (a *App) Tick() {
	a.settle()
	if p, _ := a.current(); p.Timer != nil {
		p.Timer.Do()
	}
}

// Press handles a key, named as Bubble Tea names it.
func (a *App) Press(name string) {
	name = strings.ToLower(name) // no key means something else as a capital, so Caps Lock changes nothing
	if a.edit(func(b *editor.Buffer) (bool, error) { return b.Press(name) }) {
		return
	}
	a.settle()
	p, l := a.current()
	key := find(a.keys(p), name)
	switch {
	case name == "enter" && p.Field != nil && p.Field.Submit != nil:
		p.Field.Submit(l.buffer.Text())
	case p.Menu != nil && a.choose(p.Menu, l, name):
	case name == "space" && p.Stage == nil && l.hidden > 0:
		l.move("pgdown") // nobody should leave a page without seeing its end
	case key != nil:
		key.Do()
	case name == "space" && p.Menu != nil:
		a.Notify("Choose with ↑ ↓ and Enter.")
	case utf8.RuneCountInString(name) == 1 && len(name) > 1:
		a.Notify("“" + name + "” does nothing here. The keys are English letters and digits: switch your keyboard to those.")
	default:
		l.move(name)
	}
}

func (l *level) move(key string) {
	page := max(l.rows-1, 1)
	if by, ok := map[string]int{"up": -1, "k": -1, "down": 1, "j": 1, "pgup": -page, "pgdown": page, "home": -l.shown, "end": l.hidden}[key]; ok {
		l.scroll = max(l.shown+min(by, l.hidden), 0)
	}
}

// choose handles a menu's own keys, and reports whether this was one.
func (a *App) choose(m *Menu, l *level, key string) bool {
	n := len(m.Options)
	number, err := strconv.Atoi(key)
	switch {
	case n == 0:
		return false
	case key == "up", key == "k":
		l.cursor = (l.cursor + n - 1) % n
	case key == "down", key == "j":
		l.cursor = (l.cursor + 1) % n
	case err == nil && !m.Bare && number >= 1 && number <= n:
		l.cursor = number - 1
		if !m.Confirm {
			a.take(m, l)
		}
	case m.Picked == nil && key == "enter", m.Picked != nil && key == "space":
		a.take(m, l)
	case m.Picked != nil && key == "backspace":
		l.picks = l.picks[:max(len(l.picks)-1, 0)]
	case key == "enter" && m.InOrder && len(l.picks) < n:
		a.take(m, l)
	case key == "enter" && len(l.picks) == 0:
		a.Notify("Mark each one that fits with Space, then press Enter.")
	case key == "enter":
		m.Picked(l.picks)
	default:
		return false
	}
	return true
}

func (a *App) take(m *Menu, l *level) {
	switch at := slices.Index(l.picks, l.cursor); {
	case m.Picked == nil:
		m.Options[l.cursor].Do()
	case at >= 0:
		l.picks = slices.Delete(l.picks, at, at+1)
	default:
		l.picks = append(l.picks, l.cursor)
	}
}
