package workshop

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/nohands/nohands/internal/course/progress"
	"github.com/nohands/nohands/internal/lib/phrase"
)

// A person is the files that have one learner's record and one name.
type person struct {
	name   string
	files  []string
	record *progress.Record
}

// people sorts the files out. The order in which they were added plays no part.
func (c *Class) people() []*person {
	files := slices.SortedFunc(slices.Values(c.files), func(a, b handedIn) int { return strings.Compare(a.path, b.path) })
	files = slices.CompactFunc(files, func(a, b handedIn) bool { return a.path == b.path })

	type identity struct{ learner, name string }
	known := map[identity]*person{}
	var people []*person
	for _, f := range files {
		id := identity{cmp.Or(f.record.Learner, f.path), folded(f.record.Name)}
		p, ok := known[id]
		if ok {
			p.record.Merge(f.record)
		} else {
			fileName := strings.TrimSuffix(filepath.Base(f.path), filepath.Ext(f.path))
			p = &person{name: cmp.Or(strings.TrimSpace(f.record.Name), fileName), record: f.record}
			known[id] = p
			people = append(people, p)
		}
		p.files = append(p.files, f.path)
	}
	return people
}

func folded(name string) string {
	return strings.ToLower(norm.NFC.String(strings.Join(strings.Fields(name), " ")))
}

// notesOn says wherever one row may not be one person.
func notesOn(people []*person) []string {
	notes := []string{}
	for _, p := range people {
		if len(p.files) > 1 {
			notes = append(notes, fmt.Sprintf("Counted once, as %s: %s hold one learner's record. "+
				"If they are from different people, those people shared it.",
				p.name, phrase.List(p.files, "and")))
		}
	}
	for _, group := range alike(people, func(p *person) string { return p.record.Learner }) {
		notes = append(notes, fmt.Sprintf("%s have one record under different names, "+
			"as on a shared laptop that was not cleared. Each is counted, but the answers may be one person's.", group))
	}
	for _, group := range alike(people, func(p *person) string { return folded(p.name) }) {
		notes = append(notes, fmt.Sprintf("%s have one name but separate records, so each is counted.", group))
	}
	return notes
}

// alike words each group of people who have a key in common.
func alike(people []*person, key func(*person) string) (groups []string) {
	byKey := map[string][]string{}
	for _, p := range people {
		byKey[key(p)] = append(byKey[key(p)], fmt.Sprintf("%s (%s)", p.name, p.files[0]))
	}
	for _, k := range slices.Sorted(maps.Keys(byKey)) {
		if k != "" && len(byKey[k]) > 1 {
			groups = append(groups, phrase.List(byKey[k], "and"))
		}
	}
	return groups
}
