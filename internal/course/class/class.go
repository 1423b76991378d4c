// Package class sums up what a workshop's attendees answered, however it came: as
// files, through a room, as result codes, or as a presenter's count of hands.
package class

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/nohands/nohands/internal/course/progress"
	"github.com/nohands/nohands/internal/course/room"
	"github.com/nohands/nohands/internal/course/workshop"
	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/lessons"
)

// A Class is all that has been handed in.
type Class struct {
	course  *lessons.Course
	plans   func() []*workshop.Plan
	parts   []part
	tallies map[string]tally // by room
	roster  roster
}

// New starts an empty one.
func New(course *lessons.Course) *Class {
	plans := sync.OnceValue(func() []*workshop.Plan { return workshop.Working(course) })
	return &Class{course: course, plans: plans, tallies: map[string]tally{}}
}

// A part is one file, one line of codes or one attendee of a room. Several may be one person's.
type part struct {
	// source is its file, with the line if it is one of codes.
	file, source string
	// name is from the file's own if the record has none.
	name   string
	record *progress.Record
	// room is set if that is where it came from. People there have already said who is who.
	room     string
	devices  int
	handedIn bool
}

// A tally is a presenter's shows of hands, by ballot.
type tally struct {
	plan  string
	hands map[string][]int
}

// Add takes the text of one file. It returns what had to be left out: the file, or some of its lines.
func (c *Class) Add(path, text string) (skipped []error) {
	var err error
	plan := showFile.FindStringSubmatch(filepath.Base(path))
	switch isJSON := strings.HasPrefix(strings.TrimSpace(text), "{"); {
	case room.Is(text):
		err = c.addRoom(path, text)
	case plan != nil && !strings.Contains(text, `"nohands_progress"`):
		err = c.addShow(path, plan[1], text)
	case isJSON:
		err = c.addRecord(path, text)
	case c.hasCodes(text):
		return c.addCodes(path, text)
	default:
		err = c.addRecord(path, text)
		if _, _, found := workshop.CutResultCode(phrase.Start(text, 4096)); found {
			err = errors.New("it has no result code of a plan that is known here: for a plan of your own, add its --pack")
		}
	}
	if err != nil {
		return []error{fmt.Errorf("%s: %w", path, err)}
	}
	return nil
}

func (c *Class) addRecord(path, text string) error {
	r, err := progress.Parse(text)
	if err != nil {
		return err
	}
	name := cmp.Or(strings.TrimSpace(r.Name), strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)))
	c.parts = append(c.parts, part{file: path, source: path, name: name, record: r, handedIn: true})
	return nil
}

func (c *Class) addRoom(path, text string) error {
	roll, err := room.Read(text)
	if err != nil {
		return err
	}
	for _, a := range roll.Attendees() {
		c.parts = append(c.parts, part{path, path, a.Label, a.Record, roll.Code, a.Devices, a.HandedIn})
	}
	if _, ok := c.tallies[roll.Code]; !ok && len(roll.Hands) > 0 {
		c.tallies[roll.Code] = tally{roll.Plan, roll.Hands}
	}
	return nil
}

var showFile = regexp.MustCompile(`^present-(.+)\.json$`)

// addShow takes the place of the tallies in its room's file, which are the same or older.
func (c *Class) addShow(path, plan, text string) error {
	var show workshop.Show
	if err := jsontext.Decode(text, &show); err != nil {
		return err
	}
	key := path
	if len(show.Room) >= room.CodeLength {
		key = show.Room[len(show.Room)-room.CodeLength:]
	}
	if len(show.Hands) > 0 {
		c.tallies[key] = tally{plan, show.Hands}
	}
	return nil
}

// sorted leaves the order in which files were added out of it, and a file that was added twice.
func (c *Class) sorted() (parts []part) {
	seen := map[[2]string]bool{}
	for _, p := range c.parts {
		key := [2]string{p.source, ""}
		if p.room != "" {
			key[1] = p.record.Learner
		}
		if !seen[key] {
			parts = append(parts, p)
		}
		seen[key] = true
	}
	slices.SortStableFunc(parts, func(a, b part) int { return strings.Compare(a.file, b.file) })
	return parts
}
