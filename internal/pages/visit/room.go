package visit

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/nohands/nohands/internal/course/room"
	"github.com/nohands/nohands/internal/course/workshop"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/pages"
	"github.com/nohands/nohands/internal/pages/tone"
)

// A Room is one that a presenter's computer serves.
type Room struct {
	*room.Room
	// Address is where phones reach it, as HOST:PORT. Caveats are for the presenter.
	Address string
	Caveats []string
	// HasSimulator is whether phones can do the hands-on pages.
	HasSimulator bool
}

const roomPace = 250 * time.Millisecond

// keepUp has a page made again as phones answer.
func keepUp(shown *page) {
	if shown.Timer == nil {
		shown.after(roomPace, func() {})
	}
}

func (r *Room) invitation() pages.Invitation {
	code := r.Door().Code
	return pages.Invitation{
		URL: "http://" + r.Address + "/" + code, Address: r.Address, Code: code,
		Joined: r.Answered().Done, Caveats: r.Caveats,
	}
}

func (p *presenter) invitationPage() *page {
	shown := newPage(p.plan.Title)
	shown.ID, shown.Body = "invitation", pages.Blocks{p.can.Room.invitation()}
	shown.offer(pages.Advance, "go on", func() { p.inviting = false })
	shown.offerQuietly(pages.Retreat, "go on", func() { p.inviting = false })
	shown.offer(pages.Who, "who is here", p.listPeople)
	keepUp(shown)
	return shown
}

// turnout is for the page or the question in hand. It words what those who are done have done.
func (p *presenter) turnout() (t room.Turnout, done string) {
	switch b, ok := p.ballot(); {
	case ok:
		return p.can.Room.Answered(b), "answered"
	case len(p.ballots) > 0:
		return p.can.Room.Answered(p.ballots...), "finished"
	case p.onLastPage():
		return p.can.Room.HandedIn(), "handed in"
	}
	return p.can.Room.Answered(), ""
}

// listPeople says who has answered, and never what.
func (p *presenter) listPeople() {
	p.push(screenFunc(func() *page {
		shown := newPage("Who is here")
		add := func(t tone.Tone, heading string, names []string) {
			if len(names) > 0 {
				shown.Body = append(shown.Body, pages.Sayf(t, "%s (%d): ", heading, len(names)).Then(plain(strings.Join(names, ", "))))
			}
		}
		t, done := p.turnout()
		add(tone.Warn, "Not yet", t.Waiting)
		add(tone.Good, phrase.Capital(cmp.Or(done, "joined")), t.Done)
		if t.People() == 0 {
			shown.Body = paragraph(tone.Plain, "Nobody has joined yet.")
		}
		if handed := p.can.Room.HandedIn(); done != "handed in" {
			add(tone.Good, "Handed in", handed.Done)
		}
		shown.offer(pages.Close, "close", p.pop)
		shown.offerQuietly(pages.Advance, "close", p.pop)
		keepUp(shown)
		return shown
	}))
}

// addRoom puts the way in, and the turnout, on a projector's page.
func (p *presenter) addRoom(shown *page) {
	r := p.can.Room
	shown.Corner.Notes = []pages.Text{pages.Sayf(tone.Faint, "join: %s/%s", r.Address, r.Door().Code)}
	if t, done := p.turnout(); done != "" {
		line := pages.Sayf(tone.Strong, "%d of %d %s.", len(t.Done), t.People(), done)
		if len(t.Waiting) > 0 && len(t.Done) > 0 {
			line = line.Then(pages.Say(tone.Faint, " Waiting for "+someOf(t.Waiting)+"."))
		}
		shown.Under = append(shown.Under, line)
	}
	if err := r.Trouble(); err != nil {
		shown.Under = append(shown.Under, pages.Sayf(tone.Bad, "Answers are not being saved, so phones are holding them (%v).", err))
	}
	if b, ok := p.ballot(); ok && p.show.Stages[b.ID] == workshop.Open {
		shown.offer(pages.Bars, "bars", func() { p.reach(b.ID, workshop.BarsShown) })
	}
	if shown.Menu == nil && shown.Field == nil {
		shown.offer(pages.Who, "who", p.listPeople)
		shown.offer(pages.Invite, "QR code", func() { p.inviting = true })
	}
	keepUp(shown)
}

// someOf names as many as fit on a line.
func someOf(names []string) string {
	const width = 32
	var named []string
	for _, name := range names {
		longer := slices.Concat(named, []string{phrase.Brief(name, width)})
		if utf8.RuneCountInString(strings.Join(longer, ", ")) > width {
			return fmt.Sprintf("%s and %d more", strings.Join(named, ", "), len(names)-len(named))
		}
		named = longer
	}
	return phrase.List(named, "and")
}

var stages = []workshop.Stage{"", workshop.Open, workshop.BarsShown, workshop.Closed}

// reach moves a ballot on, and never back: an answer cannot be unseen. In an empty room, nobody saw it.
func (p *presenter) reach(ballot string, stage workshop.Stage) {
	if p.can.Room == nil || stage == workshop.Closed && p.can.Room.People() == 0 {
		return
	}
	if slices.Index(stages, stage) > slices.Index(stages, p.show.Stages[ballot]) {
		p.show.Stages[ballot] = stage
	}
}

// tellRoom opens the page's ballots, and closes any whose answer is on the screen.
func (p *presenter) tellRoom() {
	for _, b := range p.ballots {
		p.reach(b.ID, workshop.Open)
	}
	if b, ok := p.ballot(); ok && p.isRevealed() {
		p.reach(b.ID, workshop.Closed)
	}
	if p.sheet != nil && p.sheet.filled.Settled != nil {
		p.reach(p.sheet.filled.Settled.Page, workshop.Closed)
	}
	p.show.Room = p.can.Room.Door().Name
	p.can.Room.Follow(p.show)
}

// hands are the presenter's own count and the phones' votes together. They are nil until there are some to show.
func (p *presenter) hands(ballot string, options int) []int {
	counted := p.show.Hands[ballot]
	if stage := p.show.Stages[ballot]; p.can.Room == nil || stage == "" || stage == workshop.Open {
		return counted
	}
	votes := p.can.Room.Votes(ballot, options)
	for i := range min(len(counted), options) {
		votes[i] += counted[i]
	}
	return votes
}

// hasBarsToShow lets a clicker show them, once there is a vote.
func (p *presenter) hasBarsToShow(b workshop.Ballot) bool {
	return p.can.Room != nil && p.show.Stages[b.ID] == workshop.Open && len(p.can.Room.Answered(b).Done) > 0
}
