package workroom

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/nohands/nohands/exercises"
	"github.com/nohands/nohands/internal/lib/textfile"
)

// A file remembers its bytes as they were last read or written, to notice another program's changes.
type file struct {
	folder Folder
	name   string
	seen   []byte
}

// File implements [exercises.Workroom].
func (f Folder) File(name string) exercises.File { return &file{folder: f, name: name} }

func (f *file) Path() string { return f.folder.Path(f.name) }
func (f *file) Load() (text string, changed bool, err error) {
	raw, err := f.read()
	if err != nil {
		return "", false, err
	}
	if f.seen != nil && bytes.Equal(raw, f.seen) {
		return "", false, nil
	}
	text, err = textfile.Text(raw)
	if err != nil {
		return "", false, textfile.Explain(f.Path(), err)
	}
	f.seen = raw
	return text, true, nil
}

func (f *file) Save(text string) (movedTo string, err error) {
	if f.changedOutside() {
		movedTo = filepath.Join(f.folder.freeBackup(), filepath.FromSlash(f.name))
		if err := move(f.Path(), movedTo); err != nil {
			return "", err
		}
	}
	if err := textfile.Save(f.Path(), text); err != nil {
		return movedTo, err
	}
	f.seen = []byte(text)
	return movedTo, nil
}

func (f *file) changedOutside() bool {
	info, err := os.Stat(f.Path())
	if err != nil || !info.Mode().IsRegular() {
		return false // saving will say what is wrong
	}
	raw, err := f.read()
	return err != nil || !bytes.Equal(raw, f.seen)
}

func (f *file) read() ([]byte, error) {
	info, err := os.Stat(f.Path())
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, missingError{f.whyMissing()}
	case err == nil && !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s is not an ordinary file: put a text file in its place", f.Path())
	}
	opened, err := os.Open(f.Path())
	if err != nil {
		return nil, textfile.Explain(f.Path(), err)
	}
	defer opened.Close()
	return textfile.ReadBytes(f.Path(), opened, textfile.MaxMB)
}

// A missingError is [fs.ErrNotExist] in better words.
type missingError struct{ error }

func (missingError) Is(target error) bool { return target == fs.ErrNotExist }

func (f *file) whyMissing() error {
	// Notepad and TextEdit add an ending of their own.
	for _, ending := range []string{".txt", ".rtf"} {
		if _, err := os.Stat(f.Path() + ending); err == nil {
			return fmt.Errorf("%s is missing, but there is a %s%s: save it as plain text, without the %[3]s",
				f.Path(), f.name, ending)
		}
	}
	command := fmt.Sprintf("nohands exercise start %s --dir %q", f.folder.ID, f.folder.Dir)
	return fmt.Errorf("%s is missing: `%s` writes it, and leaves your other files alone", f.Path(), command)
}
