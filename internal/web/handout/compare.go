package handout

import (
	"cmp"

	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/pages/views"
	"github.com/nohands/nohands/internal/term/ink"
	"github.com/nohands/nohands/lessons"
)

// A comparison is one "what if" beside the run that it changed.
type comparison struct {
	Name, Then string
	Results    [][2]views.Result
	Measures   []views.Measure
	Sides      [2]side
	Calls      int // in the longer run, so that both charts have one scale
	Parted     bool
}

// A side is one run's column.
type side struct {
	Name, PartsAt, Answer string
	Verdict               ink.Line
	Chart                 int // into data.Charts
}

const longestAnswer = 400 // characters

func (d *data) compare(c lessons.Change) comparison {
	a, b := c.A.Ledger(), c.B.Ledger()
	full := max(views.Dearest(a), views.Dearest(b))
	sideOf := func(r *scenario.Run, name, partsAt string) side {
		s := side{Name: name, PartsAt: partsAt, Verdict: views.VerdictTone(r).Of(views.Verdict(r)), Chart: d.Charts.add(billChart(r.Ledger(), full))}
		s.Answer = phrase.Brief(cmp.Or(r.Ending().Answer, r.Ending().Detail), longestAnswer)
		return s
	}
	step, inA, inB := c.Parting()
	return comparison{
		Name: c.NameB, Then: c.Then, Results: c.Results(ink.Canvas{}), Measures: c.Measures(), Calls: max(len(a), len(b)), Parted: step >= 0,
		Sides: [2]side{sideOf(c.A, c.NameA, inA), sideOf(c.B, c.NameB, inB)},
	}
}
