// Package home is the folder in which nohands keeps what is a learner's own:
// their progress, their exercises and their place in a presentation.
package home

import (
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/nohands/nohands/internal/course/progress"
)

// Dir is the usual folder, or "" if there is none.
func Dir() string {
	if dir := os.Getenv("NOHANDS_HOME"); dir != "" {
		return dir
	}
	dir, err := os.UserConfigDir()
	if err != nil {
		return ""
	}
	return filepath.Join(dir, "nohands")
}

// A Home is one profile's part of the folder.
type Home struct {
	*progress.Store
	// Unread is why the progress file could not be read at the start, if it could not.
	Unread error

	dir    string
	suffix string // tells the profile's files from those of others
}

var errNoHome = errors.New("there is no home folder; set NOHANDS_HOME to one")

// Open reads a profile's progress from a folder. It writes nothing, unless to
// move a damaged file aside. Only a bad profile name is an error.
func Open(dir, profile string) (*Home, error) {
	if err := progress.CheckProfile(profile); err != nil {
		return nil, err
	}
	h := &Home{dir: dir}
	if profile != "" {
		h.suffix = "-" + strings.ToLower(profile) // some disks ignore case, so all do
	}
	h.Store = progress.NewStore(profile, h)
	if dir != "" {
		h.load()
	}
	return h, nil
}

// Profiles names those that have progress in a folder, in small letters.
func Profiles(dir string) (names []string) {
	entries, _ := os.ReadDir(dir) // a folder that is not there has none
	for _, e := range entries {
		stem, isJSON := strings.CutSuffix(e.Name(), ".json")
		name, isNamed := strings.CutPrefix(stem, "progress-")
		switch {
		case isJSON && isNamed:
			names = append(names, name)
		case isJSON && stem == "progress":
			names = append(names, "")
		}
	}
	return names
}

// Workroom is the folder in which the course keeps this learner's work on an
// exercise, or "" if there is none.
func (h *Home) Workroom(exercise string) string {
	if h.dir == "" {
		return ""
	}
	return filepath.Join(h.dir, "exercises"+h.suffix, exercise)
}
