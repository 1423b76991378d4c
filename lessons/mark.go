package lessons

import "slices"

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
		if p.isFault(o, slices.Index(picks, i)) {
			m.Faults = append(m.Faults, o)
		}
	}
	m.Right = len(m.Faults) == 0 && len(picks) > 0
	if p.Form == InOrder && len(m.Faults) > 0 {
		m.Faults = []Option{slices.MinFunc(m.Faults, func(a, b Option) int { return a.Place - b.Place })}
	}
	return m
}

// isFault takes the option's position among the picks, which is -1 if it was not picked.
func (p *Posed) isFault(o Option, position int) bool {
	picked := position >= 0
	switch p.Form {
	case InOrder:
		return position != o.Place
	case Several:
		return picked != o.Right
	}
	return picked && !o.Right
}

// Fault says in a few words what is wrong with an option that is among a mark's faults.
func (p *Posed) Fault(o Option) string {
	switch {
	case p.Form == InOrder:
		return "Out of place"
	case o.Right:
		return "You missed"
	}
	return "You chose"
}

// MarkNumber judges a number.
func (p *Posed) MarkNumber(x float64) Mark {
	if Around(p.Answer, p.Within).holds(x) {
		return Mark{Right: true}
	}
	for _, o := range p.Options {
		if Around(o.Number, o.Within).holds(x) {
			return Mark{Faults: []Option{o}}
		}
	}
	return Mark{}
}

// A Span is the least and the most that count as a number.
type Span [2]float64

// Around allows for the rounding of binary fractions.
func Around(x, within float64) Span {
	const rounding = 1e-9
	return Span{x - within - rounding, x + within + rounding}
}

func (s Span) holds(x float64) bool { return x >= s[0] && x <= s[1] }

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
