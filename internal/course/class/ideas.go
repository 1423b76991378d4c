package class

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/course/progress"
	"github.com/nohands/nohands/internal/course/workshop"
)

// An Idea is what an opening question and its closing one both test. Outside a plan, it is a whole lesson.
type Idea struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Lesson is the id of the one that teaches it.
	Lesson string `json:"lesson"`
	// Question is the words of the closing one.
	Question string `json:"question,omitempty"`
	// The scores are of everyone, shows of hands included.
	Change
}

// An asking is a question at one end of a workshop.
type asking struct {
	question string
	isAfter  bool
}

func askingOf(a progress.Answer) asking {
	return asking{a.Question, slices.Contains(closing, a.During)}
}

// ideas gives each question that was answered to one idea.
type ideas struct {
	list []Idea
	of   map[asking]int
}

// ideasIn starts with the plan that explains the most answers, since plans may share questions.
func (c *Class) ideasIn(answered map[asking]int) ideas {
	plans := slices.Clone(c.plans())
	explains := func(p *workshop.Plan) (n int) {
		for i := range min(len(p.Opening), len(p.Closing)) {
			n += answered[asking{p.Opening[i], false}] + answered[asking{p.Closing[i], true}]
		}
		return n
	}
	slices.SortStableFunc(plans, func(a, b *workshop.Plan) int { return explains(b) - explains(a) })
	in := ideas{list: []Idea{}, of: map[asking]int{}}
	for _, p := range plans {
		for i := range min(len(p.Opening), len(p.Closing)) {
			in.addPair(asking{p.Opening[i], false}, asking{p.Closing[i], true}, answered)
		}
	}
	byLesson := map[string]int{}
	byQuestion := func(a, b asking) int { return strings.Compare(a.question, b.question) }
	for _, q := range slices.SortedFunc(maps.Keys(answered), byQuestion) {
		if _, ok := in.of[q]; ok {
			continue
		}
		lesson, _, _ := strings.Cut(q.question, "/")
		if _, ok := byLesson[lesson]; !ok {
			byLesson[lesson], in.list = len(in.list), append(in.list, Idea{ID: lesson, Lesson: lesson})
		}
		in.of[q] = byLesson[lesson]
	}
	c.name(in.list)
	return in
}

// addPair joins an idea that has one of the two already.
func (in *ideas) addPair(before, after asking, answered map[asking]int) {
	isNew := func(q asking) bool {
		_, ok := in.of[q]
		return !ok && answered[q] > 0
	}
	if !isNew(before) && !isNew(after) {
		return
	}
	at, ok := in.of[before]
	if !ok {
		at, ok = in.of[after]
	}
	if !ok {
		lesson, _, _ := strings.Cut(after.question, "/")
		at, in.list = len(in.list), append(in.list, Idea{ID: after.question, Lesson: lesson})
	}
	for _, q := range []asking{before, after} {
		if isNew(q) {
			in.of[q] = at
		}
	}
}

// name calls each by its lesson's title, and by its question too where that is not enough.
func (c *Class) name(list []Idea) {
	inLesson := map[string]int{}
	for _, idea := range list {
		inLesson[idea.Lesson]++
	}
	for i, idea := range list {
		list[i].Name = c.titleOf(idea.Lesson)
		if _, question, ok := strings.Cut(idea.ID, "/"); ok && inLesson[idea.Lesson] > 1 {
			list[i].Name += ": " + strings.ReplaceAll(question, "-", " ")
		}
		if q, err := c.course.Question(idea.ID); err == nil {
			list[i].Question = q.Gist()
		}
	}
}

func (c *Class) titleOf(lesson string) string {
	if l, err := c.course.Lesson(lesson); err == nil {
		return l.Title
	}
	return lesson
}

// A Revisit is a lesson to teach again.
type Revisit struct {
	Lesson string `json:"lesson"`
	Title  string `json:"title"`
	// Number is 0 for a lesson that is not in the course.
	Number int   `json:"number"`
	After  Score `json:"after"`
}

// revisits are the lessons whose closing questions fall short of a lesson's own pass mark, the weakest first.
func (c *Class) revisits(list []Idea) []Revisit {
	weak := slices.DeleteFunc(slices.Clone(list), func(i Idea) bool { return i.After.Right >= progress.PassMark(i.After.Asked) })
	slices.SortStableFunc(weak, func(a, b Idea) int { return cmp.Compare(a.After.share(), b.After.share()) })
	all := []Revisit{}
	for _, idea := range weak {
		if slices.ContainsFunc(all, func(r Revisit) bool { return r.Lesson == idea.Lesson }) {
			continue
		}
		r := Revisit{Lesson: idea.Lesson, Title: c.titleOf(idea.Lesson), After: idea.After}
		if l, err := c.course.Lesson(idea.Lesson); err == nil {
			r.Number = l.Number
		}
		all = append(all, r)
	}
	return all
}
