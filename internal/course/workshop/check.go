package workshop

import (
	"math"

	"github.com/nohands/nohands/exercises"
	"github.com/nohands/nohands/lessons"
)

// Check fills every page, and makes sure that the plan adds up.
func (p *Plan) Check() []error {
	problems := lessons.CheckPages(p.Pages)
	keep := func(err error) {
		if err != nil {
			problems = append(problems, err)
		}
	}
	if total := p.Due(len(p.Pages)); math.Abs(total-float64(p.Minutes)) > 0.01 {
		keep(p.At.Errorf("the pages add up to %g minutes, not %d: change a page's `minutes:`", total, p.Minutes))
	}
	if len(p.Opening) != len(p.Closing) {
		keep(p.At.Errorf("there are %d opening questions and %d closing ones: "+
			"match them, so that the scores can be compared", len(p.Opening), len(p.Closing)))
	}
	if first, err := planWith(p.course, p.Letters); err == nil && first.ID != p.ID && first.isBuiltIn == p.isBuiltIn {
		keep(p.At.Errorf("the codes of %s also start with %s: choose other letters", first.ID, p.Letters))
	}
	for _, page := range p.Pages {
		_, _, err := p.Questions(page)
		keep(err)
		if page.Exercise != "" {
			if _, err := exercises.Load(p.course, page.Exercise); err != nil {
				keep(page.Errorf("%w", err))
			}
		}
	}
	return problems
}

// Warnings are what its author may not have meant.
func (p *Plan) Warnings() []error {
	warnings := lessons.MissingCode(p.Pages)
	for _, other := range Working(p.course) {
		if other.isBuiltIn && !p.isBuiltIn && other.Letters == p.Letters {
			warnings = append(warnings, p.At.Errorf("without your pack, a code that starts with %s opens %s: "+
				"other letters would be safer", p.Letters, other.ID))
		}
	}
	return warnings
}

// HandsOn is the minutes in which attendees work on their own devices.
func (p *Plan) HandsOn() (minutes float64) {
	for _, page := range p.Pages {
		if page.HandsOn {
			minutes += page.Minutes
		}
	}
	return minutes
}
