// Package home is the folder in which nohands keeps what is a learner's own:
// their progress, their exercises and their place in a presentation.
package home

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"unicode/utf8"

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

var (
	profileName = regexp.MustCompile(`^[\pL\pN][\pL\pN\pM _.-]*$`)
	errNoHome   = errors.New("there is no home folder; set NOHANDS_HOME to one")
)

// Open reads a profile's progress from a folder. It writes nothing, unless to
// move a damaged file aside. Only a bad profile name is an error.
func Open(dir, profile string) (*Home, error) {
	h := &Home{dir: dir}
	if profile != "" {
		if !profileName.MatchString(profile) || utf8.RuneCountInString(profile) > 40 {
			const fix = "use up to 40 letters, digits, blanks, hyphens, dots and underscores"
			return nil, fmt.Errorf("%q cannot be a profile's name: %s", profile, fix)
		}
		h.suffix = "-" + strings.ToLower(profile) // some disks ignore case, so all do
	}
	h.Store = progress.NewStore(profile, h)
	if dir != "" {
		h.load()
	}
	return h, nil
}

// Workroom is the folder in which the course keeps this learner's work on an
// exercise, or "" if there is none.
func (h *Home) Workroom(exercise string) string {
	if h.dir == "" {
		return ""
	}
	return filepath.Join(h.dir, "exercises"+h.suffix, exercise)
}
