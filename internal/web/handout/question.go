package handout

import (
	"fmt"
	"hash/fnv"

	"github.com/nohands/nohands/internal/course/progress"
	"github.com/nohands/nohands/lessons"
)

// A question is posed once, as a first attempt, which is how a room sees it.
type question struct {
	*lessons.Posed
	Rubric     int  // into data.Rubrics
	Stage, Why *int // into data.Scenes
	// Secret is for an opening question, which gives no feedback. Keyed puts the
	// answer in the open, for the instructor.
	Secret, Keyed bool
}

// A rubric is what the script needs to mark an answer and to record it.
type rubric struct {
	ID     string            `json:"id"`
	Form   lessons.Form      `json:"form"`
	During progress.Occasion `json:"during"`
	// Slot is where the browser keeps the answer. It changes with the wording,
	// so that an old answer is never shown against a new question.
	Slot    string       `json:"slot"`
	Answer  lessons.Span `json:"answer"`
	Wanted  wanted       `json:"wanted"`
	Options []option     `json:"options,omitempty"`
	Targets []string     `json:"targets,omitempty"`
}

// wanted is what lessons.ParseNumber is told about a question.
type wanted struct {
	Unit lessons.Unit `json:"unit"`
	Near float64      `json:"near"`
}

type option struct {
	Right         bool         `json:"right,omitempty"`
	Place         int          `json:"place"`
	Misconception string       `json:"misconception,omitempty"`
	Number        lessons.Span `json:"number,omitzero"`
	Steps         []int        `json:"steps,omitempty"`
}

func (b *book) question(written *lessons.Question, during progress.Occasion) (*question, error) {
	p, err := written.Pose(0)
	if err != nil {
		return nil, err
	}
	q := &question{Posed: p, Rubric: len(b.Data.Rubrics), Secret: during == progress.Before, Keyed: b.Key}
	b.Data.Rubrics = append(b.Data.Rubrics, rubricOf(p, during))
	if p.Scene != nil {
		q.Stage, err = b.Data.addScene(*p.Scene, false)
		if err != nil {
			return nil, err
		}
	}
	if p.See != nil && !q.Secret {
		moment := *p.See
		moment.From, moment.To = moment.Step, moment.Step
		moment.HideViews = true
		q.Why, err = b.Data.addScene(moment, false)
	}
	return q, err
}

func rubricOf(p *lessons.Posed, during progress.Occasion) rubric {
	r := rubric{
		ID: p.ID, Form: p.Form, During: during,
		Answer: lessons.Around(p.Answer, p.Within), Wanted: wanted{p.Unit, p.Answer}, Targets: p.Targets(),
	}
	wording := fnv.New32a()
	fmt.Fprint(wording, p.Form, p.Ask)
	for _, o := range p.Options {
		fmt.Fprint(wording, o.Say, o.Steps)
		marked := option{Right: o.Right, Place: o.Place, Misconception: o.Misconception, Steps: o.Steps}
		if p.Form == lessons.Number {
			marked.Number = lessons.Around(o.Number, o.Within)
		}
		r.Options = append(r.Options, marked)
	}
	r.Slot = fmt.Sprintf("%s %s %x", during, p.ID, wording.Sum32())
	return r
}

// Advice says how to answer.
func (q *question) Advice() string {
	switch q.Form {
	case lessons.Several:
		return "Choose all that are true."
	case lessons.InOrder:
		return "Put these in order: choose them from first to last."
	case lessons.AtStep:
		return "Go through the run, and point at the step."
	case lessons.Number:
		if q.TakesAnEstimate() {
			return "Give a number. Near enough is right."
		}
		return "Give a number."
	}
	return "Choose one."
}

// Choices are the options that are picked from. Those of a number or a step are
// known mistakes, and stay out of sight.
func (q *question) Choices() []lessons.Option {
	if q.Form == lessons.Number || q.Form == lessons.AtStep {
		return nil
	}
	return q.Options
}

// Truth lists the right options, in the right order if that matters.
func (q *question) Truth() (right []lessons.Option) {
	for _, i := range q.Key() {
		right = append(right, q.Options[i])
	}
	return right
}
