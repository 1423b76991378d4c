package visit

import (
	"github.com/nohands/nohands/internal/course/workshop"
	"github.com/nohands/nohands/internal/pages"
	"github.com/nohands/nohands/internal/pages/tone"
	"github.com/nohands/nohands/lessons"
)

const taskKind = "task"

// TaskAddress is that of one page of a plan by itself, for a phone in a room. It leads to no other page.
func TaskAddress(plan, page string) string { return joinAddress(taskKind, plan, page) }

func (v *Visit) taskScreen(id, pageID string) (Screen, error) {
	plan, err := workshop.Load(v.course, id)
	if err != nil {
		return nil, err
	}
	index := indexOf(plan.Pages, pageID)
	b := &book{Visit: v, title: plan.Title, pages: []*lessons.Page{plan.Pages[index]}, lastLabel: "finish"}
	b.address = joinAddress(taskKind, plan.ID)
	b.guessed, b.guess = func(string) string { return "" }, func(_, _ string) {}
	b.finish = func() {
		v.push(chooser(plan.Title, paragraph(tone.Good, "That is this part done. Your phone will follow when the room moves on."),
			choice("Try it another way", func() {
				v.pop()
				clear(v.confirmed) // so that the gate asks again
				b.turnTo(0)
			})))
	}
	b.turnTo(0)
	a := &attendee{v, plan, b}
	return screenFunc(func() *page {
		p := a.withTask(b.page())
		p.Corner = pages.Corner{}
		p.withdraw(pages.NextPage, pages.PreviousPage)
		if b.sheet == nil || b.sheet.stepper == nil && b.sheet.change < 0 {
			p.withdraw(pages.Back)
		}
		return p
	}), nil
}
