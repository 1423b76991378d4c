package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/pages/views"
	"github.com/nohands/nohands/internal/term/draw"
	"github.com/nohands/nohands/internal/term/ink"
)

const longestSweep = 100

type sweepPoint struct {
	Setting string `json:"setting"`
	Value   string `json:"value"`
	scenario.Summary
}

func sweepCommand(e *env) *cobra.Command {
	var sets []string
	var over string
	var out format
	cmd := &cobra.Command{
		Use:   "sweep SCENARIO --over key=a,b,c",
		Short: "Run a scenario over the values of one setting, and chart the cost",
		Example: "  nohands sweep long-task --over window=8000,16000,200000\n" +
			"  nohands sweep menu-tax --over servers --set cache=on --csv",
		Args: takes(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			s, _, err := e.scenario(args[0], nil)
			if err != nil {
				return err
			}
			key, values, err := sweepValues(s, over)
			if err != nil {
				return err
			}
			var lists [][]string
			for _, value := range values {
				lists = append(lists, append(slices.Clip(sets), key+"="+value))
			}
			runs, err := e.runEach(s, lists...)
			switch {
			case err != nil:
				return err
			case out.csv:
				return printCSV(cmd, sweepRows(key, values, runs))
			case out.json:
				points := make([]sweepPoint, len(runs))
				for i, r := range runs {
					points[i] = sweepPoint{key, values[i], r.Summary()}
				}
				return printJSON(cmd, points)
			}
			table, chart := sweepTable(key, values, runs), views.CostChart(values, runs)
			return printLines(cmd, ink.Stack(table.Draw, draw.Blocks(chart))(e.canvas()))
		},
	}
	e.addSet(cmd, &sets)
	cmd.Flags().StringVar(&over, "over", "", "the setting and its values, `key=a,b,c`; a key alone takes its listed values")
	complete(cmd, "over", e.completeSettings)
	out.addTo(cmd)
	return cmd
}

func sweepValues(s *scenario.Scenario, over string) (key string, values []string, err error) {
	key, list, given := strings.Cut(over, "=")
	for value := range strings.SplitSeq(list, ",") {
		value = strings.TrimSpace(value)
		if value != "" {
			values = append(values, value)
		}
	}
	for _, dial := range s.Dials() {
		if dial.Key == key && !given {
			values = dial.Values
		}
	}
	switch {
	case len(values) == 0:
		err = errors.New("say what to vary: add --over key=a,b,c, such as --over cache=off,on")
	case len(values) > longestSweep:
		err = fmt.Errorf("%d values are over the limit of %d for a sweep: use fewer", len(values), longestSweep)
	}
	return key, values, err
}
