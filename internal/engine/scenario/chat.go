package scenario

import (
	"regexp"
	"strings"

	"github.com/nohands/nohands/internal/lib/expr"
	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/internal/lib/schema"
	"github.com/nohands/nohands/sim"
	"github.com/nohands/nohands/sim/tokens"
)

var codeBlock = regexp.MustCompile("(?ms)^```\\w*\n(.*?)^```")

// carryCode is what a person does in a chat, and a harness does for an agent:
// take the code out of the answer, run it, and bring back what happened.
func (g *rig) carryCode(answer string) (words string, err error) {
	c, code := g.setup.Carry, codeBlock.FindStringSubmatch(answer)
	if c == nil || code == nil {
		return "", nil
	}
	input := jsontext.Raw(jsontext.Object{{Key: c.Into, Value: jsontext.Raw(code[1])}})
	result, err := g.main.ByHand(g.toolbox.byName[c.Tool], input)
	if err != nil {
		return "", err
	}
	scope := expr.NewScope(tokens.Count).With("output", expr.Str(result.Text)).With("failed", expr.Bool(result.IsError))
	words, err = c.Say.Fill(scope)
	return strings.TrimSpace(words), err
}

// workByHand is the job done by a plain script: the same tools, and no model.
func (g *rig) workByHand() error {
	ending := sim.Stopped{Reason: sim.NoModel}
	for _, step := range g.setup.ByHand {
		tool := g.toolbox.byName[step.Tool]
		if err := schema.Validate(tool.InputSchema, step.Input); err != nil {
			return step.At.Errorf("the input does not fit %s: %w", step.Tool, err)
		}
		result, err := g.main.ByHand(tool, step.Input)
		if err != nil {
			return err
		}
		ending.Answer = result.Text
		if result.IsError {
			break
		}
	}
	g.main.Record(ending)
	return nil
}
