package workshop

import (
	"slices"

	"github.com/nohands/nohands/internal/course/progress"
	"github.com/nohands/nohands/lessons"
)

// A Ballot is something that a whole room is asked: a prediction, or one question of a quiz.
type Ballot struct {
	ID, Ask string
	Options []string // lines of Markdown
	Right   int
	// A prediction has neither of these.
	Question *lessons.Posed
	During   progress.Occasion
}

// Ballots are those of a page. Everyone sees the options in the same order.
func (p *Plan) Ballots(sheet *lessons.Sheet) ([]Ballot, error) {
	if g := sheet.Guess; g != nil && sheet.Quiz == "" {
		return []Ballot{{ID: g.Page, Ask: g.Ask, Options: g.Options, Right: g.Right}}, nil
	}
	return p.quizBallots(sheet.Page)
}

// QuizBallots are the opening and the closing questions.
func (p *Plan) QuizBallots() (all []Ballot, err error) {
	for _, page := range p.Pages {
		ballots, err := p.quizBallots(page)
		if err != nil {
			return nil, err
		}
		for _, b := range ballots {
			if !slices.ContainsFunc(all, func(other Ballot) bool { return other.ID == b.ID }) {
				all = append(all, b)
			}
		}
	}
	return all, nil
}

func (p *Plan) quizBallots(page *lessons.Page) (ballots []Ballot, err error) {
	questions, during, err := p.Questions(page)
	for _, q := range questions {
		posed, err := q.Pose(0)
		if err != nil {
			return nil, err
		}
		b := Ballot{ID: q.ID, Ask: posed.Ask, Right: posed.Key()[0], Question: posed, During: during}
		if during == progress.After && slices.Contains(p.Opening, q.ID) {
			b.ID += "/again"
		}
		for _, o := range posed.Options {
			b.Options = append(b.Options, o.Say)
		}
		ballots = append(ballots, b)
	}
	return ballots, err
}

// Answer is what a learner's record would hold, had they picked an option of a question.
func (b Ballot) Answer(option int) progress.Answer {
	return AnswerOf(b.Question, b.During, b.Question.MarkPicks([]int{option}))
}

// AnswerOf is what a learner's record keeps of a mark.
func AnswerOf(q *lessons.Posed, during progress.Occasion, m lessons.Mark) progress.Answer {
	a := progress.Answer{Question: q.ID, During: during, Right: m.Right, Held: m.Held()}
	if m.Right {
		a.Cleared = q.Targets()
	}
	return a
}
