package textfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// A Folder is a tree of files that cannot be left, by path or by link.
type Folder struct {
	fs    fs.FS
	dir   string
	label string // what messages call the top of fs
	top   string // its own name, even if it was given as "."
}

// NewFolder wraps a file system. Messages call it by its label.
func NewFolder(fsys fs.FS, label string) Folder { return Folder{fsys, ".", label, path.Base(label)} }

// OpenFolder opens a folder that the user named, for the life of the program.
func OpenFolder(dir string) (Folder, error) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return Folder{}, Explain(dir, err)
	}
	whole, err := filepath.Abs(dir)
	return Folder{root.FS(), ".", filepath.ToSlash(dir), filepath.Base(whole)}, err
}

// Sub returns a folder inside f.
func (f Folder) Sub(name string) Folder {
	f.dir = path.Join(f.dir, name)
	return f
}

// Base is the folder's own name.
func (f Folder) Base() string { return path.Base(path.Join(f.top, f.dir)) }

// Name is what to call a file of the folder in a message.
func (f Folder) Name(name string) string { return path.Join(f.label, f.dir, name) }

// Has reports whether there is a file or folder of that name. A broken link
// counts, so that reading it is an error and not silence.
func (f Folder) Has(name string) bool {
	_, err := fs.Lstat(f.fs, path.Join(f.dir, name))
	return err == nil
}

// Read is [ReadPath] for a file of the folder.
func (f Folder) Read(name string) (string, error) {
	full := path.Join(f.dir, name)
	// Opening a named pipe would wait for ever.
	if info, err := fs.Stat(f.fs, full); err == nil && !info.Mode().IsRegular() {
		return "", fmt.Errorf("%s is not an ordinary file: put a text file in its place", f.Name(name))
	}
	file, err := f.fs.Open(full)
	if err != nil && (!fs.ValidPath(full) || strings.Contains(err.Error(), "escapes")) {
		return "", fmt.Errorf("%s leads outside its folder: copy the file in", f.Name(name))
	}
	return readOpened(f.Name(name), file, err)
}

// List names what stands directly in the folder, sorted, without hidden entries.
func (f Folder) List() []string {
	entries, _ := fs.ReadDir(f.fs, f.dir) // a folder that is not there is empty
	var names []string
	for _, e := range entries {
		if !strings.HasPrefix(e.Name(), ".") {
			names = append(names, e.Name())
		}
	}
	return names
}

const (
	maxFiles  = 10_000
	maxTreeMB = 64
)

// litter is what file managers and version control leave about.
var litter = []string{".DS_Store", "Thumbs.db", "desktop.ini", ".git"}

// Tree reads every file at any depth. A folder that is not there is empty.
func (f Folder) Tree() (Map[string], error) {
	var files Map[string]
	size := 0
	err := fs.WalkDir(f.fs, f.dir, func(full string, e fs.DirEntry, err error) error {
		switch {
		case errors.Is(err, fs.ErrNotExist):
			return nil
		case err != nil:
			return Explain(path.Join(f.label, full), err)
		case e.IsDir() && slices.Contains(litter, e.Name()):
			return fs.SkipDir
		case e.IsDir() || slices.Contains(litter, e.Name()):
			return nil
		}
		name := strings.TrimPrefix(full, f.dir+"/")
		text, err := f.Read(name)
		files = append(files, Entry[string]{Key: name, Value: text})
		size += len(text)
		if size > maxTreeMB<<20 || len(files) > maxFiles {
			return fmt.Errorf("%s is over the limit of %d MB and 10,000 files: take some out", f.Name(""), maxTreeMB)
		}
		return err
	})
	return files, err
}
