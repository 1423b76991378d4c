package visit

import (
	"math"
	"reflect"
	"strings"
	"time"

	"github.com/nohands/nohands/internal/course/workshop"
	"github.com/nohands/nohands/internal/pages"
	"github.com/nohands/nohands/internal/pages/tone"
)

// A presenter shows a plan on a projector. One action, which a clicker can send,
// goes through all of it: nothing waits on a menu.
type presenter struct {
	*Visit
	plan  *workshop.Plan
	show  workshop.Show
	saved *workshop.Show // as it was last written
	blank bool
	// inviting shows how to join the room, in place of the page.
	inviting bool

	at       int
	sheet    *sheet
	ballots  []workshop.Ballot
	poll     *poll // on a page with a quiz
	fault    error
	revealed bool // the answer to this page's prediction
	turns    int  // of this page's dials, made by the clicker
}

func (v *Visit) newPresenter(plan *workshop.Plan, show workshop.Show, index int) *presenter {
	if show.Hands == nil {
		show.Hands = map[string][]int{}
	}
	if show.Stages == nil {
		show.Stages = map[string]workshop.Stage{}
	}
	p := &presenter{Visit: v, plan: plan, show: show}
	p.inviting = v.can.Room != nil && (index == 0 || v.can.Room.People() == 0)
	p.turnTo(index, show.Step)
	return p
}

// turnTo opens a page as near as it can to a step.
func (p *presenter) turnTo(index, step int) {
	p.at = index
	p.sheet, p.ballots, p.poll, p.revealed, p.turns = nil, nil, nil, false, 0
	filled, err := p.plan.Pages[index].Fill()
	if err != nil {
		p.fault = err
		return
	}
	in := pager{title: p.plan.Title, next: p.nextPage, back: p.pageBack, nextLabel: "next"}
	in.guessed = func(string) string { return "" } // a room's guesses are its hands
	p.sheet = p.newSheet(filled, in)
	if s := p.sheet.stepper; s != nil {
		s.confirm = false
		s.cursor.Large = !filled.Included // a lesson's page has more words
		s.cursor.Step = max(min(step, s.last()), s.from)
	}
	p.ballots, p.fault = p.plan.Ballots(filled)
	p.poll = newPoll(p.ballots, step)
}

func (p *presenter) onLastPage() bool { return p.at+1 == len(p.plan.Pages) }

func (p *presenter) nextPage() {
	if p.onLastPage() {
		p.notices = append(p.notices, pages.Inline(tone.Warn, "That is the end. Press "+pages.Quit.Mention()+" to quit."))
		return
	}
	p.turnTo(p.at+1, -1)
}

func (p *presenter) pageBack() {
	if p.at > 0 {
		p.turnTo(p.at-1, math.MaxInt)
	}
}

func (p *presenter) atEndOfPage() bool {
	if p.fault != nil {
		return true
	}
	pollDone := p.poll == nil || p.poll.atEnd()
	changesDone := p.sheet.change+1 >= len(p.sheet.filled.Changes)
	turnsDone := p.sheet.tuner == nil || p.turns == len(p.sheet.filled.Panel.Turns())
	return pollDone && changesDone && turnsDone && !p.sheet.hasStepsLeft()
}

// turnDials goes through each value of each dial, one at a time from the start.
func (p *presenter) turnDials(by int) {
	p.turns += by
	panel := p.sheet.filled.Panel
	at := panel.First.Position
	if p.turns > 0 {
		turn := panel.Turns()[p.turns-1]
		at = at.Turned(turn.Dial, turn.Value)
	}
	p.sheet.tuner.moveTo(at)
}

func (p *presenter) advance() {
	b, isAsked := p.ballot()
	switch {
	case isAsked && p.hasBarsToShow(b):
		p.reach(b.ID, workshop.BarsShown)
	case p.atEndOfPage():
		p.nextPage()
	case p.poll != nil && !p.poll.atEnd():
		p.poll.forward()
	case p.sheet.stepper != nil:
		p.sheet.stepper.step()
	case p.sheet.tuner != nil:
		p.turnDials(1)
	default:
		p.sheet.change++
	}
}

func (p *presenter) retreat() {
	switch {
	case p.fault != nil:
		p.pageBack()
	case p.poll.isAsking():
		p.poll.backward()
	case p.sheet.stepper != nil:
		p.sheet.stepper.back()
	case p.turns > 0:
		p.turnDials(-1)
	case p.sheet.change >= 0:
		p.sheet.change--
	default:
		p.pageBack()
	}
}

func (p *presenter) jump() {
	var options []option
	for i, written := range p.plan.Pages {
		o := choice(written.Title, func() {
			p.turnTo(i, -1)
			p.pop()
		})
		o.Code, o.Aside = p.plan.Code(i), pages.Say(tone.Faint, "at "+clock(p.plan.Due(i)))
		options = append(options, o)
	}
	p.push(menuScreen("Jump to", nil, pages.Menu{Long: true, Start: p.at}, options))
}

// save writes the place down when it has moved.
func (p *presenter) save() {
	p.show.Page, p.show.Step = p.plan.Pages[p.at].ID, -1
	switch {
	case p.poll != nil:
		p.show.Step = p.poll.at
	case p.sheet != nil && p.sheet.stepper != nil:
		p.show.Step = p.sheet.stepper.cursor.Step
	}
	if p.at == 0 {
		p.show.Started = p.store.Now().Truncate(time.Second) // the clock starts on leaving the title page
	}
	if p.can.Room != nil {
		p.tellRoom()
	}
	first := p.saved == nil
	if p.can.Shows == nil || !first && reflect.DeepEqual(*p.saved, p.show) {
		return
	}
	if err := p.can.Shows.SaveShow(p.plan.ID, p.show); err != nil && first {
		p.notify("Your place cannot be saved, so the notes will not follow: " + strings.TrimSuffix(err.Error(), ".") + ".")
	}
	p.saved = new(p.show.Clone())
}
