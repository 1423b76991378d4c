package progress

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"github.com/nohands/nohands/internal/lib/textfile"
)

const lockWait = 10 * time.Second

// A Store is a record and its file. Each change is saved at once, under a lock
// and on top of what the file holds by then, so two copies of the program can
// run side by side. If saving fails the course goes on, and Notices says why.
type Store struct {
	// Record is for reading. Change it through Update.
	Record *Record
	// Unread is why the file could not be read at the start, if it could not.
	Unread error
	// Now is the clock.
	Now func() time.Time

	path, profile string
	unsaved       []func(*Record)
	notices       []string
	warned        bool
	changed       time.Time // the time given to the latest change
}

var profileName = regexp.MustCompile(`^[\pL\pN][\pL\pN\pM _.-]{0,39}$`)

// Open reads a profile's progress from a folder. It writes nothing, unless to
// move a damaged file aside. Only a bad profile name is an error.
func Open(dir, profile string) (*Store, error) {
	file := "progress.json"
	if profile != "" {
		if !profileName.MatchString(profile) {
			return nil, fmt.Errorf("%q cannot be a profile's name: use up to 40 letters, digits, blanks, hyphens, dots and underscores", profile)
		}
		file = "progress-" + strings.ToLower(profile) + ".json" // some disks ignore case, so all do
	}
	s := &Store{Record: newRecord(profile), Now: time.Now, profile: profile}
	if dir == "" {
		return s, nil
	}
	s.path = filepath.Join(dir, file)
	r, err := s.read()
	s.Unread = err
	if errors.As(err, new(damage)) {
		err = s.locked(func() (err error) {
			r, err = s.readOrSetAside()
			return err
		})
	}
	if err != nil {
		s.warn(err)
	} else {
		s.Record = r
	}
	return s, nil
}

// InMemory makes a store that saves nowhere, and does not complain of it.
func InMemory() *Store { return &Store{Record: newRecord(""), Now: time.Now, warned: true} }

// Dir is the folder that holds the file, or "" if there is none.
func (s *Store) Dir() string {
	if s.path == "" {
		return ""
	}
	return filepath.Dir(s.path)
}

// Profile is the name that the store was opened with.
func (s *Store) Profile() string { return s.profile }

// Workroom is the folder in which the course keeps this learner's work on an
// exercise, or "" if there is none.
func (s *Store) Workroom(exercise string) string {
	if s.path == "" {
		return ""
	}
	return filepath.Join(s.Dir(), "exercises"+strings.TrimSuffix(strings.TrimPrefix(filepath.Base(s.path), "progress"), ".json"), exercise)
}

// Notices returns, once, what the learner should be told about their file.
func (s *Store) Notices() []string {
	notices := s.notices
	s.notices = nil
	return notices
}

func (s *Store) warn(err error) {
	if !s.warned {
		s.notices, s.warned = append(s.notices, fmt.Sprintf("Your progress cannot be saved: %v. The course still works.", err)), true
	}
}

// Update changes the record and saves it. A change that cannot be saved is kept
// in memory and tried again with the next.
func (s *Store) Update(change func(*Record)) error {
	change(s.Record)
	s.unsaved = append(s.unsaved, change)
	err := s.locked(func() error {
		r, err := s.readOrSetAside()
		if err != nil {
			return err
		}
		for _, change := range s.unsaved {
			change(r)
		}
		text, err := r.Text()
		if err != nil {
			return err
		}
		if len(text) > textfile.MostMB<<20 {
			return fmt.Errorf("%s would be over the limit of %d MB; export it, then reset", s.path, textfile.MostMB)
		}
		if err := textfile.Save(s.path, text); err != nil {
			return fmt.Errorf("%w, or set NOHANDS_HOME to another folder", err)
		}
		s.Record, s.unsaved, s.warned = r, nil, false
		return nil
	})
	if err != nil {
		s.warn(err)
	}
	return err
}

