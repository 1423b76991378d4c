package lessons

import (
	"cmp"
	"hash/fnv"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/nohands/nohands/internal/pages/views"
)

// A Posed question is ready to ask: its figures worked out, its options shuffled.
type Posed struct {
	*Question
	Ask, Feedback string
	Options       []Option
	// Answer is the right number. Within is how far off is still right.
	Answer, Within float64
	// Scene is the run to point at. See is the step that shows why.
	Scene, See *Scene
}

// An Option is one possible answer.
type Option struct {
	Say, Feedback, Misconception string
	Right                        bool
	Place                        int // in the right order
	Number, Within               float64
	Steps                        []int
}

// tolerance is how far from x a number may be and still count as x.
func (q *Question) tolerance(x float64) float64 { return math.Abs(x) * cmp.Or(q.Within, 0.05) }

// Pose makes the question for an attempt. The same attempt always gives the
// same question, and another gives other numbers in another order.
func (q *Question) Pose(attempt int) (*Posed, error) {
	scope, err := q.Lesson.Scope()
	if err != nil {
		return nil, err
	}
	h := fnv.New64a()
	h.Write([]byte(q.ID))
	for i, v := range q.Vary {
		items, err := v.Value.Items(scope)
		if err != nil || len(items) == 0 {
			return nil, cmp.Or(err, v.Value.Errorf("the list is empty: give it something to choose from"))
		}
		scope = scope.With(v.Key, items[(int(h.Sum64()>>(8*i%48)&0xffff)+attempt)%len(items)])
	}
	if scope, err = scope.Let(q.Let); err != nil {
		return nil, err
	}
	f := &filler{scope: scope}
	p := &Posed{Question: q, Ask: f.text(q.Ask), Feedback: f.text(q.Feedback)}
	if q.Form == Number {
		p.Answer = f.number(q.Answer)
		p.Within = q.tolerance(p.Answer)
	}
	f.scenes(p)
	for i := 0; i < len(q.Options) && f.err == nil; i++ {
		p.Options = append(p.Options, f.option(p, i))
	}
	random := rand.New(rand.NewPCG(h.Sum64(), uint64(attempt)))
	random.Shuffle(len(p.Options), func(i, j int) { p.Options[i], p.Options[j] = p.Options[j], p.Options[i] })
	if q.Form == InOrder && slices.IsSorted(p.Key()) {
		slices.Reverse(p.Options)
	}
	return p, f.err
}

func (f *filler) scenes(p *Posed) {
	q := p.Question
	scene := func(from int, s *Scene) *Scene {
		s.From, s.To = from, len(s.Run.Trace.Events)-1
		s.Stage.Trace, s.Stage.Step, s.Stage.Tabs = s.Run.Trace, from, views.Names()
		return s
	}
	if q.Form == AtStep {
		if r := f.run(q.Run); r != nil {
			p.Scene = scene(f.step(q.From, r, 0), &Scene{Run: r})
			first := q.Options[slices.IndexFunc(q.Options, func(o option) bool { return o.Right })]
			p.See = scene(f.step(first.Steps[0], r, 0), &Scene{Run: r})
		}
	}
	if q.See != nil {
		if r := f.run(q.See.Run); r != nil {
			p.See = scene(f.step(q.See.At, r, 0), &Scene{Run: r, Stage: views.Stage{View: views.Name(q.See.View)}})
		}
	}
}

func (f *filler) option(p *Posed, i int) Option {
	written := p.Question.Options[i]
	o := Option{Say: f.text(written.Say), Feedback: f.text(written.Feedback), Misconception: written.Misconception, Right: written.Right, Place: i}
	switch p.Form {
	case Number:
		o.Number, o.Right = f.number(written.Number), false
		o.Within = p.tolerance(o.Number)
	case AtStep:
		for _, m := range written.Steps {
			o.Steps = append(o.Steps, f.step(m, p.Scene.Run, 0))
		}
	}
	return o
}

// Key returns the indexes of the right options, in the right order if that matters.
func (p *Posed) Key() []int {
	var key []int
	for i, o := range p.Options {
		if o.Right || p.Form == InOrder {
			key = append(key, i)
		}
	}
	if p.Form == InOrder {
		slices.SortFunc(key, func(a, b int) int { return p.Options[a].Place - p.Options[b].Place })
	}
	return key
}

// A Mark is the judgement on an answer.
type Mark struct {
	Right bool
	// Faults are the options behind a wrong answer: picked and wrong, missed,
	// out of place, or the known mistake that gives that number or step.
	Faults []Option
}

// Held lists the misconceptions that the answer showed.
func (m Mark) Held() []string {
	var ids []string
	for _, o := range m.Faults {
		if o.Misconception != "" && !slices.Contains(ids, o.Misconception) {
			ids = append(ids, o.Misconception)
		}
	}
	return ids
}

// MarkPicks judges chosen options, given as indexes in the order chosen.
func (p *Posed) MarkPicks(picks []int) Mark {
	var m Mark
	for i, o := range p.Options {
		at := slices.Index(picks, i)
		wrong := map[Form]bool{OneChoice: at >= 0 && !o.Right, Several: at >= 0 != o.Right, InOrder: at != o.Place}
		if wrong[p.Form] {
			m.Faults = append(m.Faults, o)
		}
	}
	m.Right = len(m.Faults) == 0 && len(picks) > 0
	if p.Form == InOrder && len(m.Faults) > 0 {
		m.Faults = []Option{slices.MinFunc(m.Faults, func(a, b Option) int { return a.Place - b.Place })}
	}
	return m
}

// MarkNumber judges a number.
func (p *Posed) MarkNumber(x float64) Mark {
	const rounding = 1e-9
	if math.Abs(x-p.Answer) <= p.Within+rounding {
		return Mark{Right: true}
	}
	for _, o := range p.Options {
		if math.Abs(x-o.Number) <= o.Within+rounding {
			return Mark{Faults: []Option{o}}
		}
	}
	return Mark{}
}

// MarkStep judges the step that was pointed at.
func (p *Posed) MarkStep(step int) Mark {
	for _, o := range p.Options {
		switch {
		case !slices.Contains(o.Steps, step):
		case o.Right:
			return Mark{Right: true}
		default:
			return Mark{Faults: []Option{o}}
		}
	}
	return Mark{}
}
