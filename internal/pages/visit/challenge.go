package visit

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/nohands/nohands/internal/course/progress"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/pages"
	"github.com/nohands/nohands/internal/pages/tone"
	"github.com/nohands/nohands/lessons"
)

// Challenges lists the levels, and suggests the first that is not yet won.
func Challenges(v *Visit) (Screen, error) {
	all, err := v.course.Challenges()
	return screenFunc(func() *page {
		var options []option
		start, won := -1, 0
		for i, ch := range all {
			o := choice(ch.Title, func() { v.open(Challenge(ch)) })
			o.Code, o.Aside = strconv.Itoa(ch.Level), v.standingAt(ch)
			if i == 0 || ch.For != all[i-1].For {
				o.Heading = cmp.Or(ch.For.Words(), "More challenges")
			}
			if l, err := v.course.Lesson(ch.Lesson); err == nil {
				o.About = pages.Say(tone.Slanted, "It follows lesson "+l.Heading())
			}
			options = append(options, o)
			if hasWon(v.store.Record, ch) {
				won++
			} else if start < 0 {
				start = i
			}
		}
		p := newPage("Challenges")
		p.Address, p.asOpened = "challenges", true
		p.Corner = note(tone.Faint, fmt.Sprintf("%d of %d won", won, len(all)))
		p.Text = paragraph(tone.Plain, "Get each job done for no more than its par, which is the cost to beat.")
		p.setMenu(pages.Menu{Long: true, Start: max(start, 0)}, options...)
		return p
	}), err
}

func hasWon(r *progress.Record, ch *lessons.Challenge) bool {
	best, met := r.Challenges[ch.ID]
	return met && ch.WithinPar(best.Dollars)
}

// challengesOf are the options that follow a lesson.
func (v *Visit) challengesOf(l *lessons.Lesson) (options []option) {
	all, err := v.course.Challenges()
	v.failed(err)
	for _, ch := range all {
		if ch.Lesson == l.ID && v.suits(l.For, ch.For) {
			o := choice("Challenge: "+ch.Title, func() { v.open(Challenge(ch)) })
			if hasWon(v.store.Record, ch) {
				o.Aside = pages.Say(tone.Good, "won")
			}
			options = append(options, o)
		}
	}
	return options
}

func (v *Visit) standingAt(ch *lessons.Challenge) pages.Text {
	par := "par " + phrase.Dollars(ch.Par)
	best, met := v.store.Record.Challenges[ch.ID]
	switch {
	case hasWon(v.store.Record, ch):
		return pages.Sayf(tone.Good, "won, best %s, %s", phrase.Dollars(best.Dollars), par)
	case met:
		return pages.Sayf(tone.Warn, "best %s, %s", phrase.Dollars(best.Dollars), par)
	}
	return pages.Say(tone.Faint, par)
}

// An attempt is one challenge being played. Every run that meets the goal is recorded, if it is the cheapest yet.
type attempt struct {
	*tuner
	board *lessons.Board
}

// Challenge opens a level, as it stands before anything is changed.
func Challenge(ch *lessons.Challenge) Opening {
	return func(v *Visit) (Screen, error) {
		board, err := ch.SetUp()
		if err != nil {
			return nil, err
		}
		a := &attempt{v.newTuner("Challenge: "+ch.Title, prose(board.Brief), board.Panel, v.lookFor(ch.For)), board}
		a.moved = a.record
		return a, nil
	}
}

func (a *attempt) record() {
	if a.now.Run.GoalMet() {
		result := progress.Best{Dollars: a.now.Run.Dollars(), Settings: a.panel.Settings(a.now.Position), Words: a.now.Typed}
		a.store.MetChallenge(a.board.ID, result)
	}
}

func (a *attempt) page() *page {
	p := newPage(a.title)
	p.Address = joinAddress("challenge", a.board.ID)
	p.Corner.Notes = []pages.Text{a.standingAt(a.board.Challenge)}
	p.Text = a.text
	if a.board.Wins(a.now.Run) {
		p.offer(pages.Next, "go on", func() { a.push(a.victory()) })
	}
	a.addTo(p, group(a.readout(), a.verdict()))
	p.offer(pages.Hint, "hint", func() { a.push(a.reader(a.title, pages.Prose(a.board.Hint))) })
	if best, met := a.store.Record.Challenges[a.board.ID]; met {
		p.offer(pages.Solution, "my best", func() { a.restore(best) })
	}
	p.offer(pages.Reset, "reset", func() { a.now = a.panel.First })
	return p
}

func (a *attempt) verdict() pages.Text {
	par := phrase.Dollars(a.board.Par)
	switch {
	case a.board.Wins(a.now.Run):
		return pages.Sayf(tone.Good, "You win: the job is done, within the par of %s.", par)
	case a.now.Run.GoalMet():
		over := phrase.Dollars(a.now.Run.Dollars() - a.board.Par)
		return pages.Sayf(tone.Warn, "The job is done, but for %s more than the par of %s.", over, par)
	}
	return pages.Sayf(tone.Warn, "Not yet. To win, meet every goal for %s or less.", par)
}

func (a *attempt) restore(best progress.Best) {
	at, err := a.panel.Find(best.Settings, best.Words)
	if err != nil {
		a.notify("This challenge has changed since your best run, so that cannot be set up again.")
		return
	}
	a.moveTo(at)
}

// victory says why it worked.
func (a *attempt) victory() Screen {
	leave := func() {
		a.pop()
		a.pop()
	}
	options := []option{choice("Done", leave), choice("Try for a lower bill", a.pop)}
	if next := a.nextLevel(); next != nil {
		options = append(options, choice("Next challenge: "+next.Title, func() {
			leave()
			a.open(Challenge(next))
		}))
	}
	won := pages.Sayf(tone.Good, "Won, for %s. Par was %s.", phrase.Dollars(a.now.Run.Dollars()), phrase.Dollars(a.board.Par))
	return chooser(a.title, pages.Blocks{won, pages.Prose(a.board.Why)}, options...)
}

// nextLevel is the next that is still to be won, among those that the learner can read.
func (a *attempt) nextLevel() *lessons.Challenge {
	all, err := a.course.Challenges()
	a.failed(err)
	passed := false
	for _, ch := range all {
		if passed && !hasWon(a.store.Record, ch) && a.suits(a.board.For, ch.For) {
			return ch
		}
		passed = passed || ch.ID == a.board.ID
	}
	return nil
}
