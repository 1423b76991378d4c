package draw_test

import (
	"strings"
	"testing"

	"github.com/nohands/nohands/internal/engine/pack"
	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/host/testkit"
	"github.com/nohands/nohands/internal/pages/views"
	"github.com/nohands/nohands/internal/term/draw"
	"github.com/nohands/nohands/internal/term/ink"
)

func stageAt(r *scenario.Run, moment string, name views.Name) views.Cursor {
	c := views.NewCursor(r.Trace)
	c.Step, c.View = testkit.Must(testkit.Must(scenario.ParseMoment(moment)).In(r.Trace)), name
	return c
}

func drawn(s views.Cursor) string {
	p := draw.Picture(s.Picture(), ink.Canvas{Width: 110, Height: 30})
	return strings.Join(strings.Fields(ink.Text(append(p.Head, p.Rows...))), " ")
}

func TestEachViewShowsItsPoint(t *testing.T) {
	cached := func(more ...string) *scenario.Run { return testkit.Run("long-task", append(more, "cache=on")...) }
	for _, c := range []struct {
		stage views.Cursor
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

func TestNoViewIsEverTooWide(t *testing.T) {
	testkit.Slow(t)
	c := ink.Canvas{Width: 69, Height: 8} // beside a lesson, in the narrowest wide window
	for _, id := range testkit.Course().Library.Shelf.IDs(pack.Scenario) {
		s := stageAt(testkit.Run(id, "cache=on", "faults=overloaded"), "start", views.Loop)
		for ; s.Step < len(s.Trace.Events); s.Step += 1 + len(s.Trace.Events)/40 {
			for _, s.View = range views.Names() {
				p := draw.Picture(s.Picture(), c)
				tabs := draw.TabBar(s.Stage(), c.Width, func(views.Name) ink.Link { return 0 })
				for _, lines := range [][]ink.Line{p.Head, p.Rows, draw.Meters(s.Meters(), c), draw.Telling(s.Tell(), c.Width, 4), {tabs}} {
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
