package sim_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/nohands/nohands/sim"
	"github.com/nohands/nohands/sim/desk"
)

// library is a tool whose every page is about size tokens long.
func library(size int) sim.Tool {
	return textTool("read", func(page string) (sim.Result, error) { return success(page + words(size)) })
}

// The rig's model refuses any request in which a call has lost its result.
func TestCompactionLetsALongTaskFinish(t *testing.T) {
	for _, compactor := range []sim.Compactor{desk.Summarise{}, desk.Clear{}} {
		t.Run(compactor.Method(), func(t *testing.T) {
			var laps []sim.Blocks
			for i := range 20 {
				laps = append(laps, calls("read", fmt.Sprint("left ", i), fmt.Sprint("right ", i)))
			}
			r := newRig(t, replies(laps...))
			r.Menu, r.Window, r.Compactor = []sim.Tool{library(200)}, 4000, compactor
			r.run(sim.EndTurn)

			compactions := all[sim.Compacted](r)
			if len(compactions) < 2 {
				t.Errorf("%d compactions", len(compactions))
			}
			for _, c := range compactions {
				if c.Before < 3000 || c.After >= c.Before || c.Method != compactor.Method() {
					t.Errorf("compacted %+v", c)
				}
			}
			for _, sent := range all[sim.Sent](r) {
				if sent.Piles.Total() >= 3100 {
					t.Errorf("request %d holds %d tokens", sent.Number, sent.Piles.Total())
				}
			}
		})
	}
}

func TestCompactionStopsRatherThanThrashes(t *testing.T) {
	for _, compactor := range []sim.Compactor{desk.Summarise{}, desk.Clear{}} {
		t.Run(compactor.Method(), func(t *testing.T) {
			// Five pages are needed, and they do not fit together.
			r := newRig(t, func(lap int) sim.Blocks { return calls("read", fmt.Sprint(lap%5)) })
			r.Menu, r.Window, r.Compactor, r.MaxLaps = []sim.Tool{library(350)}, 2000, compactor, 100
			stopped := r.run(sim.DeskFull)
			if n := len(all[sim.Compacted](r)); n > 5 || !strings.Contains(stopped.Detail, "to no gain") {
				t.Errorf("after %d compactions: %s", n, stopped.Detail)
			}
		})
	}
}

func TestWhatCannotFitIsNeverSent(t *testing.T) {
	r := newRig(t, replies())
	r.System, r.Window, r.Compactor = sim.Blocks{sim.Text(words(500))}, 400, desk.Summarise{}
	r.run(sim.DeskFull)
	if len(r.received) != 0 {
		t.Errorf("%d requests were sent", len(r.received))
	}
}

func TestASummaryIsPaidFromTheBudget(t *testing.T) {
	r := newRig(t, func(lap int) sim.Blocks { return calls("read", fmt.Sprint(lap)) })
	r.Menu, r.Window, r.Compactor = []sim.Tool{library(400)}, 2000, desk.Summarise{}
	r.Prices, r.Budget = flatRate(1), 5 // four laps fill the desk
	r.run(sim.OverBudget)
	if paid := all[sim.Replied](r); len(paid) != 5 || paid[4].Purpose != sim.ToSummarise {
		t.Errorf("%d calls, the last for %s", len(paid), paid[len(paid)-1].Purpose)
	}
}
