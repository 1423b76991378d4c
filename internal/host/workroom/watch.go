package workroom

import (
	"context"
	"errors"
	"path/filepath"
	"slices"
	"time"

	"github.com/fsnotify/fsnotify"
)

// settle lets an editor finish: one save is often several events.
const settle = 40 * time.Millisecond

// Saves reports each time that a graded file is saved, until ctx ends. Any
// paths that are given stand in for the graded files.
func (f Folder) Saves(ctx context.Context, paths ...string) (<-chan struct{}, error) {
	w, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	if len(paths) == 0 {
		for _, name := range f.Edit.Keys() {
			paths = append(paths, f.Path(name))
		}
	}
	for _, path := range paths {
		// A watch on the file itself would end at an editor's first save by renaming.
		if err == nil {
			err = w.Add(filepath.Dir(path))
		}
	}
	if err != nil {
		_ = w.Close() // the first error is the one to tell
		return nil, err
	}
	saves := make(chan struct{}, 1)
	go func() {
		defer func() { _ = w.Close() }() // nobody is left to tell
		var quiet <-chan time.Time
		for {
			select {
			case <-ctx.Done():
				return
			case e := <-w.Events:
				if e.Op != fsnotify.Chmod && slices.Contains(paths, filepath.Clean(e.Name)) {
					quiet = time.After(settle)
				}
			case err := <-w.Errors:
				if errors.Is(err, fsnotify.ErrEventOverflow) {
					quiet = time.After(settle) // a save may be among the lost events
				}
			case <-quiet:
				select {
				case saves <- struct{}{}:
				default: // one is already waiting
				}
			}
		}
	}()
	return saves, nil
}
