package scenario

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/engine/toolkit"
	"github.com/nohands/nohands/internal/lib/expr"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/lib/textfile"
	"github.com/nohands/nohands/sim"
	"github.com/nohands/nohands/sim/gate"
	"github.com/nohands/nohands/sim/tools"
)

// A setup is everything that a setting can change. The script is not in it:
// the model only ever learns of a setting through the request.
type setup struct {
	// The person.
	Task       parts       `yaml:"task"`
	Then       []turn      `yaml:"then"`
	Answers    []ownAnswer `yaml:"answers"`
	Interrupts []interrupt `yaml:"interrupts"`
	Carry      *carry      `yaml:"carry"`
	ByHand     []handCall  `yaml:"by_hand"`

	// The harness.
	System       parts                         `yaml:"system"`
	Instructions string                        `yaml:"instructions"`
	Memory       string                        `yaml:"memory"`
	Skills       string                        `yaml:"skills"`
	InlineSkills bool                          `yaml:"inline_skills"`
	Plan         bool                          `yaml:"plan"`
	Tools        []string                      `yaml:"tools"`
	Toolkits     textfile.Map[kitUse]          `yaml:"toolkits"`
	Rewrite      textfile.Map[toolkit.Rewrite] `yaml:"rewrite"`
	Force        string                        `yaml:"force"`
	Agents       textfile.Map[subAgent]        `yaml:"agents"`
	Permissions  permissions                   `yaml:"permissions"`
	Hooks        hookSettings                  `yaml:"hooks"`
	Sandbox      sandboxSettings               `yaml:"sandbox"`
	Attach       []string                      `yaml:"attach"`
	Retrieval    *retrieval                    `yaml:"retrieval"`
	Titles       string                        `yaml:"titles"`
	Watched      bool                          `yaml:"watched"`
	Set          textfile.Map[string]          `yaml:"set"`

	// The world.
	Files      textfile.Map[string]    `yaml:"files"`
	Generate   textfile.Map[expr.Expr] `yaml:"generate"`
	Lose       textfile.Map[[]loss]    `yaml:"lose"`
	Idempotent []string                `yaml:"idempotent"`
	Prepare    []string                `yaml:"prepare"`
	Pushed     []commit                `yaml:"pushed_by_others"`

	Goal []goal `yaml:"goal,required"`
}

// sentences are all that the person is written to say.
func (u setup) sentences() []string {
	all := []string{u.Task.String()}
	for _, t := range u.Then {
		all = append(all, t.Say)
	}
	for _, a := range u.Answers {
		all = append(all, a.Words)
	}
	for _, i := range u.Interrupts {
		all = append(all, i.Say)
	}
	return all
}

// parts is text, or named paragraphs that different settings can each change.
type parts struct{ textfile.Map[string] }

// DecodeYAML implements textfile.Decoder.
func (p *parts) DecodeYAML(v textfile.Value) error {
	if v.IsMap() {
		return p.Map.DecodeYAML(v)
	}
	text, err := v.Text()
	p.Map = textfile.Map[string]{{Key: "text", Value: text}}
	return err
}

func (p parts) String() string {
	var paragraphs []string
	for _, e := range p.Map {
		if text := strings.TrimSpace(e.Value); text != "" {
			paragraphs = append(paragraphs, text)
		}
	}
	return strings.Join(paragraphs, "\n\n")
}

// A turn is what the person does once the last task has been answered.
type turn struct {
	Say   string `yaml:"say"`
	Fresh bool   `yaml:"fresh"` // in a new session
	// Rewind is how many of their messages they first take back.
	Rewind int `yaml:"rewind"`
}

// DecodeYAML implements textfile.Decoder.
func (t *turn) DecodeYAML(v textfile.Value) error {
	type keys turn
	switch err := textfile.Decode(v, (*keys)(t)); {
	case err != nil:
		return err
	case t.Rewind < 0:
		return v.Errorf("rewind counts the messages to take back: give 1 or more")
	case t.Say == "" && t.Rewind == 0:
		return v.Errorf(`"say" is missing or empty: add it here`)
	}
	return nil
}

type loss tools.Loss

// DecodeYAML implements textfile.Decoder.
func (l *loss) DecodeYAML(v textfile.Value) error {
	known := []string{string(tools.NothingLost), string(tools.RequestLost), string(tools.ReplyLost)}
	text, err := v.Text()
	*l = loss(text)
	if err == nil && !slices.Contains(known, text) {
		return v.Errorf("%w", phrase.Unknown("loss", text, known))
	}
	return err
}

// An ownAnswer is how the scenario's person answers the gate. The first that
// matches the call's name and input is used; with none, they allow it once.
type ownAnswer struct {
	Match  pattern    `yaml:"match"`
	Choice sim.Choice `yaml:"answer,required,allow|always|deny"`
	Words  string     `yaml:"words"`
}

type pattern struct{ *regexp.Regexp }

// DecodeYAML implements textfile.Decoder.
func (p *pattern) DecodeYAML(v textfile.Value) error {
	text, err := v.Text()
	if err != nil {
		return err
	}
	p.Regexp, err = regexp.Compile(text)
	if err != nil {
		return v.Errorf(`%w: put \ before a sign that should match itself`, err)
	}
	return nil
}

type interrupt struct {
	After Moment `yaml:"after,required"`
	Say   string `yaml:"say,required"`
}

// carry is chat mode. When an answer holds a block of code, the person runs it
// with a tool and types back what happened.
type carry struct {
	Tool string        `yaml:"tool,required"`
	Into string        `yaml:"into,required"` // the input that takes the code
	Say  expr.Template `yaml:"say,required"`  // has output and failed
}

// A handCall is one step of work that is done with no model.
type handCall struct {
	Tool  string          `yaml:"tool,required"`
	Input json.RawMessage `yaml:"input,required"`
	At    textfile.Place
}

type kitUse struct {
	Kit  string   `yaml:"kit"` // the key it stands under, unless given
	As   string   `yaml:"as,required,tools|mcp|cli|hidden"`
	Only []string `yaml:"only"`
}

type subAgent struct {
	Description string   `yaml:"description,required"`
	System      string   `yaml:"system"`
	Tools       []string `yaml:"tools"`
}

type permissions struct {
	Allow []string `yaml:"allow"`
	Ask   []string `yaml:"ask"`
	Deny  []string `yaml:"deny"`
	At    textfile.Place
}

func (p permissions) rules() gate.Rules { return gate.Rules{Allow: p.Allow, Ask: p.Ask, Deny: p.Deny} }

type commit struct {
	Author  string `yaml:"author,required"`
	Message string `yaml:"message,required"`
}
