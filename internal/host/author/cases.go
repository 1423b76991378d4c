package author

import (
	"fmt"
	"slices"
	"strconv"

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
		r.Notes = append(r.Notes, fmt.Errorf("no step names %s, so the assistant never sees it", phrase.List(c.Unused, "or")))
	}
	s, err := course.Library.Load(r.ID)
	if r.failed(err) {
		return
	}
	if r.checkAsks(s, c); len(r.Problems) > 0 {
		return
	}
	l, err := course.Lesson(r.ID)
	if r.failed(err) {
		return
	}
	if r.Problems = slices.Concat(s.Check(), l.Check()); len(r.Problems) > 0 {
		return
	}
	// The pages hold the author's own words, which may be long or look like code.
	if shots, err := visit.Preview(course, l, false); !r.failed(err) && len(checkScreens(shots, "")) > 0 {
		r.Notes = append(r.Notes, fmt.Errorf("in the smallest terminal, some pages scroll: shorter messages would help"))
	}
}

func (r *Report) checkAsks(s *scenario.Scenario, c *cases.Case) {
	meetsGate := false
	for i, ask := range c.Asks {
		sets := []string{"request=" + strconv.Itoa(i+1)}
		if c.HasTwist() {
			sets = append(sets, "twist=off")
		}
		spec, _ := scenario.ParseSpec(sets) // each has its "="
		run, err := s.Run(spec)
		if r.failed(err) {
			return
		}
		if !run.GoalMet() {
			r.failed(ask.At.Errorf("this way to ask does not get the job done. The assistant answers: “%s” "+
				"Change these words, the steps or the files", run.Ending().Answer))
			continue
		}
		r.Figures = append(r.Figures, "“"+ask.Text+"”", "  "+run.Ending().Answer)
		for _, gated := range sim.Each[sim.Gated](run.Trace.Events) {
			meetsGate = meetsGate || gated.Asked()
		}
	}
	if len(r.Problems) == 0 && !meetsGate {
		r.failed(c.Permission.Errorf("no way to ask gets as far as this, so the learner would have nothing to decide: " +
			"add one that passes the checks"))
	}
}
