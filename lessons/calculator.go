package lessons

import (
	"github.com/nohands/nohands/internal/lib/expr"
	"github.com/nohands/nohands/internal/lib/textfile"
)

type calculator struct {
	Inputs textfile.Map[struct {
		Ask   string    `yaml:"ask,required"`
		Value expr.Expr `yaml:"value,required"`
	}] `yaml:"inputs,required"`
	Let  textfile.Map[expr.Expr] `yaml:"let"`
	Show expr.Template           `yaml:"show,required"`
}

// A Calculator works a lesson's sums again with the learner's own numbers.
type Calculator struct {
	Inputs  []Input
	written *calculator
	scope   *expr.Scope
}

// An Input is one number that the learner can change.
type Input struct {
	Ask   string
	Value float64
}

func (f *filler) calculator(written *calculator) *Calculator {
	c := &Calculator{written: written, scope: f.scope}
	for _, in := range written.Inputs {
		c.Inputs = append(c.Inputs, Input{in.Value.Ask, f.number(in.Value.Value)})
	}
	_, err := c.Result()
	f.keep(err)
	return c
}

// Result is the Markdown for the inputs as they stand.
func (c *Calculator) Result() (string, error) {
	scope := c.scope
	for i, in := range c.written.Inputs {
		scope = scope.With(in.Key, expr.Float(c.Inputs[i].Value))
	}
	scope, err := scope.Let(c.written.Let)
	if err != nil {
		return "", err
	}
	return c.written.Show.Prose(scope)
}
