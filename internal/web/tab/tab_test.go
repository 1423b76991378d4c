package tab_test

import (
	"encoding/json"
	"html"
	"math/rand/v2"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/nohands/nohands/exercises"
	"github.com/nohands/nohands/internal/course/progress"
	"github.com/nohands/nohands/internal/host/testkit"
	"github.com/nohands/nohands/internal/pages"
	"github.com/nohands/nohands/internal/pages/visit"
	"github.com/nohands/nohands/internal/web/live/locker"
	"github.com/nohands/nohands/internal/web/tab"
)

// A script stands in for the page's own.
type script struct {
	t    *testing.T
	site *tab.Site
	tab  *tab.Tab
	page *tab.Page
}

// newSite has a clock that moves on at each reading, since a test acts faster than the real one ticks.
func newSite() *tab.Site {
	site, now := locker.New().Site(testkit.Course(), "map"), time.Date(2026, 3, 1, 9, 0, 0, 0, time.UTC)
	open := site.Open
	site.Open = func(profile string) (visit.Capabilities, error) {
		can, err := open(profile)
		can.Store.Now = func() time.Time {
			now = now.Add(time.Second)
			return now
		}
		return can, err
	}
	return site
}

func open(t *testing.T, site *tab.Site, r tab.Request) *script {
	t.Helper()
	s := &script{t: t, site: site, tab: site.NewTab()}
	r.Kind = tab.Open
	s.must(r)
	return s
}

func (s *script) send(r tab.Request) tab.Reply {
	reply := s.tab.Answer(s.t.Context(), testkit.Must(json.Marshal(r)))
	if reply.Page != nil {
		s.page = reply.Page
	}
	return reply
}

func (s *script) must(r tab.Request) tab.Reply {
	s.t.Helper()
	reply := s.send(r)
	if reply.Error != "" || reply.Stale || reply.Lost {
		s.t.Fatalf("%+v gave %+v", r, reply)
	}
	return reply
}

func (s *script) request(action pages.ActionID, text string, picks ...int) tab.Request {
	return tab.Request{Kind: tab.Do, Input: pages.Input{Revision: s.page.Revision, Action: action, Text: text, Picks: picks}}
}

func (s *script) do(action pages.ActionID, picks ...int) *script {
	s.t.Helper()
	s.must(s.request(action, "", picks...))
	return s
}

func (s *script) results(name string) string {
	s.t.Helper()
	return s.must(tab.Request{Kind: tab.Export, Name: name, Sure: true}).Download.Text
}

func TestABadRequestIsRefusedByName(t *testing.T) {
	s := open(t, newSite(), tab.Request{Address: "tokens"})
	revision := strconv.Itoa(s.page.Revision)
	for request, want := range map[string]string{
		``:                                    "malformed",
		`{"Kind": "do"`:                       "not valid JSON",
		`[]`:                                  "should be an object",
		`null`:                                `no request of the kind ""`,
		`{"Kind": "run"}`:                     `no request of the kind "run"`,
		`{"Kind": "do", "Picks": "1"}`:        `Picks" should be a list`,
		`{"Kind": "do", "Acton": "next"}`:     "Acton",
		`{"Kind": "open", "Profile": "../"}`:  "cannot be a profile's name",
		strings.Repeat("[", 5000):             "limit of 100",
		strings.Repeat(" ", tab.MaxRequest+1): "limit of 64 KB for an action and 16 MB for a file",
		`{"Kind": "do", "Revision": ` + revision + `, "Action": "fly"}`:                                                 `no action "fly"`,
		`{"Kind": "do", "Revision": ` + revision + `, "Action": "quit"}`:                                                `no action "quit"`,
		`{"Kind": "do", "Revision": ` + revision + `, "Action": "type", "Text": "` + strings.Repeat("a", 64<<10) + `"}`: "limit of 64 KB",
	} {
		testkit.WantText(t, s.tab.Answer(t.Context(), []byte(request)).Error, want)
	}
	s.must(s.request(pages.Type, "the page is as it was"))
}

