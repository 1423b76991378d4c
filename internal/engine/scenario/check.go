package scenario

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/engine/pack"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/lib/textfile"
	"github.com/nohands/nohands/sim"
)

// Check runs the scenario in every way that it lists, and returns what is wrong:
// an expectation that fails, a success that is claimed falsely, a run that
// never settles, a mistake with no recovery, or a rule that never fires.
func (s *Scenario) Check() (problems []error) {
	file := s.Item.Name(pack.Scenario.File)
	fired := map[string]bool{}
	seen := func(r *Run) {
		for _, line := range r.Ledger() {
			fired[line.Rule] = fired[line.Rule] || r.Scenario == s
		}
	}
	for _, key := range s.Spotlight {
		if !slices.ContainsFunc(commonDials, func(d commonDial) bool { return d.Key == key }) {
			problems = append(problems,
				fmt.Errorf("%s: under spotlight, %q is not a common setting: take it out", file, key))
		}
	}
	for i, spec := range s.variations() {
		r, err := s.Run(spec)
		if err == nil {
			seen(r)
			err = r.checkEnding()
		}
		if err == nil {
			err = r.checkSeeds(seen)
		}
		if err != nil {
			if _, isPlaced := errors.AsType[*textfile.Error](err); !isPlaced {
				return append(problems, fmt.Errorf("%s: with %s: %w", file, spec.Describe(), err))
			}
			return append(problems, fmt.Errorf("with %s: %w", spec.Describe(), err))
		}
		if err := r.checkHooks(); err != nil && i == 0 { // past the defaults, a broken hook may be the point
			problems = append(problems, fmt.Errorf("%s: %w", file, err))
		}
	}
	scope, err := s.library.scope(s.Item.Pack, s, seen).Let(s.Let)
	if err != nil {
		return append(problems, err)
	}
	for _, c := range s.Expect {
		if found, err := Judge([]Check{c}, scope); err != nil {
			problems = append(problems, err)
		} else if !found[0].Met {
			problems = append(problems, c.Holds.Errorf("the runs do not show that: %s", found[0].That))
		}
	}
	if idle := slices.DeleteFunc(s.Script.Rules().Keys(), func(name string) bool { return fired[name] }); len(idle) > 0 {
		problems = append(problems,
			fmt.Errorf("%s: no run fires %s: add an expectation that does, or take the rule out",
				s.Item.Name("script.yaml"), phrase.List(idle, "or")))
	}
	return problems
}

func (r *Run) checkEnding() error {
	switch end := r.Ending(); end.Reason {
	case sim.ProviderError, sim.TraceFull, sim.MaxTokens:
		return fmt.Errorf("the run ends with %s. %s", end.Reason, end.Detail)
	case sim.MaxLaps:
		if _, meant := r.Scenario.Set.Get("max_laps"); !meant {
			return r.goesRound()
		}
	}
	overclaims, meant, err := r.Overclaims()
	if overclaims && !meant && len(r.Mistakes()) == 0 {
		advice := ""
		if r.Seeded() {
			advice = " (if a way that was drawn is the mistake, give it a `cause:`)"
		}
		return fmt.Errorf("the answer claims success, but a goal is missed. %s%s", Unmet(r.Goals)[0].Words(), advice)
	}
	return err
}

// goesRound blames the rule that fired most.
func (r *Run) goesRound() error {
	times, most := map[string]int{}, ""
	for _, line := range r.Ledger() {
		times[line.Rule]++
		if times[line.Rule] > times[most] {
			most = line.Rule
		}
	}
	err := fmt.Errorf("rule %s fires %d times, until the lap limit: give it a condition that stops holding "+
		"once its call is on the desk, such as `not: {seen: {of: TOOL}}`", most, times[most])
	if at, ok := r.Scenario.Script.Rules().Get(most); ok {
		return at.Errorf("%w", err)
	}
	return err
}

// variations are the defaults, each listed value, each pair of values, and each of
// the single values again with every question refused.
func (s *Scenario) variations() []Spec {
	var singles []Setting
	for _, d := range s.Dials() {
		if !d.Open && (d.Restarts || slices.Contains(s.Spotlight, d.Key)) {
			for _, value := range d.Values[1:] {
				singles = append(singles, Setting{d.Key, value})
			}
		}
	}
	no := []sim.Choice{sim.Refuse}
	specs := []Spec{{}, {Answers: no}, {Answers: []sim.Choice{sim.Always}}}
	for i, a := range singles {
		specs = append(specs, Spec{Settings: []Setting{a}}, Spec{Settings: []Setting{a}, Answers: no})
		for _, b := range singles[:i] {
			if a.Key != b.Key {
				specs = append(specs, Spec{Settings: []Setting{b, a}})
			}
		}
	}
	return specs
}

// Describe words the settings and answers, as they would be given on the command line.
func (s Spec) Describe() string {
	var words []string
	for _, setting := range s.Settings {
		words = append(words, phrase.Brief(setting.String(), 40))
	}
	if len(s.Answers) > 0 {
		words = append(words, "answer="+strings.ReplaceAll(strings.Trim(fmt.Sprint(s.Answers), "[]"), " ", ","))
	}
	if len(words) == 0 {
		return "the defaults"
	}
	return strings.Join(words, " ")
}
