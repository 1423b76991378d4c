package visit

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/nohands/nohands/exercises"
	"github.com/nohands/nohands/internal/course/workshop"
	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/pages"
	"github.com/nohands/nohands/lessons"
)

// MapAddress is that of the course map.
const MapAddress = "map"

// Go leaves every screen for the one at an address, over the course map. It also
// takes a page's code. After an error, nothing has changed.
func (v *Visit) Go(address string) error {
	route := []string{MapAddress}
	switch kind, id, part := splitAddress(address); {
	case kind == "exercise" && part != "":
		route = append(route, joinAddress(kind, id))
	case kind == taskKind:
		route = nil
	}
	var screens []Screen
	for _, step := range slices.Compact(append(route, address)) {
		s, err := v.screenAt(step)
		if err != nil {
			return err
		}
		screens = append(screens, s)
	}
	v.stack = nil
	var notices []pages.Text
	for _, s := range screens {
		v.push(s)
		v.notices = append(notices, v.notices...)
		v.show()
		notices = v.shown.Notices
	}
	return nil
}

func joinAddress(parts ...string) string { return strings.Join(parts, "/") }

func splitAddress(address string) (kind, id, part string) {
	kind, rest, _ := strings.Cut(address, "/")
	id, part, _ = strings.Cut(rest, "/")
	return kind, id, part
}

func (v *Visit) screenAt(address string) (Screen, error) {
	switch kind, id, part := splitAddress(address); kind {
	case MapAddress:
		return Map(v)
	case "lesson", "quiz":
		return v.lessonScreen(kind, id, part)
	case "plan":
		return v.planScreen(id, part)
	case taskKind:
		return v.taskScreen(id, part)
	case "exercise":
		return v.exerciseScreen(id, part)
	case "challenge":
		ch, err := v.course.FindChallenge(id)
		if err != nil {
			return nil, err
		}
		return Challenge(ch)(v)
	case "play", "trials":
		s, err := v.course.Library.Load(id)
		if err != nil {
			return nil, err
		}
		if kind == "trials" {
			return trialsOf(s, scenario.Spec{})(v)
		}
		return v.roles(s, scenario.Spec{}), nil
	case "exercises":
		return exerciseList(v)
	case "challenges":
		return Challenges(v)
	case "simulator":
		return Scenarios(scenario.Spec{})(v)
	case "predict":
		return Predict(nil)(v)
	case "tokens":
		return Playground(v)
	case "review":
		return Review(v)
	case "placement":
		return PlacementCheck(v)
	case "final":
		return FinalCheck(v)
	case "progress":
		return myProgress(v)
	case "glossary":
		return v.glossary(), nil
	case "help":
		return help{v}, nil
	}
	s, err := At(address)(v)
	if errors.Is(err, workshop.ErrNotACode) {
		return nil, fmt.Errorf("there is no page at %q: check the link, or choose from the course map",
			phrase.Brief(address, 60))
	}
	return s, err
}

func (v *Visit) lessonScreen(kind, id, page string) (Screen, error) {
	l, err := v.course.Lesson(id)
	if err != nil {
		return nil, err
	}
	all, err := l.Pages()
	switch {
	case err != nil:
		return nil, err
	case kind == "quiz":
		if v.store.Record.Lessons[l.ID].Page != quizPage {
			v.store.Visit(l.ID, quizPage)
		}
		return lessonQuiz(l, len(all)-1)(v)
	case page == "":
		return Lesson(l)(v)
	}
	return lessonAt(l, indexOf(all, page))(v)
}

func (v *Visit) planScreen(id, page string) (Screen, error) {
	plan, err := workshop.Load(v.course, id)
	if err != nil {
		return nil, err
	}
	return v.attend(plan, indexOf(plan.Pages, page)), nil
}

// indexOf gives the first page for one that has gone.
func indexOf(all []*lessons.Page, id string) int {
	return max(slices.IndexFunc(all, func(p *lessons.Page) bool { return p.ID == id }), 0)
}

func (v *Visit) exerciseScreen(id, file string) (Screen, error) {
	x, err := exercises.Load(v.course, id)
	if err != nil {
		return nil, err
	}
	w, err := v.newWorkbench(x)
	switch {
	case err != nil:
		return nil, err
	case file == "":
		return w, nil
	case !slices.Contains(w.graded(), file):
		return nil, phrase.Unknown("file to edit", file, w.graded())
	}
	return w.editor(file)
}

// linked gives an address to a screen that has no state of its own.
func linked(address string, s Screen) Screen {
	return screenFunc(func() *page {
		p := s.page()
		p.Address, p.asOpened = address, true
		return p
	})
}
