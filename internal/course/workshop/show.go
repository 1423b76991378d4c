package workshop

import (
	"errors"
	"path/filepath"
	"time"

	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/internal/lib/textfile"
)

// A Show is where a presentation has got to. It is kept in a file, which is how
// it resumes after a crash and how the notes in a second terminal follow it.
type Show struct {
	Page string `json:"page"`
	// Step is the cursor in the page's run, or the question of its quiz.
	Step    int       `json:"step"`
	Started time.Time `json:"started"`
	// Hands holds each show of hands, by page or question.
	Hands map[string][]int `json:"hands"`
}

func (p *Plan) showFile(home string) string { return filepath.Join(home, "present-"+p.ID+".json") }

// LastShow returns where the plan was left, and the page's index. If that page
// is not known, ok is false, and the show still has whatever tallies were kept.
func (p *Plan) LastShow(home string) (show Show, page int, ok bool) {
	text, err := textfile.ReadPath(p.showFile(home))
	if home == "" || err != nil || jsontext.Decode(text, &show) != nil {
		return Show{}, 0, false
	}
	for i, candidate := range p.Pages {
		if candidate.ID == show.Page {
			return show, i, true
		}
	}
	return Show{Hands: show.Hands}, 0, false
}

// SaveShow records where the plan is.
func (p *Plan) SaveShow(home string, show Show) error {
	if home == "" {
		return errors.New("there is no home folder; set NOHANDS_HOME to one")
	}
	text, err := jsontext.Encode(show)
	if err != nil {
		return err
	}
	return textfile.Save(p.showFile(home), text+"\n")
}
