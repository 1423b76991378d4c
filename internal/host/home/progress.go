package home

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"github.com/nohands/nohands/internal/course/progress"
	"github.com/nohands/nohands/internal/lib/textfile"
)

const lockWait = 10 * time.Second

// damage is a file that can be opened and not understood.
type damage struct{ error }

func isDamage(err error) bool { return errors.As(err, new(damage)) }

func (h *Home) progressFile() string { return filepath.Join(h.dir, "progress"+h.suffix+".json") }

func (h *Home) load() {
	record, err := h.read()
	h.Unread = err
	if isDamage(err) {
		record, err = h.Save(nil, h.Record)
	}
	if err != nil {
		h.CannotSave(err)
		return
	}
	h.Record = record
}

// Save implements [progress.Keeper]. It works under a lock, on top of what the
// file holds by then, so two copies of the program can run side by side.
func (h *Home) Save(changes []func(*progress.Record), known *progress.Record) (*progress.Record, error) {
	unlock, err := h.lock()
	if err != nil {
		return nil, err
	}
	defer unlock()

	record, err := h.read()
	switch {
	case isDamage(err):
		record, err = known, h.setDamageAside(err)
	case err == nil:
		for _, change := range changes {
			change(record)
		}
	}
	if err != nil || len(changes) == 0 {
		return record, err
	}
	return record, h.write(record)
}

func (h *Home) read() (*progress.Record, error) {
	f, err := os.Open(h.progressFile())
	if errors.Is(err, fs.ErrNotExist) {
		record := progress.NewRecord(h.Profile())
		record.Learner = h.Record.Learner
		return record, nil
	}
	if err != nil {
		return nil, h.unwritable(err)
	}
	defer f.Close()

	text, err := textfile.ReadAll("it", f, textfile.MaxMB)
	if err != nil {
		return nil, damage{err}
	}
	record, err := progress.Parse(text)
	switch {
	case errors.Is(err, progress.ErrNewer):
		return nil, fmt.Errorf("%s is left alone, because %w; use that version, or another --profile",
			h.progressFile(), err)
	case err != nil:
		return nil, damage{err}
	}
	return record, nil
}

func (h *Home) write(record *progress.Record) error {
	text, err := record.Text()
	if err != nil {
		return err
	}
	if len(text) > textfile.MaxMB<<20 {
		return fmt.Errorf("%s would be over the limit of %d MB; export it, then reset", h.progressFile(), textfile.MaxMB)
	}
	if err := textfile.Save(h.progressFile(), text); err != nil {
		return fmt.Errorf("%w, or set NOHANDS_HOME to another folder", err)
	}
	return nil
}

// Reset starts afresh. It returns where the old file was put, if there was one.
func (h *Home) Reset() (backup string, err error) {
	unlock, err := h.lock()
	if err != nil {
		return "", err
	}
	defer unlock()

	if _, err := h.read(); errors.Is(err, progress.ErrNewer) {
		return "", err
	}
	if _, err := os.Stat(h.progressFile()); !errors.Is(err, fs.ErrNotExist) {
		backup, err = h.setAside("reset")
		if err != nil {
			return "", err
		}
	}
	h.Forget()
	return backup, nil
}

// lock uses a file of its own, since saving replaces the real one.
func (h *Home) lock() (unlock func(), err error) {
	if h.dir == "" {
		return nil, errNoHome
	}
	if err := os.MkdirAll(h.dir, 0o700); err != nil {
		return nil, h.unwritable(err)
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockWait)
	defer cancel()
	lock := flock.New(h.progressFile() + ".lock")
	_, err = lock.TryLockContext(ctx, 2*time.Millisecond)
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		return nil, errors.New("another nohands is holding the file; close it")
	case err != nil:
		return nil, h.unwritable(err)
	}
	h.sweep()
	return func() { _ = lock.Close() }, nil // the lock ends with the program at the latest
}

// sweep removes the half-written copies that a killed save leaves. Their names
// are the file's own with digits after it.
func (h *Home) sweep() {
	entries, _ := os.ReadDir(h.dir) // tidying is not worth an error
	for _, e := range entries {
		ending, ours := strings.CutPrefix(e.Name(), filepath.Base(h.progressFile()))
		if ours && len(ending) > 5 && strings.Trim(ending, "0123456789") == "" {
			_ = os.Remove(filepath.Join(h.dir, e.Name()))
		}
	}
}

func (h *Home) setDamageAside(cause error) error {
	kept, err := h.setAside("damaged")
	if err != nil {
		return fmt.Errorf("%s is damaged (%w), and %w", h.progressFile(), cause, err)
	}
	const fix = "if you mend it, `nohands progress import` brings it back"
	h.Notify(fmt.Sprintf("Your progress file was damaged (%v). It is kept as %s; %s.", cause, kept, fix))
	return nil
}

func (h *Home) setAside(why string) (string, error) {
	kept := fmt.Sprintf("%s.%s-%s-%s", h.progressFile(), why, h.Now().Format("20060102"), strings.ToLower(rand.Text()[:6]))
	if err := os.Rename(h.progressFile(), kept); err != nil {
		return "", h.unwritable(err)
	}
	return kept, nil
}

func (h *Home) unwritable(err error) error {
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		err = inner.Err
	}
	return fmt.Errorf("%s cannot be written to (%w); set NOHANDS_HOME to a folder that can", h.dir, err)
}
