package pack

import (
	"path/filepath"
	"slices"

	"github.com/nohands/nohands/internal/lib/textfile"
)

// Around returns the pack that a folder belongs to. If the folder is one item, that is
// the folder above it, so that the item can use its neighbours. A case needs none.
// The path of the item's own file does as well as that of its folder.
func Around(dir string) (root, id string) {
	if slices.ContainsFunc(Writable, func(k Kind) bool { return k.File == filepath.Base(dir) }) {
		dir = filepath.Dir(dir)
	}
	whole, _ := filepath.Abs(dir) // opening the folder fails for the same reason
	folder, err := textfile.OpenFolder(dir)
	if err != nil {
		return dir, ""
	}
	if isCase(folder) {
		return dir, folder.Base()
	}
	for _, kind := range Kinds {
		if !folder.Has(kind.File) {
			continue
		}
		root = filepath.Join(dir, "..")
		if filepath.Base(filepath.Dir(whole)) == kind.Folder {
			root = filepath.Join(root, "..")
		}
		return root, folder.Base()
	}
	return dir, ""
}

// ItemFolders lists the paths of a pack's items, even if they cannot be read.
func ItemFolders(dir string) (paths []string) {
	root, err := textfile.OpenFolder(dir)
	if err != nil {
		return nil
	}
	for _, kind := range Writable {
		for _, item := range candidates(root, dir, kind) {
			if item.Has(kind.File) {
				paths = append(paths, filepath.FromSlash(item.Name("")))
			}
		}
	}
	return paths
}

// OpenItem opens the folder of one item, with no pack around it.
func OpenItem(dir string) (Item, error) {
	folder, err := textfile.OpenFolder(dir)
	if err != nil {
		return Item{}, err
	}
	return Item{ID: folder.Base(), Folder: folder, Pack: dir}.expanded()
}

// Beside finds a neighbour of the item in a folder, and reads nothing else of their pack.
func Beside(dir string, kind Kind, id string) (textfile.Folder, bool) {
	root, _ := Around(dir)
	pack, err := textfile.OpenFolder(root)
	if err != nil {
		return pack, false
	}
	if own := pack.Sub(id); own.Has(kind.File) {
		return own, true
	}
	sorted := pack.Sub(kind.Folder).Sub(id)
	return sorted, sorted.Has(kind.File)
}
