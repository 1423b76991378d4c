package class_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/nohands/nohands/internal/course/class"
	"github.com/nohands/nohands/internal/course/progress"
	"github.com/nohands/nohands/internal/course/workshop"
	"github.com/nohands/nohands/internal/host/testkit"
	"github.com/nohands/nohands/internal/web/report"
)

var (
	office  = testkit.Must(workshop.Load(testkit.Course(), "office-60"))
	ballots = testkit.Must(office.QuizBallots())
)

// sitting answers office-60, a question a minute from some minute on: y is right, n is wrong, and - is left out.
func sitting(s *progress.Store, name string, minute int, marks string) *progress.Store {
	s.Record.Name = name
	for i, mark := range strings.ReplaceAll(marks, " ", "") {
		s.Now = func() time.Time { return time.Date(2026, 3, 2, 9, minute+i, 0, 0, time.UTC) }
		if b := ballots[i]; mark == 'y' {
			s.Answer(b.Answer(b.Right))
		} else if mark == 'n' {
			s.Answer(b.Answer((b.Right + 1) % len(b.Options)))
		}
	}
	return s
}

func file(name string, minute int, marks string) string {
	return testkit.Must(sitting(progress.InMemory(), name, minute, marks).Record.Text())
}

func code(marks string) string {
	return testkit.Must(office.ResultCode(sitting(progress.InMemory(), "", 0, marks).Record))
}

func sum(t *testing.T, roster string, texts ...string) class.Results {
	t.Helper()
	c := class.New(testkit.Course())
	if roster != "" {
		if err := c.SetRoster("roster", roster); err != nil {
			t.Fatal(err)
		}
	}
	for i, text := range texts {
		if skipped := c.Add(fmt.Sprint(i), text); skipped != nil {
			t.Fatal(skipped)
		}
	}
	return c.Results()
}

func rows(r class.Results) string {
	var all []string
	for _, l := range r.Learners {
		all = append(all, fmt.Sprintf("%s %d-%d", l.Name, l.Before.Right, l.After.Right))
	}
	return strings.Join(all, ", ")
}

func TestWhoIsOnePerson(t *testing.T) {
	const whole, better, start, end = "ynnnn yyynn", "yynnn yyyyy", "ynnnn", "----- yyyyn"
	laptop := sitting(progress.InMemory(), "Ana", 0, whole)
	first := testkit.Must(laptop.Record.Text())
	second := testkit.Must(sitting(laptop, "Ben", 60, better).Record.Text())
	for name, c := range map[string]struct {
		roster     string
		texts      []string
		want, note string
	}{
		"a change of device":   {"", []string{file("Zoë Li", 0, start), file("li, zoe", 50, end)}, "Zoë Li 1-4", "change of device"},
		"a retake at the end":  {"", []string{file("Sam", 0, whole), file("Sam", 60, end)}, "Sam 1-3", "retake"},
		"a whole retake":       {"Sam", []string{file("Sam", 0, whole), file("Sam", 60, better)}, "Sam 1-3", "retake"},
		"two sittings":         {"", []string{file("Sam", 0, whole), file("Sam", 60, better)}, "Sam 1-3, Sam 2-5", "separate records"},
		"two at once":          {"Sam", []string{file("Sam", 0, start), file("Sam", 1, better)}, "Sam 1-0, Sam 2-5", "separate records"},
		"two on the roster":    {"Sam\nSam", []string{file("Sam", 0, start), file("Sam", 50, end)}, "Sam 1-0, Sam 0-4", "separate records"},
		"one laptop":           {"", []string{first, second}, "Ana 1-3, Ben 2-5", "shared laptop"},
		"one laptop, one file": {"", []string{second}, "Ben 1-3", "second person on one laptop"},
		"a file and its code":  {"", []string{file("Sam", 0, whole), "Sam " + code(whole)}, "Sam 1-3", "Counted once"},
		"two codes":            {"", []string{"Sam " + code(whole) + "\nSam " + code(better)}, "Sam 1-3, Sam 2-5", "separate records"},
		"a first name":         {"Sam Reed", []string{file("sam", 0, start), file("Sam R", 50, end)}, "Sam Reed 1-4", "taken to be Sam Reed"},
		"either of two":        {"Sam Reed\nSam Low", []string{file("Sam", 0, whole)}, "Sam 1-3", "could be Sam Reed or Sam Low"},
	} {
		got := sum(t, c.roster, c.texts...)
		if rows(got) != c.want || !strings.Contains(strings.Join(got.Notes, " "), c.note) {
			t.Errorf("%s gave %s, with the notes %q", name, rows(got), got.Notes)
		}
	}
}

