package locker

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/nohands/nohands/exercises"
)

// A workroom is one learner's files for one exercise. It is an [exercises.Archive].
type workroom struct {
	*Locker
	folder string
}

// whereBackupsAre follows the words "It is kept in".
const whereBackupsAre = "“Earlier versions”, under the task"

// Begin writes nothing, since a file that is not stored reads as its starter.
func (workroom) Begin() (carriedFrom string, err error) { return "", nil }

func (w workroom) File(name string) exercises.File { return &file{workroom: w, name: name} }

func (w workroom) Replace(with exercises.Files) (backup string, err error) {
	for _, name := range slices.Sorted(maps.Keys(with)) {
		if old, ok := w.read(name); ok && old != with[name] {
			w.backUp(name, old)
			w.write(name, with[name])
			backup = whereBackupsAre
		}
	}
	return backup, nil
}

func (w workroom) Backups() exercises.Files {
	all := exercises.Files{}
	for _, name := range w.under(backups + w.folder) {
		all[name] = strings.TrimPrefix(w.texts[backups+w.folder+name], fileMark)
	}
	return all
}

func (w workroom) backUp(name, text string) {
	w.put(fmt.Sprintf("%s%sversion %d: %s", backups, w.folder, len(w.Backups())+1, name), fileMark+text)
}

// fileMark starts each stored file, which tells an empty one from none.
const fileMark = "\n"

func (w workroom) read(name string) (text string, ok bool) {
	return strings.CutPrefix(w.texts[files+w.folder+name], fileMark)
}

func (w workroom) write(name, text string) { w.put(files+w.folder+name, fileMark+text) }

// A file remembers its text as it was last read or written, to notice another tab's changes.
type file struct {
	workroom
	name string
	seen *string
}

func (f *file) Path() string { return f.name }

func (f *file) Load() (text string, changed bool, err error) {
	text, ok := f.read(f.name)
	if !ok || f.seen != nil && *f.seen == text {
		return "", false, nil
	}
	f.seen = &text
	return text, true, nil
}

func (f *file) Save(text string) (movedTo string, err error) {
	if theirs, changed, _ := f.Load(); changed && theirs != text {
		f.backUp(f.name, theirs)
		movedTo = whereBackupsAre
	}
	f.write(f.name, text)
	f.seen = &text
	return movedTo, nil
}
