package room

import (
	"slices"

	"github.com/nohands/nohands/internal/course/progress"
	"github.com/nohands/nohands/internal/course/workshop"
)

// A View is all that one phone is told.
type View struct {
	Title string
	// Seat is 0 until the device has joined, and then there is nothing more.
	Seat int
	Name string

	// Code, Heading and Text are those of the presenter's page.
	Code, Heading, Text string
	// Unfinished is a quiz that was begun on the page before.
	Unfinished, Questions []Question
	// Task is the latest hands-on page so far.
	Task *Task

	// AtEnd is set from the closing questions on. Before and After are given once no answer is a secret.
	AtEnd, HandedIn bool
	Before, After   *Score
}

// A Question is a ballot, as one seat sees it.
type Question struct {
	ID, Ask string
	Options []string
	// Picked is -1 for none. So is Right, until the ballot is closed.
	Picked, Right int
	Feedback      string
}

// A Task is a page to do in the phone's own simulator.
type Task struct {
	Plan, Page, Code, Title string
	IsNow                   bool
}

// A Score is so many right of so many.
type Score struct{ Right, Of int }

// View is what a device should show now.
func (r *Room) View(d Device) View {
	r.mu.Lock()
	defer r.mu.Unlock()
	s := r.roll.current[d.hash()]
	if s == nil {
		return View{Title: r.title}
	}
	at := max(slices.IndexFunc(r.slides, func(other slide) bool { return other.id == r.show.Page }), 0)
	now := r.slides[at]
	v := View{
		Title: r.title, Seat: s.number, Name: s.person.label, HandedIn: s.person.handedIn,
		Code: now.code, Heading: now.title, Text: now.text, Questions: r.questions(now, s), AtEnd: at+1 == len(r.slides),
	}
	if at > 0 {
		v.Unfinished = unfinished(r.questions(r.slides[at-1], s))
	}
	for i, earlier := range r.slides[:at+1] {
		if earlier.handsOn && len(earlier.ballots) == 0 {
			v.Task = &Task{r.plan, earlier.id, earlier.code, earlier.title, i == at}
		}
		v.AtEnd = v.AtEnd || len(earlier.ballots) > 0 && earlier.ballots[0].During == progress.After
	}
	if v.HandedIn {
		v.Before, v.After = r.scores(s)
	}
	return v
}

func (r *Room) questions(page slide, s *seat) (all []Question) {
	for _, b := range page.ballots {
		q := Question{ID: b.ID, Ask: b.Ask, Options: b.Options, Picked: -1, Right: -1}
		if e, ok := s.picks[b.ID]; ok && e.Pick.Option < len(b.Options) {
			q.Picked = e.Pick.Option
		}
		switch r.show.Stages[b.ID] {
		case "":
			continue
		case workshop.Closed:
			q.Right = b.Right
			if b.Question != nil && q.Picked >= 0 {
				q.Feedback = b.Question.Options[q.Picked].Feedback
			}
		}
		all = append(all, q)
	}
	return all
}

func unfinished(quiz []Question) []Question {
	isBegun := slices.ContainsFunc(quiz, func(q Question) bool { return q.Picked >= 0 })
	if isBegun && slices.ContainsFunc(quiz, func(q Question) bool { return q.Picked < 0 && q.Right < 0 }) {
		return quiz
	}
	return nil
}

// scores are nil while they would give away a closing answer. One for a quiz that the seat did not take is nil too.
func (r *Room) scores(s *seat) (before, after *Score) {
	by := map[progress.Occasion]*Score{}
	for _, page := range r.slides {
		for _, b := range page.ballots {
			if b.During == progress.After && r.show.Stages[b.ID] != workshop.Closed {
				return nil, nil
			}
			e, ok := s.picks[b.ID]
			if !ok || e.Pick.Answer == nil {
				continue
			}
			if by[b.During] == nil {
				by[b.During] = &Score{Of: len(page.ballots)}
			}
			if e.Pick.Answer.Right {
				by[b.During].Right++
			}
		}
	}
	if by[progress.After] == nil {
		return nil, nil
	}
	return by[progress.Before], by[progress.After]
}
