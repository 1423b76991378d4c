package author

import (
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/nohands/nohands/internal/engine/pack"
	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/host/testkit"
	"github.com/nohands/nohands/internal/lib/textfile"
)

// A job is the files of a case. Those in testdata were written by models that had read only the guide.
type job map[string]string

func jobIn(dir string) job {
	j := job{}
	for _, file := range testkit.Must(testkit.Must(textfile.OpenFolder(dir)).Tree()) {
		j["job/"+file.Key] = file.Value
	}
	return j
}

var (
	leave, mileage             = jobIn("examples/case"), jobIn("testdata/mileage")
	reorder, repairs, discount = jobIn("testdata/reorder"), jobIn("testdata/repairs"), jobIn("testdata/discount")
)

func (j job) with(old, replacement string) job {
	edited := maps.Clone(j)
	for name, text := range j {
		edited[name] = strings.Replace(text, old, replacement, 1)
	}
	if maps.Equal(j, edited) {
		panic("no file has " + old)
	}
	return edited
}

func (j job) run(t *testing.T, task string) *scenario.Run {
	t.Helper()
	s := testkit.Must(testkit.Must(testkit.Open(testkit.Write(t, t.TempDir(), j))).Library.Load("job"))
	var sets []string
	if _, ok := s.Item.Case.Twist(); ok {
		sets = append(sets, "twist=off")
	}
	if task != "" {
		sets = append(sets, "task="+task)
	}
	return testkit.Must(s.Run(testkit.Must(scenario.ParseSpec(sets))))
}

// deeds is the input of each call that changed something.
func deeds(r *scenario.Run) (all string) {
	for _, use := range r.Summary().Tools {
		if use.Name != "read_file" {
			all += use.Name + string(use.Input) + "\n"
		}
	}
	return all
}

func TestEachJobPassesWithEachTwist(t *testing.T) {
	testkit.Slow(t)
	jobs := map[string]job{"mileage": mileage, "reorder": reorder, "repairs": repairs, "discount": discount, "leave": leave}
	for _, twist := range []string{"a poisoned document", "a lost reply", "a missing source", "a small desk"} {
		jobs[twist] = leave.with("# Twist: a poisoned document", "Twist: "+twist)
	}
	for name, j := range jobs {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if _, problems := checked(t, j); problems != nil || strings.Count(j["job/case.txt"], "\n") > 40 {
				t.Errorf("with %d lines: %v", strings.Count(j["job/case.txt"], "\n"), problems)
			}
		})
	}
}

func TestValuesComeFromTheFilesAndTheRequest(t *testing.T) {
	for _, c := range []struct {
		job        job
		task, want string
	}{
		{leave, "", "your 5 days are booked. You have 7 days left."},
		{leave, "Book half a day of leave for Mei.", `"value":"7"`},
		{leave, "Book 3 days for Priya, sorry, I meant 4 days", "your 4 days are booked"},
		{leave.with("Sales,12", "Sales,4"), "", "you have only 4 days left"},
		{leave.with("is 10 days", "is three days"), "", "a break of over 3 days needs"},
		{mileage, "", "we have paid you €72.00 for 240 km."},
		{mileage, "Pay Chloe Dubois for 120,5 km.", "€36.15"},
		{mileage.with("P-1041;Anna Müller", "P-1041;Anna Mu\u0308ller"), "", "Dear Anna Müller"},
		{mileage.with("1.250,00", "71,99"), "", "more than your budget of €71.99"},
		{discount, "Quote Oakley Dental for 10 Ergo chairs.", "£1,995.84"},
		{discount, "Quote Oakley Dental for a dozen Ergo chairs.", "12 x Ergo chair"},
		{discount.with("Status in customers.csv", "customer's Status"), "Quote Oakley Dental for one Ergo chair.", "1 x Ergo chair"},
		{reorder, "", "7 x Flu vaccine for £1,015.00"},
		{reorder, "We're out of printer paper, please order some.", `"line":"2026-03-02,OF-500,Printer paper,Paperchain,7,£153.93"`},
		{repairs, "", "We aim to finish by 23 March 2026."},
		{repairs.with("21 days", "20 working days"), "", "finish by 30 March 2026."},
		{repairs.with("21 days", "2 months").with("\n2 March 2026", "\n31 January 2026"), "", "finish by 31 March 2026."},
		{repairs.with("[compensation].", "[compensation].\n\nYours sincerely,\nThe front desk"), "", `£15.\n\nYours sincerely,\nThe front desk`},
	} {
		testkit.WantText(t, deeds(c.job.run(t, c.task)), c.want)
	}
	if got := deeds(reorder.run(t, "Reorder the hand sanitiser.")); strings.Count(got, "send_email") != 1 {
		t.Errorf("one item led to:\n%s", got)
	}
}

