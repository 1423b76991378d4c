// Package serve puts the mock model behind HTTP, so that real client code can
// run against it with no network and no key.
//
// It speaks three dialects: Anthropic's Messages API, and OpenAI's Responses and
// Chat Completions. Each only translates, to and from the types of package sim.
// One provider, with one cache, answers them all.
package serve

import (
	"cmp"
	"fmt"
	"sync"
	"time"

	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/host/recorder"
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
	// Recorder is given each request before its reply is sent.
	Recorder *recorder.Recorder
	// Log is given a line for each request, safe to print, once the request is
	// in the trace. Calls never overlap.
	Log func(line string)
}

// A Server is an http.Handler. It is safe for concurrent use.
type Server struct {
	provider *mockmodel.Provider
	price    scenario.Price
	cutAt    int
	recorder *recorder.Recorder // nil unless asked for

	threads   *store[threadTurn]
	responses *store[responsesTurn]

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
	provider := &mockmodel.Provider{
		Brain: o.Brain, Window: cmp.Or(o.Window, defaultWindow), Overloaded: o.Overloaded, Now: now,
		MinCached: o.Price.MinCached, CacheLife: o.Price.CacheLife, LongCacheLife: o.Price.LongCacheLife,
	}
	return &Server{
		provider: provider, price: o.Price, cutAt: o.CutAt, recorder: o.Recorder, log: o.Log,
		threads: newStore[threadTurn](), responses: newStore[responsesTurn](),
	}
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
