package visit

import (
	"github.com/nohands/nohands/internal/term/console"
	"github.com/nohands/nohands/lessons"
)

// A book turns the pages of a lesson or a plan.
type book struct {
	*UI
	pager
	pages []*lessons.Page
	at    int
	// finish follows the last page. turned, if set, is told of each page that is opened.
	finish    func()
	lastLabel string
	turned    func(*lessons.Page)

	// A page is filled when it is first drawn, so opening a book never waits for a run.
	sheet    *sheet
	backward bool // it was reached from the page after it
}

func (b *book) turnTo(page int) {
	if b.at, b.backward, b.sheet = page, page < b.at, nil; b.turned != nil {
		b.turned(b.pages[page])
	}
}

func (b *book) next() {
	if b.at+1 == len(b.pages) {
		b.finish()
		return
	}
	b.turnTo(b.at + 1)
}

func (b *book) back() {
	if b.at > 0 {
		b.turnTo(b.at - 1)
	}
}

// Page implements console.Screen.
func (b *book) Page() console.Page {
	if b.sheet == nil {
		filled, err := b.pages[b.at].FillToAsk()
		if err != nil {
			p := broken(b.title, err)
			p.Keys = []console.Key{console.On("space right enter n", "next page", b.next), console.On("left b p", "back", b.back)}
			return p
		}
		in := b.pager
		if in.next, in.back, in.nextLabel = b.next, b.back, "next page"; b.at+1 == len(b.pages) {
			in.nextLabel = b.lastLabel
		}
		if b.sheet = b.newSheet(filled, in); b.sheet.stepper != nil && b.backward {
			b.sheet.stepper.stage.Step = b.sheet.stepper.last()
		}
	}
	p := b.sheet.page()
	p.Corner = dots("page", b.at, len(b.pages))
	return p
}
