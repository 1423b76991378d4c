package visit

import (
	"github.com/nohands/nohands/internal/pages"
	"github.com/nohands/nohands/lessons"
)

// A book turns the pages of a lesson or a plan.
type book struct {
	*Visit
	title string
	// address is that of the whole, to which a page's id is added.
	address string
	pages   []*lessons.Page
	guesses
	// finish follows the last page. turned, if set, is told of each page that is opened.
	finish    func()
	lastLabel string
	turned    func(*lessons.Page)

	at    int
	sheet *sheet
	fault error // why there is no sheet
	// opened is the revision at which the page was turned to its start.
	opened int
}

func (b *book) turnTo(index int) {
	backward := index < b.at
	b.at, b.opened = index, b.shown.Revision
	if b.turned != nil {
		b.turned(b.pages[index])
	}
	filled, err := b.pages[index].FillToAsk()
	b.sheet, b.fault = nil, err
	if err != nil {
		return
	}
	in := pager{title: b.title, next: b.next, back: b.back, nextLabel: "next page", guesses: b.guesses}
	if b.onLastPage() {
		in.nextLabel = b.lastLabel
	}
	b.sheet = b.newSheet(filled, in)
	if s := b.sheet.stepper; s != nil && backward {
		s.goToEnd()
		b.opened = -1
	}
}

func (b *book) onLastPage() bool { return b.at+1 == len(b.pages) }

func (b *book) next() {
	if b.onLastPage() {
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

func (b *book) page() *page {
	p := b.content()
	p.Address, p.asOpened = joinAddress(b.address, b.pages[b.at].ID), b.opened == b.shown.Revision
	return p
}

func (b *book) content() *page {
	if b.fault != nil {
		p := broken(b.title, b.fault)
		p.offer(pages.Next, "next page", b.next)
		p.offer(pages.Back, "back", b.back)
		offerPageTurns(p, b.next, b.back)
		return p
	}
	p := b.sheet.page()
	p.Corner = placeIn("page", b.at, len(b.pages))
	return p
}

// offerPageTurns lets the learner skip whatever is left of a page.
func offerPageTurns(p *page, next, back func()) {
	p.offerQuietly(pages.NextPage, "next page", next)
	p.offerQuietly(pages.PreviousPage, "previous page", back)
}
