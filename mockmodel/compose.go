package mockmodel

import (
	"encoding/json"
	"strings"

	"github.com/nohands/nohands/internal/lib/expr"
	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/internal/lib/textfile"
	"github.com/nohands/nohands/sim"
)

// A call is a note that a rule writes, or one note for each item of a list.
type call struct {
	Tool  expr.Template `yaml:"tool,required"`
	Input input         `yaml:"input"`
	Each  expr.Expr     `yaml:"each"`
}

const (
	maxBlocks  = 1000
	maxInputMB = 16
)

// compose writes a rule's reply, with what its conditions captured.
func (s *search) compose(r rule, scope *expr.Scope) sim.Blocks {
	var content sim.Blocks
	if thought := strings.TrimSpace(s.fill(r.Think, scope)); thought != "" {
		content = append(content, sim.Block{Type: sim.ThinkingBlock, Thinking: thought})
	}
	if text := strings.TrimSpace(s.fill(r.Say, scope)); text != "" {
		content = append(content, sim.Text(text))
	}
	size := 0
	for _, c := range r.Call {
		items := []expr.Value{expr.Str("")}
		if c.Each.Given() {
			var err error
			items, err = c.Each.Items(scope)
			s.fail(err)
		}
		for _, item := range items {
			with := scope
			if c.Each.Given() {
				with = scope.With("item", item)
			}
			raw, err := c.Input.fill(with)
			s.fail(err)
			if err == nil && raw[0] != '{' {
				s.fail(r.At.Errorf("a call's input must have keys, such as {path: notes.txt}"))
			}
			content = append(content, sim.Block{Type: sim.ToolUse, Name: s.fill(c.Tool, with), Input: raw})
			size += len(raw)
			if len(content) > maxBlocks || size > maxInputMB<<20 {
				s.fail(r.At.Errorf("this reply is over the limit of %d calls or %d MB: a harness runs only the first 64",
					maxBlocks, maxInputMB))
			}
			if s.err != nil {
				return nil
			}
		}
	}
	if len(content.Of(sim.ThinkingBlock)) == len(content) {
		s.fail(r.At.Errorf("rule %s wrote an empty reply: give it something to say", r.Name))
	}
	return content
}

func (s *search) fill(t expr.Template, scope *expr.Scope) string {
	text, err := t.Fill(scope)
	s.fail(err)
	return text
}

// An input is JSON with templates for strings. A string that is one expression
// and nothing else keeps the type of its value, so it can be a number or a list.
type input struct {
	fixed  json.RawMessage
	text   expr.Template
	items  []input
	fields []inputField
}

type inputField struct {
	key   string
	value input
}

// DecodeYAML implements textfile.Decoder.
func (in *input) DecodeYAML(v textfile.Value) (err error) {
	switch {
	case v.IsList():
		return textfile.Decode(v, &in.items)
	case v.IsMap():
		pairs, err := v.Pairs()
		in.fields = make([]inputField, len(pairs))
		for i, p := range pairs {
			in.fields[i].key = p.Key
			if err := in.fields[i].value.DecodeYAML(p.Value); err != nil {
				return err
			}
		}
		return err
	case v.IsText():
		if err := in.text.DecodeYAML(v); err != nil || !in.text.Fixed() {
			return err
		}
	}
	in.fixed, err = v.JSON()
	return err
}

func (in input) fill(scope *expr.Scope) (raw json.RawMessage, err error) {
	if only, ok := in.text.Only(); ok {
		v, err := only.Eval(scope)
		if err != nil {
			return nil, err
		}
		raw, err = expr.ToJSON(v)
		if err != nil {
			return nil, only.Errorf("%w", err)
		}
		return raw, nil
	}
	switch {
	case in.fixed != nil:
		return in.fixed, nil
	case in.text.Given():
		text, err := in.text.Fill(scope)
		return jsontext.Raw(text), err
	case in.items != nil:
		items := make([]json.RawMessage, len(in.items))
		for i, item := range in.items {
			items[i], err = item.fill(scope)
			if err != nil {
				return nil, err
			}
		}
		return jsontext.Raw(items), nil
	}
	object := make(jsontext.Object, len(in.fields))
	for i, f := range in.fields {
		object[i].Key = f.key
		object[i].Value, err = f.value.fill(scope)
		if err != nil {
			return nil, err
		}
	}
	return jsontext.Raw(object), nil
}