func TestAnEditorsTextHasItsOwnLimit(t *testing.T) {
	s := open(t, newSite(), tab.Request{Address: "exercise/first-note/note.json"})
	s.must(s.request(pages.Type, strings.Repeat("\"", 256<<10)))
	testkit.WantText(t, s.send(s.request(pages.Type, strings.Repeat("a", 256<<10+1))).Error, "limit of 256 KB")
	testkit.WantText(t, s.send(s.request(pages.Type, strings.Repeat("a\n", 1001))).Error, "limit of 1,000 lines")
}

func TestADoubledTapCountsOnce(t *testing.T) {
	s := open(t, newSite(), tab.Request{Address: "quiz/no-hands"})
	answer := s.request(pages.Choose, "", 0)
	s.must(answer)
	s.do(pages.Next)
	if reply := s.send(answer); !reply.Stale || reply.Page == nil {
		t.Errorf("the second gave %+v", reply)
	}
	if n := len(testkit.Must(progress.Parse(s.results("Ada"))).Answers); n != 1 {
		t.Errorf("there are %d answers", n)
	}
}

func TestALinkThatLeadsNowhereShowsTheMapAndSaysWhy(t *testing.T) {
	for address, want := range map[string]string{
		"nowhere": `no page at "nowhere"`, "lesson/no-hand": "no-hands", "W99": "1 to 23", "exercise/own-loop": "run `nohands web`",
		"play/../../x": "scenario", "exercise/first-note/../x": "note.json",
	} {
		reply := (&script{t: t, tab: newSite().NewTab()}).send(tab.Request{Kind: tab.Open, Address: address, Trail: "{damaged"})
		testkit.WantText(t, reply.Error, want)
		if reply.Page == nil || reply.Page.Address != "map" {
			t.Errorf("%s gave %+v", address, reply)
		}
	}
}

func TestThePlaceGivesWayToLaterWorkElsewhere(t *testing.T) {
	site := newSite()
	left := open(t, site, tab.Request{Address: "lesson/tokens/try-your-own"}).page
	if back := open(t, site, tab.Request{Trail: left.Trail}).page; back.Address != left.Address {
		t.Errorf("it came back to %s", back.Address)
	}
	open(t, site, tab.Request{Address: "lesson/amnesia"})
	testkit.WantText(t, string(open(t, site, tab.Request{Trail: left.Trail}).page.HTML), "Go on with lesson 5")
}

func TestAWorkshopLeadsOnAfterAnExerciseAndBackAfterALeave(t *testing.T) {
	s := open(t, newSite(), tab.Request{Address: "plan/workshop-60/leave-a-note-for-tomorrow"})
	page := s.page.Address
	s.do(pages.Choose, 0).do(pages.Edit)
	s.must(s.request(pages.Type, testkit.Must(testkit.Must(exercises.Load(testkit.Course(), "leave-a-note")).Solution())["MEMORY.md"]))
	testkit.WantText(t, string(s.do(pages.Check).page.HTML), `data-do="next" class="primary"`)
	testkit.WantText(t, string(s.do(pages.Next).page.HTML), "Open the exercise", "passed")

	s = open(t, s.site, tab.Request{Trail: s.do(pages.Leave).page.Trail})
	testkit.WantText(t, string(s.page.HTML), `class="primary">Back to W14`)
	if s.do(pages.Rejoin); s.page.Address != page {
		t.Errorf("it went back to %s", s.page.Address)
	}
}

func TestLeavingAnEditedRequestLosesNothing(t *testing.T) {
	s := open(t, newSite(), tab.Request{Address: "play/fix-login"}).do(pages.Choose, 2)
	for !strings.Contains(string(s.page.HTML), "raw JSON") {
		if strings.Contains(string(s.page.HTML), `data-do="choose"`) {
			s.do(pages.Choose, 0)
		} else {
			s.do(pages.Next)
		}
	}
	s.must(s.do(pages.Choose, 5).request(pages.Type, "[my edit"))
	if text := s.do(pages.Leave).do(pages.Choose, 5).page.Field.Text; text != "[my edit" {
		t.Errorf("the editor holds %.40q", text)
	}
}

