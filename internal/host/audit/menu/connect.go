package menu

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/term/ink"
)

// atOnce is how many servers are asked at a time. Each may be downloading itself.
const atOnce = 4

// waiting returns the servers that Connect would ask.
func (m *Menu) waiting() []*server {
	return slices.DeleteFunc(slices.Clone(m.servers), func(s *server) bool {
		return s.launch == nil || s.off || s.measured
	})
}

// Plan shows all that Connect would start or contact, for the person to approve.
// It is nil if there is nothing.
func (m *Menu) Plan() ink.Block {
	waiting := m.waiting()
	if len(waiting) == 0 {
		return nil
	}
	var table ink.Table
	for _, s := range waiting {
		table.Add(s.name, s.launch.plan())
	}
	return ink.Stack(
		ink.Strong.Para("To list their tools, nohands would:"), table.Draw,
		ink.Plain.Para("No tool will be called. "+
			"But a program runs as you, with your environment, and may download or change things: "+
			"agree only if you trust the file."))
}

func (l launch) plan() string {
	r := l.resolve()
	var parts []string
	names := func(label string, of map[string]string) {
		if len(of) > 0 {
			parts = append(parts, label+" "+phrase.List(slices.Sorted(maps.Keys(of)), "and"))
		}
	}
	if l.url != "" {
		parts = append(parts, "contact "+l.line())
		names("sending", l.headers)
	} else {
		parts = append(parts, "start "+l.line(), "in "+masker(r.values()).Replace(r.folder))
		names("setting", l.env)
	}
	names("using the value of your", r.taken)
	return strings.Join(parts, ", ")
}

// Connect asks each server for its tools, allowing each the timeout, and tells
// progress how it goes. A server that fails keeps the reason and stops no other.
// When it returns, every program that it started has ended.
func (m *Menu) Connect(ctx context.Context, timeout time.Duration, progress func(line string)) {
	waiting := m.waiting()
	progress(fmt.Sprintf("Asking %s, for up to %s each…", phrase.Count(len(waiting), "server"), timeout))
	turns, done := make(chan struct{}, atOnce), make(chan *server)
	for _, s := range waiting {
		go func() {
			turns <- struct{}{}
			s.measure(ctx, timeout)
			<-turns
			done <- s
		}()
	}
	for i := range waiting {
		s, outcome := <-done, "not measured"
		if s.measured {
			outcome = phrase.Count(len(s.tools), "tool")
		}
		progress(fmt.Sprintf("[%d/%d] %s: %s", i+1, len(waiting), phrase.Safe(s.name), outcome))
	}
}

func (s *server) measure(ctx context.Context, timeout time.Duration) {
	ctx, cancel := context.WithTimeoutCause(ctx, timeout,
		problem(fmt.Sprintf("It did not answer within %s: if it is slow to start, raise --timeout.", timeout)))
	defer cancel()
	r, ask := s.launch.resolve(), askProgram
	if r.url != "" {
		ask = askRemote
	}
	tools, err := ask(ctx, r)
	if err != nil {
		if ctx.Err() != nil {
			err = context.Cause(ctx)
		}
		s.problem = explain(err)
		if len(r.missing) > 0 {
			s.problem += " There was no value for " + phrase.List(r.missing, "or") + "."
		}
		return
	}
	maskName, mask := masker(r.values()), masker(append(r.values(), r.arguments()...))
	for _, t := range tools {
		if r.keeps(t.Name) {
			t.Name, t.Description = maskName.Replace(t.Name), mask.Replace(t.Description)
			t.InputSchema = []byte(mask.Replace(string(t.InputSchema)))
			s.tools = append(s.tools, t)
		}
	}
	if dropped := len(tools) - len(s.tools); dropped > 0 {
		s.notes = append(s.notes, "The config leaves out "+phrase.Count(dropped, "tool")+", not counted here.")
	}
	s.measured = true
}

// A problem is a failure in this package's own words. No other error is ever
// shown, because servers and libraries repeat the keys that they were given.
type problem string

func (p problem) Error() string { return string(p) }

func explain(err error) string {
	if p, ok := errors.AsType[problem](err); ok {
		return string(p)
	}
	if errors.Is(err, context.Canceled) {
		return "It was interrupted."
	}
	return "It did not answer as an MCP server does: check that it works in its own client."
}
