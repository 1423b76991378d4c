// Package pack finds content: the built-in course, and the folders that a
// trainer adds to it with --pack.
package pack

import (
	"fmt"
	"regexp"
	"slices"

	"github.com/nohands/nohands/content"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/lib/textfile"
)

// Version is the version of the content format. A pack states its own in
// pack.yaml; one with no such file is version 1.
const Version = 1

// A Kind of content lives in folders of its own, each marked by one file.
type Kind struct{ Name, Folder, File string }

// The kinds.
var (
	Scenario  = Kind{"scenario", "scenarios", "scenario.yaml"}
	Toolkit   = Kind{"toolkit", "toolkits", "toolkit.yaml"}
	Lesson    = Kind{"lesson", "lessons", "lesson.md"}
	Exercise  = Kind{"exercise", "exercises", "exercise.yaml"}
	Plan      = Kind{"plan", "plans", "plan.md"}
	Challenge = Kind{"challenge", "challenges", "challenge.yaml"}
)

// Kinds lists them so that each comes after those it builds on.
var Kinds = []Kind{Toolkit, Scenario, Challenge, Lesson, Exercise, Plan}

// KindNames lists the names of the [Writable] kinds.
func KindNames() (names []string) {
	for _, k := range Writable {
		names = append(names, k.Name)
	}
	return names
}

// CheckID refuses a folder's name that could not serve as an id.
func CheckID(folder, id string) error {
	if !validID.MatchString(id) {
		return fmt.Errorf("%s: a folder's name is its id, so it may hold only letters, digits, blanks, hyphens, "+
			"dots and underscores: rename it", folder)
	}
	return nil
}

// An Item is one scenario, lesson or the like. Its id is its folder's name.
type Item struct {
	ID string
	textfile.Folder
	Pack string // the folder that it was found under; "" if it is built in
	// Case is what its files were made from, if they are not on the disk.
	Case *source
}

// A Shelf holds the built-in content and any packs. Where two use one id, the
// later one keeps it.
type Shelf struct {
	roots []textfile.Folder
	items map[Kind][]Item

	builtIn  manifest
	aside    map[ref]string // the new ids of built-in items
	replaced []string       // the built-in items that a pack has asked to replace
}

const builtInName = "content"

var validID = regexp.MustCompile(`^[\pL\pN][\pL\pN\pM _.-]*$`)

// Open makes a shelf of the built-in content and the packs in dirs.
func Open(dirs ...string) (*Shelf, error) {
	s := &Shelf{items: map[Kind][]Item{}, aside: map[ref]string{}}
	if err := s.add(textfile.NewFolder(content.Files, builtInName), ""); err != nil {
		return nil, err
	}
	for _, dir := range dirs {
		root, err := textfile.OpenFolder(dir)
		if err == nil {
			err = s.add(root, dir)
		}
		if err != nil {
			return nil, err
		}
	}
	return s, nil
}

func (s *Shelf) add(root textfile.Folder, dir string) error {
	own, err := readManifest(root)
	if err != nil {
		return err
	}
	if dir == "" {
		s.builtIn = own
	}
	s.roots = append(s.roots, root)
	found := root.Has("pack.yaml") || root.Has("prices.yaml") || root.Has("glossary.yaml")
	expanded, err := casesIn(root, dir)
	if err != nil {
		return err
	}
	for _, kind := range Kinds {
		for _, item := range append(candidates(root, dir, kind), expanded...) {
			if !item.Has(kind.File) {
				continue
			}
			if err := CheckID(item.Name(""), item.ID); err != nil {
				return err
			}
			s.shelve(kind, item, own)
			found = true
		}
	}
	if !found {
		return fmt.Errorf("%s holds no case, scenario, lesson, exercise or plan: "+
			"start one with `nohands author new case %s`", root.Name(""), root.Name("my-case"))
	}
	return nil
}

// candidates are the folders that may hold some kind of item. A small pack
// need not sort its items into folders by kind, and may be a single item.
func candidates(root textfile.Folder, dir string, kind Kind) []Item {
	items := []Item{{ID: root.Base(), Folder: root, Pack: dir}}
	for _, parent := range []textfile.Folder{root.Sub(kind.Folder), root} {
		for _, id := range parent.List() {
			items = append(items, Item{ID: id, Folder: parent.Sub(id), Pack: dir})
		}
	}
	return items
}

func readManifest(root textfile.Folder) (m manifest, err error) {
	if !root.Has("pack.yaml") {
		return m, nil
	}
	var keys textfile.Map[textfile.Value] // a newer pack may have keys that this version lacks
	if err := textfile.ReadYAML(root, "pack.yaml", &keys); err != nil {
		return m, err
	}
	err = checkVersion(root, keys)
	if v, ok := keys.Get("replaces"); ok && err == nil {
		err = textfile.Decode(v, &m.Replaces)
	}
	return m, err
}

func checkVersion(root textfile.Folder, keys textfile.Map[textfile.Value]) error {
	v, ok := keys.Get("nohands_pack")
	if !ok {
		return fmt.Errorf("%s:1: the version is missing: add `nohands_pack: %d`", root.Name("pack.yaml"), Version)
	}
	var version int
	if err := textfile.Decode(v, &version); err != nil || version <= Version {
		return err
	}
	return v.Errorf("this pack is in format %d, and this nohands reads up to %d: get a newer nohands", version, Version)
}

// Items lists one kind of content.
func (s *Shelf) Items(kind Kind) []Item { return s.items[kind] }

// IDs lists the ids of one kind of content.
func (s *Shelf) IDs(kind Kind) []string {
	var ids []string
	for _, item := range s.items[kind] {
		ids = append(ids, item.ID)
	}
	return ids
}

// Find returns an item, or an error that names the valid ids.
func (s *Shelf) Find(kind Kind, id string) (Item, error) {
	ids := s.IDs(kind)
	if i := slices.Index(ids, id); i >= 0 {
		return s.items[kind][i], nil
	}
	return Item{}, phrase.Unknown(kind.Name, id, ids)
}

// Merge decodes a file from each pack that has it, one over the other.
func Merge[T any](s *Shelf, name string, into *T) error {
	for _, root := range s.roots {
		if !root.Has(name) {
			continue
		}
		if err := textfile.ReadYAML(root, name, into); err != nil {
			return err
		}
	}
	return nil
}
