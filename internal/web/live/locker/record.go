package locker

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/nohands/nohands/internal/course/progress"
	"github.com/nohands/nohands/internal/lib/jsontext"
)

// handoutKey is where a handout keeps its record, beside what only it needs. It is never written here.
const handoutKey = "nohands-1"

// A keeper keeps one profile's record.
type keeper struct {
	*Locker
	profile string
	notify  func(string)
	// seen is the stored text that the record in memory already has all of.
	seen string
}

func (l *Locker) store(profile string) *progress.Store {
	k := &keeper{Locker: l, profile: profile}
	store := progress.NewStore(profile, k)
	k.notify = store.Notify
	store.Sync()
	if theirs := l.handoutRecord(); theirs != nil {
		if theirs.Learner == store.Record.Learner || profile == "" && store.Record.IsEmpty() {
			_ = store.Update(func(r *progress.Record) { r.Adopt(theirs) }) // Notices has any error
		}
	}
	return store
}

func (l *Locker) handoutRecord() *progress.Record {
	var stored struct{ Record json.RawMessage }
	if jsontext.Decode(l.texts[handoutKey], &stored) != nil {
		return nil
	}
	record, err := progress.Parse(string(stored.Record))
	if err != nil || record.IsEmpty() {
		return nil
	}
	return record
}

// Save implements [progress.Keeper]. Tabs cannot lock the storage, so one may write over
// another. Each therefore adds back all that it knows, whenever the stored text is not its own.
func (k *keeper) Save(changes []func(*progress.Record), known *progress.Record) (*progress.Record, error) {
	key := records + k.profile
	record, stored := known, k.texts[key]
	if stored == k.seen && len(changes) == 0 {
		return known, nil
	}
	if stored != k.seen && stored != "" {
		theirs, err := progress.Parse(stored)
		switch {
		case errors.Is(err, progress.ErrNewer):
			return nil, fmt.Errorf("what this browser holds is left alone, because %w; use the newer page", err)
		case err != nil:
			k.put(damaged+k.profile, stored)
			k.notify(fmt.Sprintf("Your stored results were damaged (%v), and have been set aside. "+
				"If you saved them as a file, add that under “My results”.", err))
		default:
			record = combined(theirs, known, changes)
		}
	}
	text, err := jsontext.Encode(record)
	if err != nil {
		return nil, err
	}
	k.put(key, text)
	k.seen = text
	return record, nil
}

func combined(stored, known *progress.Record, changes []func(*progress.Record)) *progress.Record {
	for _, change := range changes {
		change(stored)
	}
	stored.Merge(known)
	stored.Name = cmp.Or(stored.Name, known.Name)
	return stored
}
