package visit

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/nohands/nohands/exercises"
	"github.com/nohands/nohands/internal/course/workshop"
	"github.com/nohands/nohands/internal/engine/pack"
	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/host/testkit"
	"github.com/nohands/nohands/internal/pages"
	"github.com/nohands/nohands/internal/pages/views"
	"github.com/nohands/nohands/internal/term/console"
	"github.com/nohands/nohands/internal/term/keys"
	"github.com/nohands/nohands/lessons"
)

// A traveller checks each page that it is shown, and counts the kinds of block.
type traveller struct {
	*learner
	kinds map[string]bool
}

// Another product's key stands in backticks.
var keyName = regexp.MustCompile(`(?i)\bpress(es)? (of )?\**(\w|space|tab|enter|esc)\b|\b(ctrl|shift)[-+]|[^\x60]\besc\b|pgup|pgdown|[←↑↓]\*\*`)

func (tr traveller) check(p pages.Page) {
	tr.t.Helper()
	var back pages.Page
	if err := json.Unmarshal(testkit.Must(json.Marshal(p)), &back); err != nil {
		tr.t.Fatal(err)
	}
	if before, after := console.Still(p), console.Still(back); !reflect.DeepEqual(before, after) {
		tr.t.Fatalf("%s draws differently after JSON:\n%s", p.Title, cmp.Diff(p, back, cmpopts.EquateEmpty()))
	}
	if again := testkit.Must(json.Marshal(back)); string(again) != string(testkit.Must(json.Marshal(p))) {
		tr.t.Fatalf("%s is changed by JSON:\n%s", p.Title, cmp.Diff(p, back, cmpopts.EquateEmpty()))
	}
	tr.note(slices.Concat(p.Text, p.Body, p.Ask, p.Under, p.Beside))

	p.Stage = nil // a run's own words are not ours
	if found := keyName.Find(testkit.Must(json.Marshal(p))); found != nil {
		tr.t.Errorf("%s, page %s, names a key: %s", p.Title, p.ID, found)
	}
}

func (tr traveller) note(blocks pages.Blocks) {
	for _, b := range blocks {
		tr.kinds[b.Kind()] = true
		if g, ok := b.(pages.Group); ok {
			tr.note(g.Blocks)
		}
	}
}

// take does an action by its id, as any interface would, and checks the page that follows.
func (tr traveller) take(in pages.Input) traveller {
	tr.t.Helper()
	in.Revision = tr.Page().Revision
	if err := tr.Do(tr.t.Context(), in); err != nil {
		tr.t.Fatalf("%s, on %s: %v", in.Action, tr.Page().Title, err)
	}
	tr.check(tr.Page())
	return tr
}

func (tr traveller) do(ids ...pages.ActionID) traveller {
	tr.t.Helper()
	for _, id := range ids {
		tr.take(pages.Input{Action: id})
	}
	return tr
}

func (tr traveller) arrive(opening Opening) traveller {
	tr.t.Helper()
	tr.start(opening)
	tr.check(tr.Page())
	return tr
}

func (tr traveller) checkShots(shots []Shot, err error) {
	if err != nil {
		tr.t.Fatal(err)
	}
	for _, shot := range shots {
		tr.check(shot.Page)
	}
}

func (tr traveller) tourViews(r *scenario.Run) {
	tr.arrive(Replay(r.Trace, "A run."))
	seen := map[string]bool{}
	for _, e := range r.Trace.Events {
		tr.do(pages.Next)
		if kind := fmt.Sprint(e.Agent, e.What.Kind()); !seen[kind] {
			seen[kind] = true
			tr.do(pages.Details, pages.Close)
			for range views.Names() {
				tr.do(pages.NextView)
			}
		}
	}
}

