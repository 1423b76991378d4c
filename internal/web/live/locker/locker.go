// Package locker keeps the learners' work for the live page, as texts by key. The page's
// script mirrors them in the browser's storage, which a worker cannot reach.
package locker

import (
	"maps"
	"slices"
	"strings"

	"github.com/nohands/nohands/exercises"
	"github.com/nohands/nohands/internal/pages/visit"
	"github.com/nohands/nohands/internal/web/tab"
	"github.com/nohands/nohands/lessons"
)

// These start the keys. A profile comes next, and cannot hold a slash.
const (
	records = "nohands/kept/record/"
	damaged = "nohands/kept/damaged/"
	files   = "nohands/kept/file/"
	backups = "nohands/kept/backup/"
)

// A Locker starts empty. A text of "" is the same as none.
type Locker struct{ texts, written map[string]string }

// New makes a locker.
func New() *Locker { return &Locker{map[string]string{}, map[string]string{}} }

// Receive takes in what has changed in the browser's storage.
func (l *Locker) Receive(changed map[string]string) { maps.Copy(l.texts, changed) }

// Written returns, once, what must be put there.
func (l *Locker) Written() map[string]string {
	written := l.written
	l.written = map[string]string{}
	return written
}

func (l *Locker) put(key, text string) {
	if l.texts[key] != text {
		l.texts[key], l.written[key] = text, text
	}
}

// under gives the rest of each key that starts with a prefix, in order.
func (l *Locker) under(prefix string) (names []string) {
	for key, text := range l.texts {
		if name, ok := strings.CutPrefix(key, prefix); ok && text != "" {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

// Site is a course whose learners' work is kept in the locker.
func (l *Locker) Site(course *lessons.Course, start string) *tab.Site {
	return &tab.Site{
		Course: course, Start: start, Open: l.open,
		Profiles: func() []string { return l.under(records) },
	}
}

func (l *Locker) open(profile string) (visit.Capabilities, error) {
	profile = strings.ToLower(profile)
	return visit.Capabilities{
		Store: l.store(profile),
		Workroom: func(x *exercises.Exercise) (*exercises.Exercise, exercises.Workroom) {
			return x, workroom{l, profile + "/" + x.ID + "/"}
		},
	}, nil
}
