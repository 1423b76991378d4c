package phones

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/nohands/nohands/internal/course/room"
	"github.com/nohands/nohands/internal/course/workshop"
	"github.com/nohands/nohands/internal/host/home"
	"github.com/nohands/nohands/internal/host/testkit"
	"github.com/nohands/nohands/internal/lib/jsontext"
)

var plan = testkit.Must(workshop.Load(testkit.Course(), "workshop-60"))

const vote, question = "who-opened-your-file", "no-hands/no-tool-ran"

// A hall is a room with its server, and no projector.
type hall struct {
	*room.Room
	t        *testing.T
	server   *Server
	journals room.Journals
	show     workshop.Show
}

func newHall(t *testing.T) *hall {
	h := &hall{t: t, journals: testkit.Must(home.Open(t.TempDir(), ""))}
	h.show.Stages = map[string]workshop.Stage{}
	h.start()
	t.Cleanup(func() { h.Close() })
	return h
}

func (h *hall) start() {
	h.Room = testkit.Must(room.Open(plan, h.show, h.journals))
	h.server, h.show.Room = testkit.Must(New(h.t.Context(), h.Room, nil)), h.Door().Name
}

func (h *hall) turnTo(page, ballot string, stage workshop.Stage) {
	h.show.Page, h.show.Stages[ballot] = page, stage
	h.Follow(h.show)
}

type phone struct {
	*hall
	cookies []*http.Cookie
	seat    int
}

func (p *phone) request(method, path, body string) *httptest.ResponseRecorder {
	r, w := httptest.NewRequestWithContext(p.t.Context(), method, path, strings.NewReader(body)), httptest.NewRecorder()
	for _, c := range p.cookies {
		r.AddCookie(c)
	}
	p.server.ServeHTTP(w, r)
	return w
}

func (p *phone) decode(w *httptest.ResponseRecorder) (v reply) {
	p.t.Helper()
	if err := json.Unmarshal(w.Body.Bytes(), &v); err != nil {
		p.t.Fatalf("%d: %s", w.Code, w.Body)
	}
	p.seat = v.Seat
	return v
}

func (p *phone) do(a action) reply {
	p.t.Helper()
	a.Seat = cmp.Or(a.Seat, p.seat)
	return p.decode(p.request("POST", "/"+p.Door().Code+"/act", jsontext.Compact(a)))
}

func (p *phone) pick(ballot string, option int, turn int64) reply {
	return p.do(action{Do: "pick", Ballot: ballot, Option: option, Turn: turn})
}

func (p *phone) sees() string {
	return string(p.decode(p.request("GET", "/"+p.Door().Code+"/view", "")).HTML)
}

func (h *hall) arrive() *phone {
	p := &phone{hall: h}
	p.cookies = p.request("GET", "/"+h.Door().Code+"/", "").Result().Cookies()
	return p
}

func (h *hall) join(name string) *phone {
	p := h.arrive()
	if v := p.do(action{Do: "join", Name: name}); v.Seat == 0 {
		h.t.Fatalf("%s could not join: %+v", name, v)
	}
	return p
}

func (h *hall) wantVotes(want string) {
	h.t.Helper()
	if got := fmt.Sprint(h.Votes(vote, 3)); got != want {
		h.t.Errorf("the votes are %s, and not %s", got, want)
	}
}

func TestWithoutTheCodeThereIsNothing(t *testing.T) {
	h := newHall(t)
	ana := h.join("Ana")
	synctest.Test(t, func(t *testing.T) {
		stranger := &phone{hall: h}
		for path, want := range map[string]int{
			"/": 200, "/favicon.ico": 403, "/AAAAAA/": 403, "/AAAAAA/view": 403, "/?code=AAAAAA": 403, "/" + h.Door().Code + "/notes": 404,
		} {
			w := stranger.request("GET", path, "")
			if text := w.Body.String(); w.Code != want || strings.Contains(text, plan.Title) || strings.Contains(text, h.Door().Code) {
				t.Errorf("%s gave %d: %.200s", path, w.Code, text)
			}
		}
		for range freeGuesses {
			stranger.request("POST", "/AAAAAA/act", `{"Do": "join", "Name": "Eve"}`)
		}
		typed := "/?code=" + strings.ToLower(h.Door().Code[:3]+"-"+h.Door().Code[3:])
		if w := stranger.request("GET", typed, ""); w.Code != http.StatusTooManyRequests {
			t.Errorf("guessing is not slowed: %d", w.Code)
		}
		testkit.WantText(t, ana.sees(), "Ana") // at the same address
		time.Sleep(guessEvery)
		if w := stranger.request("GET", typed, ""); w.Code != http.StatusFound || h.Answered().People() != 1 {
			t.Errorf("after a wait: %d", w.Code)
		}
	})
}

