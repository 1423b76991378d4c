package home

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/gofrs/flock"

	"github.com/nohands/nohands/internal/course/room"
)

// RoomFile is where the room with a name keeps its journal.
func (h *Home) RoomFile(name string) string {
	return filepath.Join(h.dir, "rooms", filepath.Base(name)+".jsonl")
}

// OpenJournal implements [room.Journals]. One program at a time can have a journal open.
func (h *Home) OpenJournal(name string) (room.Journal, string, error) {
	if h.dir == "" {
		return nil, "", errNoHome
	}
	path := h.RoomFile(name)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, "", h.unwritable(err)
	}
	j := &journal{lock: flock.New(filepath.Join(filepath.Dir(path), "."+filepath.Base(path)+".lock"))}
	switch locked, err := j.lock.TryLock(); {
	case err != nil:
		return nil, "", h.unwritable(err)
	case !locked:
		return nil, "", errors.New("another nohands is serving this room: close it first")
	}
	text, err := j.open(path)
	if err != nil {
		return nil, "", errors.Join(h.unwritable(err), j.lock.Close())
	}
	return j, text, nil
}

// A journal takes one Append at a time, and any number of Syncs beside it.
type journal struct {
	file *os.File
	lock *flock.Flock
	size atomic.Int64

	syncing sync.Mutex
	synced  int64
}

func (j *journal) open(path string) (text string, err error) {
	j.file, err = os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return "", err
	}
	all, err := io.ReadAll(j.file)
	// No phone was told that a line was saved, if a crash cut it short.
	text = string(all[:strings.LastIndexByte(string(all), '\n')+1])
	if err == nil {
		err = j.file.Truncate(int64(len(text)))
	}
	if err != nil {
		return "", errors.Join(err, j.file.Close())
	}
	j.size.Store(int64(len(text)))
	return text, nil
}

func (j *journal) Path() string { return j.file.Name() }

func (j *journal) Append(line string) error {
	if _, err := j.file.WriteAt([]byte(line), j.size.Load()); err != nil {
		_ = j.file.Truncate(j.size.Load()) // if this fails too, the next line is written over the piece
		return fmt.Errorf("%w: make room on the disk", err)
	}
	j.size.Add(int64(len(line)))
	return nil
}

// Sync lets one wait for the disk serve all who have written by then.
func (j *journal) Sync() error {
	wanted := j.size.Load()
	j.syncing.Lock()
	defer j.syncing.Unlock()
	if j.synced >= wanted {
		return nil
	}
	size := j.size.Load()
	err := j.file.Sync()
	if err == nil {
		j.synced = size
	}
	return err
}

func (j *journal) Close() error { return errors.Join(j.Sync(), j.file.Close(), j.lock.Close()) }
