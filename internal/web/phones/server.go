// Package phones serves a room to its attendees. There are no visits here: a phone is sent
// what [room.View] holds, and can take the four actions in act. The hands-on parts run in its own live page.
package phones

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/subtle"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"
	"unicode"

	"github.com/nohands/nohands/internal/course/room"
	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/internal/web/live"
	"github.com/nohands/nohands/internal/web/tab"
)

const (
	// longestWait is how long a phone's question "has anything changed?" is left open.
	longestWait  = 20 * time.Second
	deviceCookie = "nohands-device"
)

// A Server is an [http.Handler].
type Server struct {
	http.Handler
	room    *room.Room
	pages   *documents
	handsOn string // the live page's name, if there is one
	guesses *guesses
	closing <-chan struct{}
}

// New serves a room, with its live page if there is one. Ending ctx lets go of the phones that are waiting.
func New(ctx context.Context, r *room.Room, simulator *live.Framed) (s *Server, err error) {
	s = &Server{room: r, guesses: newGuesses(), closing: ctx.Done()}
	s.pages, err = newDocuments()
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", s.serveDoor)
	mux.HandleFunc("GET /{code}", s.guarded(s.redirect))
	mux.HandleFunc("GET /{code}/{$}", s.guarded(s.serveShell))
	mux.HandleFunc("GET /{code}/view", s.guarded(s.serveView))
	mux.HandleFunc("POST /{code}/act", s.guarded(s.serveAction))
	if simulator != nil {
		s.handsOn = simulator.Page.Name
		mux.HandleFunc("GET /{code}/"+simulator.Page.Name, s.guarded(newDownload(simulator.Page.Text, "text/html").serve))
		mux.HandleFunc("GET /{code}/"+simulator.Engine.Name, s.guarded(newDownload(simulator.Engine.Text, "text/plain").serve))
	}
	s.Handler = withHeaders(http.NewCrossOriginProtection().Handler(mux))
	return s, err
}

func withHeaders(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Cache-Control", "no-store")
		header.Set("Content-Security-Policy", "frame-ancestors 'self'")
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set("X-Content-Type-Options", "nosniff")
		next.ServeHTTP(w, r)
	})
}

// plainCode forgives small letters, blanks and hyphens.
func plainCode(typed string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || r == '-' {
			return -1
		}
		return unicode.ToUpper(r)
	}, typed)
}

// serveDoor asks for the code, and says nothing of the room.
func (s *Server) serveDoor(w http.ResponseWriter, r *http.Request) {
	if !r.URL.Query().Has("code") {
		s.pages.door(w, http.StatusOK, "")
		return
	}
	r.SetPathValue("code", r.URL.Query().Get("code"))
	s.guarded(s.redirect)(w, r)
}

// guarded lets in whoever has the code. Someone who keeps guessing is refused even the right one, unless they have joined.
func (s *Server) guarded(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		const wrong = "That is not this room's code. Copy it from the presenter's screen."
		code := plainCode(r.PathValue("code"))
		isRight := subtle.ConstantTimeCompare([]byte(code), []byte(s.room.Door().Code)) == 1
		switch {
		case len(code) != room.CodeLength: // such as a browser's own request for an icon
			s.pages.door(w, http.StatusForbidden, wrong)
		case !s.room.Knows(deviceOf(r)) && !s.guesses.allow(r.RemoteAddr, isRight):
			w.Header().Set("Retry-After", fmt.Sprint(guessEvery.Seconds()))
			s.pages.door(w, http.StatusTooManyRequests, "There have been too many wrong codes. Wait a few seconds, and try again.")
		case !isRight:
			s.pages.door(w, http.StatusForbidden, wrong)
		default:
			next(w, r)
		}
	}
}

func (s *Server) redirect(w http.ResponseWriter, r *http.Request) {
	http.Redirect(w, r, "/"+s.room.Door().Code+"/", http.StatusFound)
}

func deviceOf(r *http.Request) room.Device {
	if cookie, err := r.Cookie(deviceCookie); err == nil && len(cookie.Value) >= 16 {
		return room.Device(cookie.Value)
	}
	return ""
}

// serveShell gives a device its secret before it joins, so that a join which is sent twice makes one person.
func (s *Server) serveShell(w http.ResponseWriter, r *http.Request) {
	const month = 30 * 24 * 60 * 60
	http.SetCookie(w, &http.Cookie{ // a room has no certificate, so it cannot be Secure
		Name: deviceCookie, Value: cmp.Or(string(deviceOf(r)), rand.Text()),
		Path: "/", MaxAge: month, HttpOnly: true, SameSite: http.SameSiteLaxMode,
	})
	s.pages.shell(w)
}

// serveView answers once the view differs from the one that the phone has seen.
func (s *Server) serveView(w http.ResponseWriter, r *http.Request) {
	timeout := time.After(longestWait)
	for {
		changed := s.room.Changed()
		v := s.draw(r, nil)
		if v.Mark != r.URL.Query().Get("seen") {
			send(w, http.StatusOK, v)
			return
		}
		select {
		case <-changed:
			if plainCode(r.PathValue("code")) == s.room.Door().Code {
				continue
			}
		case <-timeout:
		case <-s.closing:
		case <-r.Context().Done():
		}
		w.WriteHeader(http.StatusNoContent)
		return
	}
}

// An action comes from the script, whose types.js describes the same messages.
type action struct {
	Do   string
	Seat int
	// For join.
	Name  string
	Claim room.Claim
	// For pick.
	Ballot string
	Option int
	Turn   int64
	// For hand-in.
	Record string
}

func (s *Server) serveAction(w http.ResponseWriter, r *http.Request) {
	var a action
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, tab.MaxActionKB<<10))
	status := http.StatusBadRequest
	switch _, isTooBig := errors.AsType[*http.MaxBytesError](err); {
	case isTooBig:
		status = http.StatusRequestEntityTooLarge
		err = fmt.Errorf("that is over the limit of %d KB for one action, so nothing was done", tab.MaxActionKB)
	case err != nil:
		status = http.StatusRequestTimeout // it was cut off on its way, so the phone sends it again
	case jsontext.Decode(string(body), &a) != nil:
		err = errors.New("the request is malformed, so nothing was done: reload the page")
	default:
		err = s.act(deviceOf(r), a)
	}
	if errors.Is(err, room.ErrNotSaved) {
		status = http.StatusServiceUnavailable
	} else if err == nil {
		status = http.StatusOK
	}
	send(w, status, s.draw(r, &refusal{err, a.Name}))
}

func (s *Server) act(d room.Device, a action) error {
	if d == "" {
		return errors.New("this browser refuses the room's cookie, so it could not be told from others: allow cookies, and reload")
	}
	switch a.Do {
	case "join":
		return s.room.Join(d, a.Name, a.Claim)
	case "pick":
		return s.room.Pick(d, a.Seat, a.Ballot, a.Option, a.Turn)
	case "hand-in":
		return s.room.HandIn(d, a.Seat, a.Record)
	case "leave":
		return s.room.Leave(d, a.Seat)
	}
	return errors.New("a phone can only join, pick, hand-in and leave")
}

func send(w http.ResponseWriter, status int, v reply) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(v) // a phone that has gone asks again
}
