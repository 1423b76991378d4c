package visit

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/course/workshop"
	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/term/console"
	"github.com/nohands/nohands/internal/term/ink"
	"github.com/nohands/nohands/sim"
)

// A presenter shows a plan on a projector. One key, which a clicker can send,
// goes through all of it: nothing waits on a menu.
type presenter struct {
	*UI
	plan  *workshop.Plan
	show  workshop.Show
	at    int
	sheet *sheet
	poll  *poll // on a page with a quiz
	fault error
	blank bool
	shown bool           // the answer to this page's prediction
	saved *workshop.Show // as it was last written
}

// Present shows a plan. If it was left half way, it first offers to resume.
func (u *UI) Present(plan *workshop.Plan) console.Screen {
	start := func(show workshop.Show, page int) *presenter {
		if show.Hands == nil {
			show.Hands = map[string][]int{}
		}
		p := &presenter{UI: u, plan: plan, show: show}
		p.turnTo(page, show.Step)
		return p
	}
	last, page, _ := plan.LastShow(u.can.Shows)
	fromTheTop := func(hands map[string][]int) *presenter {
		return start(workshop.Show{Step: -1, Started: u.store.Now(), Hands: hands}, 0)
	}
	if page == 0 && len(last.Hands) == 0 {
		return fromTheTop(nil)
	}
	var options []console.Option
	if page > 0 {
		resume := fmt.Sprintf("Resume at %s: %s", plan.Code(page), plan.Pages[page].Title)
		options = append(options, console.Choice(resume, func() { u.Replace(start(last, page)) }))
	}
	over := console.Choice("Start over", func() { u.Replace(fromTheTop(last.Hands)) })
	if len(last.Hands) == 0 {
		options = append(options, over)
	} else {
		over.Aside = ink.Faint.Of("keeps the tallies")
		options = append(options, over, console.Choice("A new room: clear the tallies, and begin", func() { u.Replace(fromTheTop(nil)) }))
	}
	return choose(plan.Title, ink.Plain.Para("This plan has been started before."), options)
}

const lastStep = 1 << 30

// turnTo opens a page as near as it can to a step.
func (p *presenter) turnTo(page, step int) {
	p.at, p.sheet, p.poll, p.shown = page, nil, nil, false
	filled, err := p.plan.Pages[page].Fill()
	if p.fault = err; err != nil {
		return
	}
	p.sheet = p.newSheet(filled, pager{title: p.plan.Title, next: p.nextPage, back: p.pageBack, nextLabel: "next", guessed: func(string) string { return "" }})
	if s := p.sheet.stepper; s != nil {
		s.confirm, s.stage.Large, s.stage.Step = false, true, max(min(step, s.last()), s.from)
	}
	p.poll, p.fault = p.newPoll(filled.Page, step)
}

func (p *presenter) nextPage() {
	if p.at+1 < len(p.plan.Pages) {
		p.turnTo(p.at+1, -1)
	} else {
		p.Notify("That is the end. Press q to quit.")
	}
}

func (p *presenter) pageBack() {
	if p.at > 0 {
		p.turnTo(p.at-1, lastStep)
	}
}

func (p *presenter) atEndOfPage() bool {
	s := p.sheet
	return p.fault != nil || (p.poll == nil || p.poll.atEnd()) && (s.stepper == nil || s.stepper.atEnd()) && s.change+1 >= len(s.Changes)
}

func (p *presenter) forward() {
	switch s := p.sheet; {
	case p.atEndOfPage():
		p.nextPage()
	case p.poll != nil && !p.poll.atEnd():
		p.poll.forward()
	case s.stepper != nil:
		s.stepper.playing = false
		s.stepper.forward()
	default:
		s.change++
	}
}

func (p *presenter) backward() {
	switch s := p.sheet; {
	case p.fault != nil:
		p.pageBack()
	case p.poll != nil && p.poll.backward():
	case s.stepper != nil:
		s.stepper.back()
	case s.change >= 0:
		s.change--
	default:
		p.pageBack()
	}
}

