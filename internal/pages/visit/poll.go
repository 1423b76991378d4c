package visit

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/nohands/nohands/internal/course/progress"
	"github.com/nohands/nohands/internal/course/workshop"
	"github.com/nohands/nohands/internal/pages"
	"github.com/nohands/nohands/internal/pages/tone"
)

// A poll puts a page's questions to the room, one by one.
type poll struct {
	questions int
	at        int // -1 is the page itself, before the first question
	revealed  bool
	// secret keeps the answers back, as at the start: the workshop is about to give them.
	secret bool
}

// newPoll returns nil for a page with no questions.
func newPoll(ballots []workshop.Ballot, at int) *poll {
	if len(ballots) == 0 || ballots[0].Question == nil {
		return nil
	}
	return &poll{questions: len(ballots), at: max(min(at, len(ballots)-1), -1), secret: ballots[0].During == progress.Before}
}

func (o *poll) atEnd() bool { return o.at+1 == o.questions && (o.revealed || o.secret) }

func (o *poll) forward() {
	if o.at >= 0 && !o.revealed && !o.secret {
		o.revealed = true
		return
	}
	o.at++
	o.revealed = false
}

func (o *poll) isAsking() bool { return o != nil && o.at >= 0 }

func (o *poll) backward() {
	if !o.revealed {
		o.at--
	}
	o.revealed = false
}

// ballot is the one that is on the screen, if one is.
func (p *presenter) ballot() (b workshop.Ballot, ok bool) {
	switch {
	case p.poll.isAsking():
		return p.ballots[p.poll.at], true
	case p.poll == nil && len(p.ballots) > 0:
		return p.ballots[0], true
	}
	return b, false
}

func (p *presenter) isRevealed() bool { return p.revealed || p.poll.isAsking() && p.poll.revealed }

func (p *presenter) ballotPage(b workshop.Ballot) *page {
	options := pages.Poll{Options: b.Options, Hands: p.hands(b.ID, len(b.Options)), Right: -1}
	if p.isRevealed() {
		options.Right = b.Right
	}
	shown := new(page)
	shown.Body = pages.Blocks{options}
	shown.offer(pages.Tally, "tally", func() { p.askForHands(b.ID, len(b.Options)) })
	if b.Question == nil {
		call := "Hands up: "
		if p.can.Room != nil {
			call = "Vote: "
		}
		shown.Text = append(p.sheet.words(), labelled(tone.Warn, call, b.Ask))
		shown.offer(pages.Reveal, "reveal now", func() { p.revealed = true })
		return shown
	}
	shown.ID = fmt.Sprint(p.poll.at)
	shown.Text = pages.Blocks{pages.Sayf(tone.Accent, "Question %d of %d", p.poll.at+1, p.poll.questions), pages.Prose(b.Ask)}
	if p.poll.revealed {
		shown.Body = append(shown.Body, pages.Inline(tone.Plain, b.Question.Options[b.Right].Feedback))
	} else {
		shown.offer(pages.Reveal, "reveal", func() { p.poll.revealed = true })
	}
	return shown
}

func (p *presenter) askForHands(id string, options int) {
	question := fmt.Sprintf("How many hands for each of the %d? Type them in order, with blanks between.", options)
	if p.can.Room != nil {
		question += " They are added to the phones' votes."
	}
	p.push(p.asker("Show of hands", question, "", func(text string) {
		if hands, err := parseHands(text, options); !p.failed(err) {
			p.show.Hands[id] = hands
			p.reach(id, workshop.BarsShown)
			p.pop()
		}
	}))
}

func parseHands(text string, options int) (hands []int, err error) {
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(" ,;/", r) }) {
		n, err := strconv.Atoi(word)
		if err != nil || n < 0 || n > 99_999 {
			return nil, fmt.Errorf("%q is not a number of hands: type whole numbers, such as 3 12 0", word)
		}
		hands = append(hands, n)
	}
	if len(hands) != options {
		return nil, fmt.Errorf("that is %d numbers for %d options: type 0 where no hand went up", len(hands), options)
	}
	return hands, nil
}
