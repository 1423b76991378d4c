package serve

import (
	"io"
	"net/http"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/lib/phrase"
)

const (
	messagesCountPath  = messagesPath + "/count_tokens"
	responsesCountPath = responsesPath + "/input_tokens"
	everyPath          = messagesPath + ", " + responsesPath + " or " + chatPath
)

// kinds name the paths that take a request, for the files of a recording.
var kinds = map[string]string{
	messagesPath: "messages", chatPath: "chat", responsesPath: "responses",
	messagesCountPath: "count", responsesCountPath: "count",
}

// pathOf adds the /v1 that Vercel's SDK expects an Anthropic base URL to have.
func pathOf(r *http.Request) string {
	if strings.HasPrefix(r.URL.Path, "/messages") {
		return "/v1" + r.URL.Path
	}
	return r.URL.Path
}

func isCount(r *http.Request) bool { return kinds[pathOf(r)] == "count" }

// ServeHTTP implements http.Handler. It routes by hand, because a wrong path or
// method should be refused in the client's own dialect, with the fix.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	x := s.newExchange(w, r)
	if x.welcomePage() {
		return
	}
	methods, handle := []string{http.MethodPost}, x.converse
	switch path := pathOf(r); {
	case r.Header.Get("Upgrade") == "websocket":
		// This status tells Codex to use plain HTTP at once.
		x.fail(refuse(http.StatusUpgradeRequired, invalidRequest, "This mock has no WebSockets. Send a POST."))
		return
	case isCount(r):
		handle = x.countTokens
	case kinds[path] != "":
	case strings.HasPrefix(path, responsesPath+"/resp_"):
		methods = []string{http.MethodGet, http.MethodDelete}
		handle = func() { x.storedResponse(strings.TrimPrefix(path, responsesPath+"/")) }
	case path == modelsPath, strings.HasPrefix(path, modelsPath+"/"):
		methods, handle = []string{http.MethodGet}, x.listModels
	case path == "/":
		methods, handle = []string{http.MethodGet, http.MethodHead}, x.greet
	default:
		x.turnAway(noSuchPath(path))
		return
	}
	if !slices.Contains(methods, r.Method) {
		w.Header().Set("Allow", strings.Join(methods, ", "))
		x.turnAway(refuse(http.StatusMethodNotAllowed, invalidRequest, "Method Not Allowed. Send a %s to this path.", methods[0]))
		return
	}
	handle()
}

// dialectOf goes by the path or, where both companies have the same one, by the headers.
func (s *Server) dialectOf(r *http.Request) dialect {
	switch path := r.URL.Path; {
	case strings.Contains(path, "/chat/"):
		return chat{}
	case strings.Contains(path, "/responses"):
		return &responses{stored: s.responses}
	case strings.Contains(path, "/messages"), r.Header.Get("Anthropic-Version") != "", r.Header.Get("X-Api-Key") != "":
		return &anthropic{threads: s.threads}
	}
	return chat{}
}

func noSuchPath(path string) *refusal {
	fix := "POST to " + everyPath + "."
	switch {
	case strings.HasPrefix(path, "/v1/v1/"):
		fix = "Anthropic's SDKs add /v1 themselves, so take it off the base URL."
	case kinds["/v1"+path] != "":
		fix = "OpenAI's SDKs need a base URL that ends in /v1."
	}
	return refuse(http.StatusNotFound, "not_found_error", "Not found: %s. %s", phrase.Brief(path, 80), fix)
}

func (x *exchange) greet() {
	x.note("200")
	_, _ = io.WriteString(x.w, "This is the scripted model of nohands. POST to "+everyPath+".\n")
}
