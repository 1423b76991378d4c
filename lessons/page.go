package lessons

import (
	"slices"

	"github.com/nohands/nohands/internal/engine/pack"
	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/lib/expr"
	"github.com/nohands/nohands/internal/lib/textfile"
)

// A Page is one screen of a lesson as it was written. Fill makes it ready to show.
type Page struct {
	ID    string `yaml:"id"` // progress is kept by this; it comes from the title unless given
	Title string
	Index int
	For   pack.Audience // that of its lesson or plan
	// ShowsRates is set if any of its figures comes from trials.
	ShowsRates bool
	// Included is set on a lesson's page that stands in a plan.
	Included bool

	Predict *prediction `yaml:"predict"`
	Reveal  bool        `yaml:"reveal"`

	Run  expr.Expr       `yaml:"run"`
	From scenario.Moment `yaml:"from"`
	To   scenario.Moment `yaml:"to"`
	View string          `yaml:"view,loop|wire|desk|bill|files|why"`
	By   string          `yaml:"by,step|lap"`
	Hide []hidden        `yaml:"hide"`
	Play scenario.Role   `yaml:"play,user|model|harness"`

	Change []change `yaml:"change"`
	Was    string   `yaml:"was"`

	controls
	Trials    []experiment `yaml:"trials"`
	Game      *Game        `yaml:"game"`
	Challenge string       `yaml:"challenge"`

	Chart      expr.Expr       `yaml:"chart"`
	Unit       Unit            `yaml:"unit,tokens|dollars|laps|percent|times"`
	Split      []expr.Template `yaml:"split"`
	Playground *expr.Template  `yaml:"playground"`
	Calculator *calculator     `yaml:"calculator"`
	Source     string          `yaml:"source"`

	// The rest is for plans: timing, what to tell the instructor, and what attendees do.
	Minutes  float64       `yaml:"minutes"`
	Notes    expr.Template `yaml:"notes"`
	Expect   expr.Template `yaml:"expect"`
	Late     expr.Template `yaml:"late"`
	HandsOn  bool          `yaml:"hands_on"`
	Quiz     string        `yaml:"quiz,opening|closing"`
	Exercise string        `yaml:"exercise"`

	text   expr.Template
	place  textfile.Place
	before *Page
	course *Course
	// The notes of an included page are the plan's, so they have its names.
	scope, planScope func() (*expr.Scope, error)
}

type hidden string

// DecodeYAML implements textfile.Decoder.
func (h *hidden) DecodeYAML(v textfile.Value) error {
	text, err := v.Text()
	*h = hidden(text)
	if err == nil && !slices.Contains([]string{"desk", "bill", "views", "figures"}, text) {
		return v.Errorf("%q cannot be hidden: use desk, bill, views or figures", text)
	}
	return err
}

// HidesFigures reports whether what a run cost is to take one line.
func (p *Page) HidesFigures() bool { return slices.Contains(p.Hide, "figures") }

const maxRounds = 20

// A Game is some rounds of the prediction game, drawn from the page's run.
type Game struct {
	Rounds int      `yaml:"rounds,required"`
	Ask    []string `yaml:"ask"` // the kinds of question; all, unless given
}

// A prediction is settled by the runs: exactly one option's "if" must hold.
type prediction struct {
	Ask     expr.Template `yaml:"ask,required"`
	Options []struct {
		Say expr.Template `yaml:"say,required"`
		If  expr.Expr     `yaml:"if,required"`
	} `yaml:"options,required"`
}

type change struct {
	Say  string        `yaml:"say,required"`
	Run  expr.Expr     `yaml:"run,required"`
	Then expr.Template `yaml:"then,required"`
}

// Errorf makes an error that says where the page starts.
func (p *Page) Errorf(format string, args ...any) error { return p.place.Errorf(format, args...) }
