package workroom

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/nohands/nohands/exercises"
	"github.com/nohands/nohands/internal/host/runner"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/lib/textfile"
)

// In settles the language of a program exercise. With no name, it is that of
// the learner's file, here or in an earlier exercise, or else one that is installed.
func (f Folder) In(name string) (Folder, error) {
	if name == "" {
		return f.inUsualLanguage(), nil
	}
	i := slices.Index(exercises.LanguageNames(), name)
	if i < 0 {
		return f, phrase.Unknown("language", name, exercises.LanguageNames())
	}
	if f.Program == nil {
		return f, f.NoProgram("--lang")
	}
	f.Exercise = f.Exercise.In(exercises.Languages[i])
	return f, nil
}

// NoProgram is the error for something that only a program exercise takes.
func (f Folder) NoProgram(what string) error {
	return fmt.Errorf("%s runs no program of yours: leave out %s", f.ID, what)
}

func (f Folder) inUsualLanguage() Folder {
	if f.Program == nil {
		return f
	}
	for _, dir := range append([]string{f.Dir}, f.earlier()...) {
		if l, ok := languageIn(dir); ok {
			f.Exercise = f.Exercise.In(l)
			return f
		}
	}
	if installed := runner.Installed(); len(installed) > 0 {
		f.Exercise = f.Exercise.In(installed[0])
	}
	return f
}

// languageIn goes by the file that is in dir or, of several, by the one saved last.
func languageIn(dir string) (found exercises.Language, ok bool) {
	var newest time.Time
	for _, l := range exercises.Languages {
		info, err := os.Stat(filepath.Join(dir, l.File))
		if err == nil && (!ok || info.ModTime().After(newest)) {
			found, ok, newest = l, true, info.ModTime()
		}
	}
	return found, ok
}

// earlier lists where the work that this exercise builds on may be, the latest exercise first.
func (f Folder) earlier() (dirs []string) {
	if f.Program == nil {
		return nil
	}
	for _, id := range f.Program.After {
		dirs = append(dirs, filepath.Join(f.Dir, "..", id), id)
		if f.inCourse != "" {
			dirs = append(dirs, filepath.Join(f.inCourse, "..", id))
		}
	}
	return dirs
}

// CarryOver copies the learner's program from an earlier exercise, unless this
// one has been started. It returns the file that it copied, or "".
func (f Folder) CarryOver() (from string, err error) {
	name := f.Language.File
	if _, err := os.Lstat(f.Path(name)); err == nil {
		return "", nil
	}
	for _, dir := range f.earlier() {
		earlier := Folder{Exercise: f.Exercise, Dir: dir}.File(name)
		if _, err := os.Stat(earlier.Path()); err != nil {
			continue
		}
		text, _, err := earlier.Load()
		if err != nil {
			return "", err
		}
		return earlier.Path(), textfile.Save(f.Path(name), text)
	}
	return "", nil
}
