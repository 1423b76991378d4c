package serve

import (
	"net/http"
	"net/url"

	"github.com/nohands/nohands/internal/lib/phrase"
)

// serveLocal keeps other people's web pages out. Any page can make a browser post to
// 127.0.0.1, which shows in Origin, or point its own name there, which shows in Host.
func (s *Server) serveLocal(w http.ResponseWriter, r *http.Request) {
	forbid := func(format, value string) {
		s.newExchange(w, r).fail(refuse(http.StatusForbidden, "permission_error", format, phrase.Brief(value, 80)))
	}
	switch origin := r.Header.Get("Origin"); {
	case !isLocal("http://" + r.Host):
		forbid("The Host %q is not this computer. Use localhost or 127.0.0.1 in the URL.", r.Host)
	case origin != "" && !isLocal(origin):
		forbid("The Origin %q is not this computer. Call from a program, or from a page that localhost serves.", origin)
	default:
		s.ServeHTTP(w, r)
	}
}

// welcomePage lets a page on localhost, such as a learner's own app, read the replies.
// It reports whether the request was only the browser asking if it may.
func (x *exchange) welcomePage() (answered bool) {
	origin, header := x.r.Header.Get("Origin"), x.w.Header()
	if origin == "" || !isLocal(origin) {
		return false
	}
	header.Set("Access-Control-Allow-Origin", origin)
	header.Set("Access-Control-Expose-Headers", "Retry-After, X-Should-Retry")
	header.Set("Vary", "Origin")
	if x.r.Method != http.MethodOptions {
		return false
	}
	header.Set("Access-Control-Allow-Methods", "GET, POST, DELETE")
	header.Set("Access-Control-Allow-Headers", x.r.Header.Get("Access-Control-Request-Headers"))
	x.note("204")
	x.w.WriteHeader(http.StatusNoContent)
	return true
}

func isLocal(address string) bool {
	u, err := url.Parse(address)
	return err == nil && IsLoopback(u.Hostname())
}