// Reset starts afresh. It returns where the old file was put, if there was one.
func (s *Store) Reset() (backup string, err error) {
	err = s.locked(func() error {
		if _, err := s.read(); errors.Is(err, ErrNewer) {
			return err
		}
		if _, err := os.Stat(s.path); errors.Is(err, fs.ErrNotExist) {
			return nil
		}
		backup, err = s.setAside("reset")
		return err
	})
	if err == nil {
		s.Record, s.unsaved = newRecord(s.profile), nil
	}
	return backup, err
}

func unwritable(dir string, err error) error {
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		err = inner.Err
	}
	return fmt.Errorf("%s cannot be written to (%w); set NOHANDS_HOME to a folder that can", dir, err)
}

// locked takes a lock on a file of its own, since saving replaces the real one.
func (s *Store) locked(do func() error) error {
	if s.path == "" {
		return errors.New("there is no home folder; set NOHANDS_HOME to one")
	}
	if err := os.MkdirAll(s.Dir(), 0o700); err != nil {
		return unwritable(s.Dir(), err)
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockWait)
	defer cancel()
	lock := flock.New(s.path + ".lock")
	if _, err := lock.TryLockContext(ctx, 2*time.Millisecond); errors.Is(err, context.DeadlineExceeded) {
		return errors.New("another nohands is holding the file; close it")
	} else if err != nil {
		return unwritable(s.Dir(), err)
	}
	defer lock.Close()
	s.sweep()
	return do()
}

// sweep removes the half-written copies that a killed save leaves. Their names
// are the file's own with digits after it.
func (s *Store) sweep() {
	entries, _ := os.ReadDir(s.Dir()) // tidying is not worth an error
	for _, e := range entries {
		if digits, ok := strings.CutPrefix(e.Name(), filepath.Base(s.path)); ok && len(digits) > 5 && strings.Trim(digits, "0123456789") == "" {
			_ = os.Remove(filepath.Join(s.Dir(), e.Name()))
		}
	}
}

// damage is a file that can be opened and not understood.
type damage struct{ error }

func (s *Store) read() (*Record, error) {
	f, err := os.Open(s.path)
	if errors.Is(err, fs.ErrNotExist) {
		r := newRecord(s.profile)
		r.Learner = s.Record.Learner
		return r, nil
	}
	if err != nil {
		return nil, unwritable(s.Dir(), err)
	}
	defer f.Close()
	text, err := textfile.ReadAll("it", f, textfile.MostMB)
	var r *Record
	if err == nil {
		r, err = Parse(text)
	}
	switch {
	case errors.Is(err, ErrNewer):
		return nil, fmt.Errorf("%s is left alone, because %w; use that version, or another --profile", s.path, err)
	case err != nil:
		return nil, damage{err}
	}
	return r, nil
}

func (s *Store) readOrSetAside() (*Record, error) {
	r, err := s.read()
	if !errors.As(err, new(damage)) {
		return r, err
	}
	kept, moveErr := s.setAside("damaged")
	if moveErr != nil {
		return nil, fmt.Errorf("%s is damaged (%w), and %w", s.path, err, moveErr)
	}
	s.notices = append(s.notices, fmt.Sprintf("Your progress file was damaged (%v). It is kept as %s; if you mend it, `nohands progress import` brings it back.", err, kept))
	r = newRecord(s.profile)
	r.Learner = s.Record.Learner
	r.Merge(s.Record) // what this session has seen is not lost with it
	s.unsaved = nil
	return r, nil
}

func (s *Store) setAside(why string) (string, error) {
	kept := fmt.Sprintf("%s.%s-%s-%s", s.path, why, s.Now().Format("20060102"), strings.ToLower(newID()[:6]))
	if err := os.Rename(s.path, kept); err != nil {
		return "", unwritable(s.Dir(), err)
	}
	return kept, nil
}
