package visit

import (
	"fmt"
	"strconv"

	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/pages/views"
	"github.com/nohands/nohands/internal/term/console"
	"github.com/nohands/nohands/internal/term/ink"
	"github.com/nohands/nohands/lessons"
)

// A sheet is one page of a lesson or a plan, with what the learner has done on it.
type sheet struct {
	*UI
	*lessons.Sheet
	pager
	prose   ink.Block
	stepper *stepper
	tried   map[int]bool
	change  int // being looked at, or -1
	input   int // of the calculator, last changed
}

// A pager is whatever a sheet is a page of.
type pager struct {
	title      string
	next, back func()
	nextLabel  string
	guessed    func(page string) string
	guess      func(page, words string)
}

func (u *UI) newSheet(filled *lessons.Sheet, in pager) *sheet {
	s := &sheet{UI: u, Sheet: filled, pager: in, prose: ink.Markdown(filled.Text), tried: map[int]bool{}, change: -1}
	if s.Scene != nil && s.Sheet.Play == "" {
		s.stepper = u.sceneStepper(in.title, s.Scene)
		s.stepper.byLap, s.stepper.confirm = s.By == "lap", true
		s.stepper.onward, s.stepper.onwardLabel, s.stepper.backward = in.next, in.nextLabel, in.back
	}
	return s
}

func (s *sheet) page() console.Page {
	turn := []console.Key{console.On("space right enter", s.nextLabel, s.next), console.On("left b backspace", "back", s.back)}
	p := console.Page{Text: ink.Stack(ink.Accent.Para(s.Title), s.prose, s.settled()), Body: s.exhibits(), Keys: turn}
	switch {
	case s.stepper != nil:
		p = s.stepper.Page()
		p.Text = ink.Stack(ink.Accent.Para(s.Title), s.prose)
		if s.stepper.atEnd() {
			p.Text = ink.Stack(p.Text, s.settled())
		}
	case s.Scene != nil:
		s.addRolePlay(&p)
	case len(s.Changes) > 0:
		s.addChanges(&p)
	case s.Sheet.Playground != nil:
		p.Field, p.Under = s.playground(s.Sheet.Playground)
		p.Keys = []console.Key{console.On("enter", s.nextLabel, s.next), console.On("pgup b", "back", s.back)}
	case s.Calculator != nil:
		s.addCalculator(&p)
	}
	if s.Guess != nil && p.Menu == nil && p.Field == nil && (s.stepper == nil || s.stepper.atEnd()) {
		s.addGuess(&p)
	}
	p.ID, p.Title = s.ID+p.ID, s.title
	p.Keys = append(p.Keys, console.On("n", "", s.next), console.On("p", "", s.back))
	return p
}

func (s *sheet) exhibits() ink.Block {
	var blocks []ink.Block
	if s.Bars != nil {
		blocks = append(blocks, views.Chart(s.Bars))
	}
	for _, text := range s.Splits {
		blocks = append(blocks, lines(views.Pieces(text), ink.Faint.Para(views.CountOf(text).String())))
	}
	if s.Code != nil {
		blocks = append(blocks, func(c ink.Canvas) []ink.Line {
			return append([]ink.Line{ink.Rule(ink.Faint.Of(s.Code.File), c)}, ink.Source(s.Code.Text, c.Width)...)
		})
	}
	return ink.Stack(blocks...)
}

func (s *sheet) addGuess(p *console.Page) {
	p.Ask, p.Menu = ink.Join(ink.Warn.Of("Your guess: "), ink.Inline(s.Guess.Ask)).Para(), new(console.Menu)
	for i, words := range s.Guess.Options {
		if words == s.guessed(s.ID) {
			p.Menu.Start = i
		}
		p.Menu.Options = append(p.Menu.Options, console.Option{Label: ink.Inline(words), Do: func() {
			s.guess(s.ID, words)
			s.next()
		}})
	}
	p.ID, p.Keys = "guess", p.Keys[1:]
}

