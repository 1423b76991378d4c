// Package tab is one browser tab's visit: it takes a request as JSON, and replies with
// the page as HTML. The local server and the live page both use it, and differ only
// in how the JSON gets here.
package tab

import (
	"context"
	"errors"
	"fmt"

	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/pages"
	"github.com/nohands/nohands/internal/pages/visit"
)

// A Tab is not safe for concurrent use, nor is it beside another of the same site.
type Tab struct {
	site   *Site
	person person
	visit  *visit.Visit // nil until the tab is opened
}

// Answer carries out a request. If that is refused, the reply says why, and nothing has changed.
func (t *Tab) Answer(ctx context.Context, text []byte) Reply {
	r, err := parse(text)
	if err != nil {
		return Refusal(err)
	}
	if t.visit == nil && r.Kind != Open {
		return Reply{Lost: true}
	}
	reply, err := t.carryOut(ctx, r, len(text))
	if err != nil {
		reply = Refusal(err)
	}
	if t.visit != nil {
		reply.Person = t.person.Person()
		if err := t.visit.Unsaved(); err != nil {
			reply.Unsaved = err.Error()
		}
	}
	return reply
}

func (t *Tab) carryOut(ctx context.Context, r Request, size int) (Reply, error) {
	switch r.Kind {
	case Open:
		return t.open(ctx, r)
	case Do:
		return t.do(ctx, r.Input, size)
	case Look:
		t.person.Store.Sync()
		t.visit.Refresh()
		return t.show()
	case People:
		return Reply{People: t.site.people(t.person)}, nil
	case Join:
		return t.join(r.Name)
	case Export:
		return t.export(r)
	case Import:
		return t.merge(r)
	}
	return Reply{}, fmt.Errorf("there is no request of the kind %q", phrase.Brief(string(r.Kind), 40))
}

func (t *Tab) open(ctx context.Context, r Request) (Reply, error) {
	who, err := t.site.person(r.Profile)
	if err != nil {
		return Reply{}, err
	}
	who.Store.Sync()
	if t.visit == nil || who.Store != t.person.Store {
		v, err := visit.Start(t.site.Course, who.Capabilities, visit.Map)
		if err != nil {
			return Reply{}, err
		}
		t.person, t.visit = who, v
	}
	lost := t.goTo(ctx, r.Address, r.Trail)
	reply, err := t.show()
	if lost != nil {
		reply.Error = Refusal(lost).Error
	}
	return reply, err
}

// goTo follows a trail if that leads to the address. With no address, the learner
// comes back to where they were, unless they have since gone on somewhere else.
func (t *Tab) goTo(ctx context.Context, address, stored string) error {
	var trail visit.Trail
	usable := jsontext.Decode(stored, &trail) == nil && (address != "" || !t.visit.HasMovedOn(trail))
	if usable {
		t.visit.Retrace(ctx, trail)
		if address == "" || address == t.visit.Page().Address {
			return nil
		}
	}
	if address == "" {
		address = t.site.Start
	}
	return t.visit.Go(address)
}

func (t *Tab) do(ctx context.Context, in pages.Input, size int) (Reply, error) {
	field := t.visit.Page().Field
	editing := in.Action == pages.Type && field != nil && field.Size == pages.File // that has limits of its own
	switch {
	case size > MaxActionKB<<10 && !editing:
		return Reply{}, fmt.Errorf("that is over the limit of %d KB for one action, so nothing was done: make it shorter",
			MaxActionKB)
	case in.Action == pages.Quit:
		return Reply{}, errors.New("a page has no action \"quit\": close its tab instead")
	}
	switch err := t.visit.Do(ctx, in); {
	case errors.Is(err, pages.ErrStale):
		reply, err := t.show()
		reply.Stale = true
		return reply, err
	case err != nil:
		return Reply{}, err
	}
	return t.show()
}

func (t *Tab) show() (Reply, error) {
	page, err := draw(t.visit)
	return Reply{Page: page}, err
}

// Rescue words any of the learner's texts that could not be saved.
func (t *Tab) Rescue() []string {
	if t.visit == nil {
		return nil
	}
	return visit.Rescue(t.visit)
}
