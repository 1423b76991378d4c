package mockmodel

import (
	"cmp"
	"iter"
	"regexp"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/lib/expr"
	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/lib/textfile"
	"github.com/nohands/nohands/sim"
)

// A wanted describes a call and its result. It asks what is on the desk now,
// not what once happened, which is why a compacted file gets read again.
type wanted struct {
	Of      pattern               `yaml:"of"`
	Input   textfile.Map[pattern] `yaml:"input"`
	Matches pattern               `yaml:"matches"`
	// With is the whole input.
	With expr.Expr `yaml:"with"`
	// Outcome is "ran" unless given: ok or error, and still readable.
	Outcome string `yaml:"outcome,ran|ok|error|denied|cleared|skipped|any"`
	// After leaves out everything up to the latest exchange that it describes.
	After *wanted `yaml:"after"`
	// Since leaves out what came before the task, or the person's latest words.
	Since string `yaml:"since,task|words"`
	Times int    `yaml:"times"`
	// As names the result's text.
	As string `yaml:"as"`
}

// lastResult looks only in the last message; anyResult looks through the whole
// desk, newest first.
type (
	lastResult struct{ wanted }
	anyResult  struct{ wanted }
)

func (l lastResult) match(s *search, from match) iter.Seq[match] {
	return l.among(s, s.latest(), from)
}

func (a anyResult) match(s *search, from match) iter.Seq[match] {
	return a.among(s, s.exchanges, from)
}

func (w wanted) among(s *search, exchanges []*exchange, from match) iter.Seq[match] {
	return func(yield func(match) bool) {
		var found []*exchange
		for x, m := range w.find(s, w.narrow(s, exchanges, from), from) {
			if !slices.Contains(found, x) {
				found = append(found, x)
			}
			if len(found) >= w.Times && !yield(m) {
				return
			}
		}
	}
}

func (w wanted) narrow(s *search, exchanges []*exchange, from match) []*exchange {
	edge := 0
	switch {
	case w.Since == "task":
		edge = s.task.message
	case w.Since == "words" && len(s.heard) > 0:
		edge = s.heard[len(s.heard)-1].message
	}
	for len(exchanges) > 0 && exchanges[0].message <= edge {
		exchanges = exchanges[1:]
	}
	if w.After != nil {
		for x := range w.After.find(s, exchanges, from) {
			return exchanges[slices.Index(exchanges, x)+1:]
		}
	}
	return exchanges
}

func (w wanted) find(s *search, exchanges []*exchange, from match) iter.Seq2[*exchange, match] {
	return func(yield func(*exchange, match) bool) {
		name, text := s.whole(w.Of, from.scope), s.within(w.Matches, from.scope)
		inputs := make([]*regexp.Regexp, len(w.Input))
		for i, in := range w.Input {
			inputs[i] = s.whole(in.Value, from.scope)
		}
		whole := s.jsonOf(w.With, from.scope)
		if s.err != nil {
			return
		}
		for _, x := range slices.Backward(exchanges) {
			m, ok := w.matchCall(x, name, inputs, from)
			if !ok || w.With.Given() && jsontext.Compact(x.call.Input) != whole {
				continue
			}
			if w.As != "" {
				m.scope = m.scope.With(w.As, expr.Str(x.result.Content.String()))
			}
			for m := range matchesIn(text, x.result.Content.String(), "the result of "+x.call.Name, m) {
				if !yield(x, m) {
					return
				}
			}
		}
	}
}

func (s *search) jsonOf(e expr.Expr, scope *expr.Scope) string {
	if !e.Given() {
		return ""
	}
	v, err := e.Eval(scope)
	if err != nil {
		s.fail(err)
		return ""
	}
	raw, err := expr.ToJSON(v)
	if err != nil {
		s.fail(e.Errorf("%w", err))
		return ""
	}
	return jsontext.Compact(raw)
}

func (w wanted) matchCall(x *exchange, name *regexp.Regexp, inputs []*regexp.Regexp, m match) (match, bool) {
	outcome, want := outcomeOf(x.result), cmp.Or(w.Outcome, "ran")
	if want != "any" && want != outcome && (want != "ran" || outcome != ranWell && outcome != ranBadly) {
		return m, false
	}
	test := func(re *regexp.Regexp, text string) bool {
		at := re.FindStringSubmatchIndex(text)
		if at != nil {
			m = capture(re, text, at, m)
		}
		return at != nil
	}
	if w.Of.Given() && !test(name, x.call.Name) {
		return m, false
	}
	for i, in := range w.Input {
		if value, given := x.field(in.Key); !given || !test(inputs[i], value) {
			return m, false
		}
	}
	return m, true
}

func (a anyResult) missing(scope *expr.Scope) string {
	what := a.describe(scope)
	switch {
	case a.Matches.Given() || a.With.Given() || a.Times > 1 || a.Outcome != "" && a.Outcome != "ok" && a.Outcome != "any":
		return "" // too particular to put in a few words
	case a.After != nil:
		return "no result of " + what + " since the last " + a.After.describe(scope)
	}
	return "the desk holds no result of " + what
}

func (w wanted) describe(scope *expr.Scope) string {
	name, _ := w.Of.Fill(scope) // both were filled once already
	name = cmp.Or(strings.TrimLeft(strings.ReplaceAll(name, "|", " or "), ".*"), "any call")
	if len(w.Input) > 0 {
		if value, _ := w.Input[0].Value.Fill(scope); !strings.ContainsAny(value, `*\(|`) {
			name += " " + quoteStart(value, 60)
		}
	}
	return name
}

func quoteStart(text string, most int) string { return "“" + phrase.Brief(text, most) + "”" }

func resultEvidence(x *exchange) []sim.Evidence {
	return []sim.Evidence{{
		Where: "the result of " + x.call.Name, Quote: phrase.Brief(x.result.Content.String(), longestQuote),
	}}
}
