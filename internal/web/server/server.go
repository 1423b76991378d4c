// Package server serves the course to a browser on the same computer. A visit can run
// the learner's own program, so only a page that was given the secret may make one.
package server

import (
	"crypto/rand"
	"crypto/subtle"
	_ "embed" // for the carrier
	"encoding/json"
	"io"
	"net"
	"net/http"
	"strings"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/nohands/nohands/internal/web/shell"
	"github.com/nohands/nohands/internal/web/tab"
)

//go:embed carrier.js
var carrier string

// Each reload makes a tab. One that is dropped while still open finds its way back by its trail.
const maxTabs = 64

// A Server is an [http.Handler].
type Server struct {
	addr, secret     string
	document, policy string

	mu   sync.Mutex // the site's tabs take turns
	site *tab.Site
	tabs *lru.Cache[string, *tab.Tab]
}

// New makes a server that answers only at one address, given as HOST:PORT.
func New(site *tab.Site, addr string, setup shell.Setup) (s *Server, err error) {
	s = &Server{addr: addr, secret: strings.ToLower(rand.Text()), site: site}
	s.tabs, _ = lru.New[string, *tab.Tab](maxTabs) // fails only on a size below 1
	s.document, s.policy, err = shell.Shell{Carrier: carrier, Allow: "; connect-src 'self'", Setup: setup}.Document()
	return s, err
}

// URL holds the secret.
func (s *Server) URL() string { return "http://" + s.addr + "/" + s.secret + "/" }

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Content-Security-Policy", s.policy+"; frame-ancestors 'none'")
	header.Set("Cache-Control", "no-store")
	header.Set("Cross-Origin-Resource-Policy", "same-origin")
	header.Set("X-Content-Type-Options", "nosniff")

	secret, rest, hasSlash := strings.Cut(strings.TrimPrefix(r.URL.Path, "/"), "/")
	id, isTab := strings.CutPrefix(rest, "tab/")
	switch refusal := s.refusal(r, secret); {
	case refusal != "":
		http.Error(w, refusal, http.StatusForbidden)
	case !hasSlash:
		http.Redirect(w, r, r.URL.Path+"/", http.StatusFound)
	case rest == "" && (r.Method == http.MethodGet || r.Method == http.MethodHead):
		header.Set("Content-Type", "text/html; charset=utf-8")
		_, _ = io.WriteString(w, s.document) // a browser that has left needs nothing
	case isTab && r.Method == http.MethodPost:
		s.serveTab(w, r, id)
	default:
		http.Error(w, "There is nothing here. Open the address that `nohands web` printed.", http.StatusNotFound)
	}
}

// refusal keeps other pages out. Any page can make a browser post to this computer,
// which shows in Origin, or point its own name here, which shows in Host.
func (s *Server) refusal(r *http.Request, secret string) string {
	const fix = " Open the address that `nohands web` printed when it last started."
	_, port, _ := net.SplitHostPort(s.addr)
	host := strings.ToLower(r.Host)
	switch origin := r.Header.Get("Origin"); {
	case host != s.addr && host != "localhost:"+port:
		return "The Host of this request is not this computer." + fix
	case origin != "" && origin != "http://"+host:
		return "The Origin of this request is another page." + fix
	case subtle.ConstantTimeCompare([]byte(secret), []byte(s.secret)) != 1:
		return "This address lacks the secret, which is new at each start. Your work is kept." + fix
	}
	return ""
}

func (s *Server) serveTab(w http.ResponseWriter, r *http.Request, id string) {
	request, err := io.ReadAll(io.LimitReader(r.Body, tab.MaxRequest+1)) // enough for the tab to refuse
	var reply tab.Reply
	if err != nil {
		reply = tab.Refusal(err)
	} else {
		reply = s.answer(r, id, request)
	}
	w.Header().Set("Content-Type", "application/json")
	if reply.Error != "" && reply.Page == nil {
		w.WriteHeader(http.StatusBadRequest)
	}
	_ = json.NewEncoder(w).Encode(reply) // as above
}

func (s *Server) answer(r *http.Request, id string, request []byte) tab.Reply {
	s.mu.Lock()
	defer s.mu.Unlock()
	t, ok := s.tabs.Get(id)
	if !ok {
		t = s.site.NewTab()
		s.tabs.Add(id, t)
	}
	return t.Answer(r.Context(), request)
}

// Rescue words any text that a learner typed and that could not be saved.
func (s *Server) Rescue() (texts []string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, t := range s.tabs.Values() {
		texts = append(texts, t.Rescue()...)
	}
	return texts
}
