package recorder

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"github.com/nohands/nohands/internal/engine/tracefile"
	"github.com/nohands/nohands/internal/lib/textfile"
	"github.com/nohands/nohands/sim"
)

// TraceName is the trace's, in a recording's folder.
const TraceName = "trace.json"

// A folder is a recording: a file for each request, and a trace of them all.
type folder struct {
	dir    string
	lock   *flock.Flock
	trace  *tracefile.Growing
	number int // of the latest request
}

// Open records to a folder as well, in files that only the user can read. It goes on from a recording that is there.
func Open(dir string) (*Recorder, error) {
	f, events, err := openFolder(dir)
	if err != nil {
		return nil, err
	}
	r := New()
	r.folder, r.events = f, events
	r.room -= f.trace.Size()
	for _, sent := range sim.Each[sim.Sent](events) {
		r.requests = sent.Number
	}
	if r.room <= 0 || r.requests >= tracefile.MaxRequests {
		return nil, errors.Join(fmt.Errorf("the trace in %s is full: choose another folder", dir), r.Close())
	}
	if n := len(events); n > 0 {
		since, before := r.now, events[n-1].Time
		r.now = func() time.Duration { return before + since() }
	}
	return r, nil
}

func openFolder(dir string) (*folder, []sim.Event, error) {
	unusable := func(err error) error {
		return fmt.Errorf("%w: give --record a folder that you can write to", textfile.Explain(dir, err))
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, nil, unusable(err)
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, nil, unusable(err)
	}
	f := &folder{dir: dir, lock: flock.New(filepath.Join(dir, ".lock"))}
	for _, entry := range entries {
		var number int
		if _, err := fmt.Sscanf(entry.Name(), "request-%d-", &number); err == nil {
			f.number = max(f.number, number)
		}
	}
	switch isOurs, err := f.lock.TryLock(); {
	case err != nil:
		return nil, nil, unusable(err)
	case !isOurs:
		return nil, nil, fmt.Errorf("another nohands is recording to %s: stop that, or choose another folder", dir)
	}
	var events []sim.Event
	f.trace, events, err = tracefile.Grow(filepath.Join(dir, TraceName))
	if err != nil {
		return nil, nil, errors.Join(err, f.lock.Close())
	}
	return f, events, nil
}

// keep writes under another name first, so that a kill leaves no half of a request.
func (f *folder) keep(x Exchange) error {
	draft, err := os.CreateTemp(f.dir, ".request-")
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	_, err = draft.Write(blankKeys(withoutLogins([]byte(x.Body)), x.Keys))
	if err := errors.Join(err, draft.Close()); err != nil {
		return err
	}
	f.number++
	return os.Rename(draft.Name(), filepath.Join(f.dir, fmt.Sprintf("request-%05d-%s.json", f.number, x.Kind)))
}

// Close lets go of the folder, if there is one.
func (r *Recorder) Close() error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.folder == nil {
		return nil
	}
	return errors.Join(r.folder.trace.Close(), r.folder.lock.Close())
}
