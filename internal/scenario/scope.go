package scenario

import (
	"errors"
	"fmt"
	"strings"

	"github.com/nohands/nohands/internal/expr"
	"github.com/nohands/nohands/internal/textfile"
	"github.com/nohands/nohands/sim"
)

// Scope gives expressions the simulator:
//
//	run("fix-login", "cache=on", answer="deny", overlay={"tools": []})
//	price("teaching").output
//
// In a scenario's own file the id is left out; that scenario is given as here.
// Seen, if not nil, is told of every run that is asked for.
func (l *Library) Scope(here *Scenario, seen func(*Run)) *expr.Scope {
	run := func(a expr.Args) (expr.Value, error) {
		r, err := l.runFor(here, a)
		if err != nil {
			return nil, err
		}
		if seen != nil {
			seen(r)
		}
		return r.Facts(), nil
	}
	return new(expr.Scope).With("run", expr.Function("run", run)).With("price", expr.OfText("price", l.priceFacts))
}

// RunOf works out an expression that has to give a run.
func RunOf(e expr.Expr, scope *expr.Scope) (*Run, error) {
	v, err := e.Eval(scope)
	if err != nil {
		return nil, err
	}
	r, ok := v.(*expr.Object[*Run])
	if !ok {
		return nil, e.Errorf(`this is a %s: make it a run, such as run("my-case")`, v.Type())
	}
	return r.Of, nil
}

func (l *Library) runFor(s *Scenario, a expr.Args) (r *Run, err error) {
	var settings []string
	for _, arg := range a.Args {
		if text := expr.Text(arg); strings.Contains(text, "=") {
			settings = append(settings, text)
		} else if s, err = l.Load(text); err != nil {
			return nil, err
		}
	}
	if s == nil {
		return nil, errors.New("run: name a scenario first")
	}
	spec, overlay, err := specFor(settings, a)
	if err != nil {
		return nil, err
	}
	key := fmt.Sprintf("%p %q %q %s", s, settings, spec.Answers, overlay)
	r, ok := l.runs.Get(key)
	if !ok {
		if r, err = s.Run(spec); err == nil {
			l.runs.Add(key, r)
		}
	}
	return r, err
}

func specFor(settings []string, a expr.Args) (spec Spec, overlayJSON []byte, err error) {
	var answer string
	var overlay expr.Value
	a.Args = nil
	if err := a.Unpack("answer?", &answer, "overlay?", &overlay); err != nil {
		return spec, nil, err
	}
	if spec, err = ParseSpec(append([]string{"answer=" + answer}, settings...)); err != nil || overlay == nil {
		return spec, nil, err
	}
	if overlayJSON, err = expr.ToJSON(overlay); err != nil {
		return spec, nil, err
	}
	spec.Overlay, err = textfile.FromJSON("overlay", overlayJSON)
	return spec, overlayJSON, err
}

// priceFacts gives dollars for a million tokens.
func (l *Library) priceFacts(name string) (expr.Value, error) {
	p, err := l.Prices.Find(name)
	rate := func(m sim.Money) expr.Value {
		if m%sim.Dollar == 0 {
			return expr.Int(int(m / sim.Dollar))
		}
		return expr.Float(m.Dollars())
	}
	return expr.Record(expr.Fields{
		"input": rate(p.Input), "output": rate(p.Output),
		"cache_write": rate(p.CacheWrite), "cache_write_hour": rate(p.CacheWriteHour), "cache_read": rate(p.CacheRead),
	}), err
}
