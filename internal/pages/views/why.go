package views

import "github.com/nohands/nohands/sim"

// A Reason is the Why view: the rule of the script that fired, and what it found in the request.
type Reason struct {
	Rule, Because string
	Clues         []Clue
}

// A Clue is a place in the request, and perhaps the words that stood there.
type Clue struct{ Where, Quote string }

func (c Cursor) why() Picture {
	reply, at := latest[sim.Replied](c.Trace, "", c.Step)
	switch {
	case at < 0:
		return Picture{Nothing: "The model has not replied yet. " +
			"When it does, this shows which rule of its script fired, and on what."}
	case reply.Why.Rule == "":
		return Picture{Nothing: "A real model wrote this reply. Nothing records why."}
	}
	reason := &Reason{Rule: reply.Why.Rule, Because: reply.Why.Because}
	for _, e := range reply.Why.Evidence {
		reason.Clues = append(reason.Clues, Clue{e.Where, e.Quote})
	}
	return Picture{Reason: reason}
}
