package serve

import (
	"fmt"
	"net/http"
	"reflect"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/sim"
)

const (
	maxTraceMB  = 64
	summaryRule = "summarise" // the rule that every brain answers a request for a summary with
)

// Trace returns what has happened so far, as the events that a run would emit.
// It has none unless the server records. Later requests do not change it.
//
// A provider sees only requests, so there is no event for the gate or for a
// tool starting, and a result appears when the request that carries it does.
func (s *Server) Trace() *sim.Trace {
	t := &sim.Trace{Version: sim.TraceVersion, Scenario: "serve"}
	if r := s.recorder; r != nil {
		r.mu.Lock()
		defer r.mu.Unlock()
		t.Events = slices.Clip(r.events) // they are only ever added to, so need no copy
	}
	return t
}

// A recorder works out what a harness did from how each request differs from
// the last. A request's events stay together. A nil recorder records nothing.
type recorder struct {
	window int
	now    func() time.Duration

	mu            sync.Mutex
	events        []sim.Event
	room          int // in bytes
	last          sim.Request
	mayRetry      bool // the last request failed through no fault of its own
	requests, lap int
}

func (r *recorder) locked(record func()) {
	if r == nil {
		return
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.room <= 0 {
		return
	}
	record()
	if r.room <= 0 {
		r.last = sim.Request{}
		r.add(sim.Stopped{
			Reason: sim.TraceFull,
			Detail: fmt.Sprintf("The record is over the limit of %d MB. Requests are still answered, but no longer shown.",
				maxTraceMB),
		})
	}
}

func (r *recorder) add(what sim.Happening) {
	r.events = append(r.events, sim.Event{
		Step: len(r.events), Agent: scenario.MainAgent, Lap: r.lap, Time: r.now(), What: what,
	})
	r.room -= len(jsontext.Compact(what))
}

func (r *recorder) answered(request sim.Request, reply sim.Replied) {
	r.locked(func() {
		reply.Purpose = sim.ToWork
		if reply.Why.Rule == summaryRule {
			reply.Purpose = sim.ToSummarise
		}
		r.arrive(request, reply.Purpose)
		r.add(reply)
		if content := reply.Response.Content; reply.Purpose == sim.ToWork && len(content.Of(sim.ToolUse)) == 0 {
			r.add(sim.Stopped{Reason: reply.Response.StopReason, Answer: content.Text()})
		}
		r.mayRetry = false
	})
}

func (r *recorder) refused(request sim.Request, why sim.APIError) {
	r.locked(func() {
		r.arrive(request, sim.ToWork)
		r.add(sim.Faulted{Error: why})
		r.mayRetry = why.Status != http.StatusBadRequest
	})
}

// unread records the refusal of something that could not be read as a request.
func (r *recorder) unread(why sim.APIError) {
	r.locked(func() { r.add(sim.Faulted{Error: why}) })
}

// arrive records a request, after the words and results that are new in it.
// As in a run, one that is retried is recorded once.
func (r *recorder) arrive(request sim.Request, purpose sim.Purpose) {
	if r.mayRetry && reflect.DeepEqual(request, r.last) {
		return
	}
	if !slices.ContainsFunc(request.Messages, func(m sim.Message) bool { return m.Role == sim.Assistant }) {
		r.last, r.lap = sim.Request{}, 0 // a new conversation, even if it opens as the last one did
	}
	sent := request.Since(r.last)
	for _, what := range news(request, r.last, sent.Keep) {
		if _, said := what.(sim.Said); !said || purpose == sim.ToWork {
			r.add(what)
		}
	}
	r.requests++
	if purpose == sim.ToWork {
		r.lap++
	}
	sent.Number, sent.Purpose, sent.Window = r.requests, purpose, r.window
	r.add(sent)
	r.last = request
}

// news finds the words and results that the old request lacked. Messages after
// the first keep can still be old: a harness moves cache marks, and compacts.
func news(request, old sim.Request, keep int) (all []sim.Happening) {
	type identity struct{ text, answers string }
	known := map[identity]int{}
	for _, m := range old.Messages[keep:] {
		for _, b := range m.Content {
			known[identity{b.Text, b.ToolUseID}]++
		}
	}
	for i := keep; i < len(request.Messages); i++ {
		for _, b := range request.Messages[i].Content {
			switch id := (identity{b.Text, b.ToolUseID}); {
			case known[id] > 0:
				known[id]--
			case request.Messages[i].Role != sim.User:
			case b.Type == sim.TextBlock:
				all = append(all, sim.Said{Text: b.Text, Own: true})
			case b.Type == sim.ToolResult && i > 0:
				calls := request.Messages[i-1].Content.Of(sim.ToolUse)
				if c := slices.IndexFunc(calls, func(call sim.Block) bool { return call.ID == b.ToolUseID }); c >= 0 {
					all = append(all, sim.Returned{Call: calls[c], Result: b, Tokens: b.Tokens(), Outcome: outcomeOf(b)})
				}
			}
		}
	}
	return all
}

func outcomeOf(result sim.Block) sim.Outcome {
	switch text := result.Content.Text; {
	case !result.IsError:
		return sim.Succeeded
	case strings.HasPrefix(text, sim.DeniedPrefix):
		return sim.Denied
	case strings.HasPrefix(text, sim.SkippedPrefix):
		return sim.Skipped
	}
	return sim.Failed
}
