package server_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/nohands/nohands/internal/host/testkit"
	"github.com/nohands/nohands/internal/web/live/locker"
	"github.com/nohands/nohands/internal/web/server"
	"github.com/nohands/nohands/internal/web/shell"
	"github.com/nohands/nohands/internal/web/tab"
)

const addr = "127.0.0.1:8766"

func newServer() *server.Server {
	return testkit.Must(server.New(locker.New().Site(testkit.Course(), "map"), addr, shell.Setup{}))
}

// ask calls the handler directly, so nothing is sent anywhere.
func ask(s *server.Server, method, url, origin, body string) *httptest.ResponseRecorder {
	r, w := httptest.NewRequest(method, url, strings.NewReader(body)), httptest.NewRecorder()
	if origin != "" {
		r.Header.Set("Origin", origin)
	}
	s.ServeHTTP(w, r)
	return w
}

func TestOnlyItsOwnPageMayAct(t *testing.T) {
	s := newServer()
	at := func(host string) string { return strings.Replace(s.URL(), addr, host, 1) }
	for _, c := range []struct {
		url, origin string
		status      int
		says        string
	}{
		{s.URL(), "http://" + addr, 200, "HTML"},
		{s.URL(), "", 200, "HTML"},
		{at("LocalHost:8766"), "http://localhost:8766", 200, "HTML"},
		{at("other.example:8766"), "http://other.example:8766", 403, "Host"},
		{at("127.0.0.1:1"), "", 403, "Host"},
		{s.URL(), "http://other.example", 403, "Origin"},
		{s.URL(), "http://127.0.0.1:1", 403, "Origin"},
		{s.URL(), "null", 403, "Origin"},
		{"http://" + addr + "/", "", 403, "secret"},
		{newServer().URL(), "", 403, "secret"},
	} {
		w := ask(s, http.MethodPost, c.url+"tab/1", c.origin, `{"Kind": "open"}`)
		if w.Code != c.status || !strings.Contains(w.Body.String(), c.says) {
			t.Errorf("%s from %q gave %d: %.100s", c.url, c.origin, w.Code, w.Body)
		}
		if w = ask(s, http.MethodGet, c.url, c.origin, ""); w.Code != c.status {
			t.Errorf("the document at %s from %q gave %d", c.url, c.origin, w.Code)
		}
	}
}

func TestThePolicyAllowsOnlyOurOwn(t *testing.T) {
	s := newServer()
	policy := ask(s, http.MethodGet, s.URL(), "", "").Header().Get("Content-Security-Policy")
	testkit.WantText(t, policy, "default-src 'none'", "script-src 'sha256-", "connect-src 'self'", "frame-ancestors 'none'")
	if strings.Contains(policy, "unsafe") {
		t.Errorf("it is %s", policy)
	}
}

func TestAddressesAsPeopleCopyThem(t *testing.T) {
	s := newServer()
	if w := ask(s, http.MethodGet, strings.TrimSuffix(s.URL(), "/"), "", ""); "http://"+addr+w.Header().Get("Location") != s.URL() {
		t.Errorf("with no last slash it gave %d, to %s", w.Code, w.Header().Get("Location"))
	}
	if w := ask(s, http.MethodGet, s.URL()+"tab/1", "", ""); w.Code != http.StatusNotFound {
		t.Errorf("a GET of a tab gave %d", w.Code)
	}
}

func TestTooMuchIsRefusedByName(t *testing.T) {
	s := newServer()
	w := ask(s, http.MethodPost, s.URL()+"tab/1", "", strings.Repeat(" ", tab.MaxRequest+1))
	if w.Code != http.StatusBadRequest || !strings.Contains(w.Body.String(), "limit of 64 KB") {
		t.Errorf("it gave %d: %s", w.Code, w.Body)
	}
}
