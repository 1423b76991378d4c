package scenario

import (
	"iter"
	"slices"

	"github.com/nohands/nohands/sim"
)

// A person plays back the learner's inputs, each at its step, and otherwise
// does what the scenario says that its person would.
type person struct {
	trace   *sim.Trace
	spec    Spec
	waiting []Input
	sayings []Saying // that are not yet due, soonest first
	own     []ownAnswer
	cues    []interrupt
	asked   int
}

func (p *person) step() int { return len(p.trace.Events) }

// take removes and returns the first waiting input that is due and fits.
func (p *person) take(fits func(Input) bool) (Input, bool) {
	i := slices.IndexFunc(p.waiting, func(in Input) bool {
		return fits(in) && (in.Step == p.step() || in.Step < p.step() && !in.answersQuestion())
	})
	if i < 0 {
		return Input{}, false
	}
	in := p.waiting[i]
	p.waiting = slices.Delete(p.waiting, i, i+1)
	return in, true
}

// Permit implements sim.Person.
func (p *person) Permit(call sim.Block, verdict sim.Verdict) (sim.Answer, error) {
	p.asked++
	if in, ok := p.take(func(in Input) bool { return in.Answer != nil }); ok {
		return *in.Answer, nil
	}
	if n := len(p.spec.Answers); n > 0 {
		return sim.Answer{Choice: p.spec.Answers[min(p.asked, n)-1], Own: !p.spec.ScriptedAnswers}, nil
	}
	if p.spec.Ask {
		return sim.Answer{}, p.question(Question{For: AsUser, Call: call, Verdict: verdict})
	}
	for _, a := range p.own {
		if a.Match.Regexp == nil || a.Match.MatchString(call.Name+" "+string(call.Input)) {
			return sim.Answer{Choice: a.Choice, Words: a.Words}, nil
		}
	}
	return sim.Answer{Choice: sim.Once}, nil
}

func (p *person) question(q Question) *Question {
	q.Step, q.Agent = p.step(), MainAgent
	// The asker is whoever last acted and has not stopped.
	for _, e := range slices.Backward(p.trace.Events) {
		if _, stopped := e.What.(sim.Stopped); !stopped {
			q.Agent = e.Agent
			break
		}
	}
	return &q
}

// Interrupt implements sim.Person.
func (p *person) Interrupt() (string, bool) {
	in, ok := p.take(func(in Input) bool { return in.Words != "" })
	return in.Words, ok
}

// settings yields the changes that have come due.
func (p *person) settings() iter.Seq[Setting] {
	return func(yield func(Setting) bool) {
		for {
			in, ok := p.take(func(in Input) bool { return in.Set != nil })
			if !ok || !yield(*in.Set) {
				return
			}
		}
	}
}

// typed reports whether some words are the learner's own.
func (p *person) typed(words string) bool {
	isTask := !p.spec.ScriptedTask && slices.Contains(p.spec.Settings, Setting{"task", words})
	return isTask || slices.ContainsFunc(p.spec.Sayings, func(s Saying) bool { return s.Words == words }) ||
		slices.ContainsFunc(p.spec.Inputs, func(in Input) bool { return in.Words == words })
}

// endLap types whatever is to be said once the laps so far are over.
func (p *person) endLap() {
	lap := 0
	if n := p.step(); n > 0 {
		lap = p.trace.Events[n-1].Lap
	}
	for len(p.sayings) > 0 && p.sayings[0].Lap <= lap {
		p.sayNext()
	}
}

func (p *person) sayNext() {
	p.waiting = append(p.waiting, Input{Step: p.step(), Words: p.sayings[0].Words})
	p.sayings = p.sayings[1:]
}

// hasSpokenAgain reports whether the learner has typed anything since the task.
func (p *person) hasSpokenAgain() bool {
	isDue := func(in Input) bool { return in.Words != "" && in.Step <= p.step() }
	return len(p.sayings) < len(p.spec.Sayings) || slices.ContainsFunc(p.spec.Inputs, isDue)
}

// hasSpoken reports whether the latest words are the learner's own.
func (p *person) hasSpoken() bool {
	for _, e := range slices.Backward(p.trace.Events) {
		if said, ok := e.What.(sim.Said); ok && e.Agent == MainAgent {
			return said.Own
		}
	}
	return false
}

// watch types the scenario's own interruptions when their moments come.
func (p *person) watch(e sim.Event) {
	for i := range p.cues {
		cue := &p.cues[i]
		if !cue.After.matches(e) {
			continue
		}
		cue.After.nth--
		if cue.After.nth == 0 {
			p.waiting = append(p.waiting, Input{Step: p.step(), Words: cue.Say})
		}
	}
}
