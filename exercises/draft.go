package exercises

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"

	"github.com/nohands/nohands/internal/lib/textfile"
)

// A Draft is one of a learner's files while it is open in the course. It follows
// what other programs save, and never writes over something that it has not seen.
type Draft struct {
	// Text is the file byte for byte, but for its encoding.
	Text string
	// Unsaved is set while Text has edits that the file lacks.
	Unsaved bool
	// Trouble is why the file and Text differ, if they do.
	Trouble error
	// News is the latest thing that another program did to the file.
	News string

	folder Folder
	name   string
	seen   []byte // the file as it was last read or written
}

var errNoFolder = errors.New("there is no home folder to save in: set NOHANDS_HOME to one")

// Open reads a file. If it cannot, the draft holds the starter, and says why.
func (f Folder) Open(name, starter string) *Draft {
	d := &Draft{Text: starter, folder: f, name: name}
	d.Sync()
	d.News = ""
	return d
}

// Path is where the file is.
func (d *Draft) Path() string { return d.folder.Path(d.name) }

// Edit changes the text, and saves it.
func (d *Draft) Edit(text string) {
	d.Text, d.Unsaved = text, true
	d.Sync()
}

// Sync saves what is unsaved, or else reads what has been saved from outside.
func (d *Draft) Sync() {
	switch {
	case d.Unsaved:
		d.Trouble = d.save()
		d.Unsaved = d.Trouble != nil
	case d.folder.Dir != "":
		d.Trouble = d.load()
	}
}

func (d *Draft) load() error {
	raw, err := d.folder.readBytes(d.name)
	if err != nil || d.seen != nil && bytes.Equal(raw, d.seen) {
		return err
	}
	text, err := textfile.Text(raw)
	if err != nil {
		return textfile.Explain(d.Path(), err)
	}
	d.Text, d.seen, d.News = text, raw, "Another program changed this file. You now see its version."
	return nil
}

func (d *Draft) save() error {
	if d.folder.Dir == "" {
		return errNoFolder
	}
	// Anything but a file is left for Save to explain.
	if info, err := os.Stat(d.Path()); err == nil && info.Mode().IsRegular() {
		if raw, err := d.folder.readBytes(d.name); err != nil || !bytes.Equal(raw, d.seen) {
			kept := filepath.Join(d.folder.freeBackup(), filepath.FromSlash(d.name))
			if err := move(d.Path(), kept); err != nil {
				return err
			}
			d.News = "Another program changed this file too. Its version is kept as " + kept + "."
		}
	}
	if err := textfile.Save(d.Path(), d.Text); err != nil {
		return err
	}
	d.seen = []byte(d.Text)
	return nil
}
