package views_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/host/testkit"
	"github.com/nohands/nohands/internal/pages/views"
	"github.com/nohands/nohands/sim"
)

func TestWhatTheDeskHasCostIsTheInputBill(t *testing.T) {
	for _, r := range []*scenario.Run{testkit.Run("fix-login"), testkit.Run("menu-tax", "cache=on", "max_laps=9")} {
		s := views.NewCursor(r.Trace)
		s.View = views.Desk
		ledger := r.Ledger()
		// Out of order, so that the tally has to move both ways.
		for _, call := range []int{3, len(ledger) - 1, 0, 2} {
			s.Step = ledger[call].Step
			var onDesk, billed sim.Money
			for _, item := range s.Picture().Items {
				onDesk += item.Cost
			}
			for _, line := range ledger[:call+1] {
				billed += line.Cost.Total() - line.Cost.Output
			}
			if onDesk != billed {
				t.Errorf("%s, call %d: the items have cost %d, and the input %d", r.Trace.Scenario, call+1, onDesk, billed)
			}
		}
	}
}

func TestParting(t *testing.T) {
	base := testkit.Run("fix-login")
	for settings, want := range map[string]string{
		"window=9000":    "-1  ",
		"answer=deny":    "13 gate: asked; the scenario answered yes gate: asked; you said no",
		"max_laps=1":     "6 request 2, 840 tokens stopped: max_laps",
		"without=search": "1 request 1, 724 tokens request 1,",
	} {
		step, a, b := views.Parting(scenario.Pair{A: base, B: testkit.Run("fix-login", settings)})
		if got := fmt.Sprintf("%d %s %s", step, a, b); !strings.HasPrefix(got, want) {
			t.Errorf("%s: got %q", settings, got)
		}
	}
}
