// Package transcript reads what a real agent left on disk, and shows where the
// money went. It knows the files of Claude Code and of Codex.
//
// A reader streams a file into a [Session], which keeps a few numbers for each
// call and result. Totals come from the usage that the provider recorded. The
// text is never tokenised: the instructions and the menu are not in it.
package transcript

import (
	"hash/maphash"
	"slices"
	"time"
	"unique"

	"github.com/nohands/nohands/sim"
)

// A Session is one transcript with its sub-agents, in the same form whichever
// tool wrote it.
type Session struct {
	name    string
	tool    string
	threads []*thread // the main one first
	files   int
	size    int64
	skipped skipped
	gaps    gaps
	script  *script // nil unless the session was read for a replay
}

type skipped struct {
	Broken  int `json:"broken"`
	Unknown int `json:"unknown"`
}

// gaps are the reasons to doubt a total.
type gaps struct {
	missingAgents int     // sub-agents whose own file was not found
	unread        []error // of files that are, or may be, the session's
	lostCalls     bool    // a running total rose by more than the calls on record
	unsureRefusal bool    // a refused attempt may have been billed
	reusedID      bool    // one message id stood for several requests
	surcharged    bool    // a request paid for something that price lists leave out
	orphan        bool    // a fork whose parent was not found
}

// A thread is one agent's context. A sub-agent is billed like the main agent,
// but has a desk of its own.
type thread struct {
	name        string
	calls       []*call
	uses        []*use // in the order of their results
	compactions []compaction
	scenes      []scene
	uncounted   int  // replies with no usage
	window      int  // 0 if it is not recorded
	aside       bool // it is no agent, and its calls do not build on each other
}

// A call is one request to a model.
type call struct {
	thread      *thread
	index       int // in its thread's calls
	compactions int // of its thread, before it
	model       unique.Handle[string]
	at          int64 // Unix milliseconds, or 0
	usage       sim.Usage
	written     int // bytes of text that the model wrote
	uses        int
}

// A use is one run of a tool.
type use struct {
	by            *call
	tool          unique.Handle[string]
	subject       string
	input, output digest
	size          int // bytes of text in the result
	failed        bool
}

type compaction struct {
	next   int // the index of the first call after it
	before int // tokens, or 0 if they are not recorded
	kind   compactionKind
}

// A compactionKind says what a compaction cost.
type compactionKind int

const (
	summaryUnrecorded compactionKind = iota // a call wrote a summary, and its usage is not in the file
	summaryRecorded
	resultsCleared // no call was needed
)

// A digest stands in for text that need only be compared.
type digest uint64

var seed = maphash.MakeSeed()

func digestOf(v value) digest { return digest(maphash.Bytes(seed, v)) }

func (s *Session) main() *thread { return s.threads[0] }

func (s *Session) newThread(name string) *thread {
	t := &thread{name: name}
	s.threads = append(s.threads, t)
	return t
}

// settle drops idle sub-agents. If the file was a sub-agent's own, that agent
// becomes the main one.
func (s *Session) settle() {
	name := s.main().name
	idle := func(t *thread) bool { return len(t.calls)+t.uncounted == 0 }
	if busy := slices.DeleteFunc(slices.Clone(s.threads), idle); len(busy) > 0 {
		s.threads = busy
	}
	s.main().name = name
}

// forget drops all that a thread holds, on learning that it was copied from another session.
func (t *thread) forget() { *t = thread{name: t.name} }

// newCall starts a reply whose usage is not yet known.
func (t *thread) newCall(model string) *call {
	t.uncounted++
	return &call{thread: t, index: len(t.calls), compactions: len(t.compactions), model: unique.Make(model)}
}

func (c *call) stamp(at time.Time) {
	if !at.IsZero() {
		c.at = at.UnixMilli()
	}
}

// bill puts a call among those that were paid for.
func (c *call) bill(usage sim.Usage) {
	c.usage, c.index, c.compactions = usage, len(c.thread.calls), len(c.thread.compactions)
	c.thread.uncounted--
	c.thread.calls = append(c.thread.calls, c)
}

func (c *call) billed() bool { return c.usage.Prompt()+c.usage.Output > 0 }

// undercounted reports whether the output count was saved before the reply was
// finished. Real text stays well under ten bytes a token.
func (c *call) undercounted() bool { return c.written > 10*c.usage.Output+40 }

// compact notes that the desk was cleared. Two marks with no call between them are one.
func (s *Session) compact(t *thread, before int, kind compactionKind) {
	if n := len(t.compactions); n > 0 && t.compactions[n-1].next == len(t.calls) {
		return
	}
	if n := len(t.calls); n > 0 {
		before = t.calls[n-1].usage.Prompt()
	}
	c := compaction{len(t.calls), min(max(before, 0), maxTokens), kind}
	t.compactions = append(t.compactions, c)
	s.script.add(t, c)
}

// after is the size of the first prompt after a compaction, or 0 if none came.
func (t *thread) after(c compaction) int {
	if c.next == len(t.calls) {
		return 0
	}
	return t.calls[c.next].usage.Prompt()
}

// maxTokens is far beyond any one request. A larger count is damage.
const maxTokens = 100_000_000

func plausible(counts ...int) bool {
	return slices.Min(counts) >= 0 && slices.Max(counts) <= maxTokens
}
