package author

import (
	"context"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/nohands/nohands/internal/engine/pack"
	"github.com/nohands/nohands/internal/host/saves"
)

// Follow calls show, and again after each save in some packs, until ctx ends or show fails.
func Follow(ctx context.Context, packs []string, show func() error) error {
	for ctx.Err() == nil {
		if err := showAndWait(ctx, packs, show); err != nil {
			return err
		}
	}
	return nil
}

// showAndWait watches afresh, since there may be new folders, and first, so that it misses no save.
func showAndWait(ctx context.Context, packs []string, show func() error) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	saved, err := saves.In(ctx, foldersOf(packs), isAuthors)
	if err != nil {
		return err
	}
	if err := show(); err != nil {
		return err
	}
	select {
	case <-saved:
	case <-ctx.Done():
	}
	return nil
}

// isAuthors leaves out the locks and backups that editors keep.
func isAuthors(path string) bool {
	name := filepath.Base(path)
	return !strings.ContainsAny(name[:1], ".~#") && !strings.HasSuffix(name, "~")
}

// foldersOf goes deep only into items: a pack may be someone's whole desktop.
func foldersOf(packs []string) (folders []string) {
	for _, root := range packs {
		folders = append(folders, root)
		for _, item := range pack.ItemFolders(root) {
			_ = filepath.WalkDir(item, func(path string, e fs.DirEntry, err error) error {
				if err != nil || !e.IsDir() {
					return nil // loading the pack reports what cannot be read
				}
				if path != item && !isAuthors(path) {
					return fs.SkipDir
				}
				folders = append(folders, path)
				return nil
			})
		}
	}
	return folders
}
