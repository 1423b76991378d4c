package views

import (
	"strconv"

	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/term/ink"
)

// SweepTable has a row for each run.
func SweepTable(key string, values []string, runs []*scenario.Run) ink.Table {
	t := ink.Table{Head: []string{key, "outcome", "laps", "in", "out", "peak", "cost"}}
	for i, r := range runs {
		s := r.Summary()
		t.Add(values[i], Verdict(r), phrase.Number(s.Laps), phrase.Number(s.Usage.Prompt()), phrase.Number(s.Usage.Output), phrase.Number(s.PeakContext), phrase.Dollars(s.CostUSD))
	}
	return t
}

// SweepRows is the same for a spreadsheet. The columns have the names that `run --json` uses.
func SweepRows(key string, values []string, runs []*scenario.Run) [][]string {
	rows := [][]string{{key, "stop_reason", "goal_met", "laps", "compactions", "peak_context",
		"input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens", "output_tokens", "cost_usd"}}
	for i, r := range runs {
		s := r.Summary()
		row := []string{values[i], string(s.StopReason), strconv.FormatBool(s.GoalMet)}
		for _, n := range []int{s.Laps, s.Compactions, s.PeakContext, s.Usage.Input, s.Usage.CacheWrite, s.Usage.CacheRead, s.Usage.Output} {
			row = append(row, strconv.Itoa(n))
		}
		rows = append(rows, append(row, strconv.FormatFloat(s.CostUSD, 'f', -1, 64)))
	}
	return rows
}

// CostChart has a bar for what each run cost.
func CostChart(labels []string, runs []*scenario.Run) ink.Block {
	bars := make([]Bar, len(runs))
	for i, r := range runs {
		_, cost := r.Ledger().Total()
		bars[i] = Bar{labels[i], cost.Dollars(), dollars(cost)}
	}
	return Chart(bars)
}
