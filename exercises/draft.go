package exercises

// A Workroom is where a learner's files for one exercise are kept.
type Workroom interface {
	// Begin writes whichever starter files are missing. If it took the learner's
	// program from an earlier exercise, it says from where.
	Begin() (carriedFrom string, err error)
	File(name string) File
	// Replace writes files over the learner's, and says where any of theirs are now kept.
	Replace(Files) (backup string, err error)
}

// An Archive is a Workroom whose backups only the course can show, since they are not in a folder.
type Archive interface{ Backups() Files }

// A File is one of a learner's, which other programs may change too.
type File interface {
	// Path is "" if the file has nowhere to be saved.
	Path() string
	// Load returns the text, if that has changed since it was last loaded or saved.
	// For a file that is gone, the error is [io/fs.ErrNotExist].
	Load() (text string, changed bool, err error)
	// Save never writes over text that it has not seen. It moves that, and says where to.
	Save(text string) (movedTo string, err error)
}

// A Draft is a file while it is open in the course. It follows what other
// programs save, and holds on to what could not be saved.
type Draft struct {
	// Text is the file byte for byte, but for its encoding.
	Text string
	// Unsaved is set while Text has edits that the file lacks.
	Unsaved bool
	// Trouble is why the file and Text differ, if they do.
	Trouble error
	// News is the latest thing that another program did to the file.
	News string

	file File
}

// OpenDraft reads a file. If it cannot, the draft holds the starter, and says why.
func OpenDraft(file File, starter string) *Draft {
	d := &Draft{Text: starter, file: file}
	d.load()
	d.News = ""
	return d
}

// Path is where the file is.
func (d *Draft) Path() string { return d.file.Path() }

// Edit changes the text, and saves it.
func (d *Draft) Edit(text string) {
	d.Text = text
	d.save()
}

// Sync saves what is unsaved, or else reads what has been saved from outside.
func (d *Draft) Sync() {
	if d.Unsaved {
		d.save()
	} else {
		d.load()
	}
}

func (d *Draft) load() {
	text, changed, err := d.file.Load()
	d.Trouble = err
	if changed {
		d.Text = text
		d.News = "Another program changed this file. You now see its version."
	}
}

func (d *Draft) save() {
	movedTo, err := d.file.Save(d.Text)
	d.Trouble = err
	d.Unsaved = err != nil
	if movedTo != "" {
		d.News = "Another program changed this file too. Its version is kept in " + movedTo + "."
	}
}
