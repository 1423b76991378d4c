package expr

import (
	"slices"
	"strconv"
	"strings"

	"go.starlark.net/starlark"

	"github.com/nohands/nohands/internal/lib/english"
)

func read(text string) (Value, error) { return Reading(english.Read(text)), nil }

// Reading shows some clauses to expressions. One clause has the same fields, and a few more.
func Reading(r english.Reading) Value { return NewObject("reading", r, readingFields(r)) }

func readingFields(r english.Reading) map[string]func() Value {
	values := func(kind english.Kind) func() Value {
		return func() Value { return List(r.Words().Affirmed().Of(kind), valueOf) }
	}
	return map[string]func() Value{
		"text":    func() Value { return Str(r.Text()) },
		"how":     func() Value { return Str(r.How()) },
		"clauses": func() Value { return List(r, clause) },
		"words":   func() Value { return List(r.Words(), word) },
		"names":   func() Value { return List(r.Words().Affirmed().Names(), Str) },
		"numbers": func() Value { return List(r.Words().Affirmed().Of(english.Number), word) },
		"dates":   values(english.Date), "times": values(english.Time), "paths": values(english.Path),
		"codes": values(english.Code), "quotes": values(english.Quote),
		"heaps": func() Value {
			return List(slices.DeleteFunc(slices.Clone(r), func(c english.Clause) bool { return !c.Heap }), clause)
		},
		"mentions": func() Value { return among("mentions", r.Words().Affirmed()) },
		"rules_out": func() Value {
			return among("rules_out", r.Words().Where(func(w english.Word) bool { return w.Negated }))
		},
		"orders": func() Value { return withVerb("orders", r.With(english.Order)) },
		"bans":   func() Value { return withVerb("bans", r.With(english.Ban)) },
	}
}

func clause(c english.Clause) Value {
	fields := readingFields(english.Reading{c})
	fields["mood"] = func() Value { return Str(c.Mood) }
	fields["verb"] = func() Value { return word(c.Verb) }
	fields["things"] = func() Value { return List(c.Things, word) }
	fields["only"] = func() Value { return List(c.Only, word) }
	fields["follows"] = func() Value { return Bool(c.Follows) }
	return NewObject("clause", c, fields)
}

func word(w english.Word) Value {
	return Record(Fields{
		"text": Str(w.Text), "lower": Str(w.Lower), "kind": Str(w.Kind), "value": valueOf(w), "unit": Str(w.Unit),
		"small": Bool(w.Small), "name": Bool(w.Name), "known": Bool(w.Known()), "quoted": Bool(w.Quoted),
		"negated": Bool(w.Negated), "excepted": Bool(w.Excepted), "after_mark": Bool(w.Pause != english.NoPause),
		"means": Function("means", func(a Args) (Value, error) {
			found, err := having(english.Words{w}, a)
			return Bool(len(found) > 0), err
		}),
	})
}

func valueOf(w english.Word) Value {
	if whole, err := strconv.Atoi(w.Value); err == nil && w.Kind == english.Number {
		return Int(whole)
	}
	if x, err := strconv.ParseFloat(w.Value, 64); err == nil && w.Kind == english.Number {
		return Float(x)
	}
	if w.Value != "" {
		return Str(w.Value)
	}
	return Str(w.Text)
}

// among makes a function that lists those of its arguments that some words have.
func among(name string, words english.Words) Value {
	return Function(name, func(a Args) (Value, error) {
		found, err := having(words, a)
		return List(found, Str), err
	})
}

func having(words english.Words, a Args) ([]string, error) {
	candidates, err := texts(a)
	return slices.DeleteFunc(candidates, func(candidate string) bool {
		parts := english.WordsOf(candidate)
		if content := parts.Content(); len(content) > 0 {
			parts = content
		}
		return len(parts) == 0 || slices.ContainsFunc(parts, func(part english.Word) bool { return !words.Has(part) })
	}), err
}

// withVerb makes a function that lists the clauses with any of some verbs, or all if it is given none.
func withVerb(name string, r english.Reading) Value {
	return Function(name, func(a Args) (Value, error) {
		verbs, err := texts(a)
		wanted := english.WordsOf(strings.Join(verbs, ", "))
		return List(slices.DeleteFunc(slices.Clone(r), func(c english.Clause) bool {
			return len(verbs) > 0 && !wanted.Has(c.Verb)
		}), clause), err
	})
}

// texts takes each argument as a text, or as a list of them.
func texts(a Args) (all []string, err error) {
	for _, arg := range a.Args {
		items := []Value{arg}
		if list, ok := arg.(starlark.Iterable); ok {
			items = slices.Collect(starlark.Elements(list))
		}
		for _, item := range items {
			text, err := Text(item)
			if err != nil {
				return nil, err
			}
			all = append(all, text)
		}
	}
	return all, nil
}

// Leaves lists the texts and numbers in a value, at any depth of lists and dictionaries.
func Leaves(v Value) (leaves []string) {
	const maxLeaves = 1000
	for queue := []Value{v}; len(queue) > 0 && len(leaves)+len(queue) < maxLeaves; queue = queue[1:] {
		switch v := queue[0].(type) {
		case starlark.String:
			leaves = append(leaves, string(v))
		case starlark.Int, starlark.Float:
			leaves = append(leaves, v.String())
		case *starlark.Dict:
			leaves = append(leaves, "") // so that one which holds itself still ends
			for _, pair := range v.Items() {
				queue = append(queue, pair...)
			}
		case starlark.Iterable:
			leaves = append(leaves, "")
			queue = slices.AppendSeq(queue, starlark.Elements(v))
		}
	}
	return slices.DeleteFunc(leaves, func(leaf string) bool { return leaf == "" })
}
