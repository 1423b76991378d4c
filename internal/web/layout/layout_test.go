package layout

import (
	"testing"

	"github.com/nohands/nohands/internal/host/testkit"
	"github.com/nohands/nohands/internal/pages"
	"github.com/nohands/nohands/internal/pages/visit"
)

func TestEveryKindOfBlockHasATemplate(t *testing.T) {
	for _, b := range pages.Kinds {
		if testkit.Must(templates()).Lookup(templateFor(b)) == nil {
			t.Errorf("%s has none", b.Kind())
		}
	}
}

func TestEveryActionOfALessonHasAButton(t *testing.T) {
	testkit.Slow(t)
	// Tabs stand for the first three, and Back does the work of the last.
	standsForItself := map[pages.ActionID]bool{pages.NextView: true, pages.PreviousView: true, pages.ListViews: true, pages.PreviousPage: true}
	course := testkit.Course()
	for _, l := range course.Lessons {
		for _, shot := range testkit.Must(visit.Preview(course, l, false)) {
			html := string(testkit.Must(HTML(shot.Page)))
			for _, a := range shot.Page.Actions {
				if !a.Quiet && !standsForItself[a.ID] {
					testkit.WantText(t, html, `data-do="`+string(a.ID)+`"`)
				}
			}
		}
	}
}

func TestDialsKeepTheirResultInView(t *testing.T) {
	course := testkit.Course()
	shots := testkit.Must(visit.PreviewChallenge(course, testkit.Must(course.FindChallenge("three-red-walls"))))
	testkit.WantText(t, string(testkit.Must(HTML(shots[0].Page))), `type="range"`, `class="glance"`)
}
