package tab

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/course/progress"
	"github.com/nohands/nohands/internal/pages/visit"
	"github.com/nohands/nohands/lessons"
)

// A Site is what all its tabs share: a course, and the work of those who take it.
type Site struct {
	Course *lessons.Course
	// Start is the address of a newcomer's first page.
	Start string
	// Profiles names those that have work stored, and Open opens one. "" is the usual profile.
	Profiles func() []string
	Open     func(profile string) (visit.Capabilities, error)

	opened map[string]person
}

// NewTab makes one that has yet to be opened.
func (s *Site) NewTab() *Tab { return &Tab{site: s} }

// A Person is one of those who share a computer. One who has given no name has none.
type Person struct{ Profile, Name string }

type person struct {
	visit.Capabilities
	profile string
}

func (p person) Person() *Person { return &Person{p.profile, p.Store.Record.Name} }

const handIn = "To hand in your results, choose **My results** at the top of the page, and save them as a file."

// person opens a profile once, so that what one tab could not save is not missing from the next.
func (s *Site) person(name string) (person, error) {
	profile := strings.ToLower(name)
	if p, ok := s.opened[profile]; ok {
		return p, nil
	}
	if err := progress.CheckProfile(name); err != nil {
		return person{}, err
	}
	can, err := s.Open(name)
	if err != nil {
		return person{}, err
	}
	can.HandIn = handIn
	if s.opened == nil {
		s.opened = map[string]person{}
	}
	s.opened[profile] = person{can, profile}
	return s.opened[profile], nil
}

// people lists all but one who have a name or some work.
func (s *Site) people(but person) (others []Person) {
	profiles := s.Profiles()
	for profile := range s.opened {
		profiles = append(profiles, profile)
	}
	slices.Sort(profiles)
	for _, profile := range slices.Compact(profiles) {
		p, err := s.person(profile)
		if err != nil || p.profile == but.profile {
			continue // a file that only looks like a profile's is nobody's
		}
		p.Store.Sync()
		if p.Store.Record.Name != "" || !p.Store.Record.IsEmpty() {
			others = append(others, *p.Person())
		}
	}
	return others
}

// FirstPage is what the usual profile would see first.
func (s *Site) FirstPage(ctx context.Context) (*Page, error) {
	reply, err := s.NewTab().open(ctx, Request{})
	if reply.Error != "" {
		return nil, errors.New(reply.Error)
	}
	return reply.Page, err
}
