package tab_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/nohands/nohands/internal/course/progress"
	"github.com/nohands/nohands/internal/host/testkit"
	"github.com/nohands/nohands/internal/pages"
	"github.com/nohands/nohands/internal/web/tab"
)

func resultsOf(t *testing.T, name string) string {
	return open(t, newSite(), tab.Request{Address: "quiz/no-hands"}).do(pages.Choose, 0).results(name)
}

func TestResultsAreReadHoweverTheyWereSaved(t *testing.T) {
	text := resultsOf(t, "Zoë")
	for form, saved := range testkit.SavedForms(text) {
		s := open(t, newSite(), tab.Request{})
		for _, want := range []string{"1 new answer", "0 new answers"} {
			testkit.WantText(t, s.must(tab.Request{Kind: tab.Import, File: []byte(saved)}).Done, want)
		}
		theirs, ours := testkit.Must(progress.Parse(text)), testkit.Must(progress.Parse(s.results("Zoë")))
		if diff := cmp.Diff(theirs, ours); diff != "" {
			t.Errorf("%s:\n%s", form, diff)
		}
	}
}

func TestAFileThatIsNotResultsIsRefused(t *testing.T) {
	s := open(t, newSite(), tab.Request{})
	for file, want := range map[string]string{
		"": "not valid JSON", "{}": "not a nohands progress file", `{"nohands_progress": 99}`: "newer nohands",
		"caf\xe9": "not UTF-8", string(make([]byte, 16<<20+1)): "16 MB",
	} {
		testkit.WantText(t, s.send(tab.Request{Kind: tab.Import, File: []byte(file)}).Error, want, "progress export")
	}
}

func TestTwoPeoplesResultsAreNotMixedUnasked(t *testing.T) {
	s := open(t, newSite(), tab.Request{Address: "quiz/tokens"}).do(pages.Choose, 0)
	other := tab.Request{Kind: tab.Import, File: []byte(resultsOf(t, "Bo"))}
	testkit.WantText(t, s.must(other).Question, "results of Bo", "someone who gave no name")
	before := s.results("Ada")
	testkit.WantText(t, s.must(other).Question, "results of Bo", "those of Ada")
	testkit.WantText(t, s.must(tab.Request{Kind: tab.Export, Name: "Bo"}).Question, "belong to Ada")
	if after := s.must(tab.Request{Kind: tab.Export, Name: "Ada"}).Download; after.Text != before || after.Name != "nohands-ada.json" {
		t.Errorf("a question changed the results, to %+v", after)
	}
	other.Sure = true
	testkit.WantText(t, s.must(other).Done, "1 new answer")
}

func TestSomeoneNewGetsAProfileOfTheirOwn(t *testing.T) {
	s := open(t, newSite(), tab.Request{})
	s.results("Ada")
	joined := s.must(tab.Request{Kind: tab.Join, Name: "  Zoë  O'Neil / B "}).Joined
	if want := (tab.Person{Profile: "zoë-o-neil-b", Name: "Zoë O'Neil / B"}); *joined != want {
		t.Errorf("got %+v", joined)
	}
	for name, want := range map[string]string{
		"ADA": "already someone here", "zoë o neil b": "already someone here", "?!": "starts with a letter", "": "starts with a letter",
		"a123456789b123456789c123456789d123456789e": "up to 40",
	} {
		testkit.WantText(t, s.send(tab.Request{Kind: tab.Join, Name: name}).Error, want)
	}
	if diff := cmp.Diff([]tab.Person{*joined}, s.must(tab.Request{Kind: tab.People}).People); diff != "" {
		t.Error(diff)
	}
}
