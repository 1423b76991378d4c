// Package handout writes lessons and plans as one web page, for a laptop that
// cannot run the program. Every figure and every frame is worked out here, from
// the same views as the terminal's. The page's scripts only show them.
package handout

import (
	"cmp"
	"fmt"
	"html/template"
	"slices"

	"github.com/nohands/nohands/internal/course/progress"
	"github.com/nohands/nohands/internal/course/workshop"
	"github.com/nohands/nohands/internal/pages/views"
	"github.com/nohands/nohands/lessons"
)

// A book is the whole of one exported file.
type book struct {
	Title, About string
	Key          bool
	Chapters     []*chapter
	Data         data

	course *lessons.Course
}

// data is what the scripts read. Pages refer to its lists by index.
type data struct {
	Version int            `json:"progressVersion"`
	Scenes  []scene        `json:"scenes"`
	Rubrics []rubric       `json:"rubrics"`
	Piles   []views.Swatch `json:"piles"`
	Costs   []views.Swatch `json:"costs"`

	Frames   pool[frame]    `json:"frames"`
	Arrows   pool[arrow]    `json:"arrows"`
	Charts   pool[[]column] `json:"charts"`
	Pictures pool[picture]  `json:"pictures"`
	Rows     pool[string]   `json:"rows"`
	Texts    pool[string]   `json:"texts"`

	templates *template.Template
}

// HTML makes the page for a lesson, a plan or [workshop.Whole]. With key, it also holds the
// instructor's notes and prints with the answers.
func HTML(course *lessons.Course, name string, key bool) (string, error) {
	chosen, plans, err := choose(course, name)
	if err != nil {
		return "", err
	}
	templates, err := parseTemplates()
	if err != nil {
		return "", err
	}
	b := &book{
		Title: "How AI agents really work",
		About: "Step through real runs of an agent, and see who does what, and what it costs.",
		Key:   key, course: course,
		Data: data{
			Version: progress.Version, Piles: views.PileSwatches[:], Costs: views.CostSwatches[:], templates: templates,
		},
	}
	for _, l := range chosen {
		if err := b.addLesson(l); err != nil {
			return "", err
		}
	}
	for _, p := range plans {
		if err := b.addPlan(p); err != nil {
			return "", err
		}
	}
	if name != workshop.Whole {
		b.Title, b.About = b.Chapters[0].Title, b.Chapters[0].About
	}
	return b.render()
}

func choose(course *lessons.Course, name string) ([]*lessons.Lesson, []*workshop.Plan, error) {
	switch spot, err := workshop.Named(course, name); {
	case err != nil:
		return nil, nil, err
	case spot.Plan != nil:
		return nil, []*workshop.Plan{spot.Plan}, nil
	case spot.Lesson != nil:
		return []*lessons.Lesson{spot.Lesson}, nil, nil
	}
	plans, err := workshop.All(course)
	slices.SortStableFunc(plans, func(a, b *workshop.Plan) int { return cmp.Compare(a.Minutes, b.Minutes) })
	return course.Lessons, plans, err
}

// add refuses a chapter whose codes are taken, since a code is its pages' address.
func (b *book) add(c *chapter) error {
	for _, other := range b.Chapters {
		if other.Mark == c.Mark {
			return fmt.Errorf("%s and %s both have page codes that start with %s: "+
				"give one another `number:` or `code:`, or export them one at a time", other.ID, c.ID, c.Mark)
		}
	}
	b.Chapters = append(b.Chapters, c)
	return nil
}

// Parts groups the chapters as the course map does.
func (b *book) Parts() [][]*chapter {
	var parts [][]*chapter
	for i, c := range b.Chapters {
		if i == 0 || c.Part != b.Chapters[i-1].Part {
			parts = append(parts, nil)
		}
		parts[len(parts)-1] = append(parts[len(parts)-1], c)
	}
	return parts
}
