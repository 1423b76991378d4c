package room

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/nohands/nohands/internal/course/progress"
)

// version is that of a journal's format.
const version = 1

// A Journal is a file to which lines are only ever added.
type Journal interface {
	// Append leaves the file as it was if it fails. Sync returns once all that was appended is on the disk.
	Append(line string) error
	Sync() error
	Close() error
	Path() string
}

// Journals keeps them by name.
type Journals interface {
	// OpenJournal starts one if there is none. It also returns the whole lines so far.
	OpenJournal(name string) (j Journal, text string, err error)
}

// A head is a journal's first line.
type head struct {
	Version int    `json:"nohands_room"`
	Plan    string `json:"plan"`
	Code    string `json:"code"`
}

// An entry is any later line. It has one of the fields after Seat.
type entry struct {
	At   time.Time `json:"at"`
	Seat int       `json:"seat,omitempty"`

	Join   *joining         `json:"join,omitempty"`
	Leave  bool             `json:"leave,omitempty"`
	Pick   *pick            `json:"pick,omitempty"`
	HandIn *handIn          `json:"hand_in,omitempty"`
	Hands  map[string][]int `json:"hands,omitempty"`
}

type joining struct {
	Name string `json:"name"`
	// Device is a hash of its secret, so that the journal can be passed round.
	Device string `json:"device"`
	// Same is the seat that this person says was theirs, on another device.
	Same int `json:"same,omitempty"`
}

type pick struct {
	Ballot string `json:"ballot"`
	Option int    `json:"option"`
	Turn   int64  `json:"turn"`
	// Answer is how a question was marked, so that the journal can be read without its plan.
	Answer *progress.Answer `json:"answer,omitempty"`
}

type handIn struct {
	Passed []string `json:"passed"` // exercises
}

// Is reports whether a text is a room's journal.
func Is(text string) bool { return strings.HasPrefix(text, `{"nohands_room":`) }

// Read makes the roll from a journal. It passes over a last line that a crash cut short.
func Read(text string) (*Roll, error) {
	lines := strings.Split(text, "\n")
	r := newRoll()
	if err := json.Unmarshal([]byte(lines[0]), &r.head); err != nil || r.Version < 1 {
		return nil, errors.New("it is not a room's file")
	}
	if r.Version > version {
		return nil, fmt.Errorf("%w (format %d; this one reads up to %d)", progress.ErrNewer, r.Version, version)
	}
	for i := 1; i < len(lines); i++ {
		var e entry
		err := json.Unmarshal([]byte(lines[i]), &e)
		switch {
		case strings.TrimSpace(lines[i]) == "", err != nil && i+1 == len(lines):
		case err != nil || !r.fits(e):
			return nil, fmt.Errorf("line %d is damaged: take it out", i+1)
		default:
			r.apply(e)
		}
	}
	return r, nil
}