func TestAResentAnswerCountsOnce(t *testing.T) {
	h := newHall(t)
	ana := h.join("Ana")
	ana.do(action{Do: "join", Name: "Ana"})
	testkit.WantText(t, ana.pick(vote, 0, 1).Error, "not something that the room has been asked")

	h.turnTo(vote, vote, workshop.Open)
	ana.pick(vote, 0, 1)
	ana.pick(vote, 0, 1)
	h.wantVotes("[1 0 0]")
	ana.pick(vote, 2, 2)
	ana.pick(vote, 0, 1)
	h.wantVotes("[0 0 1]")

	h.turnTo(vote, vote, workshop.Closed)
	if v := ana.pick(vote, 2, 2); v.Error != "" || h.Answered().People() != 1 {
		t.Error(v.Error, h.Answered())
	}
	testkit.WantText(t, ana.pick(vote, 1, 3).Error, "after the answer was shown")
	h.wantVotes("[0 0 1]")
}

func TestWhatWasSavedOutlastsACrash(t *testing.T) {
	h := newHall(t)
	h.turnTo(vote, vote, workshop.Open)
	ana, bo, door := h.join("Ana"), h.join("Bo"), h.Door()
	testkit.WantText(t, string(ana.pick(vote, 1, 1).HTML), "Saved")
	_, err := room.Open(plan, h.show, h.journals)
	testkit.WantError(t, err, "another nohands")

	h.Close()
	testkit.Write(t, "", map[string]string{door.Path: string(testkit.Must(os.ReadFile(door.Path))) + `{"at":"2026-03-`})
	h.start()
	bo.pick(vote, 1, 1)
	h.Close()
	h.start()
	h.wantVotes("[0 2 0]")
	if testkit.WantText(t, ana.sees(), "Ana", "Saved"); h.Door() != door {
		t.Errorf("%v became %v", door, h.Door())
	}

	if err := h.Renew(); err != nil || h.Answered().People() > 0 || ana.request("GET", "/"+door.Code+"/view", "").Code != http.StatusForbidden {
		t.Error("the old room is still open", err)
	}
	if old := testkit.Must(room.Read(string(testkit.Must(os.ReadFile(door.Path))))); len(old.Attendees()) != 2 {
		t.Error("the old room's file was not kept")
	}
}

func TestAnAnswerThatCannotBeWrittenIsNotCalledSaved(t *testing.T) {
	h := newHall(t)
	h.turnTo(vote, vote, workshop.Open)
	ana := h.join("Ana")
	h.Close()
	w := ana.request("POST", "/"+h.Door().Code+"/act", jsontext.Compact(action{Do: "pick", Seat: ana.seat, Ballot: vote}))
	if w.Code != http.StatusServiceUnavailable || strings.Contains(ana.sees(), "Saved") || h.Trouble() == nil {
		t.Errorf("%d: %s", w.Code, w.Body)
	}
	h.wantVotes("[0 0 0]")
}