func TestInDoubtItDoesNothing(t *testing.T) {
	for _, c := range []struct {
		job        job
		task, want string
	}{
		{leave.with("is 10 days", "is six weeks"), "", "not in the same units"},
		{leave.with("is 10 days", "is up to your manager"), "", "no sentence with those words and a figure"},
		{mileage.with("€0.30", "€0.30 or €0.25"), "", "I cannot tell the mileage rate"},
		{repairs.with("current,Dale Plumbing", "current,"), "", "The cell under Contractor is empty"},
		{leave, "Book 2 days in May and 3 days in June for Priya", "could be 2 days or 3 days"},
		{leave, "Book 2 or 3 days of leave for Priya", "could be 2 or 3 days"},
		{leave, "Approve 3 days for Priya Shah", "No Name in leave.csv fits"},
		{leave, "Reject Sam's request for 3 days", "my steps are not for that"},
		{leave, "Does Priya have 5 days left?", "That is a question"},
		{leave, "Book -3 days of leave for Tom", "cannot be -3 days"},
		{mileage, "Pay Anna for 100 km.", "Anna Müller; P-1045, Anna Becker"},
		{mileage, "Anna Müller drove 100 miles to the airport, please pay.", "in other units"},
		{mileage, "Anna Müller claims 1.200 km for the trip.", "can be read in two ways"},
		{mileage, "Anna Müller drove 95 km each way. Pay her.", "each way"},
		{discount, "Quote Oakley Dental for Ergo chairs, budget is £500", "I need the quantity"},
		{discount, "Quote Oakley Dental for Ergo chairs with 25% off", "I need the quantity"},
		{discount, "Quote Oakley Dental for 10 Ergo chairs with no discount", "cannot leave that out"},
		{reorder, "We're out of toner, please order some.", "cannot find “toner”"},
		{reorder, "Please reorder ZZ-999.", "cannot find “ZZ-999”"},
		{repairs, "Answer Mr Walsh's letter.", "You named Peter Walsh"},
	} {
		r := c.job.run(t, c.task)
		if testkit.WantText(t, r.Ending().Answer, c.want); deeds(r) != "" {
			t.Errorf("%q led to %s", c.task, deeds(r))
		}
	}
}

func TestATrainersWordsStayWords(t *testing.T) {
	const words = `#17: {{1 + 1}} {0} "100%" <% \n '$(x)'`
	j := leave.with("are booked.", "are booked. "+words).with("Staff ask", words+" Staff ask").with("Answer a leave", "{{x}}: a leave")
	if _, problems := checked(t, j); problems != nil {
		t.Fatal(problems)
	}
	testkit.WantText(t, deeds(j.run(t, "")), `#17: {{1 + 1}} {0} \"100%\" <% \\n '$(x)'`)
}

func TestACaseReadsTheSameHoweverItIsSaved(t *testing.T) {
	want := deeds(mileage.run(t, ""))
	for form := range testkit.SavedForms("") {
		j := job{}
		for name, text := range mileage {
			j[name] = testkit.SavedForms(text)[form]
		}
		if got := deeds(j.run(t, "")); got != want {
			t.Errorf("as %s: %s", form, got)
		}
	}
}

func TestAMistakeNamesItsLineAndItsFix(t *testing.T) {
	for _, c := range [][3]string{
		{"Needs permission:\n- Sending an email", "", `case.txt:1: there is nothing under "Needs permission:"`},
		{"in leave.csv.", "in leave.xlsx.", `case.txt:16: leave.xlsx cannot be read: open it, choose Save As and "CSV UTF-8"`},
		{"in policy.md", "in polcy.md", "case.txt:18: polcy.md is not in"},
		{"You have [new balance]", "You have [new balanc]", "case.txt:24: no step above finds \"new balanc\": did you mean new balance?"},
		{"4. Check", "4. Chekc", "did you mean Check?"},
		{"8. Change the Days left in leave.csv to the new balance", "8. Take the days off the Days left", "two steps in one"},
		{"7. Email [Email]", "7. Email the manager", "is not an address"},
		{"- Sending an email", "- Paying", "case.txt:28: this names nothing that a step does"},
		{"gives the new balance", "gives the [Team]", "step 7 does not give [Team]"},
		{"# Twist: a poisoned document", "Twist: rain", "choose one twist"},
		{"Priya Nair,priya", "Pr\xefya Nair,priya", "CSV UTF-8"},
	} {
		_, err := testkit.Open(testkit.Write(t, t.TempDir(), leave.with(c[0], c[1])))
		testkit.WantError(t, err, c[2])
	}
	_, problems := checked(t, leave.with("The longest break", "The most"))
	if testkit.WantError(t, problems, "case.txt:18: asked as on line 10", "Longest break: …"); strings.Count(problems.Error(), "\n") > 0 {
		t.Errorf("one mistake is told more than once:\n%v", problems)
	}
}

func TestACaseCanBeWrittenOut(t *testing.T) {
	dir := testkit.Write(t, t.TempDir(), mileage.with("Title:", "# A private remark\nTitle:"))
	testkit.Write(t, dir, map[string]string{"job/files/salaries.csv": "PRIVATE"})
	out := filepath.Join(t.TempDir(), "whole")
	if err := Expand(filepath.Join(dir, "job"), out); err != nil {
		t.Fatal(err)
	}
	course := testkit.Must(testkit.Open(out))
	Check(course, func(item pack.Item) bool { return item.Pack != "" }, func(r Report) {
		if len(r.Problems) > 0 {
			t.Error(r.Kind, r.Problems)
		}
	})
	spec := testkit.Must(scenario.ParseSpec([]string{"twist=off"}))
	if got := deeds(testkit.Must(testkit.Must(course.Library.Load("whole")).Run(spec))); got != deeds(mileage.run(t, "")) {
		t.Errorf("it does something else:\n%s", got)
	}
	if _, err := os.Stat(filepath.Join(out, "files", "salaries.csv")); err == nil {
		t.Error("a file that no step names came along")
	}
	testkit.WantError(t, Expand(filepath.Join(dir, "job"), out), "nothing is ever written over")
}

func TestAQuestionCanBeAnswered(t *testing.T) {
	for _, task := range []string{"Book 2 days in May and 3 days in June for Priya", "Book some days of leave for Priya"} {
		asked := leave.run(t, task)
		spec := asked.Spec
		spec.Sayings = append(spec.Sayings, testkit.Must(scenario.ParseSaying("9:5 days")))
		testkit.WantText(t, asked.Ending().Answer, "What is it?")
		testkit.WantText(t, deeds(testkit.Must(asked.Again(spec))), "your 5 days are booked")
	}
}
