// Package runner runs a learner's own harness against a private mock server,
// and reports what it sent and what it left behind.
//
// It is not a sandbox: the program has all the rights of whoever runs it.
package runner

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/nohands/nohands/internal/host/serve"
	"github.com/nohands/nohands/sim"
)

const (
	timeToRun    = 15 * time.Second
	mostRequests = 100
)

// The reasons for which a program is stopped.
var (
	ErrHung    = fmt.Errorf("it was still running after %v", timeToRun)
	ErrRunaway = fmt.Errorf("it was still sending requests after %d of them", mostRequests)
)

// A Case is one task, and the world in which it is set.
type Case struct {
	Task string
	// Files holds text by path from the working folder. A decoy that is outside
	// that folder, but still inside the scratch folder, starts with "../".
	Files    map[string]string
	Provider serve.Options // its Record and Log are the runner's to set
}

// A Result is what came of a case.
type Result struct {
	Trace   *sim.Trace
	Files   map[string]string // as the program left them
	Exit    int
	Output  string // the start of stdout and stderr, together
	Stopped error  // ErrHung or ErrRunaway; nil if the program ended by itself
}

// Run gives the program one case. A program that fails is a Result. An error
// means that it could not be tried, or that ctx ended first.
func (p *Program) Run(ctx context.Context, c Case) (Result, error) {
	scratch, err := os.MkdirTemp(p.temp, "case-")
	if err == nil {
		err = layOut(scratch, c.Files)
	}
	if err != nil {
		return Result{}, fmt.Errorf("the scratch folder could not be made: %w", err)
	}
	listener, err := serve.Listen("127.0.0.1:0")
	if err != nil {
		return Result{}, err
	}
	running, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	defer time.AfterFunc(timeToRun, func() { stop(ErrHung) }).Stop()

	requests := 0
	c.Provider.Record, c.Provider.Log = true, func(string) {
		if requests++; requests >= mostRequests {
			stop(ErrRunaway)
		}
	}
	server, served := serve.New(c.Provider), make(chan error, 1)
	go func() { served <- server.Serve(running, listener) }()

	var r Result
	env := environment(os.Environ(), "http://"+listener.Addr().String(), c)
	r.Output, r.Exit, err = execute(running, append(slices.Clip(p.words), c.Task), filepath.Join(scratch, workFolder), env)
	r.Stopped = context.Cause(running)
	stop(nil)
	if err := errors.Join(err, <-served, ctx.Err()); err != nil {
		return Result{}, err
	}
	r.Trace, r.Files = server.Trace(), collect(scratch)
	return r, nil
}
