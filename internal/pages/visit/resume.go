package visit

import (
	"fmt"
	"time"

	"github.com/nohands/nohands/internal/course/workshop"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/pages"
	"github.com/nohands/nohands/internal/pages/tone"
)

// Present shows a plan. If it was left half way, it first offers to resume.
func Present(plan *workshop.Plan) Opening {
	return func(v *Visit) (Screen, error) {
		if v.can.Shows == nil {
			return v.presentFromTheTop(plan, workshop.Show{}), nil
		}
		last, index, _ := plan.LastShow(v.can.Shows)
		if index == 0 && v.whatIsKept(last) == "" {
			return v.presentFromTheTop(plan, last), nil
		}
		return v.offerToResume(plan, last, index), nil
	}
}

func (v *Visit) whatIsKept(last workshop.Show) string {
	switch r := v.can.Room; {
	case r != nil && r.People() > 0:
		return fmt.Sprintf("keeps the room, with the %s in it", phrase.Count(r.People(), "name"))
	case len(last.Hands) > 0:
		return "keeps the tallies"
	case r == nil && last.Room != "":
		return "keeps the last room's answers"
	}
	return ""
}

func (v *Visit) offerToResume(plan *workshop.Plan, last workshop.Show, index int) Screen {
	var options []option
	if index > 0 {
		resume := fmt.Sprintf("Resume at %s: %s", plan.Code(index), plan.Pages[index].Title)
		options = append(options, choice(resume, func() { v.replace(v.newPresenter(plan, last, index)) }))
	}
	options = append(options, choice("Start over", func() { v.replace(v.presentFromTheTop(plan, last)) }))
	var menu pages.Menu
	if kept := v.whatIsKept(last); kept != "" {
		options[len(options)-1].Aside = pages.Say(tone.Faint, kept)
		options = append(options, choice("A new room: clear the tallies, and begin", func() {
			if v.can.Room == nil || !v.failed(v.can.Room.Renew()) {
				v.replace(v.presentFromTheTop(plan, workshop.Show{}))
			}
		}))
		// Otherwise one press of Enter would mix today's class with the last.
		if v.can.Room != nil && v.store.Now().Sub(last.Started) > 12*time.Hour {
			menu.Start = len(options) - 1
		}
	}
	return menuScreen(plan.Title, paragraph(tone.Plain, "This plan has been started before."), menu, options)
}

// presentFromTheTop keeps a show's tallies and its room.
func (v *Visit) presentFromTheTop(plan *workshop.Plan, last workshop.Show) *presenter {
	return v.newPresenter(plan, workshop.Show{Step: -1, Started: v.store.Now(), Hands: last.Hands, Room: last.Room}, 0)
}
