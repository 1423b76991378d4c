// Package lessons loads the course: lessons, their pages and their questions.
// Lessons are data, and every simulated figure in one is filled in from a run.
package lessons

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/nohands/nohands/internal/engine/pack"
	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/lib/textfile"
)

// A Course is every lesson on a shelf, in order.
type Course struct {
	Library *scenario.Library
	Lessons []*Lesson
	// Routes are timed ways through the lessons. The first is all of them.
	Routes   []Route
	Glossary []Term

	beliefs func() (textfile.Map[Misconception], error)
}

// A Route is a choice of lessons.
type Route struct {
	ID, Title string
	Lessons   []*Lesson
}

// Minutes adds up the lessons' times.
func (r Route) Minutes() int {
	minutes := 0
	for _, l := range r.Lessons {
		minutes += l.Minutes
	}
	return minutes
}

// A Term is one entry of the glossary.
type Term struct {
	Name   string
	Means  string   `yaml:"means,required"`
	Also   []string `yaml:"also"`
	Lesson string   `yaml:"lesson"`
}

// A Misconception is a wrong belief that people really hold.
type Misconception struct {
	Belief string `yaml:"belief,required"`
	Truth  string `yaml:"truth,required"`
}

// Load reads what the course map needs. Pages and questions wait until asked for.
func Load(lib *scenario.Library) (*Course, error) {
	c := &Course{Library: lib}
	for _, item := range lib.Shelf.Items(pack.Lesson) {
		l, err := c.loadLesson(item)
		if err != nil {
			return nil, err
		}
		c.Lessons = append(c.Lessons, l)
	}
	// A pack's lessons that give no number follow the rest.
	const last = 1 << 30
	slices.SortStableFunc(c.Lessons, func(a, b *Lesson) int { return cmp.Or(a.Number, last) - cmp.Or(b.Number, last) })
	for i, l := range c.Lessons {
		if l.Number == 0 && i > 0 {
			l.Number = c.Lessons[i-1].Number + 1
		}
	}
	c.beliefs = sync.OnceValues(c.loadMisconceptions)
	if err := c.loadRoutes(); err != nil {
		return nil, err
	}
	return c, c.loadGlossary()
}

func (c *Course) loadRoutes() error {
	var file struct {
		Routes textfile.Map[struct {
			Title   string   `yaml:"title,required"`
			Lessons []string `yaml:"lessons,required"`
		}] `yaml:"routes"`
	}
	if err := pack.Merge(c.Library.Shelf, "course.yaml", &file); err != nil {
		return err
	}
	c.Routes = []Route{{"everything", "Everything", c.Lessons}}
	for _, e := range file.Routes {
		route := Route{ID: e.Key, Title: e.Value.Title}
		for _, id := range e.Value.Lessons {
			l, err := c.Lesson(id)
			if err != nil {
				return e.Place.Errorf("%w", err)
			}
			route.Lessons = append(route.Lessons, l)
		}
		c.Routes = append(c.Routes, route)
	}
	return nil
}

func (c *Course) loadGlossary() error {
	var terms textfile.Map[Term]
	err := pack.Merge(c.Library.Shelf, "glossary.yaml", &terms)
	for _, e := range terms {
		e.Value.Name = e.Key
		c.Glossary = append(c.Glossary, e.Value)
	}
	slices.SortFunc(c.Glossary, func(a, b Term) int {
		return strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name))
	})
	return err
}

func (c *Course) loadMisconceptions() (all textfile.Map[Misconception], err error) {
	if err := pack.Merge(c.Library.Shelf, "misconceptions.yaml", &all); err != nil {
		return nil, err
	}
	for _, l := range c.Lessons {
		q, err := l.quiz()
		if err != nil {
			return nil, err
		}
		all = append(all, q.Misconceptions...)
	}
	return all, nil
}

// Misconception looks one up. One that no content defines any more keeps its id for a name.
func (c *Course) Misconception(id string) Misconception {
	all, _ := c.beliefs() // a broken quiz is reported where it is asked for
	if m, ok := all.Get(id); ok {
		return m
	}
	return Misconception{Belief: id}
}

// Lesson finds a lesson by its id or its number.
func (c *Course) Lesson(name string) (*Lesson, error) {
	var ids []string
	for _, l := range c.Lessons {
		if l.ID == name || strconv.Itoa(l.Number) == name {
			return l, nil
		}
		ids = append(ids, l.ID)
	}
	return nil, phrase.Unknown("lesson", name, ids)
}

// Route finds a route by id, and otherwise gives the whole course.
func (c *Course) Route(id string) Route {
	return c.Routes[max(slices.IndexFunc(c.Routes, func(r Route) bool { return r.ID == id }), 0)]
}

// LookUp returns the terms that fit some words: the one of that name if there
// is one, or else all that mention them.
func (c *Course) LookUp(words string) []Term {
	words = strings.ToLower(strings.TrimSpace(words))
	var found []Term
	for _, t := range c.Glossary {
		names := append([]string{t.Name}, t.Also...)
		isTheTerm := func(name string) bool { return strings.EqualFold(name, words) || strings.EqualFold(name+"s", words) }
		if slices.ContainsFunc(names, isTheTerm) {
			return []Term{t}
		}
		if strings.Contains(strings.ToLower(strings.Join(names, " ")+" "+t.Means), words) {
			found = append(found, t)
		}
	}
	return found
}
