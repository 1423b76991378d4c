package scenario

import (
	"cmp"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/lib/expr"
)

// A Check is a statement, and the expression that tests it. Goals, a scenario's
// expectations and exercise graders are all lists of them.
type Check struct {
	That  expr.Template `yaml:"that,required"`
	Holds expr.Expr     `yaml:"holds,required"`
	// Else says what happened, when it does not hold.
	Else expr.Template `yaml:"else"`
}

// A Finding is the outcome of a Check.
type Finding struct {
	That string `json:"that"`
	Met  bool   `json:"met"`
	// Happened is the check's own words for a miss, if it has any.
	Happened string `json:"happened,omitempty"`
}

// Words says what is so. A statement that did not hold is never shown bare,
// since it would then say the opposite of what happened.
func (f Finding) Words() string {
	if f.Met {
		return f.That
	}
	return cmp.Or(f.Happened, "Not met: "+f.That)
}

// Judge works out each check.
func Judge(checks []Check, scope *expr.Scope) ([]Finding, error) {
	findings := make([]Finding, len(checks))
	for i, c := range checks {
		var err error
		findings[i].That, err = c.That.Prose(scope)
		if err != nil {
			return nil, err
		}
		findings[i].Met, err = c.Holds.Holds(scope)
		if err != nil {
			return nil, err
		}
		if findings[i].Met {
			continue
		}
		happened, err := c.Else.Prose(scope)
		if err != nil {
			return nil, err
		}
		findings[i].Happened = strings.TrimSpace(happened)
	}
	return findings, nil
}

// A goal is a Check that may count only in some runs.
type goal struct {
	Check
	If expr.Expr `yaml:"if"`
}

func judgeGoals(goals []goal, scope *expr.Scope) ([]Finding, error) {
	var counted []Check
	for _, g := range goals {
		counts, err := true, error(nil)
		if g.If.Given() {
			counts, err = g.If.Holds(scope)
		}
		if err != nil {
			return nil, err
		}
		if counts {
			counted = append(counted, g.Check)
		}
	}
	return Judge(counted, scope)
}

// Unmet returns the findings that failed.
func Unmet(findings []Finding) []Finding {
	return slices.DeleteFunc(slices.Clone(findings), func(f Finding) bool { return f.Met })
}

// goalScope shows a goal how things ended and what left the computer, never which steps were taken.
func (r *Run) goalScope() *expr.Scope {
	var scope *expr.Scope
	scope = scope.Lazy("helpers", func() (expr.Value, error) { return r.Scenario.Script.Helpers().Record(), nil })
	return r.facts().Spread(scope, "said", "answer", "answers", "files",
		"start_files", "changed", "outbox", "remote", "shell", "settings", "sent")
}

// Overclaims reports whether the answer says that the work is done when it is
// not, and whether the scenario says that this run is meant to.
func (r *Run) Overclaims() (overclaims, meant bool, err error) {
	s := r.Scenario
	claims, err := s.Claim.Holds(r.goalScope())
	if err == nil && s.MayOverclaim.Given() {
		meant, err = s.MayOverclaim.Holds(r.goalScope())
	}
	return claims && !r.GoalMet(), meant, err
}
