package pages

import (
	"github.com/nohands/nohands/internal/pages/views"
	"github.com/nohands/nohands/lessons"
)

// A Block is one part of a page. Its kind names it in JSON.
type Block interface{ Kind() string }

// Blocks stand one under another, with a gap between.
type Blocks []Block

// Kinds has one of each kind of block. Every interface must be able to draw them all.
var Kinds = Blocks{
	Text{}, Heading(""), Prose(""), Excerpt(""), Group{}, Controls{}, Source{}, Terms{}, Routes{}, Standings{},
	Arguments{}, Facts{}, Judgement{}, Remark{}, Settled{}, Poll{}, Invitation{},
	views.Listing{}, views.Telling{}, views.Chart{}, views.Tokens{},
	views.Outcome{}, views.Findings{}, views.Comparison{}, views.Readout{}, views.Rates{},
}

// A Heading names one page of a lesson or a plan.
type Heading string

// Prose is Markdown.
type Prose string

// An Excerpt is Markdown of which only the start need be shown.
type Excerpt string

// A Group is blocks that belong together, with no gap between.
type Group struct{ Blocks Blocks }

// Controls is where an interface explains its own keys or gestures.
type Controls struct{}

// Source is Go from the harness.
type Source struct{ File, Text string }

// Terms are entries of the glossary.
type Terms []lessons.Term

// Routes are the ways through the course.
type Routes struct {
	Names   []string
	Current int
	About   string // the current one
}

// Standings are how well each lesson is known.
type Standings []Standing

// A Standing is how far a learner has got with a lesson. `progress --json` prints these.
type Standing struct {
	ID        string `json:"id"`
	Number    int    `json:"number"`
	Title     string `json:"title"`
	Status    string `json:"status"`
	Right     int    `json:"right"`
	Answered  int    `json:"answered"`
	Questions int    `json:"questions"`
}

// Arguments are all that a call would be run with.
type Arguments []Argument

// An Argument is one field of a call's input.
type Argument struct{ Name, Value string }

// Facts are what a question is to be answered from.
type Facts []Fact

// A Fact is some plain text, and what it is.
type Fact struct{ Name, Value string }

// A Judgement says whether an answer was right. Given says how it was taken, if that needs saying.
type Judgement struct {
	Right bool
	Given string
}

// A Remark is the feedback on one option of a question, as a line of Markdown.
type Remark struct {
	On       Text
	Feedback string
}

// Settled sets a guess, if there was one, beside what happened. Both are lines of Markdown.
type Settled struct{ Guess, Truth string }

// A Poll is some options put to a room.
type Poll struct {
	Options []string // lines of Markdown
	Hands   []int    // for each option, once they have been counted
	Right   int      // or -1 until it is revealed
}

// An Invitation says how to join a room.
type Invitation struct {
	// URL has both the address and the code.
	URL, Address, Code string
	Joined, Caveats    []string
}

// Kind implements Block.
func (Invitation) Kind() string { return "invitation" }

// Kind implements Block.
func (Text) Kind() string { return "text" }

// Kind implements Block.
func (Heading) Kind() string { return "heading" }

// Kind implements Block.
func (Prose) Kind() string { return "prose" }

// Kind implements Block.
func (Excerpt) Kind() string { return "excerpt" }

// Kind implements Block.
func (Group) Kind() string { return "group" }

// Kind implements Block.
func (Controls) Kind() string { return "controls" }

// Kind implements Block.
func (Source) Kind() string { return "source" }

// Kind implements Block.
func (Terms) Kind() string { return "terms" }

// Kind implements Block.
func (Routes) Kind() string { return "routes" }

// Kind implements Block.
func (Standings) Kind() string { return "standings" }

// Kind implements Block.
func (Arguments) Kind() string { return "arguments" }

// Kind implements Block.
func (Facts) Kind() string { return "facts" }

// Kind implements Block.
func (Judgement) Kind() string { return "judgement" }

// Kind implements Block.
func (Remark) Kind() string { return "remark" }

// Kind implements Block.
func (Settled) Kind() string { return "settled" }

// Kind implements Block.
func (Poll) Kind() string { return "poll" }
