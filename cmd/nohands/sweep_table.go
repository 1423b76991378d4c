package main

import (
	"strconv"

	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/pages/views"
	"github.com/nohands/nohands/internal/term/ink"
)

// sweepTable has a row for each run.
func sweepTable(key string, values []string, runs []*scenario.Run) ink.Table {
	t := ink.Table{Head: []string{key, "outcome", "laps", "in", "out", "peak", "cost"}}
	for i, r := range runs {
		s := r.Summary()
		verdict, _ := views.Verdict(r)
		row := []string{values[i], verdict}
		for _, n := range []int{s.Laps, s.Usage.Prompt(), s.Usage.Output, s.PeakContext} {
			row = append(row, phrase.Number(n))
		}
		t.Add(append(row, phrase.Dollars(s.CostUSD))...)
	}
	return t
}

// sweepRows is the same for a spreadsheet. The columns have the names that `run --json` uses.
func sweepRows(key string, values []string, runs []*scenario.Run) [][]string {
	rows := [][]string{{
		key, "stop_reason", "goal_met", "laps", "compactions", "peak_context",
		"input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens", "output_tokens", "cost_usd",
	}}
	for i, r := range runs {
		s := r.Summary()
		u := s.Usage
		row := []string{values[i], string(s.StopReason), strconv.FormatBool(s.GoalMet)}
		for _, n := range []int{s.Laps, s.Compactions, s.PeakContext, u.Input, u.CacheWrite, u.CacheRead, u.Output} {
			row = append(row, strconv.Itoa(n))
		}
		rows = append(rows, append(row, strconv.FormatFloat(s.CostUSD, 'f', -1, 64)))
	}
	return rows
}