func TestAPhoneIsToldOnlyItsOwnBusiness(t *testing.T) {
	h := newHall(t)
	ana, eve := h.join("<i>Ana</i>\x1b"), h.join("Eve")
	testkit.WantText(t, ana.sees(), "&lt;i&gt;Ana&lt;/i&gt;␛")
	h.turnTo("five-questions-to-finish", question, workshop.Open)
	before := eve.sees()
	ana.pick(question, 0, 1)
	ana.do(action{Do: "hand-in"})
	if eve.sees() != before || strings.Contains(ana.sees(), "the&nbsp;answer") || strings.Contains(ana.sees(), "You got") {
		t.Errorf("Eve sees %s\nAna sees %s", eve.sees(), ana.sees())
	}
	testkit.WantText(t, eve.do(action{Do: "pick", Seat: ana.seat, Ballot: question, Option: 1, Turn: 9}).Error, "has not joined")

	// Claiming a name shows none of its answers, and changes none.
	other := h.arrive()
	testkit.WantText(t, string(other.do(action{Do: "join", Name: "<I>ana</I>"}).HTML), "That is me", "someone else")
	if v := other.do(action{Do: "join", Name: "<I>ana</I>", Claim: 1}); v.Seat == 0 || strings.Contains(string(v.HTML), "Saved") {
		t.Error(v)
	}
	other.pick(question, 1, 9)
	if got := fmt.Sprint(h.Votes(question, 4), h.Answered().People()); got != "[1 0 0 0] 2" {
		t.Error(got)
	}
	h.turnTo("five-questions-to-finish", question, workshop.Closed)
	testkit.WantText(t, ana.sees(), "the&nbsp;answer")

	for _, page := range plan.Pages {
		h.turnTo(page.ID, page.ID, workshop.Open)
		if seen := eve.sees(); strings.Contains(seen, "Say: ") || page.HandsOn && !strings.Contains(seen, "release archive") {
			t.Errorf("%s shows %s", page.ID, seen)
		}
	}
}

func TestLimitsAndBadActions(t *testing.T) {
	h := newHall(t)
	h.turnTo(vote, vote, workshop.Open)
	var all sync.WaitGroup
	for i := range 300 {
		all.Go(func() { h.join(fmt.Sprint("Guest ", i)).pick(vote, i%3, 1) })
	}
	all.Wait()
	h.wantVotes("[100 100 100]")
	late := h.arrive()
	for body, want := range map[string]string{
		`{"Do": "join", "Name": "One more"}`:                           "limit of 300 people",
		`{"Do": "join", "Name": " \u200b "}`:                           "at least one letter",
		`{"Do": "join", "Name": "` + strings.Repeat("a", 41) + `"}`:    "up to 40 characters",
		`{"Do": "join", "Name": "` + strings.Repeat("a", 65536) + `"}`: "limit of 64 KB",
		`{"Do": "advance"}`:                                            "can only join",
		`{"Do": "pick", "Seat": -1}`:                                   "has not joined",
		`{"Do": "hand-in", "Record": "/etc/passwd"}`:                   "cannot be read",
		`[`: "malformed",
	} {
		testkit.WantText(t, late.decode(late.request("POST", "/"+h.Door().Code+"/act", body)).Error, want)
	}
	if late.do(action{Do: "join", Name: "Guest 7", Claim: 1}).Seat == 0 {
		t.Fatal("someone with a new phone cannot get back into a full room")
	}
	testkit.WantText(t, late.pick(vote, 3, 1).Error, "not something")
	testkit.WantText(t, (&phone{hall: h}).do(action{Do: "join", Name: "Crumbs"}).Error, "allow cookies")
}

func TestHandingInAddsOnlyThePlansExercises(t *testing.T) {
	h := newHall(t)
	h.join("Ana").do(action{Do: "hand-in", Record: `{"nohands_progress": 1, "answers": [{"question": "a/b", "during": "after", "right": true}],
		"exercises": {"leave-a-note": {"passed": "2026-03-02T09:00:00Z"}, "../x": {"passed": "2026-03-02T09:00:00Z"}}}`})
	ana := testkit.Must(room.Read(string(testkit.Must(os.ReadFile(h.Door().Path))))).Attendees()[0]
	if !ana.HandedIn || len(ana.Record.Answers) > 0 || len(ana.Record.Exercises) != 1 || ana.Record.Exercises["leave-a-note"].Passed.IsZero() {
		t.Errorf("%+v", ana.Record)
	}
}
