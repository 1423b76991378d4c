package visit

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/pages"
	"github.com/nohands/nohands/internal/pages/tone"
	"github.com/nohands/nohands/internal/pages/views"
	"github.com/nohands/nohands/sim"
)

// askAsModel has the learner write the reply to a request.
func (s *stepper) askAsModel(r sim.Request) {
	s.cursor.View = views.Wire
	var menu []option
	for _, tool := range r.Tools {
		o := choice(tool.Name, func() { s.fillIn(r, tool, nil) })
		if !tool.DeferLoading {
			o.Detail = phrase.Brief(tool.Description, 200)
		}
		menu = append(menu, o)
	}
	menu = append(menu,
		choice("Answer in words, which ends your turn", func() { s.askForAnswer(r) }),
		choice("Write the note as raw JSON", func() { s.askForJSON(r) }))
	const question = "You are the model, and that request is all you know. What do you ask for?"
	s.ask(&prompt{ask: paragraph(tone.Model, question), menu: menu})
}

func (s *stepper) askForAnswer(r sim.Request) {
	s.ask(&prompt{
		ask:   paragraph(tone.Model, "Your answer to the user:"),
		field: s.wordsField("", pages.Sentence, func(text string) { s.reply(sim.Blocks{sim.Text(text)}) }),
		back:  func() { s.askAsModel(r) },
	})
}

func (s *stepper) askForJSON(r sim.Request) {
	reply := func(text string) {
		if blocks, err := parseReply(text); !s.failed(err) {
			s.reply(blocks)
		}
	}
	s.ask(&prompt{
		ask:   paragraph(tone.Model, "A tool_use block, or a list of blocks:"),
		field: s.wordsField(`{"type": "tool_use", "name": "", "input": {}}`, pages.Paragraph, reply),
		back:  func() { s.askAsModel(r) },
	})
}

func (s *stepper) reply(blocks sim.Blocks) {
	s.cursor.View = views.Loop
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
	needs := fmt.Sprintf("%s needs %s. %s", tool.Name, key, phrase.Brief(b.Description, 100))
	question := paragraph(tone.Model, strings.TrimSpace(needs))
	start := ""
	if key == "new" {
		start = jsontext.Text(filled.Get("old")) // an edit is mostly the text that it replaces
	}
	typeIt := func() { s.ask(&prompt{ask: question, field: s.wordsField(start, pages.Sentence, put), back: back}) }

	var menu []option
	for _, text := range suggestions(r, key, b) {
		menu = append(menu, choice(text, func() { put(text) }))
	}
	if len(menu) == 0 {
		typeIt()
		return
	}
	s.ask(&prompt{ask: question, menu: append(menu, choice("Type my own", typeIt)), back: back})
}
