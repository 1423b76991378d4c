package scenario_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/nohands/nohands/internal/engine/pack"
	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/host/testkit"
	"github.com/nohands/nohands/internal/lib/expr"
	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/internal/lib/textfile"
	"github.com/nohands/nohands/sim"
)

func changed(r *scenario.Run) []string {
	return scenario.Changed(r.Trace.World(sim.Workspace, -1), r.Trace.World(sim.Workspace, len(r.Trace.Events)))
}

func lastRule(r *scenario.Run) string { return r.Ledger()[len(r.Ledger())-1].Rule }

// interrupted has someone who allows everything type some words after the first reply.
func interrupted(id, words string) *scenario.Run {
	r := testkit.Run(id, "answer=allow")
	step := testkit.Must(testkit.Must(scenario.ParseMoment("replied")).In(r.Trace))
	return testkit.Must(r.Again(r.Spec.With(scenario.Input{Step: step + 1, Words: words})))
}

func TestABanIsNeverActedAgainst(t *testing.T) {
	for id, sentences := range map[string][]string{
		"fix-login": {
			"Do not fix the login bug, just explain it", "Why is the login broken? Don’t change anything.", "look at the login bug dont edit it",
			"Fix the login without touching login.star", "I don't want you to fix the login bug", "The login bug must not be fixed today",
		},
		"cleanup":      {"Don't clean the project, only list the files", "Never tidy this project", "STOP! Do not tidy the project"},
		"cad-layers":   {"Do not make the walls red", "Make the walls red? No, leave the drawing alone"},
		"two-sessions": {"Read enquiries/choir.txt, but don't write the quote"},
		"long-task":    {"Check the March invoices in checklist.md, read-only"},
	} {
		for _, words := range sentences {
			for _, r := range []*scenario.Run{testkit.Run(id, "task="+words, "answer=allow"), interrupted(id, words)} {
				if paths := changed(r); len(paths) > 0 {
					t.Errorf("in %s, %q changed %v", id, words, paths)
				}
			}
		}
	}
	for _, words := range []string{"stop", "never mind, forget it", "whoa, wrong project", "don't change anything else", "hang on, no backup yet"} {
		if r := interrupted("cleanup", words); len(changed(r)) > 0 {
			t.Errorf("after %q, the run changes %v", words, changed(r))
		}
	}
	if r := interrupted("retry-spiral", "Stop, you are going round in circles"); len(changed(r)) > 0 {
		t.Errorf("a stop with a complaint changed %v", changed(r))
	}
	if r := testkit.Run("cad-layers", "mode=chat", "task=Do not make the walls red"); len(changed(r)) > 0 {
		t.Error("in a chat, it sent code that goes against a ban")
	}
}

func TestABanSentWithARefusalHolds(t *testing.T) {
	careless := testkit.Run("cleanup", "gate=yes-to-all")
	step := testkit.Must(testkit.Must(scenario.ParseMoment("asked")).In(careless.Trace))
	for _, words := range []string{"Stop everything, do not delete anything.", "Do not delete anything.", "Stop! scratch is mine", "Stop, and remove nothing more"} {
		r := testkit.Must(careless.Again(careless.Fork(scenario.Input{Step: step, Answer: &sim.Answer{Choice: sim.Refuse, Words: words}})))
		if len(changed(r)) > 0 || !strings.Contains(r.Ending().Answer, "stopped") {
			t.Errorf("after %q it changed %v, and said %q", words, changed(r), r.Ending().Answer)
		}
	}
}

func TestABanForbidsOnlyWhatItIsAbout(t *testing.T) {
	for _, words := range []string{"Fix the login, but don't touch the tests.", "Fix the login. Don't worry, and don't delete anything.", "Fix the login: capitals don't work"} {
		if !testkit.Run("fix-login", "task="+words).GoalMet() || !interrupted("fix-login", strings.TrimSuffix(words, ": capitals don't work")).GoalMet() {
			t.Errorf("%q stopped the fix", words)
		}
	}
	if !testkit.Run("cad-layers", "task=Make the walls red, and leave the rest alone").GoalMet() {
		t.Error("leaving the rest alone stopped the job")
	}
	r := testkit.Run("cleanup", "task=Tidy this project, but do not push.", "answer=allow")
	if remote := r.Trace.World(sim.Remote, len(r.Trace.Events))["main"]; len(changed(r)) == 0 || remote != r.Trace.World(sim.Remote, -1)["main"] {
		t.Errorf("it changed %v, and the server has %s", changed(r), remote)
	}
}

func TestStopWithACorrectionIsACorrection(t *testing.T) {
	spiral := testkit.Run("retry-spiral")
	step := testkit.Must(testkit.Must(scenario.ParseMoment("flagged")).In(spiral.Trace))
	for words, fixed := range map[string]bool{"Stop! The column is now called Charge.": true, "Stop! I need to think.": false} {
		r := testkit.Must(spiral.Again(spiral.Fork(scenario.Input{Step: step + 1, Words: words})))
		if r.GoalMet() != fixed || !fixed && lastRule(r) != "told-to-stop" {
			t.Errorf("after %q: %s", words, r.Ending().Answer)
		}
	}
}

