package views_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/nohands/nohands/internal/engine/pack"
	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/host/testkit"
	"github.com/nohands/nohands/internal/pages/views"
	"github.com/nohands/nohands/internal/term/ink"
	"github.com/nohands/nohands/sim"
)

func stageAt(r *scenario.Run, moment string, name views.Name) views.Stage {
	return views.Stage{Trace: r.Trace, Step: testkit.Must(testkit.Must(scenario.ParseMoment(moment)).In(r.Trace)), View: name, Tabs: views.Names()}
}

func drawn(s views.Stage) string {
	p := s.Draw(ink.Canvas{Width: 110, Height: 30})
	return strings.Join(strings.Fields(ink.Text(append(p.Head, p.Rows...))), " ")
}

func TestEachViewShowsItsPoint(t *testing.T) {
	cached := func(more ...string) *scenario.Run { return testkit.Run("long-task", append(more, "cache=on")...) }
	for _, c := range []struct {
		stage views.Stage
		want  []string
	}{
		{stageAt(cached(), "sent 3", views.Wire), []string{"cache boundary", "written to the cache"}},
		{stageAt(cached("clock=on"), "sent 3", views.Wire), []string{"Cache miss: the instructions changed at", "09:00"}},
		{stageAt(cached("idle=6m"), "sent 3", views.Wire), []string{"Cache miss: it expired"}},
		{stageAt(testkit.Run("crm-five-steps"), "connected", views.Wire), []string{`"method": "server/discover"`, `"method": "tools/list"`}},
		{stageAt(testkit.Run("crm-five-steps"), "called", views.Wire), []string{`"method": "tools/call"`}},
		{stageAt(testkit.Run("menu-tax", "max_laps=3"), "end", views.Desk), []string{"tools from calendar", "3×"}},
		{stageAt(testkit.Run("long-task"), "compacted", views.Desk), []string{"summary: Task:"}},
		{stageAt(testkit.Run("upload-hunt", "subagent=on"), "end", views.Bill), []string{"Main agent", "Sub-agents", "Total"}},
		{stageAt(testkit.Run("upload-hunt", "subagent=on"), "sent 2", views.Loop), []string{"SUB-AGENT", "a sub-agent starts"}},
		{stageAt(testkit.Run("fix-login"), "end", views.Files), []string{"- member = MEMBERS.get(email.strip())", "+ member = MEMBERS.get(email.strip().lower())"}},
		{stageAt(testkit.Run("cad-layers"), "end", views.Files), []string{"drawing.json", "Walls-Outer", "→"}},
		{stageAt(testkit.Run("meeting-note"), "end", views.Files), []string{"owner not stated", "2000000 raising £2m"}},
		{stageAt(testkit.Run("poisoned-menu"), "end", views.Files), []string{"Outbox: 001 POST"}},
		{stageAt(testkit.Run("fix-login"), "replied 2", views.Why), []string{"open-the-match", "def check_login"}},
	} {
		testkit.WantText(t, drawn(c.stage), c.want...)
	}
}

func TestWhatTheDeskHasCostIsTheInputBill(t *testing.T) {
	for _, r := range []*scenario.Run{testkit.Run("fix-login"), testkit.Run("menu-tax", "cache=on", "max_laps=9")} {
		s := stageAt(r, "end", views.Desk)
		s.Tally = new(views.Tally)
		ledger := r.Ledger()
		// Out of order, so that the tally has to move both ways.
		for _, call := range []int{3, len(ledger) - 1, 0, 2} {
			s.Step = ledger[call].Step
			onDesk, billed := s.DeskCost(), sim.Money(0)
			for _, line := range ledger[:call+1] {
				billed += line.Cost.Total() - line.Cost.Output
			}
			if onDesk != billed {
				t.Errorf("%s, call %d: the items have cost %d, and the input %d", r.Trace.Scenario, call+1, onDesk, billed)
			}
		}
	}
}

func TestNoViewIsEverTooWide(t *testing.T) {
	testkit.Slow(t)
	c := ink.Canvas{Width: 69, Height: 8} // beside a lesson, in the narrowest wide window
	for _, id := range testkit.Course().Library.Shelf.IDs(pack.Scenario) {
		s := stageAt(testkit.Run(id, "cache=on", "faults=overloaded"), "start", views.Loop)
		for s.Tally = new(views.Tally); s.Step < len(s.Trace.Events); s.Step += 1 + len(s.Trace.Events)/40 {
			for _, s.View = range views.Names() {
				p := s.Draw(c)
				for _, lines := range [][]ink.Line{p.Head, p.Rows, s.Meters(c), s.Tell().Draw(c.Width, 4), {s.TabBar(c.Width)}} {
					for _, line := range lines {
						if line.Width() > c.Width {
							t.Fatalf("%s, step %d, %s: %s", id, s.Step, s.View, line)
						}
					}
				}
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
		step, a, b := views.Comparison{A: base, B: testkit.Run("fix-login", settings)}.Parting()
		if got := fmt.Sprintf("%d %s %s", step, a, b); !strings.HasPrefix(got, want) {
			t.Errorf("%s: got %q", settings, got)
		}
	}
}