// Page implements console.Screen.
func (p *presenter) Page() console.Page {
	p.save()
	if p.blank {
		wake := func() { p.blank = false }
		return console.Page{Blank: true, Keys: []console.Key{console.On("b . space enter pgdown pgup left right esc", "", wake)}}
	}
	page, own := p.content()
	page.ID, page.Title = fmt.Sprint(p.at, page.ID), p.plan.Title
	page.Corner = ink.Join(ink.Faint.Of("follow along: nohands learn --at "), ink.Chosen.Of(" "+p.plan.Code(p.at)+" "))
	if page.Menu != nil || page.Field != nil {
		page.Keys = append(page.Keys, console.On("pgdown", "next", p.forward), console.On("pgup", "", p.backward))
		return page
	}
	keys := []console.Key{console.On("space pgdown right enter", "next", p.forward), console.On("left pgup backspace -", "back", p.backward)}
	keys = append(append(keys, own...), console.On("j", "jump", p.jump), console.On("n", "", p.nextPage), console.On("p", "", p.pageBack))
	if !p.Linear {
		keys = append(keys, console.On("b .", "blank", func() { p.blank = true }))
	}
	// The page's own ways of moving give way to the presenter's.
	page.Keys = slices.Concat(keys, slices.DeleteFunc(page.Keys, func(k console.Key) bool {
		return slices.Contains([]string{"space", "left", "n", "p"}, k.Names[0])
	}))
	return page
}

// content is the page without the presenter's keys, and the keys that only this page has.
func (p *presenter) content() (page console.Page, keys []console.Key) {
	s := p.sheet
	switch {
	case p.fault != nil:
		return broken(p.plan.Title, p.fault), nil
	case p.poll != nil && p.poll.at >= 0:
		return p.pollPage()
	case s.Guess != nil:
		return p.guessPage()
	}
	page = s.page()
	switch {
	case len(s.Changes) > 0 && s.change < 0:
		page.Ask, page.Menu, page.Body = nil, nil, optionList(changeNames(s), nil, -1)
	case s.stepper != nil && page.Menu == nil && page.Field == nil:
		if in, ok := refusal(s.stepper); ok {
			keys = append(keys, console.On("x", "say no", func() { s.stepper.branch("We said no", in, in.Step) }))
		}
		// The room sees the question a step before the run's own answer.
		if gated, ok := s.stepper.comingQuestion(); ok {
			page.Ask = gateQuestion(gated.Call, gated.Verdict)
		}
	case s.Settled != nil && p.show.Hands[s.Settled.Page] != nil && page.Stage == nil && len(s.Changes) == 0:
		page.Text = ink.Stack(ink.Accent.Para(s.Title), s.prose)
		page.Body = ink.Stack(page.Body, optionList(s.Settled.Options, p.show.Hands[s.Settled.Page], s.Settled.Right))
	}
	if s.HandsOn || s.Page.Quiz != "" {
		page.Under = ink.Stack(page.Under, p.yourTurn())
	}
	return page, keys
}

func (p *presenter) yourTurn() ink.Block {
	return ink.Join(ink.Warn.Fmt("Your turn, for %g min: ", p.sheet.Minutes), ink.Strong.Of("nohands learn --at "+p.plan.Code(p.at))).Para()
}

func changeNames(s *sheet) (names []string) {
	for _, c := range s.Changes {
		names = append(names, "What if: "+c.NameB)
	}
	return names
}

// refusal is "what if we say no?" at the question that is nearest.
func refusal(s *stepper) (scenario.Input, bool) {
	step, gated := s.nearestQuestion(s.run)
	return scenario.Input{Step: step, Answer: &sim.Answer{Choice: sim.Refuse, Own: true}}, step >= 0 && gated.Allowed()
}

func (p *presenter) jump() {
	menu := &console.Menu{Bare: true, Start: p.at}
	for i, page := range p.plan.Pages {
		o := console.Choice(page.Title, func() {
			p.turnTo(i, -1)
			p.Pop()
		})
		o.Mark, o.Aside = ink.Faint.Of(p.plan.Code(i)).Fit(6), ink.Faint.Of("at "+clock(p.plan.Due(i)))
		menu.Options = append(menu.Options, o)
	}
	p.Push(console.Func(func() console.Page { return console.Page{Title: "Jump to", Menu: menu} }))
}

func clock(minutes float64) string {
	seconds := int(minutes*60 + 0.5)
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// save writes the place down when it has moved.
func (p *presenter) save() {
	p.show.Page, p.show.Step = p.plan.Pages[p.at].ID, -1
	switch {
	case p.poll != nil:
		p.show.Step = p.poll.at
	case p.sheet != nil && p.sheet.stepper != nil:
		p.show.Step = p.sheet.stepper.stage.Step
	}
	if p.at == 0 {
		p.show.Started = p.store.Now().Truncate(clockGrain) // the clock starts on leaving the title page
	}
	if p.saved != nil && reflect.DeepEqual(*p.saved, p.show) {
		return
	}
	if p.can.Shows == nil {
		return
	}
	if err := p.can.Shows.SaveShow(p.plan.ID, p.show); err != nil && p.saved == nil {
		p.Notify("Your place cannot be saved, so the notes will not follow: " + strings.TrimSuffix(err.Error(), ".") + ".")
	}
	p.saved = new(p.show)
	p.saved.Hands = maps.Clone(p.show.Hands)
}
