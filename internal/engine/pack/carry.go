package pack

import (
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"

	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/internal/lib/textfile"
)

// These are all that the course reads of a pack, for a learner. Whatever else lies
// in a trainer's folder, such as a class's results, must not travel with it.
var (
	packFiles   = []string{"prices.yaml", "glossary.yaml", "misconceptions.yaml", "course.yaml"}
	itemFiles   = []string{"script.yaml", "helpers.star", "generate.star", "engine.star", "quiz.yaml"}
	itemFolders = []string{"files", "starter", "solution"}
)

// Carry copies the shelf's packs, each into a numbered folder, for [OpenCarried].
// Any of the extra files that has text makes one more pack, on top.
// Unless only is "", it takes just the item with that id, and what that needs.
func (s *Shelf) Carry(extra map[string]string, only string) (map[string]string, error) {
	carried := map[string]string{}
	for name, text := range extra {
		if text != "" {
			carried[path.Join(carriedFolder(len(s.roots)-1), name)] = text
		}
	}
	for i, root := range s.roots[1:] {
		folder := carriedFolder(i)
		carried[path.Join(folder, "pack.yaml")] = fmt.Sprintf("nohands_pack: %d\nreplaces: %s\n",
			Version, jsontext.Compact(append([]string{}, s.replaced...)))
		if err := copyFiles(carried, folder, root, packFiles...); err != nil {
			return nil, err
		}
	}
	var needed map[ref]bool
	if only != "" {
		var err error
		needed, err = s.neededBy(only, slices.Collect(maps.Values(carried)))
		if err != nil {
			return nil, err
		}
	}
	last := carriedFolder(len(s.roots) - 2) // an item that another replaced is already gone
	for _, kind := range Kinds {
		for _, item := range s.items[kind] {
			if item.Pack == "" || only != "" && !needed[ref{kind, item.ID}] {
				continue
			}
			if err := copyItem(carried, path.Join(last, kind.Folder, item.ID), item.Folder, kind); err != nil {
				return nil, err
			}
		}
	}
	return carried, nil
}

func carriedFolder(index int) string { return fmt.Sprintf("pack-%d", index+1) }

func copyItem(carried map[string]string, to string, item textfile.Folder, kind Kind) error {
	if err := copyFiles(carried, to, item, append([]string{kind.File}, itemFiles...)...); err != nil {
		return err
	}
	for _, name := range itemFolders {
		tree, err := item.Sub(name).Tree()
		if err != nil {
			return err
		}
		for _, file := range tree {
			carried[path.Join(to, name, file.Key)] = file.Value
		}
	}
	kits := item.Sub(Toolkit.Folder)
	for _, id := range kits.List() {
		if kind != Scenario || !kits.Sub(id).Has(Toolkit.File) {
			continue
		}
		if err := copyItem(carried, path.Join(to, Toolkit.Folder, id), kits.Sub(id), Toolkit); err != nil {
			return err
		}
	}
	return nil
}

func copyFiles(carried map[string]string, to string, from textfile.Folder, names ...string) (err error) {
	for _, name := range names {
		if err == nil && from.Has(name) {
			carried[path.Join(to, name)], err = from.Read(name)
		}
	}
	return err
}

// OpenCarried is [Open] for the files that [Shelf.Carry] gave.
func OpenCarried(files fs.FS) (*Shelf, error) {
	s, err := Open()
	top := textfile.NewFolder(files, "")
	for i := 0; err == nil && top.Has(carriedFolder(i)); i++ {
		err = s.add(top.Sub(carriedFolder(i)), carriedFolder(i))
	}
	return s, err
}