// settled sets the learner's guess beside what happened.
func (s *sheet) settled() ink.Block {
	if s.Settled == nil {
		return nil
	}
	guess, truth := s.guessed(s.Settled.Page), s.Settled.Options[s.Settled.Right]
	return func(c ink.Canvas) (rows []ink.Line) {
		if guess == truth {
			return ink.Labelled(ink.Join(views.Tick(true, c), ink.Good.Of("As you guessed: ")), ink.Inline(truth), c.Width)
		}
		if guess != "" {
			rows = ink.Join(ink.Warn.Of("You guessed: "), ink.Inline(guess)).Wrap(c.Width)
		}
		return append(rows, ink.Join(ink.Good.Of("In fact: "), ink.Inline(truth)).Wrap(c.Width)...)
	}
}

func (s *sheet) addRolePlay(p *console.Page) {
	r := s.Scene.Run
	p.Menu = &console.Menu{Start: len(s.tried), Options: []console.Option{
		console.Choice("Be the "+string(s.Sheet.Play)+" (Esc brings you back here)", func() {
			s.tried[0] = true
			s.startPlay(r.Scenario, r.Spec, s.Sheet.Play)
		}),
		console.Choice("Go on with the lesson", s.next),
	}}
	p.ID, p.Keys = fmt.Sprint(len(s.tried)), p.Keys[1:]
}

// leastComparison leaves an author the same room for words, however many goals a scenario has.
const leastComparison = 9

func (s *sheet) addChanges(p *console.Page) {
	if s.change < 0 {
		p.Ask, p.Menu = ink.Warn.Para("Change one thing:"), new(console.Menu)
		for i, c := range s.Changes {
			o := console.Choice(c.NameB, func() { s.change, s.tried[i] = i, true })
			if s.tried[i] {
				o.Aside, p.Menu.Start = ink.Faint.Of("seen"), i+1
			}
			p.Menu.Options = append(p.Menu.Options, o)
		}
		if len(s.tried) > 0 {
			p.Menu.Options = append(p.Menu.Options, console.Choice("Go on with the lesson", s.next))
		}
		p.Keys = p.Keys[1:]
		return
	}
	c, menu := s.Changes[s.change], func() { s.change = -1 }
	p.ID, p.Text, p.Body = fmt.Sprint(s.change), ink.Stack(ink.Markdown(c.Then), s.settled()), c.Draw
	p.BodyNeeds = leastComparison
	if len(s.tried) < len(s.Changes) {
		p.Keys[0] = console.On("space right enter", "try another", menu)
	}
	p.Keys = []console.Key{p.Keys[0], console.On("w", "watch the new run", func() { s.Push(s.watch(c.Comparison, views.Stage{})) }), console.On("left b backspace", "back", menu)}
}

func (s *sheet) addCalculator(p *console.Page) {
	result, err := s.Calculator.Result()
	if p.Under = ink.Markdown(result); err != nil {
		p.Under = ink.Bad.Para("Those numbers cannot be worked out. Is one of them 0?")
	}
	p.Menu = &console.Menu{Start: s.input}
	for i := range s.Calculator.Inputs {
		in := &s.Calculator.Inputs[i]
		o := console.Choice(in.Ask, func() {
			s.Push(s.askFor(s.title, in.Ask+" (now "+strconv.FormatFloat(in.Value, 'f', -1, 64)+")", "", func(text string) {
				if x, err := lessons.ParseNumber(text, "", in.Value); !s.Failed(err) {
					in.Value, s.input = x, i
					s.Pop()
				}
			}))
		})
		o.Aside = ink.Strong.Of(phrase.Decimal(in.Value))
		p.Menu.Options = append(p.Menu.Options, o)
	}
	p.Keys[0] = console.On("space right", s.nextLabel, s.next)
}

// playground is a field whose text is counted and split as it is typed.
func (u *UI) playground(text *string) (*console.Field, ink.Block) {
	field := &console.Field{Text: *text, Rows: 3, Changed: func(now string) { *text = now }}
	price, err := u.course.Library.Prices.Find(scenario.DefaultPrice)
	if err != nil {
		return field, ink.Bad.Para(err.Error())
	}
	return field, views.Playground(*text, price)
}

// Playground is the token playground on its own.
func (u *UI) Playground(text string) console.Screen {
	return console.Func(func() console.Page {
		p := console.Page{Title: "Tokens", Ask: ink.Plain.Para("Type or paste anything, and see it as a model does."), Keys: []console.Key{console.On("esc u", "leave", u.Pop)}}
		p.Field, p.Under = u.playground(&text)
		return p
	})
}
