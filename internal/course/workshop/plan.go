// Package workshop holds what an instructor needs: plans to present, the codes
// that put a room on one page, and the class's results.
package workshop

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/nohands/nohands/internal/course/progress"
	"github.com/nohands/nohands/internal/engine/pack"
	"github.com/nohands/nohands/internal/lib/expr"
	"github.com/nohands/nohands/internal/lib/textfile"
	"github.com/nohands/nohands/lessons"
)

// A Plan is a talk or a workshop: a lesson's kind of pages, with timings and notes.
type Plan struct {
	ID      string
	Title   string        `yaml:"title,required"`
	About   string        `yaml:"about,required"`
	Minutes int           `yaml:"minutes,required"`
	For     pack.Audience `yaml:"for"`
	// Letters start the code of each page.
	Letters string         `yaml:"code,required"`
	Let     textfile.Value `yaml:"let"`
	// Opening and Closing are ids of matched questions, asked before and after.
	Opening []string `yaml:"opening"`
	Closing []string `yaml:"closing"`
	At      textfile.Place

	Pages     []*lessons.Page
	course    *lessons.Course
	isBuiltIn bool
}

var codeLetters = regexp.MustCompile(`^[A-Z]{1,3}$`)

// Load reads one plan.
func Load(course *lessons.Course, id string) (*Plan, error) {
	item, err := course.Library.Shelf.Find(pack.Plan, id)
	if err != nil {
		return nil, err
	}
	text, err := item.Read(pack.Plan.File)
	if err != nil {
		return nil, err
	}
	p := &Plan{ID: id, course: course, isBuiltIn: item.Pack == ""}
	body, start, err := textfile.FrontMatter(item.Name(pack.Plan.File), text, p)
	if err != nil {
		return nil, err
	}
	if !codeLetters.MatchString(p.Letters) {
		return nil, p.At.Errorf("%q cannot start a page's code: give one to three capital letters", p.Letters)
	}
	for _, ids := range [][]string{p.Opening, p.Closing} {
		for i, id := range ids {
			if lesson, question, ok := strings.Cut(id, "/"); ok {
				ids[i] = course.Library.Shelf.Meant(pack.Lesson, lesson, item.Pack) + "/" + question
			}
		}
	}
	scope := sync.OnceValues(func() (*expr.Scope, error) { return lessons.LazyScope(course.Scope(item.Pack), p.Let) })
	owner := lessons.Owner{Pack: item.Pack, For: p.For, Let: p.Let, Scope: scope, IsPlan: true}
	p.Pages, err = course.ParsePages(body, start, owner)
	return p, err
}

// All loads every plan.
func All(course *lessons.Course) (plans []*Plan, err error) {
	for _, id := range course.Library.Shelf.IDs(pack.Plan) {
		p, err := Load(course, id)
		if err != nil {
			return nil, err
		}
		plans = append(plans, p)
	}
	return plans, nil
}

// Working is All less any plan that is broken, which is reported where it is opened.
func Working(course *lessons.Course) (plans []*Plan) {
	for _, id := range course.Library.Shelf.IDs(pack.Plan) {
		if p, err := Load(course, id); err == nil {
			plans = append(plans, p)
		}
	}
	return plans
}

// Pairs matches the closing questions of every plan with their opening ones.
func Pairs(course *lessons.Course) progress.Pairs { return PairsOf(Working(course)) }

// PairsOf is Pairs for plans that are loaded already.
func PairsOf(plans []*Plan) progress.Pairs {
	pairs := progress.Pairs{}
	for _, p := range plans {
		for i := range min(len(p.Opening), len(p.Closing)) {
			pairs[p.Closing[i]] = append(pairs[p.Closing[i]], p.Opening[i])
		}
	}
	return pairs
}

// Code is what attendees type to reach a page.
func (p *Plan) Code(page int) string { return p.Letters + strconv.Itoa(page+1) }

// Due is the minute at which a page should start.
func (p *Plan) Due(page int) (minute float64) {
	for _, earlier := range p.Pages[:page] {
		minute += earlier.Minutes
	}
	return minute
}

// Questions returns those of a page's quiz, and the occasion to record them under.
func (p *Plan) Questions(page *lessons.Page) (questions []*lessons.Question, during progress.Occasion, err error) {
	ids, during := p.Opening, progress.Before
	switch page.Quiz {
	case "":
		return nil, "", nil
	case "closing":
		ids, during = p.Closing, progress.After
	}
	if len(ids) == 0 {
		return nil, "", page.Errorf("this page asks the %s questions, and there are none: "+
			"list them under `%[1]s:` at the top", page.Quiz)
	}
	for _, id := range ids {
		q, err := p.course.Question(id)
		if err != nil {
			return nil, "", p.At.Errorf("%w", err)
		}
		if q.Form != lessons.OneChoice {
			return nil, "", p.At.Errorf("%s cannot be answered by a show of hands: use a question of `type: one`", id)
		}
		questions = append(questions, q)
	}
	return questions, during, nil
}

// A Spot is the page that a code names, in a plan or in a lesson.
type Spot struct {
	Plan   *Plan
	Lesson *lessons.Lesson
	Page   int
}

// ErrNotACode is for text that does not have the shape of one.
var ErrNotACode = errors.New("not a page's code")

var typedCode = regexp.MustCompile(`^(?:([A-Z]{1,3})[ -]?|(\d{1,4})[.,-])(\d{1,4})$`)

// Find reads a code: a plan's letters and a page, as in W7, or a lesson's
// number and a page, as in 5.3.
func Find(course *lessons.Course, code string) (spot Spot, err error) {
	m := typedCode.FindStringSubmatch(strings.ToUpper(strings.TrimSpace(code)))
	if m == nil {
		return spot, fmt.Errorf("%q is %w: "+
			"copy it from the top right of the screen, such as W7, or give a lesson and a page, such as 5.3", code, ErrNotACode)
	}
	var pages []*lessons.Page
	letters, lesson := m[1], m[2]
	if lesson != "" {
		spot.Lesson, pages, err = lessonWith(course, lesson)
	} else {
		spot.Plan, err = planWith(course, letters)
	}
	if err != nil {
		return spot, err
	}
	if spot.Plan != nil {
		pages = spot.Plan.Pages
	}
	number, _ := strconv.Atoi(m[3]) // it is at most four digits
	if number < 1 || number > len(pages) {
		return spot, fmt.Errorf("there is no page %s: the number goes from 1 to %d", code, len(pages))
	}
	spot.Page = number - 1
	return spot, nil
}

func lessonWith(course *lessons.Course, number string) (*lessons.Lesson, []*lessons.Page, error) {
	l, err := course.Lesson(number)
	if err != nil {
		return nil, nil, err
	}
	pages, err := l.Pages()
	return l, pages, err
}

func planWith(course *lessons.Course, letters string) (*Plan, error) {
	plans, err := All(course)
	if err != nil {
		return nil, err
	}
	return planAmong(plans, letters)
}

func planAmong(plans []*Plan, letters string) (*Plan, error) {
	var known []string
	var found *Plan
	for _, p := range plans {
		// A pack cannot know which letters the course will take after it was written, so it keeps its own.
		if p.Letters == letters && (found == nil || found.isBuiltIn) {
			found = p
		}
		known = append(known, p.Letters)
	}
	if found != nil {
		return found, nil
	}
	return nil, fmt.Errorf("no plan has codes that start with %s (there are %s): "+
		"if your instructor uses a pack, add it with --pack", letters, strings.Join(known, ", "))
}
