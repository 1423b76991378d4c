package expr

import (
	"strings"

	"go.starlark.net/starlark"

	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/lib/starlib"
	"github.com/nohands/nohands/internal/lib/textfile"
)

const maxFilled = 1 << 20

// A Template is text with {{ expressions }} in it. To write the braces
// themselves, use {{ "{{" }}.
type Template struct {
	source string
	texts  []string // one more than there are expressions
	exprs  []Expr
}

// ParseTemplate compiles text that starts at a place.
func ParseTemplate(source string, at textfile.Place) (Template, error) {
	t := Template{source: source}
	for {
		text, rest, found := strings.Cut(source, "{{")
		// In {{{x}} the first brace is text, as when a value opens some JSON.
		for strings.HasPrefix(rest, "{") {
			text, rest = text+"{", rest[1:]
		}
		t.texts = append(t.texts, text)
		if !found {
			return t, nil
		}
		at.Line += strings.Count(text, "\n")
		inside, after, closed := strings.Cut(rest, "}}")
		if !closed {
			return Template{}, at.Errorf("{{ is never closed: add }}")
		}
		e, err := Parse(inside, at)
		if err != nil {
			return Template{}, err
		}
		at.Line += strings.Count(inside, "\n")
		t.exprs = append(t.exprs, e)
		source = after
	}
}

// DecodeYAML implements textfile.Decoder.
func (t *Template) DecodeYAML(v textfile.Value) error {
	source, err := v.Text()
	if err == nil {
		*t, err = ParseTemplate(source, v.Place())
	}
	return err
}

// Given reports whether there is any text.
func (t Template) Given() bool { return t.source != "" }

// Fixed reports whether the text has no expressions.
func (t Template) Fixed() bool { return len(t.exprs) == 0 }

func (t Template) String() string { return t.source }

// Only returns the expression, if that is all there is to the text.
func (t Template) Only() (Expr, bool) {
	if len(t.exprs) != 1 || t.texts[0] != "" || t.texts[1] != "" {
		return Expr{}, false
	}
	return t.exprs[0], true
}

// Fill puts each expression's value in its place.
func (t Template) Fill(s *Scope) (string, error) {
	return t.FillWith(s, func(_ Value, text string) string { return text })
}

// Prose is Fill for text that people read: whole numbers get their commas.
func (t Template) Prose(s *Scope) (string, error) {
	return t.FillWith(s, func(v Value, text string) string {
		var n int
		if starlark.AsInt(v, &n) == nil {
			return phrase.Number(n)
		}
		return text
	})
}

// FillWith is Fill with another way of writing the values.
func (t Template) FillWith(s *Scope, write func(v Value, text string) string) (string, error) {
	if t.Fixed() {
		return t.source, nil
	}
	var b strings.Builder
	for i, e := range t.exprs {
		v, err := e.Eval(s)
		if err != nil {
			return "", err
		}
		text, err := Text(v)
		if err != nil {
			return "", e.Errorf("%w", err)
		}
		b.WriteString(t.texts[i] + write(v, text))
		if b.Len() > maxFilled {
			return "", e.Errorf("the text grows past the limit of 1 MB: make it shorter")
		}
	}
	return b.String() + t.texts[len(t.exprs)], nil
}

// Text writes a value as text: a string without its quotes.
func Text(v Value) (string, error) {
	if s, ok := starlark.AsString(v); ok {
		return s, nil
	}
	if err := starlib.CheckPrintable(v); err != nil {
		return "", err
	}
	return v.String(), nil
}
