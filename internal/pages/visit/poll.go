package visit

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/nohands/nohands/internal/course/progress"
	"github.com/nohands/nohands/internal/course/workshop"
	"github.com/nohands/nohands/internal/pages"
	"github.com/nohands/nohands/internal/pages/tone"
	"github.com/nohands/nohands/lessons"
)

// A poll puts a page's questions to the room, one by one.
type poll struct {
	posed    []*lessons.Posed
	at       int // -1 is the page itself, before the first question
	revealed bool
	// secret keeps the answers back, as at the start: the workshop is about to give them.
	secret bool
}

// newPoll returns nil for a page with no questions.
func newPoll(plan *workshop.Plan, written *lessons.Page, at int) (*poll, error) {
	questions, during, err := plan.Questions(written)
	if len(questions) == 0 {
		return nil, err
	}
	o := &poll{at: max(min(at, len(questions)-1), -1), secret: during == progress.Before}
	for _, q := range questions {
		posed, err := q.Pose(0)
		if err != nil {
			return nil, err
		}
		o.posed = append(o.posed, posed)
	}
	return o, nil
}

func (o *poll) atEnd() bool { return o.at+1 == len(o.posed) && (o.revealed || o.secret) }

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

func (p *presenter) pollPage() *page {
	posed := p.poll.posed[p.poll.at]
	options := pages.Poll{Hands: p.show.Hands[posed.ID], Right: -1}
	for _, o := range posed.Options {
		options.Options = append(options.Options, o.Say)
	}
	shown := new(page)
	shown.ID = fmt.Sprint(p.poll.at)
	shown.Text = pages.Blocks{
		pages.Sayf(tone.Accent, "Question %d of %d", p.poll.at+1, len(p.poll.posed)), pages.Prose(posed.Ask),
	}
	shown.offer(pages.Tally, "tally", func() { p.askForHands(posed.ID, len(posed.Options)) })
	if !p.poll.revealed {
		shown.Body = pages.Blocks{options}
		shown.offer(pages.Reveal, "reveal", func() { p.poll.revealed = true })
		return shown
	}
	options.Right = posed.Key()[0]
	shown.Body = pages.Blocks{options, pages.Inline(tone.Plain, posed.Options[options.Right].Feedback)}
	return shown
}

func (p *presenter) guessPage() *page {
	guess := p.sheet.filled.Guess
	options := pages.Poll{Options: guess.Options, Hands: p.show.Hands[guess.Page], Right: -1}
	if p.revealed {
		options.Right = guess.Right
	}
	shown := new(page)
	shown.Text = append(p.sheet.words(), labelled(tone.Warn, "Hands up: ", guess.Ask))
	shown.Body = pages.Blocks{options}
	shown.offer(pages.Tally, "tally", func() { p.askForHands(guess.Page, len(guess.Options)) })
	shown.offer(pages.Reveal, "reveal now", func() { p.revealed = true })
	return shown
}

func (p *presenter) askForHands(id string, options int) {
	question := fmt.Sprintf("How many hands for each of the %d? Type them in order, with blanks between.", options)
	p.push(p.asker("Show of hands", question, "", func(text string) {
		if hands, err := parseHands(text, options); !p.failed(err) {
			p.show.Hands[id] = hands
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
