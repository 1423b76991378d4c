package tab

import (
	"fmt"
	"html/template"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/lib/textfile"
	"github.com/nohands/nohands/internal/pages"
	"github.com/nohands/nohands/internal/pages/visit"
	"github.com/nohands/nohands/internal/web/layout"
)

// MaxRequest is in bytes. It has room for the largest file of results, in base64.
const MaxRequest = textfile.MaxMB << 20 * 3 / 2

// MaxActionKB is the limit on any other message from a browser, but for an editor's text.
const MaxActionKB = 64

// A Kind is what a request asks for.
type Kind string

// The kinds, each with the fields of a request that it reads.
const (
	Open   Kind = "open"   // Profile, Address and Trail
	Do     Kind = "do"     // Input
	Look   Kind = "look"   // takes in what was saved elsewhere
	People Kind = "people" // lists those who share the computer
	Join   Kind = "join"   // Name
	Export Kind = "export" // Name and Sure
	Import Kind = "import" // File and Sure
)

// A Request comes from the script, whose types.js describes the same messages.
type Request struct {
	Kind Kind
	pages.Input
	Profile, Address, Trail string
	Name                    string
	File                    []byte
	// Sure is the answer yes to a reply's Question.
	Sure bool
}

var requestFields = []string{
	"Kind", "Revision", "Action", "Text", "Picks", "Profile", "Address", "Trail", "Name", "File", "Sure",
}

func parse(text []byte) (r Request, err error) {
	if len(text) > MaxRequest {
		return r, fmt.Errorf("that is over the limit of %d KB for an action and %d MB for a file, so nothing was done",
			MaxActionKB, textfile.MaxMB)
	}
	if err := jsontext.Decode(string(text), &r); err != nil {
		return r, fmt.Errorf("the request is malformed, so nothing was done: %w", err)
	}
	for _, field := range jsontext.Fields(text) {
		if !slices.Contains(requestFields, field.Key) {
			return r, phrase.Unknown("field of a request", field.Key, requestFields)
		}
	}
	return r, nil
}

// A Reply holds whichever of these the request gave rise to.
type Reply struct {
	Error string `json:",omitempty"`
	// Lost means that the tab must be opened first. Stale means that the action
	// was meant for an earlier page than this one, and was not taken.
	Lost  bool  `json:",omitempty"`
	Stale bool  `json:",omitempty"`
	Page  *Page `json:",omitempty"`

	Person *Person `json:",omitempty"`
	// Unsaved is why some of their work is only in memory.
	Unsaved string `json:",omitempty"`

	People   []Person  `json:",omitempty"`
	Joined   *Person   `json:",omitempty"`
	Question string    `json:",omitempty"`
	Done     string    `json:",omitempty"`
	Download *Download `json:",omitempty"`
}

// Refusal is the reply to a request that is not carried out.
func Refusal(why error) Reply {
	return Reply{Error: strings.TrimSuffix(phrase.Capital(why.Error()), ".") + "."}
}

// A Page is drawn, and comes with the little that the script needs to know of it.
type Page struct {
	HTML            template.HTML
	Title, Address  string
	Depth, Revision int
	// See [visit.Mark] and [layout.Sheet].
	Mark, Sheet string
	Field       *pages.Field `json:",omitempty"`
	// TickAfter is in milliseconds.
	TickAfter int64 `json:",omitempty"`
	// Trail is for the script to keep, and to hand back when it opens the tab again.
	Trail string
}

func draw(v *visit.Visit) (*Page, error) {
	if v.Page().Done { // a tab has no end, so whatever leaves the course leads to the map
		if err := v.Go(visit.MapAddress); err != nil {
			return nil, err
		}
	}
	p := v.Page()
	html, err := layout.HTML(p)
	if err != nil {
		return nil, err
	}
	drawn := &Page{
		HTML: html, Title: p.Title, Address: p.Address, Depth: p.Depth, Revision: p.Revision,
		Mark: visit.Mark(p), Sheet: layout.Sheet(p), Field: p.Field, Trail: jsontext.Compact(v.Trail()),
	}
	if p.Timer != nil {
		drawn.TickAfter = max(p.Timer.After.Milliseconds(), 1)
	}
	return drawn, nil
}
