package fullscreen

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"github.com/nohands/nohands/exercises"
	"github.com/nohands/nohands/internal/course/progress"
	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/host/testkit"
	"github.com/nohands/nohands/internal/host/workroom"
	"github.com/nohands/nohands/internal/pages"
	"github.com/nohands/nohands/internal/pages/tone"
	"github.com/nohands/nohands/internal/pages/views"
	"github.com/nohands/nohands/internal/pages/visit"
	"github.com/nohands/nohands/internal/term/console"
	"github.com/nohands/nohands/internal/term/ink"
)

// settle does Bubble Tea's part: it runs commands until the model has no more.
func settle(m *model, cmd tea.Cmd) {
	if cmd == nil {
		return
	}
	msg := cmd()
	batch, isBatch := msg.(tea.BatchMsg)
	if !isBatch {
		_, next := m.Update(msg)
		batch = tea.BatchMsg{next}
	}
	for _, next := range batch {
		settle(m, next)
	}
}

func send(m *model, msg tea.Msg) {
	_, cmd := m.Update(msg)
	settle(m, cmd)
}

func key(r rune) tea.KeyPressMsg { return tea.KeyPressMsg{Code: r, Text: string(r)} }

// A notebook is a visit whose first page opens a field.
type notebook struct {
	page  pages.Page
	field pages.Field
	taken []string
}

func (n *notebook) Page() pages.Page { return n.page }

func (n *notebook) Do(_ context.Context, in pages.Input) error {
	n.page.Revision++
	switch in.Action {
	case pages.Interrupt:
		n.page.Field = &n.field
	case pages.Quit:
		n.page.Done = true
	default:
		n.taken = append(n.taken, in.Text)
	}
	return nil
}

func modelOf(v pages.Visit) *model {
	m := newModel(Auto, func() int { return 0 })
	m.console = console.New(v, false)
	return m
}

func TestKeysPressedWhileBusyKeepTheirOrderAndMeaning(t *testing.T) {
	n := &notebook{page: pages.Page{Actions: []pages.Action{{ID: pages.Interrupt}}}, field: pages.Field{Size: pages.Word}}
	m := modelOf(n)
	_, first := m.Update(tea.WindowSizeMsg{Width: 80, Height: 24})
	// The first i opens the field, so the second must be typed into it.
	for _, msg := range []tea.Msg{key('i'), key('h'), key('i'), tea.PasteMsg{Content: "!"}, tea.KeyPressMsg{Code: tea.KeyEnter}} {
		if _, cmd := m.Update(msg); cmd != nil {
			t.Fatal("two messages were in the console at once")
		}
	}
	settle(m, first)
	if !slices.Equal(n.taken, []string{"hi!"}) {
		t.Errorf("the field gave %q", n.taken)
	}
}

func TestABurstOfTypingIsOneChangeAndCtrlCComesAfterIt(t *testing.T) {
	n := &notebook{page: pages.Page{Field: &pages.Field{Size: pages.File, Live: true}}}
	m := modelOf(n)
	m.size = tea.WindowSizeMsg{Width: 80, Height: 24}
	m.waiting = []tea.Msg{key('a'), key('b'), tea.KeyPressMsg{Code: tea.KeyEnter}, key('c'), tea.KeyPressMsg{Code: 'c', Mod: tea.ModCtrl}}
	m.batch().apply()
	if !slices.Equal(n.taken, []string{"ab\nc"}) || !n.page.Done {
		t.Errorf("the changes were %q, and done is %v", n.taken, n.page.Done)
	}
}

func TestTheThemeBeforeTheTerminalAnswers(t *testing.T) {
	for colours, dark := range map[string]bool{"": true, "0;15": false, "0;default;7": false, "15;0": true, "7;8": true, "default;default": true} {
		if Auto.startsDark(colours) != dark || Light.startsDark(colours) || !Dark.startsDark(colours) {
			t.Errorf("COLORFGBG=%s gives the wrong theme", colours)
		}
	}
}