func TestARosterShowsWhoIsMissing(t *testing.T) {
	for _, roster := range []string{
		"Priya Nair\n\nTom Baker\n", "1. Priya Nair\n2. Tom Baker <t@x.example>", "Nair, Priya\nBaker, Tom",
		"Monday's group\n\nNo;Name;Email\n1;Priya Nair;p@x.example\n;;\n2;Tom Baker;t@x.example",
		"Surname,First name,Team\nNair,Priya,Sales\nBaker,Tom,IT", "Priya Nair,p@x.example\nTom Baker,t@x.example",
	} {
		got := sum(t, roster, file("priya nair", 0, "y"), file("A guest", 0, "y"))
		if len(got.Missing) != 1 || !strings.Contains(got.Missing[0], "Baker") || got.Learners[0].Unlisted || !got.Learners[1].Unlisted {
			t.Errorf("%q gave %q and %+v", roster, got.Missing, got.Learners)
		}
	}
	testkit.WantError(t, class.New(testkit.Course()).SetRoster("r", "Priya Nair,Sales\nTom Baker,IT"), "r:1", `heading "Name"`)
}

func TestCodesAsTheyAreWrittenDown(t *testing.T) {
	c, good := class.New(testkit.Course()), code("ynnnn yyynn")
	misheard := strings.Map(func(r rune) rune {
		return map[bool]rune{true: '0' + (r-'0'+1)%10, false: r}[r == rune(good[len(good)-1])]
	}, good)
	skipped := c.Add("codes", strings.Join([]string{
		"Names and codes", "", "Ana Li;" + good, strings.ToLower(strings.ReplaceAll(good, " ", "")) + " - Bo", `"Cy, Jr",` + strings.ReplaceAll(good, " ", "-"),
		"4. Di\t" + good, "Ed: " + misheard, "Flo",
	}, "\n"))
	skipped = append(skipped, c.Add("sheet", "Monday;;\n\nTeam;Name;Code\nSales;Gil;"+good)...)
	if got := rows(c.Results()); got != "Ana Li 1-3, Bo 1-3, Cy Jr 1-3, Di 1-3, Gil 1-3" || len(skipped) != 2 {
		t.Fatal(got, skipped)
	}
	testkit.WantError(t, errors.Join(skipped...), "codes:7", "ask Ed for it again", `codes:8: "Flo" is not a name and a result code`)
}

func TestEachIdeaBeforeAndAfter(t *testing.T) {
	got := sum(t, "=Ana\n<b>Bo</b>\nCy\nDi", file("=Ana", 0, "ynnnn yyynn"), file("<b>Bo</b>", 0, "nnnny yynyn"), file("Cy", 0, "yyyyy"))
	want := [][]string{
		{"=Ana", "", "1", "5", "3", "5", "1", "1", "0", "1", "0", "1", "0", "0", "0", "0", "", "0"},
		{"<b>Bo</b>", "", "1", "5", "3", "5", "0", "1", "0", "1", "0", "0", "0", "1", "1", "0", "", "1"},
		{"Cy", "", "5", "5", "0", "0", "1", "", "1", "", "1", "", "1", "", "1", "", "", "2"},
		{"Di", "missing", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", ""},
	}
	if diff := cmp.Diff(want, got.PeopleRows()[1:]); diff != "" || got.PeopleRows()[0][12] != "The gate (before)" {
		t.Error(got.PeopleRows()[0], diff)
	}
	page := testkit.Must(report.HTML(got, time.Now()))
	// Cy left early, and would hide the gain.
	testkit.WantText(t, page, "from 20% to 60%", "<li><b>Lesson 17: Poisoned text", "&lt;b&gt;Bo", "Missing:</b> <bdi>Di")
	if len(got.TeachAgain) != 3 || got.TeachAgain[0].Lesson != "poisoned-text" || strings.Contains(page, "<b>Bo") || !report.Is(page) {
		t.Error(got.TeachAgain)
	}
}

func TestShowsOfHandsAreCounted(t *testing.T) {
	tally := func(b workshop.Ballot, right, wrong int) string {
		hands := make([]int, len(b.Options))
		hands[b.Right], hands[(b.Right+1)%len(hands)] = right, wrong
		return fmt.Sprintf("%q: %s", b.ID, strings.ReplaceAll(fmt.Sprint(hands), " ", ","))
	}
	c := class.New(testkit.Course())
	c.Add("home/present-office-60.json", `{"hands": {`+tally(ballots[0], 2, 8)+","+tally(ballots[5], 6, 4)+`, "a-prediction": [1, 2]}}`)
	got := c.Results()
	if len(got.Ideas) != 1 || got.TeachAgain[0].Lesson != "no-hands" || got.Misconceptions[0].Learners != 4 || got.Misconceptions[0].Of != 10 {
		t.Errorf("got %+v", got)
	}
	testkit.WantText(t, got.Verdict(), "By show of hands, right answers went from 20% to 60%.")
}