func TestEveryPageIsPlainData(t *testing.T) {
	testkit.Slow(t)
	t.Parallel()
	tr := traveller{newLearner(t, false), map[string]bool{}}
	course := tr.course
	for _, l := range course.Lessons {
		tr.checkShots(Preview(course, l, false))
	}
	for _, ch := range testkit.Must(course.Challenges()) {
		tr.checkShots(PreviewChallenge(course, ch))
	}
	for _, plan := range testkit.Must(workshop.All(course)) {
		tr.checkShots(Rehearse(course, plan, true))
		tr.arrive(Notes(plan))
		notes := &notes{Visit: tr.Visit, plan: plan}
		for i, written := range plan.Pages {
			notes.at, notes.filled = i, testkit.Must(written.Fill())
			tr.check(notes.page().Page)
		}
	}
	for _, x := range testkit.Must(exercises.All(course)) {
		tr.arrive(workOn(x)).do(pages.Hint, pages.Close, pages.Solution, pages.Close, pages.Edit, pages.Leave)
		if x.Program == nil {
			tr.do(pages.Check)
		}
		if tr.Page().Offers(pages.See) {
			tr.do(pages.See)
		}
	}
	for _, id := range course.Library.Shelf.IDs(pack.Scenario) {
		r := testkit.Run(id, "cache=on", "max_laps=8")
		tr.tourViews(r)
		tr.arrive(Play(r.Scenario, r.Spec))
		tr.arrive(playRun(r.Scenario, r.Spec)).do(pages.End, pages.Next, pages.Close, pages.WhatIf)
	}
	tr.arrive(trialsOf(testkit.Run("fix-login").Scenario, scenario.Spec{})).do(pages.Tick, pages.Details)
	plan := testkit.Must(workshop.Load(course, "office-60"))
	tr.withRoom(plan)
	tr.arrive(Present(plan)).do(pages.Who, pages.Close, pages.Advance)
	tr.arrive(Challenges).arrive(Predict(nil))
	for range 4 {
		tr.take(pages.Input{Action: pages.Choose, Picks: []int{0}}).do(pages.Next)
	}
	tr.arrive(Map).do(pages.Help, pages.Fidelity, pages.Glossary).arrive(myProgress).arrive(Playground).arrive(exerciseList)

	for _, kind := range pages.Kinds {
		if !tr.kinds[kind.Kind()] {
			t.Errorf("no page had a block of the kind %s", kind.Kind())
		}
	}
}

func TestAStaleOrDoubledActionIsRefused(t *testing.T) {
	l := newLearner(t, false).start(Quiz(firstLesson()))
	answer := pages.Input{Revision: l.Page().Revision, Action: pages.Choose, Picks: []int{0}}
	if err := l.Do(t.Context(), answer); err != nil {
		t.Fatal(err)
	}
	next := pages.Input{Revision: l.Page().Revision, Action: pages.Next}
	if err := l.Do(t.Context(), next); err != nil {
		t.Fatal(err)
	}
	second := l.Page()
	for _, in := range []pages.Input{next, answer, {Revision: second.Revision + 1, Action: pages.Quit}} {
		if err := l.Do(t.Context(), in); !errors.Is(err, pages.ErrStale) {
			t.Errorf("%s gave %v", in.Action, err)
		}
	}
	if diff := cmp.Diff(second, l.Page()); diff != "" || len(l.store.Record.Answers) != 1 {
		t.Errorf("there are %d answers, and the page has changed by:\n%s", len(l.store.Record.Answers), diff)
	}
}

func TestAnActionThatThePageDoesNotTakeIsRefused(t *testing.T) {
	quiz, playground := newLearner(t, false).start(Quiz(firstLesson())), newLearner(t, false).start(Playground)
	stage := newLearner(t, false).playing("fix-login", scenario.AsModel)
	for _, c := range []struct {
		l    *learner
		in   pages.Input
		want string
	}{
		{quiz, pages.Input{Action: pages.WhatIf}, `no action "what-if"`},
		{quiz, pages.Input{Action: pages.Choose}, "not choices"},
		{quiz, pages.Input{Action: pages.Choose, Picks: []int{-1}}, "not choices"},
		{quiz, pages.Input{Action: pages.Choose, Picks: []int{9}}, "not choices"},
		{quiz, pages.Input{Action: pages.Choose, Picks: []int{0, 1}}, "not choices"},
		{playground, pages.Input{Action: pages.Type, Text: strings.Repeat("a", 1<<20)}, "limit of 256 KB"},
		{stage, pages.Input{Action: pages.ShowView, Text: "files"}, `no view "files"`},
	} {
		c.in.Revision = c.l.Page().Revision
		testkit.WantError(t, c.l.Do(t.Context(), c.in), c.want)
		if c.l.Page().Revision != c.in.Revision {
			t.Errorf("%s changed the page", c.in.Action)
		}
	}
}

func TestWhatAVisitLacksItDoesNotOffer(t *testing.T) {
	l := newLearner(t, true)
	l.can.RunProgram, l.can.Edit = nil, nil
	program := testkit.Must(exercises.Load(l.course, "own-loop"))
	l.start(exerciseList).wants("needs nohands web").pick(program.Title).wants("runs a program of your own")
	if l.press("1").wants("Exercise:").sees("my editor") {
		t.Errorf("it offers too much:\n%s", l.shown)
	}
	l.can.Workroom = nil
	if l.start(Map).wants("The simulator").sees("Exercises") {
		t.Errorf("it offers too much:\n%s", l.shown)
	}
}

func TestEveryActionThatALessonMayNameHasAKey(t *testing.T) {
	for _, action := range lessons.Actions {
		if keys.Word(action, false) == "" || keys.Word(action, true) == "" {
			t.Errorf("%s has none", action)
		}
	}
}
