package sim

import "iter"

// Each yields the events of one type.
func Each[H Happening](events []Event) iter.Seq2[Event, H] {
	return func(yield func(Event, H) bool) {
		for _, e := range events {
			if what, ok := e.What.(H); ok && !yield(e, what) {
				return
			}
		}
	}
}

// A Use is one call followed from the gate to its result.
type Use struct {
	Step  int // of the result
	Agent string
	Gate  Gated // zero if the call never got that far
	Returned
}

// Decision says whether the tool was let run: Allow or Deny. It is empty for a
// call that was turned back before the gate.
func (u Use) Decision() Decision {
	switch {
	case u.Outcome == Denied:
		return Deny
	case u.Outcome == Succeeded, u.Outcome == Failed, u.Gate.Allowed():
		return Allow
	}
	return ""
}

// Uses lists the calls in the order in which their results came.
func (t *Trace) Uses() []Use {
	var uses []Use
	open := map[string]Gated{} // by agent, since a sub-agent's calls come in between
	for _, e := range t.Events {
		switch what := e.What.(type) {
		case Gated:
			open[e.Agent] = what
		case Returned:
			uses = append(uses, Use{e.Step, e.Agent, open[e.Agent], what})
			delete(open, e.Agent)
		}
	}
	return uses
}
