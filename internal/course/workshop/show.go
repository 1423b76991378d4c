package workshop

import (
	"time"
)

// A Show is where a presentation has got to. Keeping it is how a presentation
// resumes after a crash, and how the notes in a second terminal follow it.
type Show struct {
	Page string `json:"page"`
	// Step is the cursor in the page's run, or the question of its quiz.
	Step    int       `json:"step"`
	Started time.Time `json:"started"`
	// Hands holds each show of hands, by page or question.
	Hands map[string][]int `json:"hands"`
}

// Shows keeps each plan's show, by the plan's id.
type Shows interface {
	// LoadShow returns the zero Show if none can be read.
	LoadShow(plan string) Show
	SaveShow(plan string, show Show) error
}

// LastShow returns where the plan was left, and the page's index. If that page
// is not known, ok is false, and the show still has whatever tallies were kept.
func (p *Plan) LastShow(shows Shows) (show Show, page int, ok bool) {
	show = shows.LoadShow(p.ID)
	for i, candidate := range p.Pages {
		if candidate.ID == show.Page {
			return show, i, true
		}
	}
	return Show{Hands: show.Hands}, 0, false
}
