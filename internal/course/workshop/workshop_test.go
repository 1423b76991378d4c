package workshop_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/nohands/nohands/internal/course/workshop"
	"github.com/nohands/nohands/internal/host/testkit"
)

func TestTheWorkshopsAreAThirdHandsOnWithMatchedQuestions(t *testing.T) {
	for _, id := range []string{"office-60", "workshop-60", "workshop-90"} {
		p := testkit.Must(workshop.Load(testkit.Course(), id))
		if 3*p.HandsOn() < float64(p.Minutes) || len(p.Opening) != 5 || len(p.Closing) != 5 {
			t.Errorf("%s: %g of %d minutes are hands-on, with %d and %d questions", id, p.HandsOn(), p.Minutes, len(p.Opening), len(p.Closing))
		}
	}
}

func TestCodes(t *testing.T) {
	for code, want := range map[string]string{"W7": "workshop-60 6", "w-7": "workshop-60 6", "T1": "talk-30 0", "5.3": "amnesia 2"} {
		spot := testkit.Must(workshop.Find(testkit.Course(), code))
		got := ""
		if spot.Plan != nil {
			got = fmt.Sprint(spot.Plan.ID, " ", spot.Page)
		} else {
			got = fmt.Sprint(spot.Lesson.ID, " ", spot.Page)
		}
		if got != want {
			t.Errorf("%q opens %s", code, got)
		}
	}
	for code, want := range map[string]string{"W0": "from 1 to", "W999": "from 1 to", "Q1": "--pack", "99.1": "unknown lesson", "seven": "such as W7"} {
		_, err := workshop.Find(testkit.Course(), code)
		testkit.WantError(t, err, want)
	}
}

func planWith(t *testing.T, code, body string) (*workshop.Plan, error) {
	text := "---\ntitle: T\nabout: A\nminutes: 6\ncode: " + code + "\nlet: {who: '\"the plan\"'}\n---\n" + body
	return workshop.Load(testkit.Must(testkit.Open(testkit.Write(t, t.TempDir(), map[string]string{"mine/plan.md": text}))), "mine")
}

func including(keys string) string {
	return "## Theirs\n```page\ninclude: the-gate\nminutes: 6\n" + keys + "\n```\n"
}

func TestAPlanIncludesALessonsPages(t *testing.T) {
	plan := testkit.Must(planWith(t, "Q", including("notes: From {{who}}\nhands_on: true\n"+
		"pages: [can-i-just-say-always, always-writes-a-rule, is-a-denied-file-safe, the-gate-reads-only-the-words]")))
	if problems := plan.Check(); len(problems) > 0 || len(plan.Pages) != 4 || plan.HandsOn() != 3 {
		t.Fatal(problems, len(plan.Pages), plan.HandsOn())
	}
	own := testkit.Must(testkit.Must(testkit.Must(testkit.Course().Lesson("the-gate")).Pages())[3].Fill())
	sheet := testkit.Must(plan.Pages[1].Fill())
	if sheet.Text != own.Text || sheet.Scene.From != own.Scene.From || sheet.Settled.Page != plan.Pages[0].ID || sheet.Notes != "From the plan" {
		t.Errorf("got %+v", sheet)
	}
	if own.Notes != "" || own.Minutes != 0 {
		t.Error("the lesson itself was changed")
	}
	if testkit.Must(plan.Pages[2].Fill()).Settled != nil {
		t.Error("it settles a prediction that the room was never asked")
	}
}

func TestMistakesInAnInclusion(t *testing.T) {
	for body, want := range map[string]string{
		including("pages: [what-to-alow]"):                        "did you mean what-to-allow?",
		including("pages: [can-i-just-say-always]"):               "always-writes-a-rule gives the answer",
		including("") + "Some words.":                             "its text would not show",
		including("run: base"):                                    `"run"`,
		strings.Replace(including(""), "the-gate", "the-gaet", 1): "did you mean the-gate?",
	} {
		_, err := planWith(t, "Q", body)
		testkit.WantError(t, err, "plan.md:", want)
	}
}

func TestAPackKeepsLettersThatTheCourseAlsoHas(t *testing.T) {
	plan := testkit.Must(planWith(t, "F", including("")))
	if problems := plan.Check(); len(problems) > 0 {
		t.Fatal(problems)
	}
	testkit.WantError(t, errors.Join(plan.Warnings()...), "opens office-60")
}
