package starlib

import (
	"errors"
	"runtime"
	"runtime/metrics"

	"go.starlark.net/starlark"
)

// Starlark counts steps but not bytes, so memory is bounded here, in two ways.
// An operation that can multiply the size of its input is refused beforehand if
// its result would be too large: see guard.go and growth.go. Whatever else a
// program piles up is caught by looking at the heap every few steps.

const (
	megabyte  = 1 << 20
	maxValue  = 16 * megabyte
	maxMemory = 200 * megabyte

	// slack is the garbage that may build up before it is collected to see what is really held.
	slack = 32 * megabyte
	// A thread that has allocated less than blameless is not why the heap is full.
	blameless = megabyte
	// A look costs as much as thirty steps, so only a hungry thread gets one at nearly every step.
	stepsPerLook, stepsPerCloseLook = 16, 3
	hungry                          = 16 * megabyte
)

var (
	errLargeValue = errors.New("one value is over the memory limit of 16 MB")
	errMemory     = errors.New("the program is over the memory limit of 200 MB")
)

// A Thread runs Starlark within a number of steps, and within the memory limit.
type Thread struct {
	*starlark.Thread

	lastStep     uint64
	tooManySteps error

	unseen    uint64 // bytes built since the last look
	allocated uint64 // since the thread began, as far as is known
	heap      [2]metrics.Sample
}

const threadKey = "starlib"

// NewThread makes a thread that stops at a step, with an error that names that limit.
func NewThread(lastStep uint64, tooManySteps error) *Thread {
	t := &Thread{Thread: new(starlark.Thread), tooManySteps: tooManySteps}
	t.heap[0].Name, t.heap[1].Name = "/memory/classes/heap/objects:bytes", "/gc/heap/allocs:bytes"
	t.SetLocal(threadKey, t)
	t.OnMaxSteps = func(*starlark.Thread) { t.pause() }
	t.StopAt(lastStep)
	return t
}

func threadOf(thread *starlark.Thread) *Thread { return thread.Local(threadKey).(*Thread) }

// LastStep is the step at which the thread will stop.
func (t *Thread) LastStep() uint64 { return t.lastStep }

// StopAt moves the last step. A thread that was stopped can then go on.
func (t *Thread) StopAt(step uint64) {
	t.lastStep = step
	t.Uncancel()
	t.planPause()
}

func (t *Thread) planPause() {
	steps := uint64(stepsPerLook)
	if t.allocated > hungry {
		steps = stepsPerCloseLook
	}
	t.SetMaxExecutionSteps(min(t.Steps+steps, t.lastStep))
}

func (t *Thread) pause() {
	err := t.tooManySteps
	if t.Steps < t.lastStep {
		err = t.look()
	}
	if err != nil {
		t.Cancel(err.Error())
	}
	t.planPause()
}

// Holding tells the thread of a value that may be new, in case many such are
// being made between its steps.
func (t *Thread) Holding(v starlark.Value) error {
	t.unseen += uint64(sizeOf(v))
	if t.unseen < blameless {
		return nil
	}
	return t.look()
}

func (t *Thread) look() error {
	before := t.heap[1].Value
	metrics.Read(t.heap[:])
	if before.Kind() == metrics.KindUint64 {
		t.unseen = t.heap[1].Value.Uint64() - before.Uint64() // measured, in place of the guess
	}
	t.allocated, t.unseen = t.allocated+t.unseen, 0
	if t.allocated < blameless || t.heap[0].Value.Uint64() <= maxMemory+slack {
		return nil
	}
	runtime.GC()
	metrics.Read(t.heap[:1])
	if t.heap[0].Value.Uint64() > maxMemory {
		return errMemory
	}
	return nil
}
