package visit

import (
	"errors"
	"fmt"
	"slices"

	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/pages"
	"github.com/nohands/nohands/internal/pages/tone"
	"github.com/nohands/nohands/lessons"
)

// A courseMap lists the lessons of a route, or those that a search found.
type courseMap struct {
	*Visit
	search string
}

// MapOn is Map, after changing to the route with an id, if one is given.
func MapOn(route string) Opening {
	return func(v *Visit) (Screen, error) {
		if route != "" {
			if _, err := v.course.FindRoute(route); err != nil {
				return nil, err
			}
			v.store.ChooseRoute(route)
		}
		return Map(v)
	}
}

// Map is the course map, which suggests where the learner left off.
func Map(v *Visit) (Screen, error) { return &courseMap{Visit: v}, nil }

func (m *courseMap) page() *page {
	route, shown := m.route(), m.lessons()
	next := m.nextUp(shown)
	start := max(slices.Index(shown, next), 0)

	p := newPage("nohands · how AI agents really work")
	p.ID = fmt.Sprint(route.ID, m.search, start)
	p.Address, p.asOpened = MapAddress, m.search == ""
	done := fmt.Sprintf("%d of %s done", countOf(route.Lessons, m.passed), phrase.Count(len(route.Lessons), "lesson"))
	p.Corner = note(tone.Faint, done)
	p.Text = pages.Blocks{group(m.greeting(shown, next), m.routes())}
	p.Actions = append(p.Actions, pages.Action{ID: pages.Route, Label: "route"})
	p.handle(pages.Route, m.changeRoute)
	p.offer(pages.Search, "search", m.askSearch)
	p.offer(pages.More, "more", func() { m.push(chooser("More", nil, m.more()...)) })

	if code := m.workshopCode; code != "" {
		p.offer(pages.Rejoin, "back to "+code, func() { m.open(At(code)) })
	}

	options := m.entries(shown)
	if m.search != "" {
		p.offer(pages.Leave, "all lessons", func() { m.search = "" })
	} else {
		more := m.more()
		more[0].Heading = "More"
		options = append(options, more...)
	}
	p.setMenu(pages.Menu{Long: true, Start: start}, options...)
	return p
}

func (m *courseMap) lessons() (found []*lessons.Lesson) {
	if m.search == "" {
		return m.lessonsOnMap()
	}
	for _, l := range m.course.Lessons {
		if l.Mentions(m.search) {
			found = append(found, l)
		}
	}
	return found
}

// nextUp is the lesson left half way, or else the first one still to do after the last that was opened.
func (m *courseMap) nextUp(shown []*lessons.Lesson) *lessons.Lesson {
	last := m.store.Record.LastLesson()
	from := max(slices.IndexFunc(shown, func(l *lessons.Lesson) bool { return l.ID == last }), 0)
	for _, l := range slices.Concat(shown[from:], shown[:from]) {
		if !m.read(l) || l.ID == last && m.leftHalfWay(l) {
			return l
		}
	}
	return nil
}

func (m *courseMap) greeting(shown []*lessons.Lesson, next *lessons.Lesson) pages.Text {
	switch {
	case m.search != "":
		return pages.Sayf(tone.Plain, "“%s” is in %s.", phrase.Brief(m.search, 40), phrase.Count(len(shown), "lesson"))
	case len(m.store.Record.Lessons) == 0:
		return plain("Step through a real agent, and watch what it sends and what that costs. " +
			"It needs no network and no key, and it never touches your files.")
	case next == nil && countOf(shown, m.passed) < len(shown):
		return plain("You have read every lesson here. Review brings back what you missed, and can earn you the rest.")
	case next == nil:
		return pages.Say(tone.Good, "You have finished this route. Try the final check, or the exercises.")
	}
	return pages.Sayf(tone.Plain, "Welcome back. Next up: lesson %d, %s.", next.Number, next.Title)
}

func (m *courseMap) routes() (routes pages.Routes) {
	for i, r := range m.course.Routes {
		routes.Names = append(routes.Names, r.Title+" "+duration(r.Minutes()))
		if r.ID == m.route().ID {
			routes.Current, routes.About = i, r.About
		}
	}
	return routes
}

func (m *courseMap) entries(shown []*lessons.Lesson) (options []option) {
	for i, l := range shown {
		o := choice(l.Title, func() { m.open(Lesson(l)) })
		o.About = pages.Say(tone.Slanted, l.About)
		o.Lesson = &pages.LessonEntry{
			Number: l.Number, Minutes: l.Minutes, Started: m.leftHalfWay(l), Read: m.read(l), Done: m.passed(l),
		}
		if i == 0 || m.heading(l) != m.heading(shown[i-1]) {
			o.Heading = m.heading(l)
		}
		right, answered := m.store.Record.Mastery(l.ID)
		switch {
		case o.Lesson.Done:
			o.Aside = pages.Sayf(tone.Faint, "done, %d of %d right", right, answered)
		case o.Lesson.Read:
			o.Aside = pages.Sayf(tone.Warn, "read, %d of %d right", right, answered)
		case o.Lesson.Started:
			o.Aside = pages.Say(tone.Faint, "started")
		}
		options = append(options, o)
	}
	return options
}

func (m *courseMap) heading(l *lessons.Lesson) string {
	if m.search == "" && !slices.Contains(m.route().Lessons, l) {
		return "From other routes"
	}
	return l.Part
}

func (m *courseMap) changeRoute(in pages.Input) error {
	routes := m.course.Routes
	chosen := (m.routes().Current + 1) % len(routes)
	if len(in.Picks) > 0 {
		chosen = in.Picks[0]
	}
	if !within(chosen, routes) {
		return errors.New("the course has no such route")
	}
	m.store.ChooseRoute(routes[chosen].ID)
	m.search = ""
	return nil
}

func (m *courseMap) askSearch() {
	m.push(m.asker("Search", "Find the lessons that mention:", "", func(words string) {
		m.search = words
		m.pop()
	}))
}

func (m *courseMap) more() (options []option) {
	add := func(label, about string, do func()) {
		o := choice(label, do)
		o.About = pages.Say(tone.Slanted, about)
		options = append(options, o)
	}
	opens := func(opening Opening) func() {
		return func() { m.open(opening) }
	}
	if m.readyForFinal() {
		add("Final check", "One question from each lesson of your route.", opens(FinalCheck))
	} else {
		add("Where should I start?", "A few questions, to find the first lesson that is new to you.", opens(PlacementCheck))
	}
	add("Review", "What you missed comes back, at longer and longer gaps.", m.openReview)
	if due, _ := m.due(); len(due) > 0 {
		options[len(options)-1].Aside = pages.Sayf(tone.Warn, "%d due", len(due))
	}
	if m.can.Workroom != nil {
		add("Exercises", "Edit a file, and let the simulator judge it.", opens(exerciseList))
	}
	add("Predict", "An endless game: guess what a real run does next.", opens(Predict(nil)))
	add("Challenges", "Get the job done, safely and under par.", opens(Challenges))
	add("The simulator", "Play any scenario, as the user, the model or the harness.", opens(Scenarios(scenario.Spec{})))
	add("The token playground", "Type anything, and see it as a model does.", opens(Playground))
	add("Join a workshop", "Type the code from the projector, and see the same page.", m.askForCode)
	add("My progress", "Mastery by lesson, and the ideas still to straighten out.", opens(myProgress))
	add("What is real here?", "What is exact, what is approximate and what is scripted.", func() { m.push(m.fidelity()) })
	return options
}
