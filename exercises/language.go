package exercises

import (
	"embed"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"

	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/lib/textfile"
)

// programs holds the code that every program exercise shares. Each name ends in
// .txt, so that no tool takes the files for part of this module.
//
//go:embed programs
var programs embed.FS

// A language is one that has a starter and a solution.
type language struct {
	name, file string
	command    []string // the file's name comes next
}

var (
	python    = language{"python", "agent.py", []string{"python3"}}
	languages = []language{python, {"javascript", "agent.mjs", []string{"node"}}, {"go", "main.go", []string{"go", "run"}}}
)

// Languages names those that have a starter.
func Languages() (names []string) {
	for _, l := range languages {
		names = append(names, l.name)
	}
	return names
}

func (l language) installed() bool {
	_, err := exec.LookPath(l.command[0])
	return err == nil
}

func (l language) code(folder string) (Files, error) {
	text, err := textfile.NewFolder(programs, "programs").Read("programs/" + folder + "/" + l.file + ".txt")
	return Files{l.file: text}, err
}

func firstInstalled() language {
	return languages[max(slices.IndexFunc(languages, language.installed), 0)]
}

// languageOf goes by the name of the file.
func languageOf(files Files) language {
	for _, l := range languages {
		if _, ok := files[l.file]; ok {
			return l
		}
	}
	return python
}

// languageIn goes by the file that is in dir or, of several, by the one saved last.
func languageIn(dir string) (found language, ok bool) {
	var newest time.Time
	for _, l := range languages {
		if info, err := os.Stat(filepath.Join(dir, l.file)); err == nil && (!ok || info.ModTime().After(newest)) {
			found, ok, newest = l, true, info.ModTime()
		}
	}
	return found, ok
}

// in returns a program exercise as it is in one language.
func (x *Exercise) in(l language) *Exercise {
	other := *x
	other.language, other.Edit = l, textfile.Map[shape]{{Key: l.file}}
	return &other
}

// In settles the language of a program exercise. With no name, it is that of
// the learner's file, here or in an earlier exercise, or else one that is installed.
func (f Folder) In(name string) (Folder, error) {
	if name != "" {
		i := slices.Index(Languages(), name)
		if i < 0 {
			return f, phrase.Unknown("language", name, Languages())
		}
		if f.Program == nil {
			return f, f.noProgram("--lang")
		}
		f.Exercise = f.in(languages[i])
	} else if f.Program != nil {
		for _, dir := range append([]string{f.Dir}, f.earlier()...) {
			if l, ok := languageIn(dir); ok {
				f.Exercise = f.in(l)
				break
			}
		}
	}
	return f, nil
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
	to := f.Path(f.language.file)
	if _, err := os.Lstat(to); err == nil {
		return "", nil
	}
	for _, dir := range f.earlier() {
		from = filepath.Join(dir, f.language.file)
		if _, err := os.Stat(from); err != nil {
			continue
		}
		earlier := Folder{Exercise: f.Exercise, Dir: dir}.Open(f.language.file, "")
		if earlier.Trouble != nil {
			return "", earlier.Trouble
		}
		return from, textfile.Save(to, earlier.Text)
	}
	return "", nil
}
