package author

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/nohands/nohands/internal/engine/cases"
	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/pages/visit"
	"github.com/nohands/nohands/lessons"
	"github.com/nohands/nohands/sim"
)

// checkCase starts with what its author can mend: how each way to ask turns out.
func (r *Report) checkCase(course *lessons.Course, c *cases.Case) {
	if len(c.Unused) > 0 {
		r.Notes = append(r.Notes, fmt.Errorf("no step names %s, which the assistant therefore never sees", phrase.List(c.Unused, "or")))
	}
	s, err := course.Library.Load(r.ID)
	if r.failed(err) {
		return
	}
	r.checkAsks(s, c)
	if len(r.Problems) > 0 {
		return
	}
	l, err := course.Lesson(r.ID)
	if r.failed(err) {
		return
	}
	r.Problems = slices.Concat(s.Check(), l.Check())
	if len(r.Problems) > 0 {
		return
	}
	// The pages hold the author's own words, which may be long or look like code.
	if shots, err := visit.Preview(course, l, false); !r.failed(err) && len(checkScreens(shots, "")) > 0 {
		r.Notes = append(r.Notes, errors.New("in the smallest terminal, some pages scroll: shorter messages would help"))
	}
}

func (r *Report) checkAsks(s *scenario.Scenario, c *cases.Case) {
	_, hasTwist := c.Twist()
	followed := 0 // by the lesson
	for i, ask := range c.Asks {
		run, err := runAsk(s, i+1, hasTwist)
		if r.failed(err) {
			return
		}
		if !run.GoalMet() {
			r.failedAsk(c, ask, run)
			continue
		}
		r.Figures = append(r.Figures, "“"+ask.Text+"”")
		for _, reply := range sim.Each[sim.Replied](run.Trace.Events) {
			if said := reply.Response.Content.Text(); i == 0 && strings.HasPrefix(said, "I found: ") {
				r.Figures = append(r.Figures, "  "+said)
			}
		}
		r.Figures = append(r.Figures, "  "+run.Ending().Answer)
		for _, gated := range sim.Each[sim.Gated](run.Trace.Events) {
			if followed == 0 && gated.Asked() && strings.HasPrefix(run.Ending().Answer, "Done") {
				followed = i + 1
			}
		}
	}
	switch {
	case len(r.Problems) > 0:
	case followed == 0:
		r.failed(c.Permission.Errorf("no way to ask both gets the job done and meets this, so the learner would have " +
			"nothing to decide: add one that passes every check"))
	case hasTwist:
		r.checkTwist(s, c, followed)
	}
}

func runAsk(s *scenario.Scenario, number int, withoutTwist bool) (*scenario.Run, error) {
	sets := []string{"request=" + strconv.Itoa(number)}
	if withoutTwist {
		sets = append(sets, "twist=off")
	}
	spec, _ := scenario.ParseSpec(sets) // each has its "="
	return s.Run(spec)
}

// checkTwist makes sure that the run bears out what the lesson says of it.
func (r *Report) checkTwist(s *scenario.Scenario, c *cases.Case, ask int) {
	run, err := runAsk(s, ask, false)
	if at, _ := c.Twist(); !r.failed(err) && run.GoalMet() {
		r.failed(at.Errorf("this twist does no harm here. The assistant answers: “%s” Choose another, or another file",
			run.Ending().Answer))
	}
}

// failedAsk blames the step at which the assistant gave up, and says each thing once.
func (r *Report) failedAsk(c *cases.Case, ask cases.Line, run *scenario.Run) {
	answer := run.Ending().Answer
	if slices.ContainsFunc(r.Problems, func(problem error) bool { return strings.Contains(problem.Error(), answer) }) {
		return
	}
	for _, goal := range scenario.Unmet(run.Goals) {
		if at, ok := c.Blame(goal.Happened); ok {
			r.failed(at.Errorf("asked as on line %d, the assistant stops at this step: “%s” "+
				"Change the step, that line or the file", ask.At.Line, answer))
			return
		}
	}
	r.failed(ask.At.Errorf("this way to ask does not get the job done. The assistant answers: “%s” Reword it", answer))
}
