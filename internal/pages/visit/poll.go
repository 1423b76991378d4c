package visit

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/nohands/nohands/internal/pages/views"
	"github.com/nohands/nohands/internal/term/console"
	"github.com/nohands/nohands/internal/term/ink"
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

func (p *presenter) newPoll(page *lessons.Page, at int) (*poll, error) {
	questions, _, err := p.plan.Questions(page)
	if len(questions) == 0 {
		return nil, err
	}
	o := &poll{at: max(min(at, len(questions)-1), -1), secret: page.Quiz == "opening"}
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
	o.at, o.revealed = o.at+1, false
}

// backward reports whether the poll had anywhere to go.
func (o *poll) backward() bool {
	moved := o.at >= 0
	if !o.revealed && moved {
		o.at--
	}
	o.revealed = false
	return moved
}

func (p *presenter) pollPage() (console.Page, []console.Key) {
	posed, right := p.poll.posed[p.poll.at], -1
	var words []string
	for _, o := range posed.Options {
		words = append(words, o.Say)
	}
	var why ink.Block
	keys := []console.Key{p.handsKey(posed.ID, len(words))}
	if p.poll.revealed {
		right = posed.Key()[0]
		why = ink.Inline(posed.Options[right].Feedback).Para()
	} else {
		keys = append(keys, console.On("r", "reveal", func() { p.poll.revealed = true }))
	}
	return console.Page{
		ID:   fmt.Sprint(p.poll.at),
		Text: ink.Stack(ink.Accent.Para(fmt.Sprintf("Question %d of %d", p.poll.at+1, len(p.poll.posed))), ink.Markdown(posed.Ask)),
		Body: ink.Stack(optionList(words, p.show.Hands[posed.ID], right), why),
	}, keys
}

func (p *presenter) guessPage() (console.Page, []console.Key) {
	s, right := p.sheet, -1
	if p.shown {
		right = s.Guess.Right
	}
	return console.Page{
		Text: ink.Stack(ink.Accent.Para(s.Title), s.prose, ink.Join(ink.Warn.Of("Hands up: "), ink.Inline(s.Guess.Ask)).Para()),
		Body: optionList(s.Guess.Options, p.show.Hands[s.ID], right),
	}, []console.Key{p.handsKey(s.ID, len(s.Guess.Options)), console.On("r", "reveal now", func() { p.shown = true })}
}

func (p *presenter) handsKey(id string, options int) console.Key {
	return console.On("t", "tally", func() {
		question := fmt.Sprintf("How many hands for each of the %d? Type them in order, with blanks between.", options)
		p.Push(p.askFor("Show of hands", question, "", func(text string) {
			if hands, err := parseHands(text, options); !p.Failed(err) {
				p.show.Hands[id] = hands
				p.Pop()
			}
		}))
	})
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

// optionList numbers some options, with a bar for each one's hands, and marks the right one.
func optionList(options []string, hands []int, right int) ink.Block {
	return func(c ink.Canvas) (rows []ink.Line) {
		for i, words := range options {
			mark, tone := ink.Gap(2), ink.Accent
			if i == right {
				mark, tone = views.Tick(true, c), ink.Good
			}
			label := ink.Join(mark, ink.Strong.Fmt("%d  ", i+1))
			rows = append(rows, ink.Labelled(label, ink.Inline(words), c.Width)...)
			switch {
			case len(hands) != len(options) && !c.Linear:
				rows = append(rows, nil)
			case len(hands) != len(options):
			case c.Linear:
				rows = append(rows, ink.Join(ink.Gap(5), ink.Plain.Fmt("hands: %d", hands[i])))
			default:
				bar := ink.Bar([]ink.Share{{Amount: float64(hands[i]), Glyph: "█", Tone: tone}}, float64(slices.Max(hands)), c.Width-14)
				rows = append(rows, ink.Join(ink.Gap(5), bar, ink.Gap(min(len(bar), 1)), ink.Strong.Fmt("%d", hands[i])))
			}
		}
		return rows
	}
}