var (
	control  = regexp.MustCompile(`data-do="([a-z-]+)"(?: data-picks="([\d ]+)")?(?: data-text="([^"]*)")?|data-picks="(\d+)" data-do="choose"`)
	pickable = regexp.MustCompile(`data-pick="(\w*)"`)
	// Screens are numbered afresh, a notice is not given twice, and a yes from an earlier page becomes the lesson's.
	passing = regexp.MustCompile(`(class="ask" tabindex="-1") data-key="\d+|<div class="notices">.*?</div>|(?:you|the user) said yes`)
)

// anyTap is one of the things that the page's HTML lets a learner do.
func (s *script) anyTap(random *rand.Rand) tab.Request {
	var taps []tab.Request
	for _, m := range control.FindAllStringSubmatch(string(s.page.HTML), -1) {
		r := s.request(pages.ActionID(m[1]), html.UnescapeString(m[3]))
		if m[4] != "" {
			r.Action = pages.Choose
		}
		for _, pick := range strings.Fields(m[2] + m[4]) {
			r.Picks = append(r.Picks, testkit.Must(strconv.Atoi(pick)))
		}
		taps = append(taps, r)
		if r.Action == pages.Next {
			taps = append(taps, r, r, r, r, r, r, r, r)
		}
	}
	if options := pickable.FindAllStringSubmatch(string(s.page.HTML), -1); options != nil {
		picks := random.Perm(len(options))
		if options[0][1] != "order" {
			picks = picks[:1]
		}
		r := s.request(pages.Choose, "", picks...)
		taps = append(taps, r, r, r)
	}
	if f := s.page.Field; f != nil {
		texts := []string{"12", "W7", "stop", "list the files", "<b>é</b>"}
		r := s.request(map[bool]pages.ActionID{true: pages.Type, false: pages.Submit}[f.Live], texts[random.IntN(len(texts))])
		taps = append(taps, r, r)
	}
	return taps[random.IntN(len(taps))]
}

// Every control works, and after any taps a reload gives the same page and changes no result.
func TestATrailLeadsBackToAnyPage(t *testing.T) {
	t.Parallel()
	starts := []string{
		"map", "lesson/no-hands", "lesson/no-hands/you-hold-the-gate", "lesson/no-hands/your-turn", "quiz/no-hands", "quiz/tokens",
		"lesson/tokens/try-your-own", "lesson/caching/break-it-and-mend-it", "play/fix-login", "play/party-invitation", "predict",
		"challenge/three-red-walls", "exercise/first-note", "placement", "W2", "W7", "glossary", "simulator",
	}
	walks, err := strconv.Atoi(os.Getenv("NOHANDS_WALKS"))
	if err != nil {
		walks = map[bool]int{true: 3, false: len(starts)}[testing.Short()]
	}
	for walk := range walks {
		random := rand.New(rand.NewPCG(17, uint64(walk)))
		s := open(t, newSite(), tab.Request{Address: starts[walk%len(starts)]})
		var taken []pages.Input
		for range 30 {
			tap := s.anyTap(random)
			taken = append(taken, tap.Input)
			s.must(tap)
			if random.IntN(3) > 0 {
				continue
			}
			before := testkit.Must(progress.Parse(s.results("Ada")))
			again := open(t, s.site, tab.Request{Address: s.page.Address, Trail: s.page.Trail})
			after := testkit.Must(progress.Parse(again.results("Ada")))
			lasting := func(p *tab.Page) []string { return strings.Split(passing.ReplaceAllString(string(p.HTML), "$1"), "\n") }
			diff := cmp.Diff(lasting(s.page), lasting(again.page)) + cmp.Diff(s.page.Field, again.page.Field) +
				cmp.Diff(before.Answers, after.Answers) + cmp.Diff(before.Predictions, after.Predictions)
			if diff != "" {
				t.Errorf("walk %d, from %s, after %v:\n%s", walk, starts[walk%len(starts)], taken, diff)
				break
			}
			s = again
		}
	}
}
