package visit

import (
	"errors"
	"strconv"

	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/pages"
	"github.com/nohands/nohands/internal/pages/tone"
	"github.com/nohands/nohands/lessons"
)

func (s *sheet) addCalculator(p *page) {
	calculator := s.filled.Calculator
	result, err := calculator.Result()
	p.Under = prose(result)
	if err != nil {
		p.Under = paragraph(tone.Bad, "Those numbers cannot be worked out. Is one of them 0?")
	}
	var options []option
	for i, in := range calculator.Inputs {
		o := choice(in.Ask, func() { s.askForInput(i) })
		o.Aside = pages.Say(tone.Strong, phrase.Decimal(in.Value))
		options = append(options, o)
	}
	p.setMenu(pages.Menu{Start: s.input, Figures: true}, options...)
	p.handle(pages.SetFigure, func(in pages.Input) error {
		if !validPicks(*p.Menu, in.Picks) {
			return errors.New("this page has no such figure")
		}
		s.setInput(in.Picks[0], in.Text)
		return nil
	})
}

func (s *sheet) setInput(i int, text string) (ok bool) {
	in := &s.filled.Calculator.Inputs[i]
	x, err := lessons.ParseNumber(text, "", in.Value)
	if !s.failed(err) {
		in.Value, s.input = x, i
	}
	return err == nil
}

func (s *sheet) askForInput(i int) {
	in := s.filled.Calculator.Inputs[i]
	question := in.Ask + " (now " + strconv.FormatFloat(in.Value, 'f', -1, 64) + ")"
	s.push(s.asker(s.title, question, "", func(text string) {
		if s.setInput(i, text) {
			s.pop()
		}
	}))
}
