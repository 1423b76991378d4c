package workshop

import (
	"maps"
	"time"
)

// A Show is where a presentation has got to. Keeping it is how a presentation
// resumes after a crash, and how the notes in a second terminal follow it.
type Show struct {
	Page string `json:"page"`
	// Step is the cursor in the page's run, or the question of its quiz.
	Step    int       `json:"step"`
	Started time.Time `json:"started"`
	// Hands holds each show of hands, by ballot.
	Hands map[string][]int `json:"hands"`
	// Room names the one that phones have joined. Stages are those of the ballots that have been put to it.
	Room   string           `json:"room,omitempty"`
	Stages map[string]Stage `json:"stages,omitempty"`
}

// A Stage is how far a ballot has got.
type Stage string

// A ballot takes votes until its answer is shown.
const (
	Open      Stage = "open"
	BarsShown Stage = "bars"
	Closed    Stage = "closed"
)

// TakesVotes is false for a ballot that has not been reached.
func (s Stage) TakesVotes() bool { return s == Open || s == BarsShown }

// Clone shares nothing that a presenter changes.
func (s Show) Clone() Show {
	s.Hands, s.Stages = maps.Clone(s.Hands), maps.Clone(s.Stages)
	return s
}

// Shows keeps each plan's show, by the plan's id.
type Shows interface {
	// LoadShow returns the zero Show if none can be read.
	LoadShow(plan string) Show
	SaveShow(plan string, show Show) error
}

// LastShow returns where the plan was left, and the page's index. If that page
// is not known, ok is false, and the show still has its tallies and its room.
func (p *Plan) LastShow(shows Shows) (show Show, page int, ok bool) {
	show = shows.LoadShow(p.ID)
	for i, candidate := range p.Pages {
		if candidate.ID == show.Page {
			return show, i, true
		}
	}
	return Show{Hands: show.Hands, Room: show.Room}, 0, false
}
