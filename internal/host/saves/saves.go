// Package saves tells when someone has saved a file.
package saves

import (
	"context"
	"errors"
	"path/filepath"
	"time"

	"github.com/fsnotify/fsnotify"
)

// settle lets an editor finish: one save is often several events.
const settle = 40 * time.Millisecond

// In reports each save of a wanted file in some folders, until ctx ends.
// A watch on the file itself would end at an editor's first save by renaming.
func In(ctx context.Context, folders []string, wanted func(path string) bool) (<-chan struct{}, error) {
	w, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	for _, folder := range folders {
		if err := w.Add(folder); err != nil {
			_ = w.Close() // the first error is the one to tell
			return nil, err
		}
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
				if e.Op != fsnotify.Chmod && wanted(filepath.Clean(e.Name)) {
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
