// Package recorder works out what a harness did from the requests that a provider sees, and keeps that as a trace.
//
// A provider sees only requests, so there is no event for the gate or for a
// tool starting, and a result appears when the request that carries it does.
package recorder

import (
	"fmt"
	"net/http"
	"reflect"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/engine/tracefile"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/sim"
)

const maxTraceMB = 64

// The rules with which every brain answers a request for a summary, and General one for a title.
const (
	summaryRule = "summarise"
	titleRule   = "title"
)

// An Exchange is one request, and how it was answered.
type Exchange struct {
	// Kind names the API, and Body is what was sent to it.
	Kind, Body string
	// Keys are the client's. They are here only to be blanked out of what is kept.
	Keys []string

	Request *sim.Request // nil if the body could not be read as one
	Window  int
	// With neither of these, it was no call to the model.
	Reply   *sim.Replied
	Refusal *sim.APIError
}

// A Recorder is safe for concurrent use. A request's events stay together.
type Recorder struct {
	now    func() time.Duration
	folder *folder       // nil if nothing is kept on disk
	only   *conversation // nil if they are told apart

	mu            sync.Mutex
	events        []sim.Event
	room          int // in bytes
	isFull        bool
	requests      int
	conversations []*conversation // the most recently heard from is last
	named         map[string]int  // how many conversations have had each sort of name
	// mayRetry is the conversation whose request was the last, if that failed through no fault of its own.
	mayRetry *conversation
}

// New keeps a trace in memory.
func New() *Recorder {
	started := time.Now()
	return &Recorder{now: func() time.Duration { return time.Since(started) }, room: maxTraceMB << 20, named: map[string]int{}}
}

// OfOneAgent is New for a program that is being graded. However it treats its history, that is the main agent's.
func OfOneAgent() *Recorder {
	r := New()
	r.only = &conversation{name: scenario.MainAgent}
	return r
}

// Trace returns what has happened so far, as the events that a run would emit. Later requests do not change it.
func (r *Recorder) Trace() *sim.Trace {
	r.mu.Lock()
	defer r.mu.Unlock()
	// Events are only ever added, so they need no copy.
	return &sim.Trace{Version: sim.TraceVersion, Scenario: "serve", Watched: r.only == nil, Events: slices.Clip(r.events)}
}

// Add records an exchange. Once it has returned, a kill cannot lose that.
func (r *Recorder) Add(x Exchange) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.folder != nil && x.Body != "" {
		if err := r.folder.keep(x); err != nil {
			return err
		}
	}
	if r.isFull || x.Reply == nil && x.Refusal == nil {
		return nil
	}
	first := len(r.events)
	r.tell(x)
	line, err := tracefile.Line(r.events[first:])
	if err != nil {
		r.takeBack(first)
		r.add(nil, sim.Noted{Text: fmt.Sprintf("A request cannot be shown, as %v.", err)})
		line, _ = tracefile.Line(r.events[first:]) // it is only text
	}
	r.room -= len(line)
	if r.room <= 0 || r.requests >= tracefile.MaxRequests {
		r.stop()
		line, _ = tracefile.Line(r.events[first:]) // it has been spelt once already
	}
	if r.folder == nil {
		return nil
	}
	if err := r.folder.trace.Add(blankKeys(line, x.Keys)); err != nil {
		r.takeBack(first)
		return err
	}
	return nil
}

// takeBack also forgets the conversations, since their next requests would be told as changes to what is gone.
func (r *Recorder) takeBack(first int) {
	r.events, r.conversations, r.mayRetry = r.events[:first], nil, nil
	if r.only != nil {
		r.only.last = sim.Request{}
	}
}

func (r *Recorder) stop() {
	r.isFull, r.conversations, r.mayRetry = true, nil, nil
	detail := fmt.Sprintf("The trace has reached its limit of %d MB, or %s requests. Later ones are answered, but not shown.",
		maxTraceMB, phrase.Number(tracefile.MaxRequests))
	r.add(nil, sim.Stopped{Reason: sim.TraceFull, Detail: detail})
}

// add takes nil for an event that belongs to no conversation.
func (r *Recorder) add(c *conversation, what sim.Happening) {
	e := sim.Event{Step: len(r.events), Agent: scenario.MainAgent, Time: r.now(), What: what}
	if c != nil {
		e.Agent, e.Lap = c.name, c.lap
	}
	r.events = append(r.events, e)
}

func (r *Recorder) tell(x Exchange) {
	isEmpty := func(m sim.Message) bool { return len(m.Content) == 0 }
	if x.Request == nil || slices.ContainsFunc(x.Request.Messages, isEmpty) {
		r.add(nil, sim.Faulted{Error: *x.Refusal})
		return
	}
	a := arrivalOf(x)
	c := r.mayRetry
	if c == nil || !reflect.DeepEqual(a.Request, c.last) { // as in a run, one that is retried is told once
		c = r.conversationOf(a)
		r.tellRequest(c, a, x.Window)
	}
	r.mayRetry = nil
	if x.Refusal != nil {
		r.add(c, sim.Faulted{Error: *x.Refusal})
		if x.Refusal.Status != http.StatusBadRequest {
			r.mayRetry = c
		}
		return
	}
	reply := *x.Reply
	reply.Purpose = a.purpose
	r.add(c, reply)
	c.hear(reply)
	if reply.Purpose == sim.ToWork && c.calls == nil {
		r.add(c, sim.Stopped{Reason: reply.Response.StopReason, Answer: reply.Response.Content.Text()})
	}
}

// tellRequest records one, after the words and results that are new in it.
func (r *Recorder) tellRequest(c *conversation, a arrival, window int) {
	old, now := c.last, a.Request
	old.Messages, now.Messages = sim.Unmarked(old.Messages), sim.Unmarked(now.Messages)
	inWords := now.Since(old)
	told, keep := old, inWords.Keep
	if c.prints == nil && strings.HasPrefix(c.name, helperPrefix) {
		keep = len(now.Messages) - 1 // all but its brief has been told of its parent
		told.Messages = now.Messages[:keep]
	}
	for _, what := range news(now, told, keep) {
		if _, isResult := what.(sim.Returned); isResult || a.purpose == sim.ToWork {
			r.add(c, what)
		}
	}
	if c.isRenamed {
		c.last, c.isRenamed = sim.Request{}, false // the trace has nothing under its new name to go on from
	}
	r.requests++
	if a.purpose == sim.ToWork {
		c.lap++
	}
	sent := a.Since(c.last)
	sent.Number, sent.Purpose, sent.Window, sent.Resent = r.requests, a.purpose, window, inWords.Resent
	r.add(c, sent)
	c.last, c.prints, c.heardAt, c.calls = a.Request, a.prints, r.now(), nil
}
