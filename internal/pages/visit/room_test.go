package visit

import (
	"fmt"
	"slices"
	"testing"

	"github.com/nohands/nohands/internal/course/room"
	"github.com/nohands/nohands/internal/course/workshop"
	"github.com/nohands/nohands/internal/host/home"
	"github.com/nohands/nohands/internal/host/testkit"
	"github.com/nohands/nohands/internal/pages"
	"github.com/nohands/nohands/internal/term/console"
	"github.com/nohands/nohands/internal/term/ink"
)

// withRoom has the longest address that a network gives.
func (l *learner) withRoom(plan *workshop.Plan, names ...string) *room.Room {
	h := testkit.Must(home.Open(l.t.TempDir(), ""))
	r := testkit.Must(room.Open(plan, workshop.Show{}, h))
	l.t.Cleanup(func() { r.Close() })
	l.can.Room, l.can.Shows = &Room{Room: r, Address: "192.168.100.100:8767"}, h
	for _, name := range names {
		if err := r.Join(room.Device(name), name, room.NotAsked); err != nil {
			l.t.Fatal(err)
		}
	}
	return r
}

func TestAVoteOnTheProjector(t *testing.T) {
	inBoth(t, func(l *learner) {
		plan := testkit.Must(workshop.Load(l.course, "office-60"))
		r := l.withRoom(plan, "Ana", "*Bo*")
		l.start(Present(plan)).pick("Start over").wants("192.168.100.100:8767", r.Door().Code, "Joined: 2", "*Bo*, Ana")
		l.press("space", "n", "n").wants("0 of 2 answered")

		if err := r.Pick("Ana", 1, "who-opened-your-file", 2, 1); err != nil {
			t.Fatal(err)
		}
		l.press("o").wants("Not yet (1): *Bo*", "Answered (1): Ana").press("space").wants("Waiting for *Bo*")
		poll := func() pages.Poll { return l.Page().Body[0].(pages.Poll) }
		if poll().Hands != nil {
			t.Error("the bars came before they were asked for")
		}
		l.press("space", "t").write("3 0 1")
		if got := poll(); !slices.Equal(got.Hands, []int{3, 0, 2}) || got.Right >= 0 || r.View("Ana").Questions[0].Right >= 0 {
			t.Errorf("%+v", got)
		}
		l.press("n", "n", "p", "p")
		testkit.WantError(t, r.Pick("*Bo*", 2, "who-opened-your-file", 2, 1), "after the answer was shown")
	})
}

func TestEveryPlanFitsWithARoom(t *testing.T) {
	testkit.Slow(t)
	var names []string
	for i := range 40 {
		names = append(names, fmt.Sprint("Somebody with a long name ", i))
	}
	for _, plan := range workshop.Working(testkit.Course()) {
		l := newLearner(t, false)
		r := l.withRoom(plan, names...)
		p := l.presentFromTheTop(plan, workshop.Show{})
		l.startAt(p)
		for !p.onLastPage() || !p.atEndOfPage() {
			for _, b := range p.ballots {
				_ = r.Pick(room.Device(names[0]), 1, b.ID, 0, 1) // once it is closed, this is refused
			}
			if l.Refresh(); console.Still(l.Page()).Cramped && p.sheet.filled.Code == nil && !p.sheet.filled.Included {
				t.Fatalf("%s does not fit:\n%s", plan.Code(p.at), ink.Text(console.Still(l.Page()).Lines))
			}
			if err := l.Do(t.Context(), pages.Input{Revision: l.Page().Revision, Action: pages.Advance}); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestAPhonesTaskLeadsNowhereElse(t *testing.T) {
	l := newLearner(t, false)
	l.start(func(v *Visit) (Screen, error) { return v.screenAt(TaskAddress("office-60", "you-hold-the-gate")) })
	for range 2 {
		l.until("The gate asks", "space").pick("Yes, this once").until("That is this part done", "space").pick("Try it another way")
	}
	if err := l.Go(TaskAddress("office-60", "what-stops-it")); err != nil || len(l.Page().Actions) > 0 {
		t.Error(err, l.Page().Actions)
	}
}