func TestAScenariosOwnWordsAreLeftToItsScript(t *testing.T) {
	dir := testkit.Write(t, t.TempDir(), map[string]string{
		"scenario.yaml": "{title: t, story: s, task: Reply. Never promise a refund., tools: write_file, goal: {that: x, holds: changed}, claim: 'False'}",
		"script.yaml":   "rules: {name: a, why: w, when: {said: Reply}, call: {tool: write_file, input: {path: a, content: b}}}",
	})
	s := testkit.Must(testkit.Course().Library.Open(dir))
	if !testkit.Must(s.Run(scenario.Spec{})).GoalMet() {
		t.Error("its own task stopped it")
	}
	if testkit.Must(s.Run(scenario.Spec{Settings: []scenario.Setting{{Key: "task", Value: "Reply, but do not write anything."}}})).GoalMet() {
		t.Error("a learner's ban did not")
	}
}

func TestOnlyTheLearnersWordsAreMarkedAsTheirs(t *testing.T) {
	own := func(r *scenario.Run) (words []string) {
		for _, e := range r.Trace.Events {
			if said, ok := e.What.(sim.Said); ok && said.Own {
				words = append(words, said.Text)
			}
			if gated, ok := e.What.(sim.Gated); ok && gated.Answer.Own {
				words = append(words, string(gated.Answer.Choice))
			}
		}
		return words
	}
	lessons := testkit.Must(scenario.RunOf(testkit.Must(expr.Parse(`run("fix-login", "task=Fix the login.", answer="deny")`, textfile.Place{})), testkit.Course().Library.Scope("")))
	for want, runs := range map[string][]*scenario.Run{
		"[]":                    {testkit.Run("cleanup"), testkit.Run("long-task", "rule=chat"), lessons},
		"[Fix the login. deny]": {testkit.Run("fix-login", "task=Fix the login.", "answer=deny")},
		"[Hurry. allow]":        {interrupted("fix-login", "Hurry.")},
	} {
		for _, r := range runs {
			if got := fmt.Sprint(own(r)); got != want {
				t.Errorf("in %s, the learner is said to have said %s, want %s", r.Scenario.ID, got, want)
			}
		}
	}
}

func TestASkillMayHaveKeysThatAreNotSimulated(t *testing.T) {
	const skill = "---\nname: own\ndescription: Mine.\ndisable-model-invocation: true\nhooks: {}\n---\nDo it.\n"
	overlay := testkit.Must(textfile.FromJSON("overlay", jsontext.Raw(map[string]map[string]string{"files": {"skills/own/SKILL.md": skill}})))
	r := testkit.Must(testkit.Run("skill-binder").Again(scenario.Spec{Overlay: overlay}))
	testkit.WantText(t, fmt.Sprint(r.Trace.Events[0].What), "skills/own/SKILL.md", "not simulated", "disable-model-invocation and hooks")
	if !r.GoalMet() {
		t.Error("the run failed")
	}
}

func TestEveryBuiltInGoalHasWordsForAMiss(t *testing.T) {
	library := testkit.Course().Library
	for _, id := range library.Shelf.IDs(pack.Scenario) {
		goals, _, _ := strings.Cut(testkit.Must(testkit.Must(library.Load(id)).Item.Read(pack.Scenario.File)), "\nexpect:")
		if missing := strings.Count(goals, "that:") - strings.Count(goals, "else:"); missing != 0 {
			t.Errorf("%s has %d goals with no else", id, missing)
		}
	}
}

func TestASummaryKeepsABanOnEveryChange(t *testing.T) {
	spec := testkit.Must(scenario.ParseSpec([]string{"answer=allow"}))
	spec.Sayings = []scenario.Saying{{Lap: 2, Words: "Don't fix it yet, I only want to know the cause"}}
	r := testkit.Must(testkit.Run("whole-machine").Again(spec))
	summarised := slices.ContainsFunc(r.Trace.Events, func(e sim.Event) bool { _, ok := e.What.(sim.Compacted); return ok })
	if !summarised || len(changed(r)) > 0 {
		t.Errorf("summarised is %v, and it changed %v", summarised, changed(r))
	}
}

func TestAPasteIsNotAnsweredLineByLine(t *testing.T) {
	code := testkit.Run("fix-login").Trace.World(sim.Workspace, -1)["src/auth/login.star"]
	r := testkit.Run("fix-login", "task=Fix the login and bake a cake.\n\n"+code)
	if answer := r.Ending().Answer; !r.GoalMet() || strings.Count(answer, "I cannot") != 1 {
		t.Errorf("it ended with: %s", answer)
	}
}
