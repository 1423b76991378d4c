// Package serve puts the mock model behind HTTP, so that real client code can
// run against it with no network and no key.
//
// It speaks two dialects: Anthropic's Messages API and OpenAI's Chat
// Completions. Each only translates, to and from the types of package sim. One
// provider, with one cache, answers both.
package serve

import (
	"cmp"
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/mockmodel"
	"github.com/nohands/nohands/sim"
)

const defaultWindow = 200_000

// Options say what kind of provider a Server is. None is required.
type Options struct {
	Brain      mockmodel.Brain // nil means mockmodel.General
	Window     int             // the most tokens in a prompt; 0 means 200,000
	Overloaded bool            // some attempts fail, as on a busy day
	Price      scenario.Price  // without one, everything is free
	// CutAt cuts every reply off at this many tokens, whatever its request allows.
	CutAt int
	// Record keeps the events that Trace returns.
	Record bool
	// Log is given a line for each request, safe to print, once the request is
	// in the trace. Calls never overlap.
	Log func(line string)
}

// A Server is an http.Handler. It is safe for concurrent use.
type Server struct {
	provider *mockmodel.Provider
	price    scenario.Price
	cutAt    int
	recorder *recorder // nil unless asked for

	logging sync.Mutex
	log     func(line string)
}

// New makes a server. Its cache expires in real time.
func New(o Options) *Server {
	if o.Brain == nil {
		o.Brain = mockmodel.General{}
	}
	started := time.Now()
	now := func() time.Duration { return time.Since(started) }
	s := &Server{price: o.Price, cutAt: o.CutAt, log: o.Log, provider: &mockmodel.Provider{
		Brain: o.Brain, Window: cmp.Or(o.Window, defaultWindow), Overloaded: o.Overloaded, Now: now,
		MinCached: o.Price.MinCached, CacheLife: o.Price.CacheLife, LongCacheLife: o.Price.LongCacheLife,
	}}
	if o.Record {
		s.recorder = &recorder{window: s.provider.Window, now: now, room: maxTraceMB << 20}
	}
	return s
}

// ServeHTTP implements http.Handler. It routes by hand, because a wrong path or
// method should be refused in the client's own dialect, with the fix.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	x := s.newExchange(w, r)
	method, handle := http.MethodPost, x.converse
	switch path := r.URL.Path; {
	case path == messagesPath, path == chatPath:
	case path == messagesPath+"/count_tokens":
		handle = x.countTokens
	case path == modelsPath, strings.HasPrefix(path, modelsPath+"/"):
		method, handle = http.MethodGet, x.listModels
	case path == "/":
		method, handle = http.MethodGet, x.greet
	default:
		x.turnAway(noSuchPath(path))
		return
	}
	if r.Method != method {
		w.Header().Set("Allow", method)
		x.turnAway(refuse(http.StatusMethodNotAllowed, invalidRequest, "Method Not Allowed. Send a %s to this path.",
			method))
		return
	}
	handle()
}

func noSuchPath(path string) *refusal {
	fix := "Use POST " + messagesPath + " or POST " + chatPath + "."
	switch {
	case strings.HasPrefix(path, "/v1/v1/"):
		fix = "Anthropic's SDKs add /v1 themselves, so take it off the base URL."
	case path == strings.TrimPrefix(chatPath, "/v1"):
		fix = "OpenAI's SDKs need a base URL that ends in /v1."
	case strings.HasSuffix(path, "/responses"):
		fix = "This mock has no Responses API, so use Chat Completions."
	}
	return refuse(http.StatusNotFound, "not_found_error", "Not found: %s. %s", phrase.Brief(path, 80), fix)
}

func (x *exchange) greet() {
	x.note("200")
	_, _ = io.WriteString(x.w, "This is the scripted model of nohands. POST to "+messagesPath+" or "+chatPath+".\n")
}

// note logs how a request went. The path and parts of the outcome are the client's text.
func (x *exchange) note(format string, args ...any) {
	if x.log == nil {
		return
	}
	line := fmt.Sprintf("%s %s %s",
		phrase.Brief(x.r.Method, 10), phrase.Brief(x.r.URL.Path, 60), fmt.Sprintf(format, args...))
	x.logging.Lock()
	defer x.logging.Unlock()
	x.log(phrase.Safe(line))
}

// describe sums up a reply for the log.
func describe(reply sim.Replied) string {
	what := string(reply.Response.StopReason)
	if calls := reply.Response.Content.Of(sim.ToolUse); len(calls) == 1 {
		what = calls[0].Name
	} else if len(calls) > 1 {
		what = phrase.Count(len(calls), "call")
	}
	u := reply.Response.Usage
	return fmt.Sprintf("%s, %s in (%s cached), %s out, %s", what,
		phrase.Number(u.Prompt()), phrase.Number(u.CacheRead),
		phrase.Number(u.Output), phrase.Dollars(reply.Cost.Total().Dollars()))
}
