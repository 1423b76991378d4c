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

	"github.com/nohands/nohands/exercises"
	"github.com/nohands/nohands/internal/host/recorder"
	"github.com/nohands/nohands/internal/host/serve"
)

const (
	timeToRun   = 15 * time.Second
	maxRequests = 100
)

var (
	errHung    = fmt.Errorf("it was still running after %v", timeToRun)
	errRunaway = fmt.Errorf("%w after %d of them", exercises.ErrRunaway, maxRequests)
)

// Run gives the program one case. A program that fails is a Result. An error
// means that it could not be tried, or that ctx ended first.
func (p *Program) Run(ctx context.Context, c exercises.Case) (exercises.Result, error) {
	scratch, err := os.MkdirTemp(p.temp, "case-")
	if err == nil {
		err = layOut(scratch, c.Files)
	}
	if err != nil {
		return exercises.Result{}, fmt.Errorf("the scratch folder could not be made: %w", err)
	}
	listener, err := serve.Listen("127.0.0.1:0")
	if err != nil {
		return exercises.Result{}, err
	}
	running, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	defer time.AfterFunc(timeToRun, func() { stop(errHung) }).Stop()

	requests := 0
	count := func(string) {
		requests++
		if requests >= maxRequests {
			stop(errRunaway)
		}
	}
	watcher := recorder.OfOneAgent()
	server := serve.New(serve.Options{
		Brain: c.Brain, Price: c.Price, Window: c.Window, CutAt: c.CutAt, Recorder: watcher, Log: count,
	})
	served := make(chan error, 1)
	go func() { served <- server.Serve(running, listener) }()

	var r exercises.Result
	env := environment(os.Environ(), "http://"+listener.Addr().String(), c)
	words := append(slices.Clip(p.words), c.Task)
	r.Output, r.Exit, err = execute(running, words, filepath.Join(scratch, workFolder), env)
	r.Stopped = context.Cause(running)
	stop(nil)
	if err := errors.Join(err, <-served, ctx.Err()); err != nil {
		return exercises.Result{}, err
	}
	r.Trace, r.Files = watcher.Trace(), collect(scratch)
	return r, nil
}
