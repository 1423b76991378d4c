package visit

import (
	"fmt"

	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/pages"
	"github.com/nohands/nohands/internal/pages/tone"
	"github.com/nohands/nohands/lessons"
	"github.com/nohands/nohands/sim"
)

// page is a plan's page as a room sees it.
func (p *presenter) page() *page {
	if p.blank {
		blank := &page{Page: pages.Page{Blank: true}}
		blank.offerQuietly(pages.Wake, "show the page again", func() { p.blank = false })
		return blank
	}
	if p.inviting {
		return p.invitationPage()
	}
	shown := p.content()
	shown.ID, shown.Title = fmt.Sprint(p.at, shown.ID), p.plan.Title
	shown.Corner = note(tone.Faint, "follow along: nohands learn --at")
	shown.Corner.Code = p.plan.Code(p.at)
	if p.can.Room != nil {
		p.addRoom(shown)
	}
	if shown.Menu != nil || shown.Field != nil {
		shown.offer(pages.Advance, "next", p.advance)
		shown.offerQuietly(pages.Retreat, "back", p.retreat)
		return shown
	}

	// The page's own ways of moving give way to the presenter's.
	shown.withdraw(pages.Next, pages.Back, pages.NextPage, pages.PreviousPage)
	shown.offer(pages.Advance, "next", p.advance)
	shown.offer(pages.Retreat, "back", p.retreat)
	shown.offer(pages.Jump, "jump", p.jump)
	shown.offer(pages.Blank, "blank", func() { p.blank = true })
	offerPageTurns(shown, p.nextPage, p.pageBack)
	shown.putFirst(pages.Advance, pages.Retreat, pages.Bars, pages.Tally, pages.Reveal, pages.SayNo,
		pages.Who, pages.Invite, pages.Jump, pages.Blank)
	return shown
}

func (p *presenter) content() *page {
	if p.fault != nil {
		return broken(p.plan.Title, p.fault)
	}
	if b, ok := p.ballot(); ok {
		return p.ballotPage(b)
	}
	shown, filled := p.sheet.page(), p.sheet.filled
	switch {
	case len(filled.Changes) > 0:
		if p.sheet.change < 0 {
			listChanges(shown, filled.Changes)
		}
	case p.sheet.stepper != nil:
		if p.sheet.stepper.prompt == nil {
			putGateToTheRoom(shown, p.sheet.stepper)
		}
	case filled.Settled != nil && p.sheet.tuner == nil: // dials leave no room for the bars
		guess := filled.Settled
		if hands := p.hands(guess.Page, len(guess.Options)); hands != nil {
			shown.Text = p.sheet.words()
			shown.Body = append(shown.Body, pages.Poll{Options: guess.Options, Hands: hands, Right: guess.Right})
		}
	}
	if filled.HandsOn || filled.Quiz != "" {
		yourTurn := pages.Sayf(tone.Warn, "Your turn, for %g min: ", tenths(filled.Minutes))
		where := "nohands learn --at " + p.plan.Code(p.at)
		if r := p.can.Room; r != nil && (r.HasSimulator || filled.Quiz != "") {
			where = "on your phone"
		}
		shown.Under = append(shown.Under, yourTurn.Then(pages.Say(tone.Strong, where)))
	}
	return shown
}

// listChanges takes the place of their menu, since a clicker goes through them in turn.
func listChanges(shown *page, changes []lessons.Change) {
	list := pages.Poll{Right: -1}
	for _, c := range changes {
		list.Options = append(list.Options, "What if: "+c.NameB)
	}
	shown.withdraw(pages.Choose)
	shown.Ask, shown.Menu = nil, nil
	shown.Body = pages.Blocks{list}
}

func putGateToTheRoom(shown *page, s *stepper) {
	if step, gated := s.nearestQuestion(s.run); step >= 0 && gated.Allowed() {
		no := scenario.Input{Step: step, Answer: &sim.Answer{Choice: sim.Refuse, Own: true}}
		shown.offer(pages.SayNo, "say no", func() { s.branch("We said no", no, step) })
	}
	// The room sees the question a step before the run's own answer.
	if gated, ok := s.comingQuestion(); ok {
		shown.Ask = gateQuestion(gated.Call, gated.Verdict, s.cursor.Look)
	}
}
