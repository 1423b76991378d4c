package visit

import (
	"fmt"
	"slices"
	"strings"

	"github.com/nohands/nohands"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/term/console"
	"github.com/nohands/nohands/internal/term/ink"
	"github.com/nohands/nohands/lessons"
)

// A courseMap lists the lessons of a route, or those that a search found.
type courseMap struct {
	*UI
	search string
}

// Map is the course map, with the cursor on where the learner left off.
func (u *UI) Map() console.Screen { return &courseMap{UI: u} }

// Page implements console.Screen.
func (m *courseMap) Page() console.Page {
	route := m.course.Route(m.store.Record.Route)
	shown := route.Lessons
	if m.search != "" {
		shown = slices.DeleteFunc(slices.Clone(m.course.Lessons), func(l *lessons.Lesson) bool { return !l.Mentions(m.search) })
	}
	menu, part := &console.Menu{Bare: true}, ""
	next := m.nextUp(shown)
	for i, l := range shown {
		o := m.entry(l)
		if l.Part != part {
			o.Heading, part = l.Part, l.Part
		}
		if menu.Options = append(menu.Options, o); l == next {
			menu.Start = i
		}
	}
	keys := []console.Key{console.On("r tab", "route", m.chooseRoute), console.On("/", "search", m.askSearch), console.On("m", "more", func() { m.Push(choose("More", nil, m.more())) })}
	if m.search != "" {
		keys = append(keys, console.On("esc u", "all lessons", func() { m.search = "" }))
	} else {
		more := m.more()
		more[0].Heading = "More"
		for i := range more {
			more[i].Mark = ink.Gap(5)
		}
		menu.Options = append(menu.Options, more...)
	}
	done := len(route.Lessons) - len(slices.DeleteFunc(slices.Clone(route.Lessons), m.finished))
	return console.Page{
		ID: fmt.Sprint(route.ID, m.search, menu.Start), Title: "nohands · how AI agents really work",
		Corner: ink.Faint.Fmt("%d of %s done", done, phrase.Count(len(route.Lessons), "lesson")),
		Text:   lines(m.greeting(shown, next), m.routes(route)), Menu: menu, Keys: keys,
	}
}

// nextUp is the lesson left half way, or else the first one still to do after the last that was opened.
func (m *courseMap) nextUp(shown []*lessons.Lesson) *lessons.Lesson {
	last := m.store.Record.LastLesson()
	from := max(slices.IndexFunc(shown, func(l *lessons.Lesson) bool { return l.ID == last }), 0)
	for _, l := range slices.Concat(shown[from:], shown[:from]) {
		if !m.finished(l) || l.ID == last && m.store.Record.Lessons[l.ID].Page != "" {
			return l
		}
	}
	return nil
}

func (m *courseMap) greeting(shown []*lessons.Lesson, next *lessons.Lesson) ink.Block {
	switch {
	case m.search != "":
		return ink.Plain.Para(fmt.Sprintf("“%s” is in %s.", phrase.Brief(m.search, 40), phrase.Count(len(shown), "lesson")))
	case len(m.store.Record.Lessons) == 0:
		return ink.Plain.Para("Step through a real agent, and watch what it sends and what that costs. It needs no network and no key, and it never touches your files.")
	case next == nil:
		return ink.Good.Para("You have finished this route. Try the final check, or the exercises.")
	}
	return ink.Plain.Para(fmt.Sprintf("Welcome back. Next up: lesson %d, %s.", next.Number, next.Title))
}

func (m *courseMap) routes(current lessons.Route) ink.Block {
	line := ink.Faint.Of("Route:")
	for _, r := range m.course.Routes {
		if label := r.Title + " " + duration(r.Minutes()); r.ID == current.ID {
			line = ink.Join(line, ink.Gap(1), ink.Chosen.Of("["+label+"]"))
		} else if !m.Linear {
			line = ink.Join(line, ink.Gap(1), ink.Faint.Of(" "+label))
		}
	}
	return line.Para()
}

func (m *courseMap) entry(l *lessons.Lesson) console.Option {
	o := console.Choice(l.Title, func() { m.open(m.Lesson(l)) })
	mark, status := ink.Gap(2), ""
	if right, answered := m.store.Record.Mastery(l.ID); m.finished(l) {
		mark, status = ink.Good.Of("✓ "), fmt.Sprintf("done, %d of %d right", right, answered)
	} else if m.store.Record.Lessons[l.ID].Page != "" {
		mark, status = ink.Warn.Of("… "), "started"
	}
	o.Mark, o.About = ink.Join(mark, ink.Faint.Fmt("%2d ", l.Number)), ink.Slanted.Para(l.About)
	o.Aside = ink.Faint.Fmt("%s  %2d min", status, l.Minutes)
	return o
}

func (m *courseMap) chooseRoute() {
	routes := m.course.Routes
	i := slices.IndexFunc(routes, func(r lessons.Route) bool { return r.ID == m.store.Record.Route })
	m.store.ChooseRoute(routes[(max(i, 0)+1)%len(routes)].ID)
	m.search = ""
}

func (m *courseMap) askSearch() {
	m.Push(m.askFor("Search", "Find the lessons that mention:", "", func(words string) {
		m.search = words
		m.Pop()
	}))
}

func (m *courseMap) more() []console.Option {
	item := func(label, about string, do func()) console.Option {
		o := console.Choice(label, do)
		o.About = ink.Slanted.Para(about)
		return o
	}
	check := item("Where should I start?", "A few questions, to find the first lesson that is new to you.", func() { m.open(m.Check(false)) })
	if m.ReadyForFinal() {
		check = item("Final check", "One question from each lesson of your route.", func() { m.open(m.Check(true)) })
	}
	review := item("Review", "What you missed comes back, at longer and longer gaps.", func() {
		if s, nothing := m.Review(); s != nil {
			m.Push(s)
		} else {
			m.Notify(nothing)
		}
	})
	if due, _ := m.due(); len(due) > 0 {
		review.Aside = ink.Warn.Fmt("%d due", len(due))
	}
	return []console.Option{
		check, review,
		item("Exercises", "Edit a file, and let the simulator judge it.", func() { m.open(m.Exercises()) }),
		item("The simulator", "Play any scenario, as the user, the model or the harness.", func() { m.Push(m.simulator()) }),
		item("The token playground", "Type anything, and see it as a model does.", func() { m.Push(m.Playground("")) }),
		item("Join a workshop", "Type the code from the projector, and see the same page.", m.askForCode),
		item("My progress", "Mastery by lesson, and the ideas still to straighten out.", func() { m.Push(m.reader("My progress", Progress(m.course, m.store.Record))) }),
		item("What is real here?", "What is exact, what is approximate and what is scripted.", func() { m.Push(m.fidelity()) }),
	}
}

func (u *UI) fidelity() console.Screen {
	title, text, _ := strings.Cut(nohands.Fidelity, "\n")
	return u.reader(strings.TrimPrefix(title, "# "), ink.Markdown(text))
}
