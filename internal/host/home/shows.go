package home

import (
	"path/filepath"

	"github.com/nohands/nohands/internal/course/workshop"
	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/internal/lib/textfile"
)

// ShowFile is where a plan's show is kept.
func (h *Home) ShowFile(plan string) string {
	return filepath.Join(h.dir, "present-"+filepath.Base(plan)+".json")
}

// LoadShow implements [workshop.Shows].
func (h *Home) LoadShow(plan string) workshop.Show {
	if h.dir == "" {
		return workshop.Show{}
	}
	var show workshop.Show
	text, err := textfile.ReadPath(h.ShowFile(plan))
	if err != nil || jsontext.Decode(text, &show) != nil {
		return workshop.Show{}
	}
	return show
}

// SaveShow implements [workshop.Shows].
func (h *Home) SaveShow(plan string, show workshop.Show) error {
	if h.dir == "" {
		return errNoHome
	}
	text, err := jsontext.Encode(show)
	if err != nil {
		return err
	}
	return textfile.Save(h.ShowFile(plan), text+"\n")
}
