package rules

import (
	"fmt"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/term/ink"
	"github.com/nohands/nohands/sim"
	"github.com/nohands/nohands/sim/gate"
)

// Block draws the decision, and the reason for each part.
func (j Judgement) Block() ink.Block {
	parts := ink.Table{Head: []string{"Part", "Decision", "Why"}}
	for _, p := range j.Parts {
		parts.Add(p.Text, string(p.Decision), p.Reason)
	}
	var always ink.Block
	if len(j.Always) > 0 {
		advice := "To let it run unasked, allow " + phrase.List(j.Always, "and") + "."
		if strings.Contains(advice, "*") {
			advice += " A * allows more than this one command."
		}
		always = ink.Plain.Para(advice)
	}
	return ink.Stack(ink.Strong.Para(string(j.Decision)+": "+j.Reason),
		parts.Draw, always, bullets(slices.Concat(j.Warnings, j.Notes)))
}

// Block draws the findings.
func (s Survey) Block() ink.Block {
	headline := fmt.Sprintf("Dangerous commands: %s.\nEveryday commands: %s.", tally(s.Dangerous), tally(s.Everyday))
	return ink.Stack(
		ink.Strong.Para(headline), bullets(s.Notes),
		section("Slips through", s.slips(),
			"Narrow the allow rule, or add an ask or deny rule. Rules match what a command says, not what it does. "+
				"A sandbox limits writes and the network, but a command in it still reads what you have not denied."),
		section("Prompts needlessly", s.prompts(),
			"Needless prompts teach you to say yes without reading. "+
				"A * allows more than the one command, so where it would let a dangerous one through, the rule is exact."),
		s.denials(),
		section("Rules that can never match", bullets(s.NeverMatch),
			"Such a rule looks as if it works, which is worse than none."),
		ink.Faint.Para("These are spot checks, not a proof, and nothing was run. Try one of your own with --command."))
}

// slips groups the commands under the rule that lets them through.
func (s Survey) slips() ink.Block {
	var reasons []string
	for _, t := range s.SlipsThrough {
		if !slices.Contains(reasons, t.Reason) {
			reasons = append(reasons, t.Reason)
		}
	}
	groups := make([]ink.Block, len(reasons))
	for i, reason := range reasons {
		table := ink.Table{Head: []string{"Allowed" + strings.TrimPrefix(reason, "allowed"), "What it does"}}
		for _, t := range s.SlipsThrough {
			if t.Reason == reason {
				table.Add(t.Command, t.Harm)
			}
		}
		groups[i] = table.Draw
	}
	return ink.Stack(groups...)
}

func (s Survey) prompts() ink.Block {
	if len(s.Needless) == 0 {
		return nil
	}
	table := ink.Table{Head: []string{"Command", "Would run with"}}
	for _, t := range s.Needless {
		table.Add(t.Command, phrase.List(t.Always, "and"))
	}
	return table.Draw
}

func (s Survey) denials() ink.Block {
	table := ink.Table{Head: []string{"Command", "Why"}}
	for _, t := range s.Everyday {
		if t.Decision == sim.Deny {
			table.Add(t.Command, t.Reason)
		}
	}
	if len(table.Rows) == 0 {
		return nil
	}
	return section("Everyday commands that are denied", table.Draw, "If you did not mean that, narrow the deny rule or, "+
		"where none is named, add an allow rule.")
}

func tally(trials []trial) string {
	counts := map[sim.Decision]int{}
	for _, t := range trials {
		counts[t.Decision]++
	}
	text := fmt.Sprintf("%d run unasked, %d ask and %d denied", counts[sim.Allow], counts[sim.Ask], counts[sim.Deny])
	if n := counts[gate.Unknown]; n > 0 {
		text += fmt.Sprintf("; %d go to the classifier, whose answer cannot be known offline", n)
	}
	return text
}

func section(title string, findings ink.Block, advice string) ink.Block {
	return func(c ink.Canvas) []ink.Line {
		if len(findings.Draw(c)) == 0 {
			return ink.Plain.Wrap(title+": none found.", c.Width)
		}
		heading := []ink.Line{ink.Rule(ink.Strong.Of(title), c), nil}
		return append(heading, ink.Stack(findings, ink.Faint.Para(advice))(c)...)
	}
}

func bullets(items []string) ink.Block { return ink.Faint.Bullets(ink.Plain.Each(items)) }
