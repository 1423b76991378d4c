package visit

import (
	"fmt"

	"github.com/nohands/nohands/internal/course/progress"
	"github.com/nohands/nohands/internal/engine/pack"
	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/pages"
	"github.com/nohands/nohands/internal/pages/game"
	"github.com/nohands/nohands/internal/pages/tone"
	"github.com/nohands/nohands/internal/pages/views"
	"github.com/nohands/nohands/lessons"
)

const roundsPerLeg = 20

// A predictor plays the prediction game.
type predictor struct {
	*Visit
	dealer  *game.Dealer
	look    views.Look
	rounds  int // or 0, for no end
	address string

	score progress.Predictions // of this sitting
	round game.Round
	guess int // or -1, until there is one
}

// Predict is the endless game, on one scenario or, given nil, on all that suit the learner's route.
func Predict(only *scenario.Scenario) Opening {
	return func(v *Visit) (Screen, error) {
		if only != nil {
			return v.newPredictor([]game.Table{{Scenario: only}}, lessons.Game{}, v.lookFor(only.For))
		}
		var tables []game.Table
		for _, item := range v.course.Library.Shelf.Items(pack.Scenario) {
			s, err := v.course.Library.Load(item.ID)
			if !v.failed(err) && v.suits(pack.Anyone, s.For) {
				tables = append(tables, game.Table{Scenario: s})
			}
		}
		p, err := v.newPredictor(tables, lessons.Game{}, v.lookFor(pack.Anyone))
		if err != nil {
			return nil, err
		}
		p.address = "predict"
		return p, nil
	}
}

// predictOn is a page's few rounds.
func (v *Visit) predictOn(filled *lessons.Sheet) (*predictor, error) {
	table := game.Table{Scenario: filled.Played.Scenario, Spec: filled.Played.Spec, Fixed: true}
	p, err := v.newPredictor([]game.Table{table}, *filled.Game, v.lookFor(filled.For))
	if err != nil {
		return nil, filled.Errorf("%w", err)
	}
	return p, nil
}

func (v *Visit) newPredictor(tables []game.Table, rules lessons.Game, look views.Look) (*predictor, error) {
	dealer, err := game.NewDealer(tables, rules.Ask, look)
	if err != nil {
		return nil, err
	}
	p := &predictor{Visit: v, dealer: dealer, look: look, rounds: rules.Rounds}
	return p, p.deal()
}

// deal numbers the round by all that the learner has played, so another sitting has other questions.
func (p *predictor) deal() error {
	round, err := p.dealer.Deal(p.store.Record.Predictions.Played)
	if err == nil {
		p.round, p.guess = round, -1
	}
	return err
}

func (p *predictor) answer(option int) {
	p.guess = option
	p.score = p.score.With(option == p.round.Right)
	p.store.Predicted(option == p.round.Right)
}

func (p *predictor) page() *page {
	shown := newPage("Predict: " + p.round.Run.Scenario.Title)
	shown.ID = fmt.Sprint(p.score.Played, p.guess)
	// The record numbers the rounds, so a trail need not go through them all. It loses only this sitting's score.
	shown.Address, shown.asOpened = p.address, p.guess < 0 && p.score.Played%roundsPerLeg == 0
	ever := p.store.Record.Predictions
	shown.Corner = note(tone.Faint,
		fmt.Sprintf("%d of %d right, streak %d, best %d", p.score.Right, p.score.Played, ever.Streak, ever.BestStreak))
	if p.guess < 0 {
		p.addQuestion(shown)
	} else {
		p.addResult(shown)
	}
	if p.rounds == 0 {
		shown.offer(pages.Leave, "stop", func() { p.replace(p.tally()) })
	}
	return shown
}

func (p *predictor) addQuestion(shown *page) {
	shown.Text = pages.Blocks{p.round.Facts}
	shown.Ask = paragraph(tone.Warn, p.round.Ask)
	var options []option
	for i, words := range p.round.Options {
		options = append(options, choice(words, func() { p.answer(i) }))
	}
	shown.setMenu(pages.Menu{}, options...)
}

func (p *predictor) addResult(shown *page) {
	r := p.round
	settled := pages.Settled{Guess: phrase.Verbatim(r.Options[p.guess]), Truth: phrase.Verbatim(r.Options[r.Right])}
	result := group(pages.Say(tone.Warn, r.Ask), settled)
	if p.rounds > 0 && p.score.Played >= p.rounds {
		shown.offer(pages.Next, "finish", func() { p.replace(p.tally()) })
	} else {
		shown.offer(pages.Next, "next round", func() { p.failed(p.deal()) })
	}
	if r.Pair != nil {
		shown.Text, shown.Body = pages.Blocks{group(result, plain(r.Because))}, pages.Blocks{p.look.Compare(*r.Pair)}
		shown.offer(pages.Watch, "watch the second run", func() { p.push(p.watch(*r.Pair, p.look)) })
		return
	}
	shown.Text = pages.Blocks{r.Facts, result, plain(r.Because)}
	shown.offer(pages.See, "show me the step", func() {
		s := p.sideTrip("The step that shows why", lessons.SceneAt(r.Run, r.Step, string(r.View)))
		s.cursor.Look = p.look
		p.push(s)
	})
}

func (p *predictor) tally() Screen {
	sitting := pages.Sayf(tone.Accent, "You predicted %d of %d.", p.score.Right, p.score.Played)
	return p.reader("Predict", sitting, plain(predictionsInWords(p.store.Record.Predictions)))
}

func predictionsInWords(score progress.Predictions) string {
	return fmt.Sprintf("In all your games of predict: %d of %d right, and a best streak of %d.",
		score.Right, score.Played, score.BestStreak)
}
