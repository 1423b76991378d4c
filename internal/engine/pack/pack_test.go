package pack_test

import (
	"slices"
	"testing"

	"github.com/nohands/nohands/internal/engine/pack"
	"github.com/nohands/nohands/internal/host/author"
	"github.com/nohands/nohands/internal/host/testkit"
)

// Never change this pack: every later release has to open it whole.
func TestVersionOneOpensWhole(t *testing.T) {
	course := testkit.Must(testkit.Open("testdata/version-1"))
	var checked []string
	author.Check(course, func(item pack.Item) bool { return item.Pack != "" }, func(r author.Report) {
		checked = append(checked, r.Kind)
		for _, problem := range r.Problems {
			t.Error(problem)
		}
	})
	if want := []string{"toolkit", "scenario", "lesson", "exercise", "plan", "course"}; !slices.Equal(checked, want) {
		t.Errorf("checked %v, want %v", checked, want)
	}
	price := testkit.Must(course.Library.Prices.Find("our-contract"))
	got := []string{price.String(), course.Route("ours").Title, course.LookUp("refund")[0].Means, course.Misconception("refunds-forever").Truth}
	if want := []string{"$2.4 in, $12 out, $0.24 cached", "Ours", "Money given back.", "They end."}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestAScenariosOwnFileIsNoCase(t *testing.T) {
	dir := testkit.Write(t, t.TempDir(), map[string]string{"law/scenario.yaml": "", "law/files/case.txt": "The court finds."})
	shelf := testkit.Must(pack.Open(dir + "/law"))
	if ids := shelf.IDs(pack.Scenario); !slices.Contains(ids, "law") || slices.Contains(ids, "files") {
		t.Errorf("got %v", ids)
	}
}

func TestALaterPackTakesAnIDsPlace(t *testing.T) {
	dir := testkit.Write(t, t.TempDir(), map[string]string{"fix-login/scenario.yaml": ""})
	shelf := testkit.Must(pack.Open(dir))
	if item := testkit.Must(shelf.Find(pack.Scenario, "fix-login")); item.Pack != dir || len(shelf.IDs(pack.Scenario)) != len(testkit.Must(pack.Open()).IDs(pack.Scenario)) {
		t.Errorf("got %+v among %v", item, shelf.IDs(pack.Scenario))
	}
	_, err := pack.Open(t.TempDir())
	testkit.WantError(t, err, "holds no case, scenario", "author new")
}
