package progress

import (
	"fmt"
	"regexp"
	"strings"
	"time"
	"unicode/utf8"
)

// A Keeper holds a record from one visit to the next.
type Keeper interface {
	// Save makes some changes to the record that is kept, to which another copy
	// of the program may have added, and returns the result. If the kept record
	// is lost, known takes its place. That already has the changes.
	Save(changes []func(*Record), known *Record) (*Record, error)
}

// A Store is a record that is saved at each change. If saving fails the course
// goes on, and Notices says why.
type Store struct {
	// Record is for reading. Change it through Update.
	Record *Record
	// Now is the clock.
	Now func() time.Time

	keeper  Keeper
	profile string
	unsaved []func(*Record)
	trouble error // of the latest save
	notices []string
	warned  bool
	changed time.Time // the time given to the latest change
}

var profileName = regexp.MustCompile(`^[\pL\pN][\pL\pN\pM _.-]*$`)

// CheckProfile refuses a name that could not be part of a file's.
func CheckProfile(name string) error {
	if name == "" || profileName.MatchString(name) && utf8.RuneCountInString(name) <= 40 {
		return nil
	}
	const fix = "use up to 40 letters, digits, blanks, hyphens, dots and underscores"
	return fmt.Errorf("%q cannot be a profile's name: %s", name, fix)
}

// MaxName is the most characters in a name that someone gives.
const MaxName = 40

// TidyName takes a name as it was typed.
func TidyName(typed string) (string, error) {
	name := strings.Join(strings.Fields(typed), " ")
	if utf8.RuneCountInString(name) > MaxName {
		return "", fmt.Errorf("a name can have up to %d characters: shorten it", MaxName)
	}
	return name, nil
}

// NewStore starts a profile with an empty record.
func NewStore(profile string, keeper Keeper) *Store {
	return &Store{Record: NewRecord(profile), Now: time.Now, keeper: keeper, profile: profile}
}

// InMemory makes a store that saves nowhere, and does not complain of it.
func InMemory() *Store { return NewStore("", nil) }

// Profile is the name that the store was opened with.
func (s *Store) Profile() string { return s.profile }

// Update changes the record and saves it. A change that cannot be saved is kept
// in memory and tried again with the next.
func (s *Store) Update(change func(*Record)) error {
	change(s.Record)
	if s.keeper == nil {
		return nil
	}
	s.unsaved = append(s.unsaved, change)
	return s.save()
}

func (s *Store) save() error {
	saved, err := s.keeper.Save(s.unsaved, s.Record)
	s.trouble = err
	if err != nil {
		s.CannotSave(err)
		return err
	}
	s.Record, s.unsaved, s.warned = saved, nil, false
	return nil
}

// Sync takes in what another copy of the program has saved, and tries any failed save again.
func (s *Store) Sync() {
	if s.keeper != nil {
		_ = s.save() // Notices has the error
	}
}

// Unsaved is why some change is only in memory, if one is.
func (s *Store) Unsaved() error {
	if len(s.unsaved) == 0 {
		return nil
	}
	return s.trouble
}

// Forget drops all that the store has in memory.
func (s *Store) Forget() {
	s.Record, s.unsaved = NewRecord(s.profile), nil
}

// Notices returns, once, what the learner should be told about their record.
func (s *Store) Notices() []string {
	notices := s.notices
	s.notices = nil
	return notices
}

// Notify adds to the notices.
func (s *Store) Notify(text string) { s.notices = append(s.notices, text) }

// CannotSave warns the learner, once until a save works again.
func (s *Store) CannotSave(err error) {
	if !s.warned {
		s.warned = true
		s.Notify(fmt.Sprintf("Your progress cannot be saved: %v. The course still works.", err))
	}
}
