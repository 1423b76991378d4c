package visit

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/pages/views"
	"github.com/nohands/nohands/internal/term/console"
	"github.com/nohands/nohands/internal/term/ink"
	"github.com/nohands/nohands/sim"
)

// askAsModel has the learner write the reply to a request.
func (s *stepper) askAsModel(r sim.Request) {
	s.stage.View = views.Wire
	again := func() { s.askAsModel(r) }
	var menu []console.Option
	room := 62
	for _, e := range r.Tools {
		if !e.DeferLoading {
			room = max(min(room, 68-len(e.Name)), 10)
		}
	}
	for _, e := range r.Tools {
		o := console.Choice(e.Name, func() { s.fillIn(r, e, nil) })
		if !e.DeferLoading {
			o.Aside = ink.Faint.Of(phrase.Brief(e.Description, room)).Fit(room)
		}
		menu = append(menu, o)
	}
	menu = append(menu,
		console.Choice("Answer in words, which ends your turn", func() {
			s.ask(&prompt{ask: ink.Model.Para("Your answer to the user:"), back: again, field: s.field("", 2, func(text string) {
				s.reply(sim.Blocks{sim.Text(text)})
			})})
		}),
		console.Choice("Write the note as raw JSON", func() {
			s.ask(&prompt{ask: ink.Model.Para("A tool_use block, or a list of blocks:"), back: again, field: s.field(`{"type": "tool_use", "name": "", "input": {}}`, 3, func(text string) {
				if blocks, err := parseReply(text); !s.Failed(err) {
					s.reply(blocks)
				}
			})})
		}))
	s.ask(&prompt{ask: ink.Model.Para("You are the model, and that request is all you know. What do you ask for?"), menu: menu})
}

func (s *stepper) reply(blocks sim.Blocks) {
	s.stage.View = views.Loop
	s.answer(scenario.Input{Reply: blocks})
}

func parseReply(text string) (sim.Blocks, error) {
	if !strings.HasPrefix(text, "[") {
		text = "[" + text + "]"
	}
	var blocks sim.Blocks
	if err := jsontext.Decode(text, &blocks); err != nil {
		return nil, err
	}
	return blocks, scenario.CheckReply(blocks)
}

// A blank is one field of a tool's form.
type blank struct {
	Type        json.RawMessage
	Description string
	Enum        []json.RawMessage
}

// fillIn asks for the next required field of a tool's form, or sends the note.
func (s *stepper) fillIn(r sim.Request, tool sim.Entry, filled jsontext.Object) {
	var form struct {
		Properties json.RawMessage
		Required   []string
	}
	_ = json.Unmarshal(tool.InputSchema, &form) // the harness will judge whatever comes of it
	if len(filled) == len(form.Required) {
		s.reply(sim.Blocks{{Type: sim.ToolUse, Name: tool.Name, Input: jsontext.Raw(filled)}})
		return
	}
	key := form.Required[len(filled)]
	var b blank
	_ = json.Unmarshal(jsontext.Fields(form.Properties).Get(key), &b)
	put := func(text string) {
		value := jsontext.Raw(text)
		if !strings.Contains(string(b.Type), `"string"`) && json.Valid([]byte(text)) {
			value = json.RawMessage(text)
		}
		s.fillIn(r, tool, append(slices.Clip(filled), jsontext.Field{Key: key, Value: value}))
	}
	back := func() { s.askAsModel(r) }
	question := ink.Model.Para(strings.TrimSuffix(fmt.Sprintf("%s needs %s. %s", tool.Name, key, phrase.Brief(b.Description, 100)), " "))
	typeIt := func() {
		s.ask(&prompt{ask: question, back: back, field: s.field(jsontext.Text(filled.Get(map[string]string{"new": "old"}[key])), 2, put)})
	}
	var menu []console.Option
	for _, text := range suggestions(r, key, b) {
		menu = append(menu, console.Choice(text, func() { put(text) }))
	}
	if len(menu) == 0 {
		typeIt()
		return
	}
	s.ask(&prompt{ask: question, back: back, menu: append(menu, console.Choice("Type my own", typeIt))})
}

var (
	pathLike   = regexp.MustCompile(`[\w-]+(?:/[\w.-]+)*\.[a-z]{2,4}\b`)
	backticked = regexp.MustCompile("`([a-z][^`A-Z]*)`")
	longWord   = regexp.MustCompile(`\pL{5,}`)
	codeLine   = regexp.MustCompile(`(?m)\S.*[(=].*$`)
)

const mostSuggestions = 12

// suggestions come only from the request, as a model's would.
func suggestions(r sim.Request, key string, b blank) (found []string) {
	for _, value := range b.Enum {
		found = append(found, jsontext.Text(value))
	}
	var newestFirst []string
	for _, part := range slices.Backward(r.Parts()) {
		if part.Pile != sim.MenuPile {
			newestFirst = append(newestFirst, part.Text)
		}
	}
	look := func(re *regexp.Regexp, texts ...string) {
		for _, m := range re.FindAllStringSubmatch(strings.Join(texts, "\n"), 200) {
			if text := m[len(m)-1]; len(found) < mostSuggestions && len(text) < 70 && !slices.Contains(found, text) {
				found = append(found, text)
			}
		}
	}
	switch key {
	case "path":
		look(pathLike, newestFirst...)
	case "command":
		look(backticked, newestFirst...)
	case "pattern", "query":
		look(longWord, r.Messages[0].Content.Text())
	case "old":
		look(codeLine, newestFirst[0])
	}
	return found
}
