package workroom

import (
	"context"
	"path/filepath"
	"slices"

	"github.com/nohands/nohands/internal/host/saves"
)

// Saves reports each time that a graded file is saved, until ctx ends. Any
// paths that are given stand in for the graded files.
func (f Folder) Saves(ctx context.Context, paths ...string) (<-chan struct{}, error) {
	if len(paths) == 0 {
		for _, name := range f.Edit.Keys() {
			paths = append(paths, f.Path(name))
		}
	}
	var folders []string
	for _, path := range paths {
		folders = append(folders, filepath.Dir(path))
	}
	return saves.In(ctx, folders, func(path string) bool { return slices.Contains(paths, path) })
}