func luminance(hex string) (sum float64) {
	for i, weight := range []float64{0.2126, 0.7152, 0.0722} {
		c := float64(testkit.Must(strconv.ParseUint(hex[1+2*i:3+2*i], 16, 8))) / 255
		sum += weight * math.Pow((c+0.055)/1.055, 2.4)
	}
	return sum
}

func TestBothThemesCanBeRead(t *testing.T) {
	for name, hue := range tone.Palette {
		pairs := [][2]string{{"#ffffff", hue.OnLight}, {hue.OnDark, "#1e1e1e"}}
		if hue.Behind {
			pairs = [][2]string{{hue.OnLight, "#000000"}, {"#d0d0d0", hue.OnDark}}
		}
		for _, pair := range pairs {
			if contrast := (luminance(pair[0]) + 0.05) / (luminance(pair[1]) + 0.05); contrast < 4.5 {
				t.Errorf("%s: %v has a contrast of %.1f", name, pair, contrast)
			}
		}
	}
}

// BenchmarkKeyToFrame steps back and on at the end of a run, in each view.
func BenchmarkKeyToFrame(b *testing.B) {
	for name, id := range map[string]string{"fix-login": "fix-login", "lap 1000": testkit.Endless(b)} {
		play := visit.Play(testkit.Must(testkit.Course().Library.Open(id)), scenario.Spec{})
		m := modelOf(testkit.Must(visit.Start(testkit.Course(), visit.Capabilities{Store: progress.InMemory()}, play)))
		send(m, tea.WindowSizeMsg{Width: 120, Height: 36})
		send(m, key('e'))
		for _, shown := range views.Names() {
			b.Run(fmt.Sprint(name, "/", shown), func(b *testing.B) {
				n := 0
				for b.Loop() {
					send(m, tea.KeyPressMsg{Code: []rune{tea.KeyLeft, tea.KeyRight}[n/6%2]})
					m.View()
					n++
				}
			})
			send(m, key('e'))
			send(m, tea.KeyPressMsg{Code: tea.KeyTab})
		}
	}
}

// BenchmarkKeyInEditor is all that a key costs, from the look at the file to its save and the painted frame.
func BenchmarkKeyInEditor(b *testing.B) {
	for name, text := range map[string]string{
		"700 lines":        strings.Repeat("\tsome words on a line of quite an ordinary length\n", 700),
		"256 KB in lines":  strings.Repeat(strings.Repeat("some words ", 23)+"\n", 1000),
		"256 KB, no ASCII": strings.Repeat(strings.Repeat("日本語 é ", 19)+"\n", 1000),
		"256 KB in one":    strings.Repeat("日本語 é ", 19_000),
	} {
		b.Run(name, func(b *testing.B) {
			dir := testkit.Write(b, b.TempDir(), map[string]string{"note.json": text})
			can := visit.Capabilities{Store: progress.InMemory()}
			can.Workroom = func(x *exercises.Exercise) (*exercises.Exercise, exercises.Workroom) {
				return workroom.InCourse(x, dir)
			}
			m := modelOf(testkit.Must(visit.Start(testkit.Course(), can, visit.Map)))
			m.size = tea.WindowSizeMsg{Width: 120, Height: 36}
			press := func(keys ...tea.Msg) {
				m.waiting = keys
				m.frame = m.batch().apply().frame
				m.View()
			}
			enter := tea.KeyPressMsg{Code: tea.KeyEnter}
			press(key('m'), key('3'), enter, enter, tea.KeyPressMsg{Code: tea.KeyEnd, Mod: tea.ModCtrl})
			if !m.console.Editing() {
				b.Fatal(ink.Text(m.frame.Lines))
			}
			next, other := key('x'), tea.KeyPressMsg{Code: tea.KeyBackspace}
			for b.Loop() {
				press(next)
				next, other = other, next
			}
		})
	}
}
