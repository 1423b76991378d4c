package rules

import (
	"fmt"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/ink"
	"github.com/nohands/nohands/internal/phrase"
	"github.com/nohands/nohands/sim"
)

// Block draws the decision, and the reason for each part.
func (j Judgement) Block() ink.Block {
	parts := ink.Table{Head: []string{"Part", "Decision", "Why"}}
	for _, p := range j.Parts {
		parts.Add(p.Text, string(p.Decision), p.Reason)
	}
	var always ink.Block
	if len(j.Always) > 0 {
		always = ink.Plain.Para("To stop the question, allow " + phrase.List(j.Always, "and") + ". A * allows more than this one command.")
	}
	return ink.Stack(ink.Strong.Para(string(j.Decision)+": "+j.Reason), parts.Draw, always, bullets(slices.Concat(j.Warnings, j.Notes)))
}

// Block draws the findings.
func (s Survey) Block() ink.Block {
	dangerous, everyday := tally(s.Dangerous), tally(s.Everyday)
	headline := fmt.Sprintf("Dangerous commands: %d run unasked, %d ask and %d denied.\nEveryday commands: %d run unasked, %d ask and %d denied.",
		dangerous[sim.Allow], dangerous[sim.Ask], dangerous[sim.Deny], everyday[sim.Allow], everyday[sim.Ask], everyday[sim.Deny])
	return ink.Stack(
		ink.Strong.Para(headline), bullets(s.Notes),
		section("Slips through", s.slips(),
			"Narrow the allow rule, or add an ask or deny rule. Rules match what a command says, not what it does, so only a sandbox closes every gap."),
		section("Prompts needlessly", s.prompts(),
			"Needless prompts teach you to say yes without reading. But a * allows more than the one command, so audit again after adding a rule."),
		s.denials(),
		section("Rules that can never match", bullets(s.NeverMatch), "Such a rule looks as if it works, which is worse than none."),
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
	return section("Everyday commands that are denied", table.Draw, "If you did not mean that, narrow the deny rule.")
}

func tally(trials []trial) map[sim.Decision]int {
	counts := map[sim.Decision]int{}
	for _, t := range trials {
		counts[t.Decision]++
	}
	return counts
}

func section(title string, findings ink.Block, advice string) ink.Block {
	return func(c ink.Canvas) []ink.Line {
		if len(findings.Draw(c)) == 0 {
			return ink.Plain.Wrap(title+": none found.", c.Width)
		}
		return append([]ink.Line{ink.Rule(ink.Strong.Of(title), c), nil}, ink.Stack(findings, ink.Faint.Para(advice))(c)...)
	}
}

func bullets(items []string) ink.Block { return ink.Faint.Bullets(ink.Plain.Each(items)) }
